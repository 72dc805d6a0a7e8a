#pragma once

#include "ui/sandbox/sandbox_context.hpp"

#include <optional>

namespace sandglyph::player {

/// Draws over a box what is not part of its picture: the brush's level, the emitters, and the tool with its shadow.
void lay_out_box_overlay(SandboxContext& context, std::optional<Voxel> cursor);

}  // namespace sandglyph::player
