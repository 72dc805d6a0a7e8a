#pragma once

#include "app/sandbox/grid_cursor.hpp"
#include "ui/sandbox/sandbox_context.hpp"

#include <optional>

namespace sandglyph::player {

/// Turns the window's keys and buttons into calls of the grid's cursor.
class GridInput {
public:
    explicit GridInput(SandboxContext& context) : context_{context}, cursor_{context} {}

    /// Returns whether the input was used up.
    bool handle(const Input& input);

    [[nodiscard]] app::GridCursor& cursor() { return cursor_; }

private:
    bool handle_key(const Input& input);
    void handle_arrow(Point direction, const Input& input);

    SandboxContext& context_;
    app::GridCursor cursor_;
    bool shift_held_ = false;
    std::optional<Key> painting_key_;  ///< the key that last started a stroke
};

}  // namespace sandglyph::player
