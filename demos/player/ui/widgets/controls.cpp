#include "ui/widgets/controls.hpp"

#include "ui/window/control_report.hpp"
#include "ui/window/theme.hpp"
#include "ui/window/wide_characters.hpp"

#include <sandglyph/error.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace sandglyph::player {
namespace {

/// Draws text that is cut off at a width. It avoids Dear ImGui's labels, in which ## has a meaning.
void draw_caption(const std::string& text, ImVec2 corner, float width, ImU32 text_colour = theme::text) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.PushClipRect(corner, {corner.x + width, corner.y + em(1.2F)}, true);
    canvas.AddText(corner, text_colour, text.c_str());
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

}  // namespace

bool Controls::pressed(bool clicked, const char* label) {
    const bool focused = focus_.add_control(ImGui::GetID(label), Focus::Kind::button);
    focus_.mark_last_item(label, focused);
    return clicked || (focused && focus_.activated());
}

bool Controls::button(const char* label, const ButtonLook& look) {
    const int colours = (look.selected ? 4 : 0) + (look.text_colour != 0 ? 1 : 0);
    if (look.text_colour != 0) ImGui::PushStyleColor(ImGuiCol_Text, look.text_colour);
    if (look.selected) {
        for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
            ImGui::PushStyleColor(part, theme::accent);
        ImGui::PushStyleColor(ImGuiCol_Text, theme::on_accent);
    }
    ImGui::BeginDisabled(!look.enabled);
    const bool clicked = ImGui::Button(label, {look.width, 0});
    ImGui::EndDisabled();
    ImGui::PopStyleColor(colours);
    if (look.swatch != 0) {
        const ImVec2 centre{ImGui::GetItemRectMin().x + em(1),
                            (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2};
        ImGui::GetWindowDrawList()->AddCircleFilled(centre, em(0.46F), theme::on_accent);
        ImGui::GetWindowDrawList()->AddCircleFilled(centre, em(0.38F), look.swatch);
    }
    const bool used = pressed(clicked, label) && look.enabled;
    if (look.tip != nullptr && ImGui::IsItemHovered() && !ImGui::IsItemActive()) show_tip(look.tip);
    return used;
}

bool Controls::heading_button(std::string_view heading, const char* label, ButtonLook look) {
    look.width = em(4.4F);
    ImGui::Dummy({0, em(0.1F)});
    ImGui::AlignTextToFramePadding();
    show_text(heading, theme::quiet);
    ImGui::SameLine(ImGui::GetContentRegionAvail().x - look.width + ImGui::GetCursorPosX());
    return button(label, look);
}

bool Controls::tab(const char* label, bool selected, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, theme::panel);
    ImGui::PushStyleColor(ImGuiCol_Text, selected ? theme::accent : theme::quiet);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool used = button((std::string{label} + "###" + label + " tab").c_str(), {.width = width});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    const ImVec2 bottom_right = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, bottom_right.y - em(0.12F)}, bottom_right,
                                              selected ? theme::accent : theme::line);
    return used;
}

