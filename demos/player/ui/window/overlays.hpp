#pragma once

#include "app/base/notices.hpp"
#include "ui/window/screen.hpp"

#include <imgui.h>

// Text laid over the picture, which takes no input.
namespace sandglyph::player {

/// Draws a plate in front of everything. Returns the list on which to draw its text.
ImDrawList& show_card(ImVec2 corner, ImVec2 size);

/// Shows a word in the top left corner.
void show_badge(const char* text);

/// Lists the keys in the middle of the window.
void show_help(const app::KeyTable& keys);

/// Shows the current notice, if there is one, near the bottom of an area.
void show_notice(const app::Notices& notices, Rect area);

}  // namespace sandglyph::player
