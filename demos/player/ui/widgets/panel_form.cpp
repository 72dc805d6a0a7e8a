#include "ui/widgets/panel_form.hpp"

#include "ui/window/control_report.hpp"
#include "ui/window/theme.hpp"
#include "ui/window/wide_characters.hpp"

#include <sandglyph/error.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace sandglyph::player {
namespace {

ImU32 colour_of(app::Form::Tone tone) {
    constexpr std::array colours{theme::text, theme::quiet, theme::accent, theme::good, theme::bad};
    return colours.at(static_cast<std::size_t>(tone));
}

/// Draws text that is cut off at a width. It avoids Dear ImGui's labels, in which ## has a meaning.
void draw_caption(const std::string& text, ImVec2 corner, float width, ImU32 text_colour = theme::text,
                  float scale = 1) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.PushClipRect(corner, {corner.x + width, corner.y + em(1.2F)}, true);
    canvas.AddText(nullptr, scale * ImGui::GetFontSize(), corner, text_colour, text.c_str());
    canvas.PopClipRect();
}

/// Draws a picture as large as fits a frame, in its middle.
void draw_picture(const sf::Texture& picture, ImVec2 corner, ImVec2 frame) {
    const Vec2 size{static_cast<float>(picture.getSize().x), static_cast<float>(picture.getSize().y)};
    const Vec2 half = size * std::min(frame.x / size.x, frame.y / size.y) / 2.0F;
    const Vec2 centre{corner.x + frame.x / 2, corner.y + frame.y / 2};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): before 1.91.4 a texture's id is a pointer
    ImGui::GetWindowDrawList()->AddImage(ImTextureID(std::uintptr_t{picture.getNativeHandle()}),
                                         to_imgui(centre - half), to_imgui(centre + half));
}

/// Draws a file's picture, or the symbol of a folder, whose name ends with a slash.
void draw_icon(const sf::Texture* picture, const std::string& name, ImVec2 corner, ImVec2 frame) {
    if (picture != nullptr) return draw_picture(*picture, corner, frame);
    if (!name.ends_with('/')) return;
    const ImVec2 centre{corner.x + frame.x / 2, corner.y + frame.y / 2};
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const auto at = [&](float x, float y) { return ImVec2{centre.x + em(x), centre.y + em(y)}; };
    canvas.AddRectFilled(at(-0.9F, -0.7F), at(-0.1F, 0), theme::quiet, em(0.15F));
    canvas.AddRectFilled(at(-0.9F, -0.45F), at(0.9F, 0.7F), theme::quiet, em(0.15F));
}

/// Returns -1 for Left or Down, 1 for Right or Up, and 0 for anything else.
int direction_of(const std::optional<Input>& key) {
    if (!key) return 0;
    if (key->key == Key::Left || key->key == Key::Down) return -1;
    return key->key == Key::Right || key->key == Key::Up ? 1 : 0;
}

