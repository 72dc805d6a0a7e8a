#include "logo/zones.hpp"

#include "base/pixels.hpp"

#include <array>
#include <queue>

namespace sandglyph::detail {
namespace {

/// Marks the background that reaches the border, with whatever fades into it with no edge, up to `densest`.
void flood_outside(Zones& picture, int densest, int noise) {
    const int steepest = 5 + noise;
    const Strengths& strengths = picture.strengths;
    const Rect bounds = strengths.bounds();
    std::queue<Point> frontier;
    const auto flood = [&](Point pixel) {
        if (!contains(bounds, pixel) || picture.zones[pixel] == Zone::outside) return;
        const std::uint8_t strength = strengths[pixel];
        const auto steep = [&](Point side) {
            return std::abs(strengths.value_or(side, strength) - strength) > steepest;
        };
        if (strength > picture.faintest && (strength > densest || std::ranges::any_of(sides_of(pixel), steep))) return;
        picture.zones[pixel] = Zone::outside;
        frontier.push(pixel);
    };
    for_each_point(bounds, [&](Point pixel) {
        if (strengths[pixel] <= picture.faintest && !contains(grown(bounds, -1), pixel)) flood(pixel);
    });
    for (; !frontier.empty(); frontier.pop()) {
        for (const Point side : sides_of(frontier.front())) flood(side);
    }
}

/// Gives back to the logo the pale faces that the flood entered through a highlight. A shadow fades into the
/// background all round, but a face ends in a sharp step along much of its outline.
void restore_faces(Zones& picture) {
    const Rect bounds = picture.zones.bounds();
    const int reach = edge_width(bounds) + 1;
    const auto is_shade = [&](Point pixel) {
        return picture.zones[pixel] == Zone::outside && picture.strengths[pixel] > picture.faintest;
    };
    const auto is_clear = [&](Point pixel) {
        return picture.zones.value_or(pixel, Zone::logo) == Zone::outside && !is_shade(pixel);
    };
    for_each_region(bounds, is_shade, [&](std::span<const Point> region) {
        std::int64_t fading = 0;
        std::int64_t stepping = 0;
        for (const Point pixel : region) {
            for (const Point step : sides_of({0, 0})) {
                const Point next{pixel.x + step.x, pixel.y + step.y};
                if (is_clear(next)) {
                    ++fading;
                } else if (contains(bounds, next) && picture.zones[next] == Zone::logo) {
                    stepping += is_clear({next.x + reach * step.x, next.y + reach * step.y}) ? 1 : 0;
                }
            }
        }
        if (stepping * 2 <= fading) return;
        for (const Point pixel : region) picture.zones[pixel] = Zone::logo;
    });
}

PixelMask even_pixels(const Zones& picture) {
    constexpr int max_range = 24;
    const Rect bounds = picture.zones.bounds();
    const int radius = edge_width(bounds) - 1;
    Strengths paleness{bounds};
    for_each_point(bounds,
                   [&](Point pixel) { paleness[pixel] = static_cast<std::uint8_t>(255 - picture.strengths[pixel]); });
    const Strengths palest = dilated(std::move(paleness), radius);
    const Strengths strongest = dilated(picture.strengths, radius);
    PixelMask even{bounds};
    for_each_point(bounds, [&](Point pixel) {
        const int weakest = 255 - palest[pixel];
        const bool is_even = weakest > picture.faintest && strongest[pixel] - weakest <= max_range;
        even[pixel] = is_even && picture.zones[pixel] == Zone::logo ? 1 : 0;
    });
    return even;
}

/// Marks the gaps in small lettering. They are blurred, so they never reach the background's colour, but they are far
/// paler than the strokes beside them, and than any patch of paint nearby. What lies deep in the logo is paint.
void open_narrow_gaps(Zones& picture, const Array2D<Colour>& pixels, const Background& background) {
    const Rect bounds = picture.zones.bounds();
    const int reach = edge_width(bounds);
    Strengths paleness{bounds};
    const auto is_even = [&](Point pixel) { return picture.even[pixel] != 0; };
    for_each_region(bounds, is_even, [&](std::span<const Point> patch) {
        if (std::ssize(patch) < std::ptrdiff_t{4} * reach * reach) return;
        for (const Point pixel : patch) paleness[pixel] = static_cast<std::uint8_t>(255 - picture.strengths[pixel]);
    });
    const Strengths palest_paint = dilated(std::move(paleness), reach + 1);
    const PixelMask near_background = near_the_background(picture, 2 * reach);
    for_each_point(bounds, [&](Point pixel) {
        const auto is_far_paler_than = [&](int strength) { return picture.strengths[pixel] * 5 < strength * 2; };
        if (picture.zones[pixel] != Zone::logo || near_background[pixel] == 0) return;
        if (!is_far_paler_than(255 - palest_paint[pixel])) return;
        const Colour behind = background.at(pixel);
        if (is_far_paler_than(Contrast{strongest_near(pixels, pixel, behind, 20), behind}.strength()))
            picture.zones[pixel] = Zone::gap;
    });
}

}  // namespace

Strengths strengths_of(const Array2D<Colour>& pixels, const Background& background) {
    Strengths strengths{pixels.bounds()};
    for_each_point(pixels.bounds(), [&](Point pixel) {
        if (pixels[pixel].a == 0) return;
        strengths[pixel] = static_cast<std::uint8_t>(Contrast{pixels[pixel], background.at(pixel)}.strength());
    });
    return strengths;
}

Colour strongest_near(const Array2D<Colour>& pixels, Point pixel, Colour background, float max_off_line) {
    const Contrast own{pixels[pixel], background};
    Colour strongest = pixels[pixel];
    int largest_square = own.dot(own);
    const Rect window = overlap(grown(rect_of(pixel), edge_width(pixels.bounds()) + 1), pixels.bounds());
    for_each_point(window, [&](Point other) {
        const Contrast contrast{pixels[other], background};
        const int square = contrast.dot(contrast);
        if (square <= largest_square || own.square_distance_from_line(contrast) > max_off_line * max_off_line) return;
        strongest = pixels[other];
        largest_square = square;
    });
    return strongest;
}

std::vector<std::pair<Colour, float>> inks_of(const Array2D<Colour>& pixels, const PixelMask& among) {
    constexpr std::size_t max_inks = 6;
    constexpr std::ptrdiff_t max_samples = 600;
    const std::ptrdiff_t stride = 1 + std::ranges::count(among.values(), 1) / max_samples;
    std::vector<Colour> samples;
    std::ptrdiff_t seen = 0;
    for_each_point(among.bounds(), [&](Point pixel) {
        if (among[pixel] != 0 && seen++ % stride == 0) samples.push_back(pixels[pixel]);
    });
    const auto all = static_cast<float>(samples.size());
    const auto like = [](Colour ink) { return [ink](Colour other) { return Contrast{other, ink}.strength() <= 12; }; };
    const auto cover = [&](Colour ink) { return std::ranges::count_if(samples, like(ink)); };
    std::vector<std::pair<Colour, float>> inks;
    while (inks.size() < max_inks && !samples.empty()) {
        const Colour ink = std::ranges::max(samples, {}, cover);
        inks.emplace_back(ink, static_cast<float>(std::erase_if(samples, like(ink))) / all);
    }
    return inks;
}

PixelMask near_the_background(const Zones& picture, int radius) {
    return dilated(mask_of(picture.zones, [](Zone zone) { return zone != Zone::logo; }), radius);
}

int default_threshold(const Strengths& strengths, int noise) {
    std::array<std::size_t, 256> counts{};
    for (const std::uint8_t strength : strengths.values()) ++counts[strength];
    // This finds the greatest strength that more than a few stray pixels have.
    std::size_t strongest = counts.size() - 1;
    for (std::size_t seen = 0; strongest > 0 && (seen += counts[strongest]) < 8;) --strongest;
    return std::max({4, 2 * noise + 2, static_cast<int>(strongest) / 15});
}

Zones zones_of(const Array2D<Colour>& pixels, const Background& background, std::optional<int> threshold) {
    const Rect bounds = pixels.bounds();
    Zones picture{Array2D<Zone>{bounds, Zone::logo}, strengths_of(pixels, background)};
    picture.faintest = threshold ? *threshold : default_threshold(picture.strengths, background.noise());
    // Someone who gives a threshold wants a plain cut.
    flood_outside(picture, threshold.value_or(120), background.noise());
    if (!threshold) restore_faces(picture);
    for_each_point(bounds, [&](Point pixel) {
        if (picture.zones[pixel] == Zone::logo && picture.strengths[pixel] <= picture.faintest)
            picture.zones[pixel] = Zone::hole;
    });
    picture.even = even_pixels(picture);
    if (!threshold) open_narrow_gaps(picture, pixels, background);
    return picture;
}

}  // namespace sandglyph::detail
