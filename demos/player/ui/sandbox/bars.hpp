#pragma once

#include "ui/sandbox/sandbox_context.hpp"
#include "ui/window/screen.hpp"

#include <optional>

// Each lays out the inside of its panel.
namespace sandglyph::player {

/// Speed, history, the timeline, and the ways out.
[[nodiscard]] Request lay_out_top_bar(SandboxContext& context);

/// The step number, the counts, and the cell under the cursor.
void lay_out_status_bar(const SandboxContext& context, std::optional<Voxel> cursor);

}  // namespace sandglyph::player