void draw_bar(const app::Form::Bar& bar, float fraction) {
    const ImVec2 top_left = ImGui::GetItemRectMin();
    const ImVec2 bottom_right = ImGui::GetItemRectMax();
    const float width = ImGui::GetItemRectSize().x;
    const ImGuiStyle& style = ImGui::GetStyle();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(top_left, bottom_right, ImGui::IsItemHovered() ? theme::hovered : theme::control,
                         style.FrameRounding);
    const float min = em(0.3F);
    const float from = (width - min) * std::min(fraction, bar.zero);
    const float to = (width - min) * std::max(fraction, bar.zero) + min;
    canvas.AddRectFilled({top_left.x + from, top_left.y}, {top_left.x + to, bottom_right.y}, theme::tint,
                         style.FrameRounding);
    draw_caption(bar.caption, {top_left.x + style.FramePadding.x, top_left.y + style.FramePadding.y},
                 width - style.FramePadding.x, colour_of(bar.tone));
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

bool PanelForm::pressed(bool clicked, const char* label) {
    const bool focused = focus_.add_control(ImGui::GetID(label), Focus::Kind::button);
    focus_.mark_last_item(label, focused);
    return clicked || (focused && focus_.activated());
}

bool PanelForm::push_button(const Button& button, ImVec2 size, ImU32 text_colour) {
    const bool selected = button.selected.value_or(button.stands_out);
    const std::string& name = button.name.empty() ? button.label : button.name;
    // On a narrow button, the label makes space for the swatch.
    const std::string indent = button.swatch && size.x < em(8) ? "     " : "";
    const std::string label = indent + (size.y > 0 ? "" : button.label) + "###" + name;
    // A name may be a user's text, in which ### would make Dear ImGui drop what comes before. So its hash is pushed.
    ImGui::PushID(static_cast<int>(std::hash<std::string>{}(name)));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
        ImGui::PushStyleColor(part, selected ? theme::accent : ImGui::GetColorU32(part));
    ImGui::PushStyleColor(ImGuiCol_Text, selected ? theme::on_accent : text_colour);
    ImGui::BeginDisabled(!button.enabled);
    const bool clicked = ImGui::Button(label.c_str(), size);
    ImGui::EndDisabled();
    ImGui::PopStyleColor(4);
    ImGui::PopStyleVar();
    if (button.swatch) {
        const ImVec2 centre{ImGui::GetItemRectMin().x + em(1),
                            (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2};
        ImGui::GetWindowDrawList()->AddCircleFilled(centre, em(0.46F), theme::on_accent);
        ImGui::GetWindowDrawList()->AddCircleFilled(centre, em(0.38F), to_imgui(*button.swatch));
    }
    const bool used = pressed(clicked, label.c_str()) && button.enabled;
    ImGui::PopID();
    if (!button.tip.empty() && ImGui::IsItemHovered() && !ImGui::IsItemActive()) show_tip(button.tip);
    return used;
}

bool PanelForm::button(const Button& button) {
    return push_button(button, {next_cell(), 0}, theme::text);
}

bool PanelForm::tab(const std::string& label, bool selected, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, theme::panel);
    const bool used =
        push_button({.label = label, .name = label + " tab"}, {width, 0}, selected ? theme::accent : theme::quiet);
    ImGui::PopStyleColor();
    const ImVec2 bottom_right = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, bottom_right.y - em(0.12F)}, bottom_right,
                                              selected ? theme::accent : theme::line);
    return used;
}

std::size_t PanelForm::begin_page(std::span<const char* const> labels, std::size_t shown) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.15F), ImGui::GetStyle().ItemSpacing.y});
    float spare = column_width(static_cast<int>(labels.size()));
    for (const char* label : labels) spare -= ImGui::CalcTextSize(label).x / static_cast<float>(labels.size());
    for (std::size_t page = 0; const char* label : labels) {
        if (page > 0) ImGui::SameLine();
        if (tab(label, page == shown, std::floor(ImGui::CalcTextSize(label).x + spare))) shown = page;
        ++page;
    }
    ImGui::PopStyleVar();
    // The page is wider than the tabs, to leave room for the ring round a focused control.
    const float margin = em(0.45F);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() - margin);
    ImGui::PushID(static_cast<int>(shown));
    begin_padded_child("page", {ImGui::GetContentRegionAvail().x + margin, 0}, margin);
    return shown;
}

void PanelForm::end_page() {
    ImGui::EndChild();
    ImGui::PopID();
}

bool PanelForm::toggle(const std::string& label, bool& on, Tone tone) {
    next_cell();
    bool shown = on;
    ImGui::PushStyleColor(ImGuiCol_Text, colour_of(tone));
    const bool used = pressed(ImGui::Checkbox(label.c_str(), &shown), label.c_str());
    ImGui::PopStyleColor();
    if (used) on = !on;
    return used;
}

