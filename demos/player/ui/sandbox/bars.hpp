#pragma once

#include "ui/sandbox/sandbox_context.hpp"
#include "ui/window/screen.hpp"

#include <optional>

// Each function lays out the inside of a panel that the caller has begun.
namespace sandglyph::player {

/// The top bar has the speed, undo, the timeline, and the buttons for the help and the word.
[[nodiscard]] Request lay_out_top_bar(SandboxContext& context);

/// The status bar has the step number, the counts, and the cell under the cursor.
void lay_out_status_bar(const SandboxContext& context, std::optional<Voxel> cursor);

}  // namespace sandglyph::player
