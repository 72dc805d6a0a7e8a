#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/effect.hpp>

#include <array>
#include <cstdlib>
#include <span>
#include <string_view>
#include <vector>

namespace test {

using namespace sandglyph;
using namespace sandglyph::detail;

using Pixels = std::vector<Colour>;

inline constexpr Colour ochre{230, 180, 110};
inline constexpr Seconds one_tick{1.0 / 60};

inline constexpr std::array all_presets{Preset::dune,   Preset::classic,   Preset::dust,   Preset::embers, Preset::snow,
                                        Preset::pixels, Preset::sandstone, Preset::desert, Preset::buried};
inline constexpr auto flat_presets = std::span{all_presets}.first<7>();
inline constexpr auto deep_presets = std::span{all_presets}.last<2>();

inline Stencil block(Size canvas, Rect area, const Options& options = {}) {
    return {canvas, area, Pixels(area_of(area), ochre), options};
}

/// A thick ring with a soft rim, in the upper middle of the canvas. It needs no font.
inline Stencil ring(Size canvas, const Options& options = {}) {
    const int radius = canvas.height / 5;
    const Point centre{canvas.width / 2, canvas.height / 3};
    Array2D<Colour> pixels{grown(rect_of(centre), radius), transparent};
    for_each_point(pixels.bounds(), [&](Point pixel) {
        const int square = (pixel.x - centre.x) * (pixel.x - centre.x) + (pixel.y - centre.y) * (pixel.y - centre.y);
        if (square > radius * radius || 5 * square < radius * radius) return;
        pixels[pixel] = ochre;
        if (square > (radius - 1) * (radius - 1)) pixels[pixel].a = 120;
    });
    return {canvas, pixels.bounds(), pixels.values(), options};
}

inline Effect ring_effect(const Options& options = {}, Size canvas = {241, 135}) {
    return Effect{ring(canvas, options), options};
}

inline Pixels pixels_of(Effect& effect) {
    const Picture picture = effect.draw();
    return {picture.pixels.begin(), picture.pixels.end()};
}

inline Pixels pixels_at(Effect& effect, Seconds time) {
    effect.seek(time);
    return pixels_of(effect);
}

inline Pixels pixels_in(std::string_view rgba) {
    Pixels pixels(rgba.size() / sizeof(Colour));
    std::ranges::copy(std::as_bytes(std::span{rgba}).first(pixels.size() * sizeof(Colour)),
                      std::as_writable_bytes(std::span{pixels}).begin());
    return pixels;
}

/// How many pixels differ by more than `tolerance` in some channel.
inline int count_differences(std::span<const Colour> a, std::span<const Colour> b, int tolerance = 0) {
    if (a.size() != b.size()) return -1;
    int count = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const int max = std::max({std::abs(a[i].r - b[i].r), std::abs(a[i].g - b[i].g), std::abs(a[i].b - b[i].b),
                                  std::abs(a[i].a - b[i].a)});
        count += max > tolerance ? 1 : 0;
    }
    return count;
}

inline PhaseSpan span_of(const Effect& effect, Phase phase) {
    const auto phases = effect.phases();
    return phases.at(static_cast<std::size_t>(std::ranges::find(phases, phase, &PhaseSpan::phase) - phases.begin()));
}

inline Seconds middle_of(const Effect& effect, Phase phase) {
    return (span_of(effect, phase).start + span_of(effect, phase).end) / 2;
}

inline double length_of(const Effect& effect, Phase phase) {
    return (span_of(effect, phase).end - span_of(effect, phase).start).count();
}

/// Plays one cycle a tick at a time. Returns whether every grain was somewhere on every tick, and at the end the word
/// was whole, having been wholly in the pile.
inline bool conserves_grains(Effect& effect, std::size_t grains) {
    bool all_piled = false;
    while (effect.cycles_played() == 0) {
        const GrainCounts counts = effect.counts();
        if (counts.word + counts.air + counts.pile != grains) return false;
        all_piled |= counts.pile == grains;
        effect.update(one_tick);
    }
    return all_piled && effect.counts() == GrainCounts{grains, 0, 0};
}

}  // namespace test
