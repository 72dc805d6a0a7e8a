#include "base/noise.hpp"
#include "base/shade.hpp"
#include "base/vectorised.hpp"
#include "grains/shape_plan.hpp"

#include <array>

namespace sandglyph::detail {
namespace {

/// The light and dark of a surface's pattern, from about -1 to 1. `at` is in widths of a stroke.
template <Surface Kind>
float surface_pattern(Random random, Vec2 at) {
    const auto octave = [&](float across, float down) { return noise(random, across * at.x, down * at.y); };
    switch (Kind) {
        // Wavy crests, with a long lit side and a short dark one, that come and go.
        case Surface::ripples: {
            const float turns = 1.9F * at.x + 5.2F * at.y + 0.9F * octave(1.3F, 1.3F) + 0.25F * octave(4, 4);
            return 0.05F * sine(turns + 0.13F * cosine(turns)) * smoothstep(-0.7F, 0.6F, octave(-0.9F, 1.1F));
        }
        case Surface::strata: {
            const float bed = at.y + 0.11F * at.x + 0.16F * octave(0.5F, 0.4F) + 0.015F * octave(6, 3);
            return 0.045F * noise(random, 0.2F * at.x, 3.1F * bed) + 0.035F * noise(random, 0.7F * at.x, 13 * bed) +
                   0.022F * octave(9, 9);
        }
        // The seams run where the noise crosses zero.
        case Surface::crust: {
            const float seam = std::abs(octave(3.7F, 4.3F) + 0.45F * octave(-8.3F, 9.1F));
            return 0.62F * smoothstep(0.3F, 0, seam) - 0.42F + 0.16F * octave(-1.7F, 1.9F) + 0.1F * octave(17, -19);
        }
        // The difference along the light makes each bump bright on one side and dark on the other.
        case Surface::lumps: {
            const auto slope = [&](float scale) {
                return octave(scale, scale) - noise(random, scale * at.x - 0.3F, scale * at.y - 0.4F);
            };
            return 0.05F * slope(4.1F) + 0.035F * slope(9.7F) - 0.02F;
        }
        case Surface::plain: break;
    }
    return 0;
}

/// The light on a run of cells in one row.
struct LitRun {
    Point first;
    int count;
    std::array<float, batch_size> light;
};

/// Light from the upper left, on a shape that is rounded toward its outline.
inline void light_rounding(LitRun& run, const ShapeDepth& shape, float strength) {
    const float* const depth = &shape.depth[run.first];
    const int stride = shape.depth.bounds().width();
    const float stroke = shape.stroke;
    float* const light = run.light.data();
    for (int i = 0; i < run.count; ++i) {
        const float slope = 0.6F * (depth[i + 1] - depth[i - 1]) + 0.8F * (depth[i + stride] - depth[i - stride]);
        light[i] = 1 + strength * std::min(std::max(slope * stroke * 0.18F, -1.0F), 1.0F);
    }
}

template <Surface Kind>
void add_pattern(LitRun& run, Rect lettering, Random random, float stroke, float strength) {
    const Point first = run.first;
    const Rect cells = overlap(lettering, {first.x, first.y, first.x + run.count, first.y + 1});
    if (cells.empty()) return;
    vectorised([=, light = run.light.data()] {
        for (int x = cells.left; x < cells.right; ++x) {
            const Vec2 at{static_cast<float>(x) / stroke, static_cast<float>(first.y) / stroke};
            light[x - first.x] += strength * surface_pattern<Kind>(random, at);
        }
    });
}

inline void light_texture(LitRun& run, Random random, float texture, float specks) {
    const Point first = run.first;
    float* const light = run.light.data();
    for (int i = 0, count = run.count; i < count; ++i) {
        const std::uint32_t bits = random.bits(first.x + i, first.y);
        const std::uint32_t speck_bits = hash32(bits);
        const float dark = mix(0.62F, 0.88F, unit(bits));
        const float bright = mix(1.1F, 1.3F, unit(bits));
        const float textured = 1 + texture * signed_unit(bits);
        light[i] *= unit(speck_bits) >= specks ? textured : ((speck_bits & 1U) != 0 ? dark : bright);
    }
}

}  // namespace

Array2D<Colour> grain_colours(const Stencil& stencil, const ShapeDepth& shape, const Options& options) {
    const Random texture{options.seed, Stream::texture};
    const Random pattern{options.seed, Stream::ripple};
    // Detail of only a few cells would read as noise, so it fades out of small text.
    const float patterned = saturate(shape.stroke / 12 - 0.7F) * saturate(3 * options.relief);
    const Rect lettering = patterned > 0 ? StencilInternals::lettering(stencil) : Rect{};
    const float round_light = 0.2F * options.relief * saturate(shape.stroke / 12);
    // Black would show no texture, so its grains are various dark greys.
    const float sheen = std::min(600 * options.texture, 48.0F);
    constexpr std::array patterns{add_pattern<Surface::plain>, add_pattern<Surface::ripples>,
                                  add_pattern<Surface::strata>, add_pattern<Surface::crust>,
                                  add_pattern<Surface::lumps>};
    const auto add_surface = patterns[std::min(static_cast<std::size_t>(options.surface), patterns.size() - 1)];

    Array2D<Colour> colours = StencilInternals::cells(stencil, stencil.bounds());
    for_each_batch_of(stencil.bounds(), [&](Point first, int count) {
        LitRun run{first, count, {}};
        vectorised([&] { light_rounding(run, shape, round_light); });
        add_surface(run, lettering, pattern, shape.stroke, patterned);
        vectorised([&, count, row = &colours[first], tint = options.shade_colour] {
            light_texture(run, texture, options.texture, options.specks);
            const float* const light = run.light.data();
            for (int i = 0; i < count; ++i) {
                const std::uint32_t colour = bits_at(row + i);
                const float chance = unit(hash32(texture.bits(first.x + i, first.y)));
                const std::uint32_t grain = lifted(colour, round_positive(sheen * chance * chance));
                const std::uint32_t lit = shaded(grain, std::max(light[i], 0.0F), tint);
                store_bits(row + i, colour == 0 ? 0 : lit);
            }
        });
    });
    return colours;
}

}  // namespace sandglyph::detail
