#pragma once

#include "base/maths.hpp"
#include "base/units.hpp"

#include <sandglyph/options.hpp>

#include <algorithm>

namespace sandglyph::detail {

/// Whether grains are drawn as flat squares, and not as soft specks.
[[nodiscard]] inline bool has_square_grains(const Options& options) {
    return options.snap || (options.grain_variety == 0 && (options.streak == Seconds{0} || !options.smooth_edges));
}

/// The side of a grain in pixels. It follows the shorter side, so that a portrait canvas is no coarser. From 1080 to
/// 2160 pixels soft grains keep their size, so that a larger picture shows finer sand.
[[nodiscard]] inline int grain_for(Size canvas, const Options& options) {
    float scale = static_cast<float>(std::min(canvas.width, canvas.height)) / height_in_points;
    if (!has_square_grains(options)) scale = std::min(scale, std::max(1.0F, scale / 2));
    return options.grain.value_or(std::max(1, round_to_int(options.auto_grain * scale)));
}

/// How the cells lie on the canvas: the floor is a whole row, so the top row and the last column may be cut.
struct Grid {
    Size canvas;
    int grain = 1;

    [[nodiscard]] Size cells() const { return {divide_up(canvas.width, grain), divide_up(canvas.height, grain)}; }

    /// How many pixels of the top row lie above the canvas.
    [[nodiscard]] int overhang() const { return cells().height * grain - canvas.height; }

    /// The pixels that a rectangle of cells covers. They may reach past the canvas.
    [[nodiscard]] Rect pixels_of(Rect area) const {
        return {area.left * grain, area.top * grain - overhang(), area.right * grain, area.bottom * grain - overhang()};
    }

    /// The cells that touch some pixels of the canvas.
    [[nodiscard]] Rect cells_of(Rect area) const {
        return {area.left / grain, (area.top + overhang()) / grain, divide_up(area.right, grain),
                divide_up(area.bottom + overhang(), grain)};
    }
};

}  // namespace sandglyph::detail
