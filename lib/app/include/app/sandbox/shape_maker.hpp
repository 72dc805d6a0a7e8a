#pragma once

#include "app/sandbox/tool_choice.hpp"

#include <span>
#include <tuple>
#include <utility>

namespace sandglyph::app {

/// Returns the width of the disc or sphere that a drag from its middle makes.
[[nodiscard]] int dragged_width(Voxel from, Voxel to, int brush_size);
/// Returns the far corner of the cuboid that a drag makes. A level drag makes a cuboid as high as the brush.
[[nodiscard]] Voxel dragged_corner(Voxel from, Voxel to, int brush_size);

/// Turns the cells that the user has pointed at into shapes. Each call throws Error if it cannot.
class ShapeMaker {
public:
    /// Returns the chosen image or word at the chosen size.
    [[nodiscard]] std::shared_ptr<const Stencil> stencil(const ToolChoice& choice, Size grid);
    /// `path` is a drag, or the corners of a polygon, and has at least one cell.
    [[nodiscard]] Shape shape(const ToolChoice& choice, std::span<const Voxel> path, const Scene& scene);

private:
    const Shape& mesh(const ToolChoice& choice, int rows);

    std::tuple<std::string, std::shared_ptr<const Logo>, int, Size> made_from_;
    std::shared_ptr<const Stencil> stencil_;
    std::pair<std::shared_ptr<const Mesh>, int> meshed_from_;
    Shape mesh_;
};

}  // namespace sandglyph::app
