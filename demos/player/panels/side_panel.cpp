#include "panels/side_panel.hpp"

#include "output/scene_reel.hpp"
#include "window/theme.hpp"

namespace player {
namespace {

/// From the step that is shown, at the speed that is set.
ExportTask::MakeReel run_of(Workbench& bench, const ExportOrder& order) {
    Editor& editor = bench.editor;
    const Recording rest = editor.recording().rest_after(editor.scene());
    const ScenePace pace{rest, editor.scene().rules(), editor.speed().steps_per_frame, order.duration};
    SceneFraming framing{.size = order.size, .view = bench.orbit.view(), .turns = bench.orbit.turntable() ? 1.0F : 0};
    if (order.transparent) framing.background = sandglyph::transparent;
    return [=](const Destination& destination, const sandglyph::Warn& /*warn*/) {
        return std::make_unique<SceneReel>(rest, framing, pace, destination.fps(order.fps));
    };
}

}  // namespace

void SidePanel::turn_to(Page page) {
    page_ = page;
    scenes_.refresh();
    files_.refresh();
    shapes_.refresh();
}

void SidePanel::ask_for_save_name() {
    turn_to(Page::scenes);
    scenes_.ask_for_name();
}

void SidePanel::ask_for_path() {
    turn_to(Page::files);
    files_.ask_for_path();
}

bool SidePanel::update(Notices& notices) {
    const bool export_moved = film_.update(notices);
    const bool written = files_.update(notices);
    return world_.update() || export_moved || written;
}

void SidePanel::lay_out(Workbench& bench) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.15F), ImGui::GetStyle().ItemSpacing.y});
    constexpr std::array labels{"Paint", "Shapes", "World", "Scenes", "Files", "Export"};
    float spare = column_width(labels.size());
    for (const char* label : labels) spare -= ImGui::CalcTextSize(label).x / labels.size();
    for (int place = 0; const char* label : labels) {
        const auto page = static_cast<Page>(place++);
        if (page != Page::paint) ImGui::SameLine();
        if (bench.controls.tab(label, page_ == page, std::floor(ImGui::CalcTextSize(label).x + spare))) turn_to(page);
    }
    ImGui::PopStyleVar();
    ImGui::PushID(static_cast<int>(page_));
    switch (page_) {
        case Page::paint: paint_.lay_out(bench); break;
        case Page::shapes: shapes_.lay_out(bench); break;
        case Page::world: world_.lay_out(bench); break;
        case Page::scenes: scenes_.lay_out(bench); break;
        case Page::files: files_.lay_out(bench); break;
        case Page::film: film_.lay_out(bench.controls, bench.notices, std::bind_front(run_of, std::ref(bench))); break;
    }
    ImGui::PopID();
}

}  // namespace player
