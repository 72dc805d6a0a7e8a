#pragma once

#include "app/sandbox/recording.hpp"
#include "export/word_job.hpp"

#include <optional>

namespace sandglyph::player {

/// What the window opens with.
struct WindowOptions {
    WordJob word;
    bool on_sandbox = false;
    bool tuning = false;
    std::optional<app::Recording> scene{};
    // Only flags give these. In a settings file, the size and the rate are an export's.
    std::optional<Size> size{};
    std::optional<double> fps{};
    bool full_screen = false;
    bool once = false;  ///< whether to end after one cycle, or at any key or click
    std::optional<float> ui_scale{};
    std::string warning{};  ///< shown at the start, unless it is empty
};

/// Shows the player until it is closed. Throws Error if the word or the display cannot be used, or if the working
/// scene cannot be saved at the end.
void run_window(const WindowOptions& options);

}  // namespace sandglyph::player
