#include "app/sandbox/sandbox_model.hpp"

#include "app/sandbox/examples.hpp"
#include "scene/internals.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::app {

SandboxModel::SandboxModel(const std::optional<Scene>& restored, bool reduced_motion)
    : editor{restored ? *restored : examples().front().scene()}, reduced_motion_{reduced_motion} {
    editor.set_running(!restored && !reduced_motion);
}

Voxel SandboxModel::extent() const {
    const Scene& scene = editor.scene();
    return {scene.size().width, scene.size().height, std::max(scene.depth(), 1)};
}

bool SandboxModel::on_grid(Voxel cell) const {
    return detail::contains(detail::bounds_of(editor.scene()), cell);
}

bool SandboxModel::update(Seconds elapsed) {
    const std::uint64_t revision = editor.revision();
    editor.update(elapsed);
    toolbox.hold();
    const bool notice_changed = notices.update(elapsed);
    const bool turned = in_box() && orbit.update(elapsed);
    return editor.revision() != revision || notice_changed || turned;
}

void SandboxModel::frame(Rect area) {
    toolbox.choice().restrict_to(editor.scene());
    camera.frame(area, editor.scene().size());
    if (in_box()) orbit.frame(camera.area(), extent());
}

void SandboxModel::zoom_by(float factor, std::optional<Vec2> pixel) {
    in_box() ? orbit.zoom_by(factor) : camera.zoom_by(factor, pixel.value_or(camera.middle()));
}

void SandboxModel::pan_by(Vec2 pixels) {
    in_box() ? orbit.turn_by(pixels) : camera.pan_by(pixels);
}

void SandboxModel::fit() {
    camera.fit();
    orbit.fit();
}

void SandboxModel::clear() {
    toolbox.cancel();
    editor.clear();
    notices.inform("Cleared. Ctrl+Z brings it back");
}

void SandboxModel::undo() {
    toolbox.cancel();
    editor.undo();
}

void SandboxModel::redo() {
    toolbox.cancel();
    editor.redo();
}

void SandboxModel::replay() {
    toolbox.cancel();
    editor.replay();
    if (!reduced_motion_) editor.set_running(true);
}

void SandboxModel::scrub(std::uint64_t step) {
    toolbox.cancel();
    editor.scrub(step);
}

void SandboxModel::open(Recording recording, bool running) {
    toolbox.cancel();
    toolbox.forget_corners();
    editor.load(std::move(recording));
    editor.set_running(running && !reduced_motion_);
    fit();
}

}  // namespace sandglyph::app
