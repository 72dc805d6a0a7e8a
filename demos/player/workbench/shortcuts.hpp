#pragma once

#include "window/screen.hpp"
#include "workbench/side_panel.hpp"

namespace player {

/// The sandbox's keys that work wherever the focus is, outside a text field. Returns whether the input was one.
bool handle_shortcut(const Input& input, SandboxContext& context, SidePanel& panel);

[[nodiscard]] std::span<const KeyHelp> sandbox_key_help();

}  // namespace player
