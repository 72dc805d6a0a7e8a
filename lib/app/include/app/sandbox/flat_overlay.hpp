#pragma once

#include "ui/sandbox/sandbox_context.hpp"

#include <optional>

namespace sandglyph::player {

/// Draws over the grid what is not part of the scene's picture: its frame, the sources, and the tool at the cursor.
void lay_out_grid_overlay(SandboxContext& context, std::optional<Point> cursor, bool by_keyboard);

}  // namespace sandglyph::player
