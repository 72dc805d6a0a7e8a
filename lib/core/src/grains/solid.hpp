#pragma once

#include "base/units.hpp"

#include <sandglyph/options.hpp>

// The measures of a stage in three dimensions, in cells. The face of a solid is at z = 0.
namespace sandglyph::detail {

[[nodiscard]] inline bool has_depth(const Options& options) {
    return options.stage != ShapeStage::flat;
}

/// Whether a desert or a bed is painted. If not, a ground only catches shadows, over a flat colour or over nothing.
[[nodiscard]] inline bool shows_ground(const Options& options) {
    const bool has_sky = options.draw_background && options.background_top != options.background_bottom;
    return options.stage == ShapeStage::bed || (options.stage == ShapeStage::ground && has_sky);
}

/// Thin strokes are less deep, or their sides would hide them.
[[nodiscard]] inline float solid_depth(Size grid, float stroke, const Options& options) {
    const float point = point_size(grid);
    return std::max(1.0F, 3 * options.thickness * point * std::sqrt(saturate(stroke / (90 * point))));
}

/// How far past the canvas's sides sand may go, so that a camera which has moved sees no wall.
[[nodiscard]] inline int wings_of(Size grid, const Options& options) {
    return has_depth(options) ? grid.width / 4 : 0;
}

/// How far apart the nodes of the ground and of the shadows are.
[[nodiscard]] inline float node_size_of(Size grid) {
    return std::max({1.0F, 5 * point_size(grid), static_cast<float>(grid.width) / 600});
}

/// The nodes, in x and z, over which sand can lie.
[[nodiscard]] inline Rect nodes_of_stage(Size grid) {
    const auto nodes = [&](float cells) { return 2 + round_positive(cells / node_size_of(grid)); };
    const auto width = static_cast<float>(grid.width);
    return {-nodes(width / 4), -nodes(270 * point_size(grid)), nodes(1.25F * width), nodes(350 * point_size(grid))};
}

}  // namespace sandglyph::detail
