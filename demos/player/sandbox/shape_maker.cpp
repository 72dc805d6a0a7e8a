#include "sandbox/shape_maker.hpp"

#include "base/voxels.hpp"

#include <sandglyph/error.hpp>

#include <cmath>

namespace player {

using namespace sandglyph;

std::shared_ptr<const Stencil> ShapeMaker::stencil(const ToolChoice& choice, Size grid) {
    const bool image = choice.draws(ShapeKind::image);
    if (image && !choice.image) throw Error{"Choose an image first"};
    const Slide slide = image ? Slide{.logo = choice.image} : Slide{.text = choice.word};
    if (const auto from = std::tuple{slide.text, slide.logo, choice.word_size, grid}; from != made_from_) {
        const float share = static_cast<float>(choice.word_size) / 100;
        // A living word keeps these colours, by which its grains can be followed among the scene's own.
        const Options options{.text_size = std::max(1.0F, share * static_cast<float>(grid.height)),
                              .logo_width = 1,
                              .logo_height = share,
                              .grain = 1,
                              .threshold = 127,
                              .smooth_edges = false,
                              .top_colour = {255, 96, 128},
                              .bottom_colour = {150, 128, 255},
                              .gradient_angle = -90};
        stencil_ = std::make_shared<Stencil>(sequence_of({slide}, grid, options).stencil(0));
        made_from_ = from;
    }
    return stencil_;
}

Shape ShapeMaker::shape(const ToolChoice& choice, std::span<const Voxel> path, const Scene& scene) {
    std::vector<Point> points;
    for (const Voxel cell : path) points.push_back({cell.x, cell.y});
    const Point first = points.front();
    const Point last = points.back();
    switch (choice.takes_word() ? ShapeKind::text : choice.kind) {
        case ShapeKind::disc: {
            const auto radius = static_cast<int>(std::lround(std::hypot(last.x - first.x, last.y - first.y)));
            return Shape::disc(first, radius > 0 ? 2 * radius + 1 : choice.brush.size);
        }
        case ShapeKind::rectangle:
            return Shape::rectangle(detail::joined(detail::rect_of(first), detail::rect_of(last)));
        case ShapeKind::polygon: return Shape::polygon(points);
        case ShapeKind::stroke: return Shape::stroke(points, choice.brush.size);
        case ShapeKind::text:
        case ShapeKind::image: break;
    }
    return Shape::of(*stencil(choice, scene.size()), last);
}

}  // namespace player
