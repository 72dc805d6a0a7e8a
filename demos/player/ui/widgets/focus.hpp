#pragma once

#include "ui/window/window.hpp"

#include <imgui.h>

#include <optional>
#include <vector>

namespace sandglyph::player {

/// Which control has the keyboard. Tab goes through the grid and then every control, in the order of their layout.
/// Dear ImGui's own Tab reaches only fields, and knows nothing of the grid.
class Focus {
public:
    enum class Kind { button, adjustable, field, lines };
    static constexpr ImGuiID grid = 0;

    /// Returns whether the input was for the panels.
    bool handle(const Input& input);
    /// Before the controls of a frame, and after them.
    void begin_frame();
    void end_frame();

    [[nodiscard]] bool on_grid() const { return focused_ == grid; }
    void move_to(ImGuiID control);

    /// Joins the order of Tab. Returns whether the control has the focus.
    bool add_control(ImGuiID control, Kind kind);
    /// Rings the last item, and scrolls to it if the focus has just arrived.
    void mark_last_item();
    /// The key that was just pressed for the focused control.
    [[nodiscard]] const std::optional<Input>& key() const { return key_; }
    [[nodiscard]] bool activated() const;

private:
    bool handle_key_on_control(const Input& input);
    void move_by(int steps);

    std::vector<ImGuiID> order_;
    ImGuiID focused_ = grid;
    Kind kind_ = Kind::button;
    bool arrived_ = false;
    std::optional<Input> key_;
};

}  // namespace sandglyph::player
