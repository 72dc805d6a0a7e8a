#include "panels/side_panel.hpp"

#include "window/theme.hpp"

namespace player {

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

void SidePanel::lay_out(Workbench& bench) {
    const float quarter = column_width(4);
    for (int place = 0; const char* label : {"Paint", "World", "Scenes", "Files"}) {
        const auto page = static_cast<Page>(place++);
        if (page != Page::paint) ImGui::SameLine();
        if (bench.controls.tab(label, page_ == page, quarter)) turn_to(page);
    }
    ImGui::PushID(static_cast<int>(page_));
    switch (page_) {
        case Page::paint: paint_.lay_out(bench); break;
        case Page::world: world_.lay_out(bench); break;
        case Page::scenes: scenes_.lay_out(bench); break;
        case Page::files: files_.lay_out(bench); break;
    }
    ImGui::PopID();
}

}  // namespace player