bool PanelForm::track(const std::string& name, float& fraction, float width, float key_step, float height) {
    const float before = fraction;
    ImGui::InvisibleButton(name.c_str(), {std::max(1.0F, width), std::max(height, ImGui::GetFrameHeight())});
    const bool held = ImGui::IsItemActive() && (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0);
    if (held && ImGui::IsMousePosValid())
        fraction = (ImGui::GetIO().MousePos.x - ImGui::GetItemRectMin().x) / std::max(1.0F, width);
    const bool focused = focus_.add_control(ImGui::GetID(name.c_str()), Focus::Kind::adjustable);
    focus_.mark_last_item(name, focused);
    key_steps_ = focused && focus_.key() ? direction_of(focus_.key()) * (focus_.key()->shift ? 10 : 1) : 0;
    fraction = std::clamp(fraction + key_step * static_cast<float>(key_steps_), 0.0F, 1.0F);
    return fraction != before;
}

bool PanelForm::slider(const Slider& slider, int& value) {
    const int before = value;
    const double span = std::max(1, slider.max - slider.min);
    const auto fraction_of = [&](int number) { return static_cast<float>((number - slider.min) / span); };
    float fraction = fraction_of(value);
    // The keys count in whole numbers, which a fraction of a long slider could not tell apart.
    if (track(slider.label, fraction, next_cell(), 0))
        value = slider.min + static_cast<int>(std::lround(span * fraction));
    value = std::clamp(value + key_steps_, slider.min, slider.max);
    draw_bar({slider.label, slider.label + " " + std::to_string(value) + slider.unit, {}}, fraction_of(value));
    return value != before;
}

bool PanelForm::bar(const Bar& bar, float& fraction) {
    const bool moved = track(bar.name, fraction, next_cell(), key_fraction);
    draw_bar(bar, fraction);
    return moved;
}

template <typename Input>
bool PanelForm::type_in(const std::string& name, std::string& text, Focus::Kind kind, Input&& input) {
    ImGui::PushID(name.c_str());
    const ImGuiID control = ImGui::GetID("##field");
    if (take_focus_request()) focus_.move_to(control);
    const bool focused = focus_.add_control(control, kind);
    if (focused && !ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
    const std::string shown = to_16_bit(text);
    std::string typed = shown;
    input(typed, focused ? ImGuiInputTextFlags_AutoSelectAll : ImGuiInputTextFlags_None);
    if (typed != shown) text = from_16_bit(typed);
    if (ImGui::IsItemActive() && !focused) focus_.move_to(control);
    focus_.mark_last_item(name, focused);
    ImGui::PopID();
    return focused;
}

void PanelForm::lines(const std::string& label, std::string& text) {
    show_heading(label);
    type_in(label, text, Focus::Kind::lines, [&](std::string& typed, ImGuiInputTextFlags flags) {
        ImGui::InputTextMultiline("##field", &typed, {column_width(1), em(3)}, flags);
    });
}

bool PanelForm::line(const std::string& hint, std::string& text) {
    const float width = next_cell();
    const bool focused = type_in(hint, text, Focus::Kind::field, [&](std::string& typed, ImGuiInputTextFlags flags) {
        ImGui::SetNextItemWidth(width);
        ImGui::InputTextWithHint("##field", hint.c_str(), &typed, flags);
    });
    return focused && focus_.activated();
}

bool PanelForm::live_field(const std::string& label, std::string& text) {
    const bool entered = line(label, text);
    if (entered) focus_.move_to(Focus::grid);
    return entered;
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
    std::string typed = value;
    live_field(hint, typed);
    if (ImGui::IsItemActivated()) before_typing_ = value;
    if (typed == value) return;
    try {
        set(typed);
    } catch (const Error& error) {
        // Otherwise 25000, which is out of range, would leave the 2500 that was typed on the way.
        if (before_typing_ != value) set(before_typing_);
        if (!typed.empty()) show_text(error.what(), theme::bad);
    }
}

bool PanelForm::colour(const std::string& label, Colour& colour, Tone tone) {
    if (push_button({.label = label, .swatch = colour}, {next_cell(), 0}, colour_of(tone)))
        ImGui::OpenPopup(label.c_str());
    if (!ImGui::BeginPopup(label.c_str())) return false;
    const ImVec4 levels = ImGui::ColorConvertU32ToFloat4(to_imgui(colour));
    std::array rgb{levels.x, levels.y, levels.z};
    ImGui::SetNextItemWidth(em(13));
    const bool picked = ImGui::ColorPicker3(
        "##picker", rgb.data(),
        ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview);
    if (picked) colour = from_imgui(ImGui::ColorConvertFloat4ToU32({rgb[0], rgb[1], rgb[2], 1}));
    ImGui::EndPopup();
    return picked;
}

bool PanelForm::tile(const Button& button, const Thumbnail& picture) {
    const float width = next_cell();
    const float margin = em(0.3F);
    const ImVec2 frame{width - 2 * margin, std::floor((width - 2 * margin) * 2 / 3)};
    const bool used = push_button(button, {width, frame.y + em(1.2F) + 3 * margin}, theme::text);
    const sf::Texture* texture = ImGui::IsItemVisible() ? thumbnails_.get(picture.key, picture.make) : nullptr;
    const ImVec2 corner{ImGui::GetItemRectMin().x + margin, ImGui::GetItemRectMin().y + margin};
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + frame.x, corner.y + frame.y}, theme::backdrop);
    if (texture != nullptr) draw_picture(*texture, corner, frame);
    draw_caption(button.label, {corner.x + margin / 2, corner.y + frame.y + margin}, frame.x - margin,
                 button.selected == true ? theme::on_accent : theme::text, width < em(5) ? 0.78F : 1);
    // The time that a scene takes to open is no part of the pause between two clicks.
    if (ImGui::GetFrameCount() == last_tile_.frame + 1) last_tile_.time = ImGui::GetTime();
    if (!used || focus_.activated()) return used;
    // Opening a scene may add a save, which moves the tiles before the second half of a double click.
    const TileClick click{button.label, ImGui::GetMousePos(), ImGui::GetTime(), ImGui::GetFrameCount()};
    const float moved = std::hypot(click.pointer.x - last_tile_.pointer.x, click.pointer.y - last_tile_.pointer.y);
    if (click.label != last_tile_.label && click.time < last_tile_.time + 1 && moved < em(0.5F)) return false;
    last_tile_ = click;
    return true;
}

