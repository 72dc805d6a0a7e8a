#include "bench/timing.hpp"
#include "playback/dissolve.hpp"
#include "support/render_target.hpp"

#include <sandglyph/debris.hpp>

#include <SFML/Graphics/CircleShape.hpp>

#include <malloc.h>

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

namespace bench {
namespace {

using namespace sandglyph;

double heap_megabytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// Thirty discs start together, and are played until all are gone.
void measure_sprites(int side) {
    constexpr int sprites = 30;
    const auto radius = static_cast<float>(side) / 2;
    detail::Array2D<Colour> disc{{0, 0, side, side}, transparent};
    detail::for_each_point(disc.bounds(), [&](Point pixel) {
        const Vec2 at = to_vec2(pixel);
        if (detail::length_of({at.x - radius, at.y - radius}) < radius) disc[pixel] = {200, 90, 60};
    });
    const double before = heap_megabytes();
    std::vector<detail::Dissolve> all;
    all.reserve(sprites);
    for (std::uint64_t seed = 0; seed < sprites; ++seed)
        all.emplace_back(disc, detail::Dissolve::Launch{{250, -120}, DissolveOptions{}.gravity, Seconds{1}, seed});
    detail::Array2D<Colour> scratch;
    std::vector<double> times;
    double megabytes = 0;
    while (!std::ranges::all_of(all, &detail::Dissolve::finished)) {
        times.push_back(milliseconds([&] {
            for (detail::Dissolve& sprite : all) {
                sprite.update(Seconds{1.0 / 60});
                static_cast<void>(sprite.paint_loose(scratch, {-960, -540, 960, 540}));
            }
        }));
        megabytes = std::max(megabytes, heap_megabytes() - before);
    }
    std::printf("%d sprites of %d px: mean frame %.2f ms, worst %.2f ms, %.1f MB", sprites, side,
                std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()), std::ranges::max(times),
                megabytes);

    test::Canvas canvas{{1920, 1080}};
    Debris debris{1};
    sf::CircleShape shape{radius};
    debris.dissolve(shape);
    const double call = mean_milliseconds(sprites - 1, [&] {
        shape.move({50, 20});
        debris.dissolve(shape, {.velocity = {250, -120}});
    });
    const double drawn = mean_milliseconds(60, [&] {
        debris.update(sf::microseconds(16'667));
        canvas.target().draw(debris);
    });
    std::printf("; through OpenGL, a frame %.1f ms and dissolve %.1f ms\n", drawn, call);
}

}  // namespace

void measure_debris() {
    for (const int side : {32, 64, 128}) measure_sprites(side);
}

}  // namespace bench
