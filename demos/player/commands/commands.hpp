#pragma once

#include "cli/arguments.hpp"

namespace player {

class Destination;

void add_window_flags(Arguments& arguments);
void play(const Arguments& arguments);
void sandbox(const Arguments& arguments);

void add_render_flags(Arguments& arguments);
void render(const Arguments& arguments);
void render_word(const Arguments& arguments, Destination& destination);
void render_scene(const Arguments& arguments, Destination& destination);

void timeline(const Arguments& arguments);

void add_step_flags(Arguments& arguments);
void step(const Arguments& arguments);

void check(const Arguments& arguments);

}  // namespace player
