#include "app/image/scene_renderer.hpp"

#include "base/limits.hpp"
#include "base/rects.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

namespace sandglyph::app {

SceneRenderer::SceneRenderer(const Scene& scene, const SceneFraming& framing)
    : painter_{framing.background}, view_{framing.view}, turns_{framing.turns} {
    const Size space = view_.size = framing.size.value_or(framing.space);
    const Size grid = scene.depth() > 0 ? space : scene.size();
    const double fit = std::max(1.0, std::min(1.0 * space.width / grid.width, 1.0 * space.height / grid.height));
    cell_ = framing.size ? fit : std::floor(fit);
    if (framing.cell && scene.depth() == 0) cell_ = *framing.cell;
    const Size drawn{pixels_in(grid.width), pixels_in(grid.height)};
    const Size even{drawn.width + drawn.width % 2, drawn.height + drawn.height % 2};
    const Size size = framing.size.value_or(framing.even_sides ? even : drawn);
    if (drawn.width > size.width || drawn.height > size.height) {
        throw Error{"the scene needs a size of at least " + detail::format_size(drawn)};
    }
    detail::check_canvas(size);
    corner_ = {(size.width - drawn.width) / 2, (size.height - drawn.height) / 2};
    image_ = Image{size, framing.background.value_or(Colour{})};
}

const Image& SceneRenderer::render(const Scene& scene, double progress) {
    BoxView turned = view_;
    turned.yaw += static_cast<float>(360 * std::fmod(static_cast<double>(turns_) * progress, 1));
    if (scene.depth() > 0) painter_.set_view(turned);
    const Picture picture = painter_.draw(scene);
    update_image(cells_, picture);
    if (cells_.size() == image_.size()) return cells_;
    for (const Rect area : picture.changed) {
        detail::for_each_point(area, [&](Point cell) {
            const int left = pixels_in(cell.x);
            const int width = pixels_in(cell.x + 1) - left;
            const int bottom = pixels_in(cell.y + 1);
            for (int y = pixels_in(cell.y); y < bottom; ++y)
                std::fill_n(&image_[{corner_.x + left, corner_.y + y}], width, cells_[cell]);
        });
    }
    return image_;
}

Image thumbnail(const Scene& scene) {
    constexpr int longest_side = 160;
    return shrunk(SceneRenderer{scene, {.cell = 1, .space = {480, 320}}}.render(scene), longest_side);
}

}  // namespace sandglyph::app
