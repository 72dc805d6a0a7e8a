#include "panels/side_panel.hpp"

#include "output/scene_reel.hpp"
#include "window/theme.hpp"

namespace player {
namespace {

ExportTask::MakeReel run_of(const sandglyph::Scene& scene, const ExportOrder& order) {
    return [=](const Destination& destination, const sandglyph::Warn& /*warn*/) {
        SceneFraming framing{.size = order.size};
        if (order.transparent) framing.background = sandglyph::transparent;
        return std::make_unique<SceneReel>(scene, framing, order.duration.value_or(SceneReel::usual_length),
                                           destination.fps(order.fps));
    };
}

}  // namespace

void SidePanel::turn_to(Page page) {
    page_ = page;
    scenes_.refresh();
    files_.refresh();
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
    return world_.update() || export_moved;
}

void SidePanel::lay_out(Workbench& bench) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.15F), ImGui::GetStyle().ItemSpacing.y});
    const float fifth = column_width(5);
    for (int place = 0; const char* label : {"Paint", "World", "Scenes", "Files", "Export"}) {
        const auto page = static_cast<Page>(place++);
        if (page != Page::paint) ImGui::SameLine();
        if (bench.controls.tab(label, page_ == page, fifth)) turn_to(page);
    }
    ImGui::PopStyleVar();
    ImGui::PushID(static_cast<int>(page_));
    switch (page_) {
        case Page::paint: paint_.lay_out(bench); break;
        case Page::world: world_.lay_out(bench); break;
        case Page::scenes: scenes_.lay_out(bench); break;
        case Page::files: files_.lay_out(bench); break;
        case Page::film:
            film_.lay_out(bench.controls, bench.notices, std::bind_front(run_of, std::cref(bench.editor.scene())));
            break;
    }
    ImGui::PopID();
}

}  // namespace player
