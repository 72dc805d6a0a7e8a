#pragma once

#include <sandglyph/error.hpp>
#include <sandglyph/stencil.hpp>
#include <sandglyph/types.hpp>

#include <array>
#include <memory>
#include <span>

namespace sandglyph {

namespace detail {
struct ShapeCells;
struct ShapeInternals;
}  // namespace detail

/// Three corners, each as x, y and z in cells. A cell's middle is half a cell past its own numbers.
using Triangle = std::array<std::array<float, 3>, 3>;

/// Some cells, to stamp into a scene or to make an Emitter of. Copies are cheap.
/// Making or moving one throws Error if it would reach further, or span more cells, than a scene can have.
class Shape {
public:
    /// Makes a shape with no cells.
    Shape();

    // Flat shapes, in slice 0. A width is in cells, and an even one is centred on a cell's lower right corner.

    [[nodiscard]] static Shape disc(Point centre, int width);
    /// Throws Error if the corners are the wrong way round.
    [[nodiscard]] static Shape rectangle(Rect cells);
    /// A polygon includes its outline. Where that crosses itself, what it circles twice is left out.
    [[nodiscard]] static Shape polygon(std::span<const Point> corners);
    /// A stroke goes straight from each point to the next, with round ends and no gaps.
    [[nodiscard]] static Shape stroke(std::span<const Point> points, int width);
    /// A text or an image: a cell for each grain, around `centre`.
    [[nodiscard]] static Shape from_stencil(const Stencil& stencil, Point centre);

    // Solid shapes, for a box.

    [[nodiscard]] static Shape sphere(Voxel centre, int width);
    /// A cuboid reaches from one corner's cell to the opposite one's.
    [[nodiscard]] static Shape cuboid(Voxel corner, Voxel opposite);
    [[nodiscard]] static Shape tube(std::span<const Voxel> points, int width);
    /// The union of a mesh's parts: the inside of each that is closed, and a layer one cell thick for each that is
    /// open.
    [[nodiscard]] static Shape mesh(std::span<const Triangle> triangles);
    /// Repeats the shape's first slice toward the back.
    [[nodiscard]] Shape extruded(int slices) const;

    [[nodiscard]] Shape moved_by(Voxel cells) const;

    [[nodiscard]] bool contains(Voxel cell) const;

    friend bool operator==(const Shape& a, const Shape& b);

private:
    friend struct detail::ShapeInternals;

    std::shared_ptr<const detail::ShapeCells> cells_;
    Voxel corner_;
};

}  // namespace sandglyph
