#include "logo/matte.hpp"

#include "base/blend.hpp"

#include <array>
#include <queue>

namespace sandglyph::detail {
namespace {

/// A byte for each pixel: how far it is from the background in levels, or a mark of 0 or 1.
using Strengths = Array2D<std::uint8_t>;

int usual_threshold(const Strengths& strengths, int noise) {
    std::array<std::size_t, 256> counts{};
    for (const std::uint8_t strength : strengths.values()) ++counts[strength];
    // This finds the greatest strength that more than a few stray pixels have.
    std::size_t strongest = counts.size() - 1;
    for (std::size_t seen = 0; strongest > 0 && (seen += counts[strongest]) < 8;) --strongest;
    return std::max({4, 2 * noise + 2, static_cast<int>(strongest) / 12});
}

/// Marks every pixel that has a marked one within `radius`.
Strengths dilated(Strengths marks, int radius) {
    const Rect bounds = marks.bounds();
    for (const Point axis : {Point{1, 0}, Point{0, 1}}) {
        const Strengths before = marks;
        for (int step = -radius; step <= radius; ++step) {
            const Point shift{step * axis.x, step * axis.y};
            const Rect area = overlap(
                bounds, {bounds.left - shift.x, bounds.top - shift.y, bounds.right - shift.x, bounds.bottom - shift.y});
            for (int y = area.top; y < area.bottom && !area.empty(); ++y) {
                const auto from = before.row(y + shift.y, area.left + shift.x, area.right + shift.x);
                const auto to = marks.row(y, area.left, area.right);
                for (std::size_t x = 0; x < to.size(); ++x) to[x] |= from[x];
            }
        }
    }
    return marks;
}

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

/// Marks the background that reaches the border, with the shadows and glows that fade into it with no edge.
Strengths outer_background_of(const Strengths& strengths, int faintest, int densest, int noise) {
    const int steepest = 5 + noise;
    const Rect bounds = strengths.bounds();
    Strengths outer{bounds};
    std::queue<Point> frontier;
    const auto flood = [&](Point pixel) {
        if (!contains(bounds, pixel) || outer[pixel] != 0) return;
        const int strength = strengths[pixel];
        const auto steep = [&](Point side) {
            return contains(bounds, side) && std::abs(strengths[side] - strength) > steepest;
        };
        if (strength > faintest && (strength > densest || std::ranges::any_of(sides_of(pixel), steep))) return;
        outer[pixel] = 1;
        frontier.push(pixel);
    };
    for_each_point(bounds, [&](Point pixel) {
        if (strengths[pixel] <= faintest && !contains(grown(bounds, -1), pixel)) flood(pixel);
    });
    for (; !frontier.empty(); frontier.pop()) {
        for (const Point side : sides_of(frontier.front())) flood(side);
    }
    return outer;
}

}  // namespace

Array2D<Colour> without_background(const Array2D<Colour>& pixels, const Background& background,
                                   const Options& options) {
    const std::optional<int> threshold = options.logo_threshold;
    const Rect bounds = pixels.bounds();
    Strengths strengths{bounds};
    for_each_point(bounds, [&](Point pixel) {
        if (pixels[pixel].a != 0)
            strengths[pixel] = static_cast<std::uint8_t>(Contrast{pixels[pixel], background.at(pixel)}.strength());
    });
    const int faintest = threshold ? *threshold : usual_threshold(strengths, background.noise());
    // Someone who gives a threshold wants a plain cut.
    const Strengths outer = outer_background_of(strengths, faintest, threshold.value_or(120), background.noise());
    if (options.logo_background == LogoBackground::outer) {
        for_each_point(bounds, [&](Point pixel) {
            if (outer[pixel] == 0) strengths[pixel] = 255;
        });
    }
    Strengths is_background{bounds};
    for_each_point(
        bounds, [&](Point pixel) { is_background[pixel] = strengths[pixel] <= faintest || outer[pixel] != 0 ? 1 : 0; });

    const int radius = std::min(2 + std::max(bounds.width(), bounds.height()) / 900, 4);
    const Strengths near_background = dilated(is_background, radius);
    Array2D<Colour> logo{bounds, transparent};
    for_each_point(bounds, [&](Point pixel) {
        if (strengths[pixel] <= faintest) return;
        if (outer[pixel] != 0) {
            logo[pixel] = colour_to_alpha(pixels[pixel], background.at(pixel));
            logo[pixel].a = static_cast<std::uint8_t>(logo[pixel].a * (strengths[pixel] - faintest) / strengths[pixel]);
        } else {
            logo[pixel] = near_background[pixel] != 0 || !contains(grown(bounds, -1), pixel)
                              ? unmixed(pixels, pixel, background.at(pixel), radius + 1)
                              : pixels[pixel];
        }
    });
    return logo;
}

}  // namespace sandglyph::detail
