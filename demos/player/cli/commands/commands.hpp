#pragma once

#include "app/frames/frame_source.hpp"
#include "cli/arguments.hpp"
#include "platform/surfaces.hpp"

#include <filesystem>
#include <memory>

namespace sandglyph::player {

class Destination;
struct WindowOptions;
struct WordJob;

/// Runs the command that the arguments name, or `play` if they name none. A failure is an exception.
void run_command_line(const std::filesystem::path& program, std::vector<std::string> arguments);

void add_window_flags(Arguments& arguments);
void add_play_flags(Arguments& arguments);
void play(const Arguments& arguments);
void add_sandbox_flags(Arguments& arguments);
void sandbox(const Arguments& arguments);

void add_saver_flags(Arguments& arguments);
void saver(const Arguments& arguments);
[[nodiscard]] std::uint32_t parse_window_id(std::string_view label, const std::string& text);
void run_saver(const DisplayTarget& target, const Arguments& arguments);
/// Stands in for a screensaver that cannot run. Anyone may see the screen, so the cause goes only to standard error.
void show_default_word(const DisplayTarget& target, const Error& error);
/// Does what Windows asks of a .scr with these arguments.
void windows_saver(const std::vector<std::string>& arguments);
void play_feed(const WindowOptions& options);

void add_render_flags(Arguments& arguments);
void add_timeline_flags(Arguments& arguments);
void render(const Arguments& arguments);
std::unique_ptr<app::FrameSource> word_frames(const Arguments& arguments, WordJob job, const Destination& destination);
std::unique_ptr<app::FrameSource> scene_frames(const Arguments& arguments, const WordJob& job,
                                               const Destination& destination);

void timeline(const Arguments& arguments);

void add_step_flags(Arguments& arguments);
void step(const Arguments& arguments);

void check(const Arguments& arguments);

}  // namespace sandglyph::player
