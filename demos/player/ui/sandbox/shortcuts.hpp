#pragma once

#include "ui/sandbox/side_panel.hpp"
#include "ui/window/screen.hpp"

namespace sandglyph::player {

/// The sandbox's keys that work wherever the focus is, outside a text field. Returns whether the input was one.
bool handle_shortcut(const Input& input, SandboxContext& context, SidePanel& panel);

[[nodiscard]] std::span<const KeyHelp> sandbox_key_help();

}  // namespace sandglyph::player
