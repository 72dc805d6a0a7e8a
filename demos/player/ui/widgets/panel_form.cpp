#include "ui/widgets/panel_form.hpp"

#include "ui/window/control_report.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace sandglyph::player {
namespace {

ImU32 colour_of(app::Form::Tone tone) {
    constexpr std::array colours{theme::text, theme::quiet, theme::accent, theme::good, theme::bad};
    return colours.at(static_cast<std::size_t>(tone));
}

/// On a narrow button, the label makes space for the swatch.
std::string swatch_indent(float width) {
    return width < em(8) ? "     " : "";
}

/// A name may be a user's text, in which ### would make Dear ImGui drop what comes before. So its hash is pushed.
void push_id_of(const app::Form::Button& button) {
    ImGui::PushID(static_cast<int>(std::hash<std::string>{}(button.name)));
}

float x_along_item(float fraction) {
    return std::floor(ImGui::GetItemRectMin().x + ImGui::GetItemRectSize().x * fraction);
}

void draw_span(const app::Form::Timeline::Span& span, float left, float right) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 top_left{left, ImGui::GetItemRectMin().y};
    const ImVec2 bottom_right{right, ImGui::GetItemRectMax().y};
    canvas.AddRectFilled(top_left, bottom_right, to_imgui(span.colour), em(0.2F));
    const ImVec2 size = ImGui::CalcTextSize(span.name.c_str());
    // A short span shows as much of its name as fits.
    canvas.PushClipRect(top_left, bottom_right, true);
    canvas.AddText(
        {std::max(left + em(0.15F), (left + right - size.x) / 2), (top_left.y + bottom_right.y - size.y) / 2},
        theme::text, span.name.c_str());
    canvas.PopClipRect();
}

void draw_marker(float fraction, float half_width, ImU32 colour) {
    const float x = x_along_item(fraction);
    ImGui::GetWindowDrawList()->AddRectFilled({x - half_width, ImGui::GetItemRectMin().y - em(0.2F)},
                                              {x + half_width, ImGui::GetItemRectMax().y + em(0.2F)}, colour, em(0.1F));
}

std::optional<std::size_t> end_under_pointer(const app::Form::Timeline& timeline) {
    const auto distance = [](const auto& span) { return std::abs(x_along_item(span.end) - ImGui::GetIO().MousePos.x); };
    const auto nearest = std::ranges::min_element(timeline.spans, {}, distance);
    if (!ImGui::IsItemHovered() || distance(*nearest) > em(0.4F)) return std::nullopt;
    return static_cast<std::size_t>(nearest - timeline.spans.begin());
}

}  // namespace

void PanelForm::row(std::vector<float> proportions) {
    fixed_row(std::move(proportions));
    if (widths_.empty()) return;
    const float space = column_width(static_cast<int>(widths_.size())) * static_cast<float>(widths_.size());
    const float sum = std::accumulate(widths_.begin(), widths_.end(), 0.0F);
    for (float& width : widths_) width *= space / sum;
}

void PanelForm::fixed_row(std::vector<float> widths) {
    widths_ = std::move(widths);
    column_ = 0;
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
    const std::string indent = button.swatch ? swatch_indent(width) : "";
    const std::string label = indent + button.label + "###" + (button.name.empty() ? button.label : button.name);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    push_id_of(button);
    const bool pressed = controls_.button(label.c_str(), {.width = width,
                                                          .selected = button.selected.value_or(button.stands_out),
                                                          .enabled = button.enabled,
                                                          .swatch = button.swatch ? to_imgui(*button.swatch) : 0,
                                                          .tip = button.tip.empty() ? nullptr : button.tip.c_str()});
    ImGui::PopID();
    ImGui::PopStyleVar();
    return pressed;
}

bool PanelForm::tile(const Button& button, const Thumbnail& picture) {
    const float width = next_cell();
    const bool in_view = ImGui::IsRectVisible({width, width});
    const sf::Texture* texture = in_view ? controls_.thumbnails().get(picture.key, picture.make) : nullptr;
    push_id_of(button);
    const bool pressed = controls_.tile(button.label, texture, width, button.selected.value_or(false));
    ImGui::PopID();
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
    const float width = next_cell();
    return controls_.colour((swatch_indent(width) + label + "###" + label).c_str(), colour,
                            {.width = width, .text_colour = colour_of(tone)});
}

bool PanelForm::list(const std::string& name, const std::vector<std::string>& entries, std::size_t& selected) {
    const std::size_t before = selected;
    return controls_.list(name.c_str(), entries, selected, em(5.6F)) || selected != before;
}

std::optional<app::Form::Timeline::Drag> PanelForm::timeline(const Timeline& timeline) {
    const float width = std::max(em(2), next_cell() - em(6.2F));
    float position = timeline.position;
    const bool moved = controls_.track("Timeline", position, width);
    for (float start = 0; const Timeline::Span& span : timeline.spans) {
        draw_span(span, x_along_item(start), x_along_item(span.end) - 1);
        start = span.end;
    }
    std::optional<Timeline::Drag> drag = drag_end(timeline);
    if (!drag && (moved || ImGui::IsItemActive())) drag = {{}, position, !ImGui::IsItemActive()};
    draw_marker(timeline.position, em(0.1F), theme::focus);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(timeline.time.c_str());
    return drag;
}

std::optional<app::Form::Timeline::Drag> PanelForm::drag_end(const Timeline& timeline) {
    const bool is_scrubbed = ImGui::IsItemActive() && !ImGui::IsItemActivated();
    const std::optional<std::size_t> span = held_span_ || is_scrubbed ? held_span_ : end_under_pointer(timeline);
    held_span_ = ImGui::IsItemActive() ? span : std::nullopt;
    if (!span || *span >= timeline.spans.size()) return std::nullopt;

    const bool is_dragged = held_span_ || ImGui::IsItemDeactivated();
    const float moved = is_dragged ? ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x : 0;
    const float end = timeline.spans[*span].end + moved / ImGui::GetItemRectSize().x;
    draw_marker(end, em(0.15F), theme::accent);
    show_tip(timeline.spans[*span].tip);
    if (!is_dragged) return std::nullopt;
    return Timeline::Drag{span, end, !held_span_};
}

bool PanelForm::live_field(const std::string& label, std::string& text) {
    const bool entered = controls_.field(label.c_str(), text, next_cell(), take_focus_request());
    if (entered) controls_.focus().move_to(Focus::grid);
    return entered;
}

void PanelForm::lines(const std::string& label, std::string& text) {
    show_heading(label);
    controls_.lines(label.c_str(), text, em(3), take_focus_request());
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
