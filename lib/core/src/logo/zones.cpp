#include "logo/zones.hpp"

#include "base/pixels.hpp"

#include <array>
#include <queue>

namespace sandglyph::detail {
namespace {

using Strengths = Array2D<std::uint8_t>;

int default_threshold(const Strengths& strengths, int noise) {
    std::array<std::size_t, 256> counts{};
    for (const std::uint8_t strength : strengths.values()) ++counts[strength];
    // This finds the greatest strength that more than a few stray pixels have.
    std::size_t strongest = counts.size() - 1;
    for (std::size_t seen = 0; strongest > 0 && (seen += counts[strongest]) < 8;) --strongest;
    return std::max({4, 2 * noise + 2, static_cast<int>(strongest) / 12});
}

/// Clears the pale specks that lossy compression scatters beside a sharp edge. They stay within the codec's blocks,
/// whereas a pale part of the logo reaches further from anything strong, or is smooth.
void clear_ringing(Strengths& strengths, int faintest) {
    constexpr int block = 8;
    const Strengths strongest = dilated(strengths, block);
    const auto pale = [&](Point pixel) { return strengths[pixel] > faintest && strengths[pixel] <= 64; };
    std::int64_t beside_edges = 0;
    std::int64_t disturbed = 0;
    for_each_point(strengths.bounds(), [&](Point pixel) {
        if (strengths[pixel] > faintest || strongest[pixel] < 100) return;
        ++beside_edges;
        disturbed += strengths[pixel] >= 3 ? 1 : 0;
    });
    if (disturbed * 5 < beside_edges) return;

    const auto is_clear = [&](Point pixel) {
        return contains(strengths.bounds(), pixel) && strengths[pixel] <= faintest;
    };
    for_each_region(strengths.bounds(), pale, [&](std::span<const Point> region) {
        const auto outshone = [&](Point pixel) { return strengths[pixel] * 5 <= strongest[pixel] * 2; };
        const auto at_rim = [&](Point pixel) { return std::ranges::any_of(sides_of(pixel), is_clear); };
        const std::ptrdiff_t rim = std::ranges::count_if(region, at_rim);
        const bool ragged = std::ssize(region) < (rim > 0 ? 200 : 24) || rim * 3 > std::ssize(region);
        if (!ragged || std::ranges::count_if(region, outshone) * 10 < std::ssize(region) * 9) return;
        const auto is_ink = [&](Point pixel) { return strengths.value_or(pixel, 0) > 64; };
        for (const Point pixel : region) {
            const bool anti_aliasing =
                strengths[pixel] * 4 > strongest[pixel] && std::ranges::any_of(sides_of(pixel), is_ink);
            if (!anti_aliasing) strengths[pixel] = 0;
        }
    });
}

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

}  // namespace

Zones zones_of(const Array2D<Colour>& pixels, const Background& background, std::optional<int> threshold) {
    const Rect bounds = pixels.bounds();
    Zones picture{Array2D<Zone>{bounds, Zone::logo}, Strengths{bounds}};
    for_each_point(bounds, [&](Point pixel) {
        if (pixels[pixel].a == 0) return;
        picture.strengths[pixel] = static_cast<std::uint8_t>(Contrast{pixels[pixel], background.at(pixel)}.strength());
    });
    picture.faintest = threshold ? *threshold : default_threshold(picture.strengths, background.noise());
    if (!threshold) clear_ringing(picture.strengths, picture.faintest);
    // Someone who gives a threshold wants a plain cut.
    flood_outside(picture, threshold.value_or(120), background.noise());
    if (!threshold) restore_faces(picture);
    for_each_point(bounds, [&](Point pixel) {
        if (picture.zones[pixel] == Zone::logo && picture.strengths[pixel] <= picture.faintest)
            picture.zones[pixel] = Zone::hole;
    });
    return picture;
}

}  // namespace sandglyph::detail
