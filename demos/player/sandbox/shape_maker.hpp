#pragma once

#include "sandbox/tool_choice.hpp"

#include <span>
#include <tuple>

namespace player {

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
