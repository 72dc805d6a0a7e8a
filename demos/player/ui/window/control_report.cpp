#include "ui/window/control_report.hpp"

#include "platform/atomic_file.hpp"

#include <imgui.h>

#include <cstdlib>

namespace sandglyph::player {
namespace {

const char* report_file() {
    return std::getenv("SANDGLYPH_CONTROLS");
}

}  // namespace

bool ControlReport::is_wanted() {
    return report_file() != nullptr && !std::filesystem::exists(report_file());
}

ControlReport::ControlReport() {
    current = this;
}

ControlReport::~ControlReport() {
    current = nullptr;
}

void ControlReport::add(std::string_view label, bool focused) {
    if (current == nullptr) return;
    if (const std::size_t mark = label.find("###"); mark != std::string_view::npos) label.remove_prefix(mark + 3);
    const ImDrawList& canvas = *ImGui::GetWindowDrawList();
    std::string& lines = current->lines_;
    for (const ImVec2 corner :
         {ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), canvas.GetClipRectMin(), canvas.GetClipRectMax()})
        lines += std::to_string(static_cast<int>(corner.x)) + " " + std::to_string(static_cast<int>(corner.y)) + " ";
    lines += (focused ? "1 " : "0 ") + current->group_ + std::string{label} + "\n";
}

void ControlReport::set_group(const std::string& group) {
    if (current != nullptr) current->group_ = group.empty() ? "" : group + ": ";
}

void ControlReport::write() const {
    write_file(report_file(), lines_);
}

}  // namespace sandglyph::player
