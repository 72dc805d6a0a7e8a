#include <sandglyph/scene_painter.hpp>

#include "base/limits.hpp"
#include "paint/box_painter.hpp"
#include "scene/flat_painter.hpp"
#include "scene/internals.hpp"

namespace sandglyph {

/// Only the painter that drew last is kept, so that the other one starts afresh and reports its whole picture.
struct ScenePainter::State {
    std::optional<Colour> background;
    BoxView view{};
    bool heat_view = false;
    std::optional<detail::FlatPainter> flat{};
    std::optional<detail::BoxPainter> box{};
};

ScenePainter::ScenePainter(std::optional<Colour> background) : state_{std::make_unique<State>(State{background})} {}

ScenePainter::ScenePainter(ScenePainter&& other) noexcept = default;
ScenePainter& ScenePainter::operator=(ScenePainter&& other) noexcept = default;
ScenePainter::~ScenePainter() = default;

void ScenePainter::set_view(const BoxView& view) {
    detail::check_view(view);
    state_->view = view;
}

void ScenePainter::set_heat_view(bool on) {
    state_->heat_view = on;
}

bool ScenePainter::needs_draw(const Scene& scene) const {
    if (scene.depth() == 0) return !state_->flat || !state_->flat->shows(scene, state_->heat_view);
    return !state_->box || !state_->box->shows(detail::SceneInternals::world(scene), state_->view);
}

Picture ScenePainter::draw(const Scene& scene) {
    return draw(scene, detail::rect_of(scene.size()));
}

Picture ScenePainter::draw(const Scene& scene, Rect area) {
    detail::check_corners(area);
    if (scene.depth() == 0) {
        state_->box.reset();
        if (!state_->flat || !state_->flat->fits(scene)) state_->flat.emplace(scene, state_->background);
        return state_->flat->paint(scene, detail::overlap(area, detail::rect_of(scene.size())), state_->heat_view);
    }
    state_->flat.reset();
    if (!state_->box) state_->box.emplace(state_->background);
    return state_->box->paint(detail::SceneInternals::world(scene), state_->view);
}

}  // namespace sandglyph
