#include "cli/word_flags.hpp"
#include "commands/commands.hpp"
#include "window/app.hpp"

#include <random>

namespace player {

void add_play_flags(Arguments& arguments) {
    arguments.add_switch("--fullscreen", "Start on the full screen");
    add_word_flags(arguments);
}

void play(const Arguments& arguments) {
    WordJob job = read_word_flags(arguments);
    if (!arguments.has("--seed")) job.options.seed = std::random_device{}();
    run_window(job, {.full_screen = arguments.has("--fullscreen")});
}

}  // namespace player
