#include "ui/widgets/focus.hpp"

#include "ui/window/control_report.hpp"
#include "ui/window/gui.hpp"
#include "ui/window/theme.hpp"

#include <imgui_internal.h>

#include <algorithm>

namespace sandglyph::player {

bool Focus::handle(const Input& input) {
    if (input.kind == Input::Kind::pressed) focused_ = grid;
    const bool typing = !on_grid() && (kind_ == Kind::field || kind_ == Kind::lines);
    if (typing && input.kind == Input::Kind::text) {
        if (input.character >= U' ' && input.character != U'\x7f') Gui::feed(input);
        return true;
    }
    if (input.kind != Input::Kind::key_down || input.alt) return false;
    if (input.key == Key::Tab) {
        move_by(input.shift ? -1 : 1);
        return true;
    }
    const bool works_in_fields =
        input.key == Key::F1 || input.key == Key::F11 || (input.control && input.key == Key::S);
    return !on_grid() && !works_in_fields && handle_key_on_control(input);
}

bool Focus::handle_key_on_control(const Input& input) {
    const bool back = input.key == Key::Left || input.key == Key::Up;
    const bool arrow = back || input.key == Key::Right || input.key == Key::Down;
    if (input.key == Key::Escape) {
        move_to(grid);
    } else if (kind_ == Kind::lines || (kind_ == Kind::field && input.key != Key::Enter)) {
        Gui::feed(input);
    } else if (arrow && kind_ == Kind::button) {
        move_by(back ? -1 : 1);
    } else if (arrow || input.key == Key::Enter || input.key == Key::Space) {
        key_ = input;
    } else {
        // Delete would clear the scene, where the user may mean to remove a list's entry.
        return input.key == Key::Delete;
    }
    return true;
}

void Focus::begin_frame() {
    order_.assign(1, grid);
}

void Focus::end_frame() {
    key_.reset();
    if (!arrived_ && std::ranges::count(order_, focused_) == 0) focused_ = grid;
}

void Focus::move_to(ImGuiID control) {
    if (control != ImGui::GetActiveID()) ImGui::ClearActiveID();
    focused_ = control;
    arrived_ = control != grid;
}

void Focus::move_by(int steps) {
    if (order_.empty()) return;
    const auto count = std::ssize(order_);
    move_to(order_[static_cast<std::size_t>((std::ranges::find(order_, focused_) - order_.begin() + steps + count) %
                                            count)]);
}

bool Focus::add_control(ImGuiID control, Kind kind) {
    order_.push_back(control);
    if (control == focused_) kind_ = kind;
    return control == focused_;
}

void Focus::mark_last_item(std::string_view name, bool focused) {
    ControlReport::add(name, focused);
    if (!focused) return;
    const ImRect item{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    if (arrived_ && !ImGui::GetCurrentWindow()->InnerClipRect.Contains(item)) ImGui::SetScrollHereY();
    arrived_ = false;
    const float gap = em(0.12F);
    stroke_rectangle(*ImGui::GetWindowDrawList(), {item.Min.x - gap, item.Min.y - gap},
                     {item.Max.x + gap, item.Max.y + gap}, theme::focus, gap, em(0.4F));
}

bool Focus::activated() const {
    return key_ && !key_->repeat && (key_->key == Key::Enter || key_->key == Key::Space);
}

}  // namespace sandglyph::player
