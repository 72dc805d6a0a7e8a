#include "ui/widgets/panel_form.hpp"

#include "ui/window/control_report.hpp"
#include "ui/window/theme.hpp"

#include <array>
#include <numeric>
#include <utility>

namespace sandglyph::player {
namespace {

ImU32 colour_of(app::Form::Tone tone) {
    constexpr std::array colours{theme::text, theme::quiet, theme::accent, theme::good, theme::bad};
    return colours.at(static_cast<std::size_t>(tone));
}

}  // namespace

void PanelForm::row(std::vector<float> proportions) {
    widths_ = std::move(proportions);
    column_ = 0;
    if (widths_.empty()) return;
    const float space = column_width(static_cast<int>(widths_.size())) * static_cast<float>(widths_.size());
    const float sum = std::accumulate(widths_.begin(), widths_.end(), 0.0F);
    for (float& width : widths_) width *= space / sum;
    cell_left_ = ImGui::GetCursorPosX();
}

float PanelForm::next_cell() {
    if (!in_row()) return column_width(1);
    if (column_ > 0) {
        ImGui::SameLine();
        ImGui::SetCursorPosX(cell_left_);
    }
    cell_left_ += widths_[column_] + ImGui::GetStyle().ItemSpacing.x;
    return widths_[column_++];
}

void PanelForm::group(const std::string& name, const std::string& tip, const std::function<void()>& lay_out) {
    ImGui::PushID(name.c_str());
    ImGui::BeginGroup();
    ControlReport::set_group(name);
    lay_out();
    ControlReport::set_group({});
    ImGui::EndGroup();
    if (!tip.empty() && ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) show_tip(tip);
    ImGui::PopID();
}

void PanelForm::heading(const std::string& text) {
    if (!in_row()) return show_heading(text);
    ImGui::Dummy({0, em(0.1F)});
    this->text(text, Tone::quiet);
}

void PanelForm::text(const std::string& text, Tone tone) {
    if (in_row() && column_ == 0) ImGui::AlignTextToFramePadding();
    next_cell();
    show_text(text, colour_of(tone));
}

bool PanelForm::button(const Button& button) {
    const float width = next_cell();
    // On a narrow button, the label makes room for the swatch.
    const std::string indent = button.swatch && width < em(8) ? "     " : "";
    const std::string label = indent + button.label + "###" + (button.name.empty() ? button.label : button.name);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool pressed = controls_.button(label.c_str(), {.width = width,
                                                          .selected = button.selected.value_or(false),
                                                          .enabled = button.enabled,
                                                          .swatch = button.swatch ? to_imgui(*button.swatch) : 0,
                                                          .tip = button.tip.empty() ? nullptr : button.tip.c_str()});
    ImGui::PopStyleVar();
    return pressed;
}

bool PanelForm::toggle(const std::string& label, bool& on, Tone tone) {
    next_cell();
    ImGui::PushStyleColor(ImGuiCol_Text, colour_of(tone));
    const bool used = controls_.toggle(label.c_str(), on);
    ImGui::PopStyleColor();
    return used;
}

bool PanelForm::slider(const Slider& slider, int& value) {
    const std::string format = slider.label + " %d" + (slider.unit == "%" ? "%%" : slider.unit);
    return controls_.slider(format.c_str(), value, slider.min, slider.max, next_cell());
}

bool PanelForm::bar(const Bar& bar, float& fraction) {
    return controls_.bar(bar.caption, colour_of(bar.tone), fraction, bar.zero, next_cell());
}

bool PanelForm::colour(const std::string& label, Colour& colour, Tone tone) {
    return controls_.colour(label.c_str(), colour, {.width = next_cell(), .text_colour = colour_of(tone)});
}

void PanelForm::live_field(const std::string& label, std::string& text) {
    if (controls_.field(label.c_str(), text, next_cell())) controls_.focus().move_to(Focus::grid);
}

std::optional<std::string> PanelForm::field(const std::string& label, const std::string& text) {
    const ImGuiID control = ImGui::GetID(label.c_str());
    const bool was_active = typed_in_ == control;
    std::string shown = was_active ? typed_ : text;
    live_field(label, shown);
    if (ImGui::IsItemActive()) {
        typed_in_ = control;
        typed_ = std::move(shown);
        return std::nullopt;
    }
    if (was_active) typed_in_ = 0;
    return was_active && shown != text ? std::optional{shown} : std::nullopt;
}

void PanelForm::value_field(const std::string& hint, const std::string& value,
                            const std::function<void(const std::string&)>& set) {
    next_cell();
    controls_.value_field(hint.c_str(), value, set);
}

bool PanelForm::is_idle() const {
    return !ImGui::IsAnyItemActive() && controls_.focus().on_grid();
}

}  // namespace sandglyph::player
