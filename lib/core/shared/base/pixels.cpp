#include "base/pixels.hpp"

#include "base/blend.hpp"
#include "base/vectorised.hpp"

#include <array>
#include <set>
#include <vector>

namespace sandglyph::detail {
namespace {

/// Red, green and blue times alpha, and alpha.
using Premultiplied = std::array<float, 4>;

Premultiplied premultiplied_of(Colour colour) {
    const auto alpha = static_cast<float>(colour.a);
    return {static_cast<float>(colour.r) * alpha, static_cast<float>(colour.g) * alpha,
            static_cast<float>(colour.b) * alpha, alpha};
}

Colour colour_of(Premultiplied value) {
    if (value[3] < 0.5F) return transparent;
    return {to_channel(value[0] / value[3]), to_channel(value[1] / value[3]), to_channel(value[2] / value[3]),
            to_channel(value[3])};
}

void add(Premultiplied& sum, Premultiplied value, float weight) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += value[i] * weight;
}

/// Mitchell and Netravali's cubic, which neither rings nor shows the old pixels.
float cubic(float distance) {
    const float x = std::abs(distance);
    if (x < 1) return (16 + x * x * (21 * x - 36)) / 18;
    return x < 2 ? (32 + x * (x * (36 - 7 * x) - 60)) / 18 : 0;
}

/// The old pixels that make up a new one, along one axis.
struct Taps {
    int first = 0;
    std::vector<float> weights;
};

std::vector<Taps> taps_for(int old_length, int new_length, bool squares) {
    const float stride = static_cast<float>(old_length) / static_cast<float>(new_length);
    const float width = std::max(1.0F, stride);
    std::vector<Taps> all(static_cast<std::size_t>(new_length));
    for (int i = 0; Taps & taps : all) {
        const float centre = (static_cast<float>(i++) + 0.5F) * stride - 0.5F;
        if (squares && stride < 1) {
            taps = {std::clamp(round_to_int(centre), 0, old_length - 1), {1}};
            continue;
        }
        taps.first = std::max(0, floor_to_int(centre - 2 * width) + 1);
        float sum = 0;
        for (int at = taps.first; at <= std::min(old_length - 1, floor_to_int(centre + 2 * width)); ++at) {
            sum += taps.weights.emplace_back(cubic((static_cast<float>(at) - centre) / width));
        }
        for (float& weight : taps.weights) weight /= sum;
    }
    return all;
}

}  // namespace

Rect visible_bounds(const Array2D<Colour>& pixels, int faintest) {
    Rect bounds;
    for_each_point(pixels.bounds(), [&](Point pixel) {
        if (pixels[pixel].a > faintest && !contains(bounds, pixel)) bounds = joined(bounds, rect_of(pixel));
    });
    return bounds;
}

void raise_to_shifted(Array2D<std::uint8_t>& values, const Array2D<std::uint8_t>& from, Point shift, int floor) {
    const Rect area = overlap(values.bounds(), moved_by(values.bounds(), shift));
    vectorised([&] {
        const auto min = static_cast<std::uint8_t>(floor);
        for (int y = area.top; y < area.bottom && !area.empty(); ++y) {
            const std::uint8_t* const source = &from[{area.left - shift.x, y - shift.y}];
            std::uint8_t* const row = &values[{area.left, y}];
            for (int i = 0, count = area.width(); i < count; ++i)
                row[i] = std::max(row[i], source[i] > min ? source[i] : std::uint8_t{0});
        }
    });
}

Array2D<std::uint8_t> dilated(Array2D<std::uint8_t> values, int radius) {
    for (const Point axis : {Point{1, 0}, Point{0, 1}}) {
        const Array2D<std::uint8_t> before = values;
        for (int step = -radius; step <= radius; ++step)
            raise_to_shifted(values, before, {step * axis.x, step * axis.y});
    }
    return values;
}

bool is_pixel_art(const Array2D<Colour>& pixels) {
    constexpr std::size_t max_pixels = std::size_t{160} * 144;
    constexpr std::size_t max_colours = 64;
    if (pixels.values().size() > max_pixels) return false;
    std::set<std::uint32_t> colours;
    for (const Colour pixel : pixels.values()) colours.insert(pixel.a == 0 ? 0 : bits_of(pixel));
    if (colours.size() > max_colours) return false;

    // Anti-aliasing puts a pixel between its two neighbours in tone, at most edges. Shading does so only at some.
    const auto tone = [&](int x, int y) {
        const Colour pixel = pixels[{x, y}];
        return (256 + pixel.r + pixel.g + pixel.b) * pixel.a;
    };
    int edges = 0;
    int ramps = 0;
    for_each_point(grown(pixels.bounds(), -1), [&](Point pixel) {
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            const int rise = tone(pixel.x, pixel.y) - tone(pixel.x - step.x, pixel.y - step.y);
            const int next_rise = tone(pixel.x + step.x, pixel.y + step.y) - tone(pixel.x, pixel.y);
            edges += rise != 0 ? 1 : 0;
            ramps += std::int64_t{rise} * next_rise > 0 ? 1 : 0;
        }
    });
    const auto translucent = [](Colour pixel) { return pixel.a != 0 && pixel.a != 255; };
    const bool small_palette = colours.size() <= 16 && std::ranges::none_of(pixels.values(), translucent);
    return ramps * (small_palette ? 3 : 4) <= edges;
}

Array2D<Colour> resampled(const Array2D<Colour>& pixels, Rect area) {
    const Rect old = pixels.bounds();
    const bool squares = is_pixel_art(pixels);
    const std::vector<Taps> across = taps_for(old.width(), area.width(), squares);
    Array2D<Colour> result{area};
    std::vector<Premultiplied> blended_row(static_cast<std::size_t>(old.width()));
    for (int y = area.top; const Taps& down : taps_for(old.height(), area.height(), squares)) {
        std::ranges::fill(blended_row, Premultiplied{});
        for (int old_y = old.top + down.first; const float weight : down.weights) {
            const auto row = pixels.row(old_y++, old.left, old.right);
            for (std::size_t x = 0; x < row.size(); ++x) add(blended_row[x], premultiplied_of(row[x]), weight);
        }
        std::ranges::transform(across, result.row(y++, area.left, area.right).begin(), [&](const Taps& taps) {
            Premultiplied sum{};
            for (auto x = static_cast<std::size_t>(taps.first); const float weight : taps.weights)
                add(sum, blended_row[x++], weight);
            return colour_of(sum);
        });
    }
    return result;
}

void lay_over(Array2D<Colour>& below, const Array2D<Colour>& above) {
    for_each_point(overlap(below.bounds(), above.bounds()), [&](Point pixel) {
        if (above[pixel].a == 0) return;
        Premultiplied value = premultiplied_of(above[pixel]);
        add(value, premultiplied_of(below[pixel]), 1 - value[3] / 255);
        below[pixel] = colour_of(value);
    });
}

}  // namespace sandglyph::detail
