#include "grains/grain_colours.hpp"

#include "base/noise.hpp"
#include "base/shade.hpp"
#include "grains/stencil_internals.hpp"

namespace sandglyph::detail {
namespace {

/// Light from the upper left on a shape that is rounded toward its outline; about -1 to 1.
float rounding(const ShapeDepth& shape, Point cell) {
    const float across = shape.depth[{cell.x + 1, cell.y}] - shape.depth[{cell.x - 1, cell.y}];
    const float down = shape.depth[{cell.x, cell.y + 1}] - shape.depth[{cell.x, cell.y - 1}];
    return std::clamp((0.6F * across + 0.8F * down) * shape.stroke * 0.18F, -1.0F, 1.0F);
}

/// The light and dark of a surface's pattern, from about -1 to 1. `at` is in widths of a stroke.
float surface_pattern(Surface surface, Random random, Vector at) {
    const auto octave = [&](float across, float down) { return noise(random, across * at.x, down * at.y); };
    switch (surface) {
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

float grain_brightness(std::uint32_t bits, const Options& options) {
    const std::uint32_t speck_bits = hash32(bits);
    if (unit(speck_bits) >= options.specks) return 1 + options.texture * signed_unit(bits);
    return (speck_bits & 1U) != 0 ? mix(0.62F, 0.88F, unit(bits)) : mix(1.1F, 1.3F, unit(bits));
}

}  // namespace

Array2D<Colour> grain_colours(const Stencil& stencil, const ShapeDepth& shape, const Options& options) {
    const Random texture{options.seed, Stream::texture};
    const Random pattern{options.seed, Stream::ripple};
    const Rect lettering = StencilInternals::lettering(stencil);
    // Detail of only a few cells would read as noise, so it fades out of small text.
    const float patterned = saturate(shape.stroke / 12 - 0.7F) * saturate(3 * options.relief);
    const float round_light = 0.2F * options.relief * saturate(shape.stroke / 12);

    Array2D<Colour> colours{stencil.bounds(), transparent};
    for_each_point(stencil.bounds(), [&](Point cell) {
        const Colour colour = stencil.at(cell);
        if (colour.a == 0) return;
        float light = 1 + round_light * rounding(shape, cell);
        if (patterned > 0 && contains(lettering, cell)) {
            const Vector at{static_cast<float>(cell.x) / shape.stroke, static_cast<float>(cell.y) / shape.stroke};
            light += patterned * surface_pattern(options.surface, pattern, at);
        }
        colours[cell] =
            shaded(colour, light * grain_brightness(texture.bits(cell.x, cell.y), options), options.shade_colour);
    });
    return colours;
}

}  // namespace sandglyph::detail
