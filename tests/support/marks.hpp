#pragma once

#include "base/blend.hpp"
#include "support/effects.hpp"

#include <sandglyph/text.hpp>

#include <cmath>

namespace test {

inline constexpr Colour white{255, 255, 255};
inline constexpr Colour black{0, 0, 0};
inline constexpr Colour crimson{200, 20, 40};

/// WCAG's contrast ratio, from 1 to 21.
inline double contrast_between(Colour a, Colour b) {
    const auto linear = [](double level) {
        return level <= 10 ? level / 255 / 12.92 : std::pow((level / 255 + 0.055) / 1.055, 2.4);
    };
    const auto light = [&](Colour c) {
        return 0.05 + 0.2126 * linear(c.r) + 0.7152 * linear(c.g) + 0.0722 * linear(c.b);
    };
    return std::max(light(a) / light(b), light(b) / light(a));
}

/// How much of a pixel a ring covers, whose outer radius is twice its inner.
inline float ring_cover(Point pixel, Point centre, float radius) {
    const float distance = sandglyph::detail::length_of(to_vec2(pixel.x - centre.x, pixel.y - centre.y));
    return saturate(std::min(radius - distance, distance - radius / 2) + 0.5F);
}

/// A ring of radius 40 with a smooth outline, off the centre of a picture that `background(pixel)` colours.
template <typename BackgroundAt>
Array2D<Colour> ring_on(Colour ink, BackgroundAt&& background, Size size = {300, 200}) {
    Array2D<Colour> picture{rect_of(size)};
    for_each_point(picture.bounds(), [&](Point pixel) {
        const Colour behind = background(pixel);
        const Colour from = behind.a == 0 ? Colour{ink.r, ink.g, ink.b, 0} : behind;
        picture[pixel] = blend(from, ink, weight_of(ring_cover(pixel, {90, 70}, 40)));
    });
    return picture;
}

inline Array2D<Colour> ring_on_flat(Colour ink, Colour background) {
    return ring_on(ink, [&](Point /*pixel*/) { return background; });
}

inline Size size_of(const Array2D<Colour>& picture) {
    return {picture.bounds().width(), picture.bounds().height()};
}

inline Slide slide_of(const Array2D<Colour>& picture, const std::string& caption = "") {
    return {caption,
            std::make_shared<Logo>(Logo{size_of(picture), {picture.values().begin(), picture.values().end()}})};
}

inline Pixels cells_of(const Stencil& stencil) {
    Pixels cells;
    for_each_point(rect_of(stencil.grid()), [&](Point cell) { cells.push_back(stencil.at(cell)); });
    return cells;
}

/// The runs of rows that hold a grain, each as narrow as its grains.
inline std::vector<Rect> lines_of(const Stencil& stencil) {
    std::vector<Rect> lines;
    for_each_point(stencil.bounds(), [&](Point cell) {
        if (stencil.at(cell).a == 0) return;
        if (lines.empty() || lines.back().bottom < cell.y) lines.emplace_back();
        lines.back() = joined(lines.back(), rect_of(cell));
    });
    return lines;
}

}  // namespace test
