#include "base/blend.hpp"
#include "base/pixels.hpp"
#include "logo/zones.hpp"

#include <cmath>
#include <limits>

namespace sandglyph::detail {
namespace {

/// The ink that a colour was drawn in, if there is one. Compression moves a colour a little, and a thin stroke never
/// reaches its ink, so it takes the weakest that is strong enough.
Colour ink_for(Colour colour, Colour background, std::span<const Colour> inks, bool is_thin) {
    const Contrast own{colour, background};
    const auto own_square = static_cast<float>(own.dot(own));
    // A coloured page is smeared into the strokes too.
    const float max_off_line = 34 + 0.12F * static_cast<float>(chroma_of(background));
    Colour found = colour;
    float weakest = is_thin ? std::numeric_limits<float>::max() : 1.3F * own_square;
    for (const Colour ink : inks) {
        const Contrast contrast{ink, background};
        const auto square = static_cast<float>(contrast.dot(contrast));
        const bool has_its_hue =
            own.square_distance_from_line(contrast) < std::min(max_off_line * max_off_line, own_square / 3);
        if (!has_its_hue || square < 0.6F * own_square || square > weakest) continue;
        found = ink;
        weakest = square;
    }
    return found;
}

/// Separates a pixel near the outline into its ink and an alpha. `strongest` is the most that its stroke reaches.
Colour unmixed(Colour pixel, Colour background, Colour strongest, Colour ink) {
    const Contrast whole{ink, background};
    const auto fraction_of_ink = [&](Colour colour) {
        return static_cast<float>(whole.dot({colour, background})) / static_cast<float>(whole.dot(whole));
    };
    if (whole.strength() == 0) return transparent;
    const float peak = std::clamp(fraction_of_ink(strongest), 0.01F, 1.0F);
    // Both ends of the range are cut off, because JPEG rings there.
    const float cover = saturate((fraction_of_ink(pixel) / peak - 0.06F) / 0.82F);
    // A faint stroke would be lost among the grains, and most of all in light ink, which sand can only dim.
    const bool is_light = whole.r + whole.g + whole.b > 0;
    const float opacity = mix(peak, std::sqrt(peak), is_light ? 1.3F : 0.4F);
    ink.a = to_channel(static_cast<float>(pixel.a) * cover * opacity);
    return ink;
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
    const int radius = edge_width(bounds);
    const PixelMask near_background = near_the_background(picture, radius);
    const bool blended_edges = !is_pixel_art(pixels);
    const PixelMask near_paint = dilated(picture.even, radius + 1);
    std::vector<Colour> inks;
    for (const auto& [ink, fraction] : inks_of(pixels, picture.even)) {
        if (fraction > 0.08F) inks.push_back(ink);
    }
    const auto outline_colour = [&](Point pixel) {
        const Colour behind = background.at(pixel);
        // JPEG smears colour further than brightness, so a pixel may lie well off the line from the background to its
        // ink.
        const Colour strongest = strongest_near(pixels, pixel, behind, 36);
        return unmixed(pixels[pixel], behind, strongest, ink_for(strongest, behind, inks, near_paint[pixel] == 0));
    };

    Array2D<Colour> logo{bounds, transparent};
    for_each_point(bounds, [&](Point pixel) {
        const int strength = picture.strengths[pixel];
        if (picture.zones[pixel] == Zone::logo || picture.zones[pixel] == Zone::gap) {
            const bool on_outline = near_background[pixel] != 0 || !contains(grown(bounds, -1), pixel);
            logo[pixel] = on_outline && blended_edges ? outline_colour(pixel) : pixels[pixel];
        } else if (strength > picture.faintest) {
            logo[pixel] = colour_to_alpha(pixels[pixel], background.at(pixel));
            logo[pixel].a = static_cast<std::uint8_t>(logo[pixel].a * (strength - picture.faintest) / strength);
        }
    });
    return logo;
}

}  // namespace sandglyph::detail
