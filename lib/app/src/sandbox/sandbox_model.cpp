#include "app/sandbox/sandbox_model.hpp"

#include "app/sandbox/examples.hpp"
#include "app/sandbox/rescale.hpp"
#include "base/voxels.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::app {

SandboxModel::SandboxModel(bool reduced_motion) : editor{examples().front().scene()}, reduced_motion_{reduced_motion} {
    editor.set_running(!reduced_motion);
}

void SandboxModel::restore(Scene scene, JsonComments comments) {
    editor = Editor{std::move(scene), std::move(comments)};
    // Nothing says whether a restored scene was changed, so it counts as the user's own.
    editor.start_version();
    is_first_visit_ = false;
}

Voxel SandboxModel::extent() const {
    const Scene& scene = editor.scene();
    return {scene.size().width, scene.size().height, std::max(scene.depth(), 1)};
}

bool SandboxModel::on_grid(Voxel cell) const {
    return detail::contains({detail::rect_of(editor.scene().size()), 0, extent().z}, cell);
}

Size SandboxModel::grid_for_window() const {
    const Rect area = camera.area();
    const int cell = area.height() < 900 ? 2 : 3;
    return {std::clamp(area.width() / cell, 160, 2560), std::clamp(area.height() / cell, 100, 1440)};
}

void SandboxModel::open_example(std::size_t index) {
    const Example& example = examples()[index];
    open(index == 0 ? Recording{rescaled(example.scene(), grid_for_window())} : example.recording(), true);
}

bool SandboxModel::update(Seconds elapsed) {
    const std::uint64_t revision = editor.revision();
    editor.update(elapsed, [&] { toolbox.hold(); });
    toolbox.hold();
    const bool notice_changed = notices.update(elapsed);
    const bool turned = in_box() && orbit.update(elapsed);
    return editor.revision() != revision || notice_changed || turned;
}

void SandboxModel::frame(Rect area) {
    toolbox.choice().restrict_to(editor.scene());
    if (editor.scene().rules() != Rules::nature) heat_view = false;
    camera.frame(area, editor.scene().size());
    if (is_first_visit_ && editor.action_number() == 0 && editor.scene().size() != grid_for_window()) {
        editor.restart(Recording{rescaled(examples().front().scene(), grid_for_window())});
        camera.frame(area, editor.scene().size());
    }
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
    const std::string edges = editor.scene().edges() == Edges::open
                                  ? ". The edges are still open, so what falls is lost: close them under World"
                                  : "";
    if (may_replace("Cleared. Undo brings it back" + edges)) editor.clear();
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

bool SandboxModel::may_replace(std::string news) {
    if (make_way && !make_way(news)) return false;
    if (!news.empty()) notices.inform(news);
    return true;
}

void SandboxModel::convert(Scene scene, const std::string& news) {
    replace(Recording{std::move(scene), editor.recording().comments}, editor.version(), editor.running(), news);
}

bool SandboxModel::open(Recording recording, bool running, const std::string& news) {
    return replace(std::move(recording), Editor::untouched, running, news);
}

bool SandboxModel::replace(Recording recording, Editor::Version version, bool running, const std::string& news) {
    toolbox.cancel();
    if (!may_replace(news)) return false;
    toolbox.forget_corners();
    editor.load(std::move(recording), version);
    editor.set_running(running && !reduced_motion_);
    fit();
    return true;
}

}  // namespace sandglyph::app
