#pragma once

#include "word/word_job.hpp"

namespace player {

struct WindowSettings {
    bool full_screen = false;
};

/// Shows the player until it is closed. Throws Error if the job or the display cannot be used.
void run_window(const WordJob& job, const WindowSettings& settings);

}  // namespace player
