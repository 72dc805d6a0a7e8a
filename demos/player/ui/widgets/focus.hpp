#pragma once

#include "ui/window/window.hpp"

#include <imgui.h>

#include <optional>
#include <string_view>
#include <vector>

namespace sandglyph::player {

/// Tracks which control has the keyboard. Tab goes through the grid and then every control, in the order of their
/// layout. Dear ImGui's own Tab reaches only fields, and knows nothing of the grid.
class Focus {
public:
    enum class Kind { button, adjustable, field, lines };
    static constexpr ImGuiID grid = 0;

    /// Returns whether the input was for the panels.
    bool handle(const Input& input);
    /// The controls of a frame are laid out between `begin_frame` and `end_frame`.
    void begin_frame();
    void end_frame();

    [[nodiscard]] bool on_grid() const { return focused_ == grid; }
    void move_to(ImGuiID control);

    /// Adds a control to the order of Tab. Returns whether the control has the focus.
    bool add_control(ImGuiID control, Kind kind);
    /// Names the last item. If it has the focus, draws a ring round it, and scrolls to it if the focus has just
    /// arrived.
    void mark_last_item(std::string_view name, bool focused);
    /// Returns the key that was just pressed for the focused control, if any.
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