bool PanelForm::list(const std::string& name, const std::vector<std::string>& entries, std::size_t& selected) {
    const std::size_t before = selected;
    return tall_list(name.c_str(), entries, selected, em(5.6F)) || selected != before;
}

std::optional<std::size_t> PanelForm::tall_list(const char* name, std::span<const std::string> entries,
                                                std::size_t& selected, float height,
                                                const std::function<const sf::Texture*(std::size_t)>& picture_of) {
    std::optional<std::size_t> chosen;
    const bool focused = focus_.add_control(ImGui::GetID(name), Focus::Kind::adjustable);
    const int direction = focused ? direction_of(focus_.key()) : 0;
    if (direction > 0 && selected > 0) --selected;
    if (direction < 0 && selected + 1 < entries.size()) ++selected;
    if (focused && focus_.activated() && selected < entries.size()) chosen = selected;

    ImGui::BeginChild(name, {0, height > 0 ? height : std::max(em(6), ImGui::GetContentRegionAvail().y - em(0.2F))},
                      true);
    const ImVec2 frame = picture_of ? ImVec2{em(3.9F), em(2.6F)} : ImVec2{0, em(1)};
    const float indent = picture_of ? frame.x + em(0.5F) : 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (ImGui::Selectable("##entry", (focused || height > 0) && i == selected, 0, {0, frame.y}))
            chosen = selected = i;
        ControlReport::add(entries[i], false);
        if (ImGui::IsItemVisible()) {
            if (picture_of) draw_icon(picture_of(i), entries[i], corner, frame);
            draw_caption(entries[i], {corner.x + indent, corner.y + std::floor((frame.y - em(1)) / 2)},
                         ImGui::GetContentRegionAvail().x - indent);
        }
        if (direction != 0 && i == selected) ImGui::SetScrollHereY();
        ImGui::PopID();
    }
    ImGui::EndChild();
    focus_.mark_last_item(name, focused);
    return chosen;
}

bool PanelForm::is_idle() const {
    return !ImGui::IsAnyItemActive() && focus_.on_grid();
}

}  // namespace sandglyph::player
