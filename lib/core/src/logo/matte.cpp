#include "base/blend.hpp"
#include "base/pixels.hpp"
#include "logo/zones.hpp"

namespace sandglyph::detail {
namespace {

/// Separates a pixel near the outline into the logo's colour and an alpha. The logo's colour is the strongest one
/// nearby of which the pixel is a faded form.
Colour unmixed(const Array2D<Colour>& pixels, Point pixel, Colour background, int radius) {
    const Contrast own{pixels[pixel], background};
    Colour solid = pixels[pixel];
    int largest_square = own.dot(own);
    for_each_point(overlap(grown(rect_of(pixel), radius), pixels.bounds()), [&](Point other) {
        const Contrast contrast{pixels[other], background};
        const int square = contrast.dot(contrast);
        if (square <= largest_square) return;
        // JPEG smears colour further than brightness, so a pixel may lie a little off the line from the background's
        // colour to the logo's.
        constexpr float max_off_line = 48;
        const auto along = static_cast<float>(own.dot(contrast));
        if (static_cast<float>(own.dot(own)) - along * std::abs(along) / static_cast<float>(square) >
            max_off_line * max_off_line)
            return;
        solid = pixels[other];
        largest_square = square;
    });
    if (largest_square == 0) return transparent;
    const float fraction = static_cast<float>(own.dot({solid, background})) / static_cast<float>(largest_square);
    // Both ends of the range are cut off, because JPEG rings there.
    solid.a = to_channel(static_cast<float>(pixels[pixel].a) * saturate((fraction - 0.15F) / 0.7F));
    return solid;
}

/// The most transparent colour that would look the same as `colour` when laid over the background.
Colour colour_to_alpha(Colour colour, Colour background) {
    const auto needed = [](int own, int behind) {
        return static_cast<float>(std::abs(own - behind)) /
               static_cast<float>(std::max(own > behind ? 255 - behind : behind, 64));
    };
    const float alpha = std::max(
        {needed(colour.r, background.r), needed(colour.g, background.g), needed(colour.b, background.b), 0.01F});
    const auto channel = [&](int own, int behind) {
        return to_channel(static_cast<float>(behind) + static_cast<float>(own - behind) / alpha);
    };
    return {channel(colour.r, background.r), channel(colour.g, background.g), channel(colour.b, background.b),
            to_channel(alpha * static_cast<float>(colour.a))};
}

}  // namespace

Array2D<Colour> without_background(const Array2D<Colour>& pixels, const Background& background, const Zones& picture) {
    const Rect bounds = pixels.bounds();
    Array2D<std::uint8_t> is_background{bounds};
    for_each_point(bounds, [&](Point pixel) { is_background[pixel] = picture.zones[pixel] != Zone::logo ? 1 : 0; });
    const int radius = edge_width(bounds);
    const Array2D<std::uint8_t> near_background = dilated(is_background, radius);
    const bool blended_edges = !is_pixel_art(pixels);

    Array2D<Colour> logo{bounds, transparent};
    for_each_point(bounds, [&](Point pixel) {
        const int strength = picture.strengths[pixel];
        if (picture.zones[pixel] == Zone::logo) {
            const bool on_outline = near_background[pixel] != 0 || !contains(grown(bounds, -1), pixel);
            logo[pixel] =
                on_outline && blended_edges ? unmixed(pixels, pixel, background.at(pixel), radius + 1) : pixels[pixel];
        } else if (strength > picture.faintest) {
            logo[pixel] = colour_to_alpha(pixels[pixel], background.at(pixel));
            logo[pixel].a = static_cast<std::uint8_t>(logo[pixel].a * (strength - picture.faintest) / strength);
        }
    });
    return logo;
}

}  // namespace sandglyph::detail
