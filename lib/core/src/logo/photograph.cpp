#include "base/pixels.hpp"
#include "logo/zones.hpp"

#include <vector>

namespace sandglyph::detail {
namespace {

bool is_bare(const Zones& picture, Point pixel) {
    return contains(picture.zones.bounds(), pixel) && picture.strengths[pixel] <= picture.faintest;
}

/// Whether most of the subject's outline is a step that stands well clear of the noise.
bool has_sharp_outline(const Zones& picture, int noise) {
    const Array2D<std::uint8_t> strongest = dilated(picture.strengths, edge_width(picture.zones.bounds()) + 1);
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
    constexpr int max_inks = 6;
    constexpr std::size_t max_samples = 600;
    std::vector<Colour> inner;
    for_each_point(grown(pixels.bounds(), -1), [&](Point pixel) {
        const auto bare = [&](Point side) { return is_bare(picture, side); };
        if (!bare(pixel) && std::ranges::none_of(sides_of(pixel), bare)) inner.push_back(pixels[pixel]);
    });
    std::vector<Colour> samples;
    for (std::size_t i = 0; i < inner.size(); i += 1 + inner.size() / max_samples) samples.push_back(inner[i]);
    const std::size_t all = samples.size();
    const auto like = [](Colour ink) { return [ink](Colour other) { return Contrast{other, ink}.strength() <= 12; }; };
    for (int inks = 0; inks < max_inks && !samples.empty(); ++inks) {
        const auto cover = [&](Colour ink) { return std::ranges::count_if(samples, like(ink)); };
        std::erase_if(samples, like(std::ranges::max(samples, {}, cover)));
    }
    return samples.size() * 4 <= all;
}

/// A sky does not reach the bottom of a picture, but the page round a tightly cropped logo shows on every side.
bool shows_on_every_side(const Zones& picture) {
    Rect reached;
    for_each_point(picture.zones.bounds(), [&](Point pixel) {
        if (picture.zones[pixel] == Zone::outside) reached = joined(reached, rect_of(pixel));
    });
    return reached == picture.zones.bounds();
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
    if (shows_on_every_side(picture)) return !background.white() && !sharp();
    return !sharp() || !has_few_inks(pixels, picture);
}

}  // namespace sandglyph::detail
