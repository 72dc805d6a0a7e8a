#pragma once

#include "base/grid.hpp"

#include <sandglyph/options.hpp>
#include <sandglyph/stencil.hpp>

namespace sandglyph::detail {

/// The first row of cells below the pile.
[[nodiscard]] inline int floor_row(Size grid, const Options& options) {
    return std::max(1, grid.height - round_positive(options.floor_height * static_cast<float>(grid.height)));
}

/// The first row of pixels below the pile.
[[nodiscard]] inline int floor_pixel_row(Grid grid, const Options& options) {
    return floor_row(grid.cells(), options) * grid.grain - grid.overhang();
}

/// The first row below what a solid stands on. Round letters reach a little past flat ones, which must not hover, so
/// their curves sink into the ground. A descender is too narrow to count as such a curve.
[[nodiscard]] inline int foot_row(const Stencil& shape) {
    const Rect bounds = shape.bounds();
    int foot = bounds.bottom;
    for (int sunk = 0, grains_below = 0, run_below = 0; sunk <= bounds.height() / 45; ++sunk) {
        int grains = 0;
        int longest_run = 0;
        for (int x = bounds.left, run = 0; x < bounds.right; ++x) {
            run = shape.at({x, bounds.bottom - 1 - sunk}).a > 127 ? run + 1 : 0;
            grains += std::min(run, 1);
            longest_run = std::max(longest_run, run);
        }
        if (2 * grains > 3 * grains_below && run_below >= 6 * sunk) foot = bounds.bottom - sunk;
        grains_below = grains;
        run_below = longest_run;
    }
    return foot;
}

/// Lowers the floor until it is under a shape, and under the room that the options give to the shapes after it. Sand
/// that leaves the picture has no floor to fall through. The ground of a solid is just under its foot.
[[nodiscard]] inline Options with_floor_under(const Stencil& first, Options options, std::size_t shapes = 1) {
    if (options.mode == Mode::in_out) options.floor_height = 0;
    constexpr float margin = 0.02F;
    const float space = std::max(options.text_box_height, options.logo_height);
    const float bottom = static_cast<float>(first.bounds().bottom) / static_cast<float>(first.grid().height);
    if (options.stage == ShapeStage::ground) {
        const float foot = static_cast<float>(foot_row(first)) / static_cast<float>(first.grid().height);
        options.floor_height = 1 - std::min(1.0F, shapes > 1 ? std::max(foot, options.position_y + space / 2) : foot);
        return options;
    }
    const float safe_bottom = options.anchor >= Anchor::bottom_left ? 0.95F : 0;
    const float lowest = std::max({bottom, options.position_y + space / 2, space + margin, safe_bottom});
    options.floor_height = std::clamp(1 - lowest, 0.0F, options.floor_height);
    return options;
}

}  // namespace sandglyph::detail
