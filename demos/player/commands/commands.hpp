#pragma once

#include "cli/arguments.hpp"

namespace player {

void add_play_flags(Arguments& arguments);
void play(const Arguments& arguments);

void add_render_flags(Arguments& arguments);
void render(const Arguments& arguments);

void add_timeline_flags(Arguments& arguments);
void timeline(const Arguments& arguments);

}  // namespace player
