#include "app/image/image.hpp"

#include "base/blend.hpp"
#include "base/pixels.hpp"
#include "base/rects.hpp"
#include "logo/background.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <map>

namespace sandglyph::app {

namespace {

/// The channels are squared before they are averaged, as light roughly is: a plain mean would dim thin streaks.
Colour mean_of(const Image& image, Rect area) {
    std::array<float, 3> light{};
    float alpha = 0;
    detail::for_each_point(area, [&](Point from) {
        const Colour pixel = image[from];
        const auto weighted = [&](int channel) { return static_cast<float>(channel * channel * pixel.a); };
        light = {light[0] + weighted(pixel.r), light[1] + weighted(pixel.g), light[2] + weighted(pixel.b)};
        alpha += static_cast<float>(pixel.a);
    });
    const auto mean = [&](float sum) { return detail::to_channel(std::sqrt(sum / std::max(alpha, 1.0F))); };
    return {mean(light[0]), mean(light[1]), mean(light[2]),
            detail::to_channel(alpha / static_cast<float>(detail::area_of(area)))};
}

bool has_white_corners(const Image& image, Rect area) {
    const auto white = [&](int x, int y) { return detail::is_white(image[{x, y}]); };
    return !area.empty() && white(area.left, area.top) && white(area.right - 1, area.top) &&
           white(area.left, area.bottom - 1) && white(area.right - 1, area.bottom - 1);
}

}  // namespace

void update_image(Image& image, const Picture& picture) {
    if (image.size() != picture.size) {
        image = Image{picture.size};
        copy_straight(image.pixels(), picture, image.bounds());
        return;
    }
    for (const Rect area : picture.changed) copy_straight(image.pixels(), picture, area);
}

Size fitted(Size shape, Size space) {
    const double scale = std::min(1.0 * space.width / shape.width, 1.0 * space.height / shape.height);
    const auto side = [&](int length) { return std::max(1, static_cast<int>(std::lround(length * scale))); };
    return {side(shape.width), side(shape.height)};
}

Image shrunk(const Image& image, int longest_side) {
    const Size size = image.size();
    const int factor = detail::divide_up(std::max(size.width, size.height), longest_side);
    if (factor == 1) return image;
    Image result{{detail::divide_up(size.width, factor), detail::divide_up(size.height, factor)}};
    detail::for_each_point(result.bounds(), [&](Point to) {
        const Rect square{to.x * factor, to.y * factor, (to.x + 1) * factor, (to.y + 1) * factor};
        result[to] = mean_of(image, detail::overlap(square, image.bounds()));
    });
    return result;
}

Image side_by_side(std::span<const Image> tiles, std::optional<int> wanted_columns) {
    assert(!tiles.empty());
    constexpr int gap = 4;
    constexpr Colour gap_colour{58, 56, 60};
    const Rect tile = tiles.front().bounds();
    const auto count = static_cast<int>(tiles.size());
    const int columns = wanted_columns.value_or(tile.width() > tile.height() ? 2 : count / 2);
    const Size pitch{tile.width() + gap, tile.height() + gap};
    Image sheet{{columns * pitch.width - gap, detail::divide_up(count, columns) * pitch.height - gap}, gap_colour};
    for (int i = 0; const Image& shown : tiles) {
        const Point corner{i % columns * pitch.width, i / columns * pitch.height};
        detail::for_each_point(tile, [&](Point pixel) {
            sheet[{corner.x + pixel.x, corner.y + pixel.y}] = shown[pixel];
        });
        ++i;
    }
    return sheet;
}

void bleed_colours(Image& image) {
    const Size size = image.size();
    detail::for_each_point({0, 0, detail::divide_up(size.width, 2), detail::divide_up(size.height, 2)}, [&](Point at) {
        const Rect block = detail::overlap({2 * at.x, 2 * at.y, 2 * at.x + 2, 2 * at.y + 2}, image.bounds());
        std::array<int, 3> sum{};
        int alpha = 0;
        detail::for_each_point(block, [&](Point from) {
            const Colour pixel = image[from];
            sum = {sum[0] + pixel.r * pixel.a, sum[1] + pixel.g * pixel.a, sum[2] + pixel.b * pixel.a};
            alpha += pixel.a;
        });
        if (alpha == 0) return;
        const auto mean = [&](int channel) { return static_cast<std::uint8_t>(channel / alpha); };
        detail::for_each_point(block, [&](Point to) {
            if (image[to].a == 0) image[to] = {mean(sum[0]), mean(sum[1]), mean(sum[2]), 0};
        });
    });
}

Rect artwork_bounds(const Image& page) {
    const Rect ink = detail::visible_bounds(page, 0);
    if (ink.empty()) return {};
    // White paper is a background, to be removed. Any other plate was drawn on purpose, and a clear margin keeps it.
    // The edge of an embedded picture is soft, so the paper is looked for a little way in.
    constexpr int soft_edge = 3;
    return detail::grown(ink, has_white_corners(page, detail::grown(ink, -soft_edge)) ? -soft_edge : 2);
}

std::vector<Colour> main_colours(std::span<const Colour> pixels, std::size_t width) {
    constexpr std::size_t max_samples = 40'000;
    const auto differ = [](Colour a, Colour b, int levels) {
        return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > levels;
    };
    // A pixel at an edge is a mixture, so only those count that are like their neighbours.
    std::map<std::uint32_t, int> counts;
    for (std::size_t i = 0; i + width < pixels.size(); i += (pixels.size() / max_samples) | 1U) {
        const bool is_at_edge = differ(pixels[i], pixels[i + 1], 8) || differ(pixels[i], pixels[i + width], 8);
        if (pixels[i].a > 200 && !is_at_edge) ++counts[detail::bits_of(detail::opaque(pixels[i]))];
    }
    std::multimap<int, Colour, std::greater<>> commonest;
    for (const auto& [bits, count] : counts) commonest.emplace(count, std::bit_cast<Colour>(bits));
    std::vector<Colour> colours;
    for (const auto& entry : commonest) {
        if (entry.first < commonest.begin()->first / 1000 || colours.size() == max_main_colours) break;
        if (std::ranges::all_of(colours, [&](Colour taken) { return differ(taken, entry.second, 24); }))
            colours.push_back(entry.second);
    }
    return colours;
}

}  // namespace sandglyph::app
