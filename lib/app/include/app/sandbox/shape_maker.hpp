#pragma once

#include "app/sandbox/tool_choice.hpp"

#include <span>
#include <tuple>

namespace player {

/// Of the disc or sphere that a drag from its middle makes.
[[nodiscard]] int dragged_width(sandglyph::Voxel from, sandglyph::Voxel to, int brush_size);
/// The far corner of the cuboid that a drag makes. A level drag gives one as high as the brush.
[[nodiscard]] sandglyph::Voxel dragged_corner(sandglyph::Voxel from, sandglyph::Voxel to, int brush_size);

/// Turns the cells that the user has pointed at into shapes. Each call throws Error if it cannot.
class ShapeMaker {
public:
    /// The chosen image or word at its size.
    [[nodiscard]] std::shared_ptr<const sandglyph::Stencil> stencil(const ToolChoice& choice, sandglyph::Size grid);
    /// `path` is a drag, or the corners of a polygon, and has at least one cell.
    [[nodiscard]] sandglyph::Shape shape(const ToolChoice& choice, std::span<const sandglyph::Voxel> path,
                                         const sandglyph::Scene& scene);

private:
    const sandglyph::Shape& mesh(const ToolChoice& choice, int rows);

    std::tuple<std::string, std::shared_ptr<const sandglyph::Logo>, int, sandglyph::Size> made_from_;
    std::shared_ptr<const sandglyph::Stencil> stencil_;
    std::pair<std::shared_ptr<const Mesh>, int> meshed_from_;
    sandglyph::Shape mesh_;
};

}  // namespace player
