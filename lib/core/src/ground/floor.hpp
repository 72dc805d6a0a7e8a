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

/// Lowers the floor until it is under a shape, and under the room that the options give to the shapes after it. Sand
/// that leaves the picture has no floor to fall through. The ground of a solid is just under its foot.
[[nodiscard]] inline Options with_floor_under(const Stencil& first, Options options, std::size_t shapes = 1) {
    if (options.mode == Mode::in_out) options.floor_height = 0;
    constexpr float margin = 0.02F;
    const float space = std::max(options.text_box_height, options.logo_height);
    const float bottom = static_cast<float>(first.bounds().bottom) / static_cast<float>(first.grid().height);
    if (options.stage == ShapeStage::ground) {
        options.floor_height =
            1 - std::min(1.0F, shapes > 1 ? std::max(bottom, options.position_y + space / 2) : bottom);
        return options;
    }
    const float safe_bottom = options.anchor >= Anchor::bottom_left ? 0.95F : 0;
    const float lowest = std::max({bottom, options.position_y + space / 2, space + margin, safe_bottom});
    options.floor_height = std::clamp(1 - lowest, 0.0F, options.floor_height);
    return options;
}

}  // namespace sandglyph::detail