std::size_t Controls::begin_page(std::span<const char* const> labels, std::size_t shown) {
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

void Controls::end_page() {
    ImGui::EndChild();
    ImGui::PopID();
}

bool Controls::toggle(const char* label, bool& on) {
    bool shown = on;
    const bool used = pressed(ImGui::Checkbox(label, &shown), label);
    if (used) on = !on;
    return used;
}

bool Controls::slider(const char* format, int& value, int min, int max, float width) {
    const int before = value;
    ImGui::PushID(format);
    ImGui::SetNextItemWidth(width);
    ImGui::SliderInt("##slider", &value, min, max, format, ImGuiSliderFlags_NoInput);
    const ImVec2 top_left = ImGui::GetItemRectMin();
    const int origin = std::min(min, 0);
    const float filled =
        std::max(em(0.3F), width * static_cast<float>(value - origin) / static_cast<float>(max - origin));
    ImGui::GetWindowDrawList()->AddRectFilled(top_left, {top_left.x + filled, ImGui::GetItemRectMax().y}, theme::tint,
                                              ImGui::GetStyle().FrameRounding);
    const bool focused = focus_.add_control(ImGui::GetID("##slider"), Focus::Kind::adjustable);
    focus_.mark_last_item(format, focused);
    if (focused) {
        const int stride = focus_.key() && focus_.key()->shift ? 10 : 1;
        value = std::clamp(value + stride * direction_of(focus_.key()), min, max);
    }
    ImGui::PopID();
    return value != before;
}

bool Controls::track(const char* name, float& fraction, float width) {
    const float before = fraction;
    ImGui::InvisibleButton(name, {std::max(1.0F, width), ImGui::GetFrameHeight()});
    const bool held = ImGui::IsItemActive() && (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0);
    if (held && ImGui::IsMousePosValid())
        fraction = (ImGui::GetIO().MousePos.x - ImGui::GetItemRectMin().x) / std::max(1.0F, width);
    const bool focused = focus_.add_control(ImGui::GetID(name), Focus::Kind::adjustable);
    focus_.mark_last_item(name, focused);
    if (focused) {
        fraction +=
            (focus_.key() && focus_.key()->shift ? 0.1F : 0.01F) * static_cast<float>(direction_of(focus_.key()));
    }
    fraction = std::clamp(fraction, 0.0F, 1.0F);
    return fraction != before;
}

bool Controls::bar(const std::string& label, ImU32 text_colour, float& fraction, float zero, float width) {
    const bool moved = track("bar", fraction, width);
    const ImVec2 top_left = ImGui::GetItemRectMin();
    const ImVec2 bottom_right = ImGui::GetItemRectMax();
    const ImGuiStyle& style = ImGui::GetStyle();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(top_left, bottom_right, ImGui::IsItemHovered() ? theme::hovered : theme::control,
                         style.FrameRounding);
    const float min = em(0.3F);
    const float from = (width - min) * std::min(fraction, zero);
    const float to = (width - min) * std::max(fraction, zero) + min;
    canvas.AddRectFilled({top_left.x + from, top_left.y}, {top_left.x + to, bottom_right.y}, theme::tint,
                         style.FrameRounding);
    draw_caption(label, {top_left.x + style.FramePadding.x, top_left.y + style.FramePadding.y},
                 width - style.FramePadding.x, text_colour);
    return moved;
}

template <typename Input>
bool Controls::type_in(const char* name, std::string& text, Focus::Kind kind, bool take_focus, Input&& input) {
    const ImGuiID control = ImGui::GetID("##field");
    if (take_focus) focus_.move_to(control);
    const bool focused = focus_.add_control(control, kind);
    if (focused && !ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
    const std::string shown = to_16_bit(text);
    std::string typed = shown;
    input(typed, focused ? ImGuiInputTextFlags_AutoSelectAll : ImGuiInputTextFlags_None);
    if (typed != shown) text = from_16_bit(typed);
    if (ImGui::IsItemActive() && !focused) focus_.move_to(control);
    focus_.mark_last_item(name, focused);
    return focused;
}

void Controls::lines(const char* name, std::string& text, float height, bool take_focus) {
    type_in(name, text, Focus::Kind::lines, take_focus, [&](std::string& typed, ImGuiInputTextFlags flags) {
        ImGui::InputTextMultiline("##field", &typed, {column_width(1), height}, flags);
    });
}

bool Controls::field(const char* hint, std::string& text, float width, bool take_focus) {
    ImGui::PushID(hint);
    const bool focused =
        type_in(hint, text, Focus::Kind::field, take_focus, [&](std::string& typed, ImGuiInputTextFlags flags) {
            ImGui::SetNextItemWidth(width);
            ImGui::InputTextWithHint("##field", hint, &typed, flags);
        });
    ImGui::PopID();
    return focused && focus_.activated();
}

void Controls::value_field(const char* hint, const std::string& value,
                           const std::function<void(const std::string&)>& set) {
    std::string typed = value;
    if (field(hint, typed, ImGui::GetContentRegionAvail().x)) focus_.move_to(Focus::grid);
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

bool Controls::colour(const char* label, Colour& colour, ButtonLook look) {
    look.swatch = to_imgui(colour);
    if (button(label, look)) ImGui::OpenPopup(label);
    if (!ImGui::BeginPopup(label)) return false;
    const ImVec4 levels = ImGui::ColorConvertU32ToFloat4(look.swatch);
    std::array rgb{levels.x, levels.y, levels.z};
    ImGui::SetNextItemWidth(em(13));
    const bool picked = ImGui::ColorPicker3(
        "##picker", rgb.data(),
        ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview);
    if (picked) colour = from_imgui(ImGui::ColorConvertFloat4ToU32({rgb[0], rgb[1], rgb[2], 1}));
    ImGui::EndPopup();
    return picked;
}

bool Controls::tile(const std::string& caption, const sf::Texture* picture, float width, bool selected) {
    const float margin = em(0.3F);
    const ImVec2 frame{width - 2 * margin, std::floor((width - 2 * margin) * 2 / 3)};
    for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
        ImGui::PushStyleColor(part, selected ? theme::accent : ImGui::GetColorU32(part));
    const std::string label = "###" + caption;
    const bool used = pressed(ImGui::Button(label.c_str(), {width, frame.y + em(1.2F) + 3 * margin}), label.c_str());
    ImGui::PopStyleColor(3);
    const ImVec2 corner{ImGui::GetItemRectMin().x + margin, ImGui::GetItemRectMin().y + margin};
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + frame.x, corner.y + frame.y}, theme::backdrop);
    if (picture != nullptr) draw_picture(*picture, corner, frame);
    draw_caption(caption, {corner.x + margin / 2, corner.y + frame.y + margin}, frame.x - margin,
                 selected ? theme::on_accent : theme::text);
    return used;
}

std::optional<std::size_t> Controls::list(const char* name, std::span<const std::string> entries, std::size_t& selected,
                                          float height,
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

}  // namespace sandglyph::player
