#include "base/pixels.hpp"
#include "logo/zones.hpp"

namespace sandglyph::detail {
namespace {

bool is_bare(const Zones& picture, Point pixel) {
    return contains(picture.zones.bounds(), pixel) && picture.strengths[pixel] <= picture.faintest;
}

/// Whether most of the subject's outline is a step that stands well clear of the noise.
bool has_sharp_outline(const Zones& picture, int noise) {
    const Strengths strongest = dilated(picture.strengths, edge_width(picture.zones.bounds()) + 1);
    const int step = picture.faintest + std::max(28, 3 * noise);
    std::int64_t outline = 0;
    std::int64_t sharp = 0;
    for_each_point(picture.zones.bounds(), [&](Point pixel) {
        const auto bare = [&](Point side) { return is_bare(picture, side); };
        if (bare(pixel) || std::ranges::none_of(sides_of(pixel), bare)) return;
        ++outline;
        sharp += strongest[pixel] >= step ? 1 : 0;
    });
    return sharp * 10 > outline * 7;
}

/// Whether a few flat colours make up most of the subject, away from its edges.
bool has_few_inks(const Array2D<Colour>& pixels, const Zones& picture) {
    PixelMask inner{grown(pixels.bounds(), -1)};
    for_each_point(inner.bounds(), [&](Point pixel) {
        const auto bare = [&](Point side) { return is_bare(picture, side); };
        inner[pixel] = !bare(pixel) && std::ranges::none_of(sides_of(pixel), bare) ? 1 : 0;
    });
    const auto inks = inks_of(pixels, inner);
    float covered = 0;
    for (const auto& [ink, fraction] : inks) covered += fraction;
    return inks.empty() || covered >= 0.75F;
}

Rect reach_of_background(const Zones& picture) {
    Rect reached;
    for_each_point(picture.zones.bounds(), [&](Point pixel) {
        if (picture.zones[pixel] == Zone::outside) reached = joined(reached, rect_of(pixel));
    });
    return reached;
}

/// Whether an area is one of the bands of a picture that is painted from edge to edge, as a flag is.
bool is_band_of(Rect area, Rect picture) {
    const bool spans = area.width() == picture.width() || area.height() == picture.height();
    const bool is_at_an_end =
        contains(area, {picture.left, picture.top}) || contains(area, {picture.right - 1, picture.bottom - 1});
    return spans && is_at_an_end && area_of(area) * 4 < area_of(picture) * 3;
}

/// Stars and grain are many more pieces than a logo has.
bool is_scattered(const Zones& picture) {
    int pieces = 0;
    const auto is_subject = [&](Point pixel) { return !is_bare(picture, pixel); };
    for_each_region(picture.zones.bounds(), is_subject, [&](std::span<const Point> /*piece*/) { ++pieces; });
    return pieces > 500;
}

}  // namespace

bool may_be_photograph(const Array2D<Colour>& pixels, const Background& background, const Zones& picture) {
    const auto sharp = [&] { return has_sharp_outline(picture, background.noise()); };
    if (!background.flat())
        return !background.surrounds() || !sharp() || !has_few_inks(pixels, picture) || is_scattered(picture);
    if (background.surrounds()) return !background.white() && is_scattered(picture);
    // A sky does not reach the bottom of a picture, but the page round a tightly cropped logo shows on every side.
    const Rect reached = reach_of_background(picture);
    if (reached == pixels.bounds()) return !background.white() && !sharp();
    return is_band_of(reached, pixels.bounds()) || !sharp() || !has_few_inks(pixels, picture);
}

}  // namespace sandglyph::detail
