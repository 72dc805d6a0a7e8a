#pragma once

#include "ui/sandbox/sandbox_context.hpp"

#include <optional>

namespace sandglyph::player {

/// The cursor on the grid, which the pointer and the arrow keys both move, and which paints, pans and zooms.
class GridInput {
public:
    explicit GridInput(SandboxContext& context) : context_{context} {}

    /// Returns whether the input was used up.
    bool handle(const Input& input);
    /// Ends any stroke or pan.
    void cancel();
    /// Gives the cursor to the keyboard, where the pointer left it.
    void take_keyboard();

    /// Unset while the pointer is elsewhere.
    [[nodiscard]] std::optional<Voxel> cursor() const;
    [[nodiscard]] bool by_keyboard() const { return by_keyboard_ && context_.controls.focus().on_grid(); }

private:
    bool handle_key(const Input& input);
    void press(const Input& input);
    void use_tool(bool erasing);
    void turn_wheel(const Input& input);
    /// Moves a box's brush up.
    void raise(int rows);
    [[nodiscard]] int stride_of(const Input& input) const;
    void drag();
    void release();
    void move_pointer(sf::Vector2i pixel);
    void move_by_key(sf::Vector2i direction, const Input& input);
    [[nodiscard]] bool pointer_on_grid() const;

    SandboxContext& context_;
    std::optional<sf::Vector2i> pointer_;
    std::optional<Voxel> key_cursor_;
    bool by_keyboard_ = false;
    bool shift_held_ = false;
    std::optional<Button> panning_button_;
    std::optional<Key> painting_key_;
    std::optional<Button> painting_button_;
};

}  // namespace sandglyph::player
