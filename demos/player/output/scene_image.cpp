#include "output/scene_image.hpp"

#include "base/limits.hpp"

#include <sandglyph/error.hpp>

namespace player {

using namespace sandglyph;
using namespace sandglyph::detail;

SceneCamera::SceneCamera(const Scene& scene, const SceneFraming& framing)
    : painter_{framing.background}, view_{framing.view}, turns_{framing.turns} {
    const Size room = view_.size = framing.size.value_or(framing.room);
    const Size grid = scene.depth() > 0 ? room : scene.size();
    if (scene.depth() == 0)
        cell_ = framing.cell.value_or(std::max(1, std::min(room.width / grid.width, room.height / grid.height)));
    const Size drawn{grid.width * cell_, grid.height * cell_};
    const Size even{drawn.width + drawn.width % 2, drawn.height + drawn.height % 2};
    const Size size = framing.size.value_or(framing.even_sides ? even : drawn);
    if (drawn.width > size.width || drawn.height > size.height) {
        throw Error{"--size: the scene needs at least " + std::to_string(drawn.width) + "x" +
                    std::to_string(drawn.height)};
    }
    check_canvas(size);
    corner_ = {(size.width - drawn.width) / 2, (size.height - drawn.height) / 2};
    image_ = Image{rect_of(size), framing.background.value_or(Colour{})};
}

const Image& SceneCamera::shoot(const Scene& scene, double progress) {
    BoxView turned = view_;
    turned.yaw += static_cast<float>(360 * std::fmod(static_cast<double>(turns_) * progress, 1));
    if (scene.depth() > 0) painter_.set_view(turned);
    const Picture picture = painter_.paint(scene);
    follow(cells_, picture);
    if (cells_.bounds() == image_.bounds()) return cells_;
    for (const Rect area : picture.changed) {
        for_each_point(area, [&](Point cell) {
            const Point pixel{corner_.x + cell.x * cell_, corner_.y + cell.y * cell_};
            image_.fill({pixel.x, pixel.y, pixel.x + cell_, pixel.y + cell_}, cells_[cell]);
        });
    }
    return image_;
}

Image thumbnail(const Scene& scene) {
    constexpr int longest_side = 160;
    return shrunk(SceneCamera{scene, {.cell = 1, .room = {480, 320}}}.shoot(scene), longest_side);
}

}  // namespace player
