#include "base/blend.hpp"
#include "base/pixels.hpp"
#include "logo/zones.hpp"

#include <cmath>

namespace sandglyph::detail {
namespace {

/// JPEG's damage stays within blocks of this side.
constexpr int codec_block = 8;

/// A difference from the background's colour, which can be averaged.
struct Offset {
    float r = 0;
    float g = 0;
    float b = 0;

    [[nodiscard]] static Offset between(Colour colour, Colour background) {
        const Contrast contrast{colour, background};
        return {static_cast<float>(contrast.r), static_cast<float>(contrast.g), static_cast<float>(contrast.b)};
    }
    [[nodiscard]] float luma() const { return luma_of(*this); }
    [[nodiscard]] Offset chroma() const { return {r - luma(), g - luma(), b - luma()}; }
    [[nodiscard]] float dot(Offset other) const { return r * other.r + g * other.g + b * other.b; }
};

/// Pixels count for less toward the window's edge, which would otherwise part a stroke from its own smear.
Offset mean_offset(const Array2D<Colour>& pixels, Point centre, int radius, Colour background) {
    Contrast sum{background, background};
    int weights = 0;
    for_each_point(overlap(grown(rect_of(centre), radius), pixels.bounds()), [&](Point pixel) {
        const int weight = (radius + 1 - std::abs(pixel.x - centre.x)) * (radius + 1 - std::abs(pixel.y - centre.y));
        const Contrast contrast{pixels[pixel], background};
        sum.r += weight * contrast.r;
        sum.g += weight * contrast.g;
        sum.b += weight * contrast.b;
        weights += weight;
    });
    const auto mean = [&](int total) { return static_cast<float>(total) / static_cast<float>(weights); };
    return {mean(sum.r), mean(sum.g), mean(sum.b)};
}

/// Whether much of the background beside the logo's edges is disturbed, as lossy compression leaves it.
bool is_lossy(const Strengths& strengths, int faintest) {
    const Strengths strongest = dilated(strengths, codec_block);
    std::int64_t beside_edges = 0;
    std::int64_t disturbed = 0;
    for_each_point(strengths.bounds(), [&](Point pixel) {
        if (strengths[pixel] > faintest || strongest[pixel] < 5 * faintest) return;
        ++beside_edges;
        disturbed += strengths[pixel] >= 3 ? 1 : 0;
    });
    return disturbed * 5 > beside_edges;
}

/// JPEG keeps brightness sharp, but smears colour over several pixels. The smear keeps the colour's mean, so where
/// there is one ink, the mean round a pixel gives its hue, and the pixel's brightness says how much of it there is.
Colour unsmeared(const Array2D<Colour>& pixels, Point pixel, Colour background) {
    const Offset ink = mean_offset(pixels, pixel, 4, background);
    const Offset nearby = mean_offset(pixels, pixel, 2, background);
    const float ink_square = ink.dot(ink);
    // Yellow on white, for one, differs too little in brightness.
    if (ink.luma() * ink.luma() <= 0.05F * ink_square) return pixels[pixel];
    const float along = nearby.dot(ink);
    const float off_line = std::sqrt(std::max(0.0F, nearby.dot(nearby) - along * along / ink_square));
    // More than a smear of this ink can explain is another ink, such as a thin gold rim.
    if (off_line > 8 + 0.3F * std::sqrt(ink.chroma().dot(ink.chroma()))) return pixels[pixel];

    const float amount = std::max(0.0F, Offset::between(pixels[pixel], background).luma() / ink.luma());
    Offset sharp{amount * ink.r, amount * ink.g, amount * ink.b};
    // Channels that were clipped bias the mean, which would take white on red past grey, to cyan.
    const Offset page = Offset::between(background, {});
    const Offset hue = Offset{page.r + sharp.r, page.g + sharp.g, page.b + sharp.b}.chroma();
    if (hue.dot(page.chroma()) < -100 && hue.dot(Offset::between(pixels[pixel], {}).chroma()) < 0)
        sharp = {sharp.r - hue.r, sharp.g - hue.g, sharp.b - hue.b};
    return {to_channel(page.r + sharp.r), to_channel(page.g + sharp.g), to_channel(page.b + sharp.b), pixels[pixel].a};
}

/// Clears the pale specks that are scattered beside a sharp edge. A pale part of the logo is larger than they are.
void clear_ringing(Array2D<Colour>& pixels, const Background& background, int faintest) {
    const Strengths strengths = strengths_of(pixels, background);
    const Strengths strongest = dilated(strengths, codec_block);
    const auto is_ink = [&](Point pixel) { return strengths.value_or(pixel, 0) * 6 > strongest.value_or(pixel, 0); };
    const auto may_ring = [&](Point pixel) {
        return strengths[pixel] > faintest && !is_ink(pixel) && std::ranges::none_of(sides_of(pixel), is_ink);
    };
    for_each_region(pixels.bounds(), may_ring, [&](std::span<const Point> region) {
        if (region.size() > 20) return;
        for (const Point pixel : region) pixels[pixel] = background.at(pixel);
    });
}

}  // namespace

Array2D<Colour> without_artefacts(const Array2D<Colour>& pixels, const Background& background) {
    const Strengths strengths = strengths_of(pixels, background);
    const int faintest = default_threshold(strengths, background.noise());
    Array2D<Colour> restored = pixels;
    if (!is_lossy(strengths, faintest)) return restored;

    const PixelMask near_background =
        dilated(mask_of(strengths, [&](int strength) { return strength <= 2 * faintest; }), 3);
    for_each_point(pixels.bounds(), [&](Point pixel) {
        if (near_background[pixel] != 0 && strengths[pixel] * 2 > faintest)
            restored[pixel] = unsmeared(pixels, pixel, background.at(pixel));
    });
    clear_ringing(restored, background, faintest);
    return restored;
}

}  // namespace sandglyph::detail
