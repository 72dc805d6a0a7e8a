#include "app/sandbox/shape_maker.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <cmath>

namespace sandglyph::app {

int dragged_width(Voxel from, Voxel to, int brush_size) {
    const Voxel spoke = to - from;
    const auto radius = static_cast<int>(std::lround(std::hypot(spoke.x, spoke.y, spoke.z)));
    return radius > 0 ? 2 * radius + 1 : brush_size;
}

Voxel dragged_corner(Voxel from, Voxel to, int brush_size) {
    return to + Voxel{0, to.y == from.y ? brush_size - 1 : 0, 0};
}

std::shared_ptr<const Stencil> ShapeMaker::stencil(const ToolChoice& choice, Size grid) {
    const bool image = choice.draws(ShapeKind::image);
    if (image && !choice.image) throw Error{"Choose an image first"};
    const Slide slide = image ? Slide{.logo = choice.image} : Slide{.text = choice.word};
    if (const auto from = std::tuple{slide.text, slide.logo, choice.word_size, grid}; from != made_from_) {
        const float fraction = static_cast<float>(choice.word_size) / 100;
        // A living word keeps these colours, by which its grains can be followed among the scene's own.
        const Options options{.text_size = std::max(1.0F, fraction * static_cast<float>(grid.height)),
                              .logo_width = 1,
                              .logo_height = fraction,
                              .grain = 1,
                              .threshold = 127,
                              .smooth_edges = false,
                              .top_colour = {255, 96, 128},
                              .bottom_colour = {150, 128, 255},
                              .gradient_angle = -90};
        stencil_ = std::make_shared<Stencil>(sequence_from_slides({slide}, grid, options).stencil(0));
        made_from_ = from;
    }
    return stencil_;
}

Shape ShapeMaker::shape(const ToolChoice& choice, std::span<const Voxel> path, const Scene& scene) {
    const bool solid = scene.depth() > 0;
    const int size = choice.brush.size;
    const Voxel first = path.front();
    const Voxel last = path.back();
    std::vector<Point> points;
    for (const Voxel cell : path) points.emplace_back(cell.x, cell.y);
    switch (choice.takes_word() ? ShapeKind::text : choice.kind) {
        case ShapeKind::disc: {
            const int width = dragged_width(first, last, size);
            return solid ? Shape::sphere(first, width) : Shape::disc(points.front(), width);
        }
        case ShapeKind::rectangle: return Shape::cuboid(first, solid ? dragged_corner(first, last, size) : last);
        case ShapeKind::polygon: return Shape::polygon(points);
        case ShapeKind::stroke: return solid ? Shape::tube(path, size) : Shape::stroke(points, size);
        case ShapeKind::mesh: return mesh(choice, scene.size().height).moved_by(last);
        case ShapeKind::text:
        case ShapeKind::image: break;
    }
    const Shape flat = Shape::from_stencil(*stencil(choice, scene.size()), points.back());
    return solid ? flat.extruded(size).moved_by({0, 0, last.z - size / 2}) : flat;
}

const Shape& ShapeMaker::mesh(const ToolChoice& choice, int rows) {
    if (!choice.mesh) throw Error{"Choose a mesh first"};
    if (const std::pair from{choice.mesh, std::max(1, rows * choice.word_size / 100)}; from != meshed_from_) {
        mesh_ = shape_of(*from.first, from.second);
        meshed_from_ = from;
    }
    return mesh_;
}

}  // namespace sandglyph::app
