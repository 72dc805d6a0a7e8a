#include "grains/grain_colours.hpp"

#include "base/noise.hpp"
#include "base/shade.hpp"

namespace sandglyph::detail {
namespace {

/// Light from the upper left on a shape that is rounded toward its outline; about -1 to 1.
float rounding(const ShapeDepth& shape, Point cell) {
    const float across = shape.depth[{cell.x + 1, cell.y}] - shape.depth[{cell.x - 1, cell.y}];
    const float down = shape.depth[{cell.x, cell.y + 1}] - shape.depth[{cell.x, cell.y - 1}];
    return std::clamp((0.6F * across + 0.8F * down) * shape.stroke * 0.18F, -1.0F, 1.0F);
}

/// The marks that wind leaves on sand: wavy crests with a long lit side and a short dark one; about -1 to 1.
float ripples(Random random, Point cell, float wavelength) {
    const float x = static_cast<float>(cell.x) / wavelength;
    const float y = static_cast<float>(cell.y) / wavelength;
    const float turns = 0.42F * x + 0.9F * y + 1.1F * noise(random, x * 0.21F, y * 0.21F);
    return sine(turns + 0.13F * cosine(turns));
}

float grain_brightness(std::uint32_t bits, const Options& options) {
    const std::uint32_t speck_bits = hash32(bits);
    if (unit(speck_bits) >= options.specks) return 1 + options.texture * signed_unit(bits);
    return (speck_bits & 1U) != 0 ? mix(0.62F, 0.88F, unit(bits)) : mix(1.1F, 1.3F, unit(bits));
}

}  // namespace

Array2D<Colour> grain_colours(const Stencil& stencil, const ShapeDepth& shape, const Options& options) {
    const Random texture{options.seed, Stream::texture};
    const Random ripple{options.seed, Stream::ripple};
    const float wavelength = shape.stroke * 0.26F;
    // Detail of only a few cells would read as noise, so it fades out of small text.
    const float ripple_light = 0.045F * options.relief * saturate((wavelength - 3) / 3);
    const float round_light = 0.2F * options.relief * saturate(shape.stroke / 12);

    Array2D<Colour> colours{stencil.bounds(), transparent};
    for_each_point(stencil.bounds(), [&](Point cell) {
        const Colour colour = stencil.at(cell);
        if (colour.a == 0) return;
        const float light = 1 + round_light * rounding(shape, cell) + ripple_light * ripples(ripple, cell, wavelength);
        colours[cell] =
            shaded(colour, light * grain_brightness(texture.bits(cell.x, cell.y), options), options.shade_colour);
    });
    return colours;
}

}  // namespace sandglyph::detail
