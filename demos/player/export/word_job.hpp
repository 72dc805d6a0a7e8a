#pragma once

#include "app/frames/word_frames.hpp"
#include "app/options/settings.hpp"
#include "export/formats.hpp"

#include <filesystem>
#include <memory>
#include <vector>

namespace sandglyph::player {

inline constexpr Size default_window_size{1280, 720};

/// The settings that the command line asks for, and where they came from.
struct WordJob {
    Settings settings;
    std::filesystem::path settings_file{};   ///< empty if the settings came from no file
    std::optional<Settings> before_flags{};  ///< the settings that the flags started from
    std::vector<std::filesystem::path> text_files{};
    bool starts_paused = false;
    bool starts_with_sound = false;
    bool edits_screensaver = false;  ///< whether the panel is to keep the settings for sandglyph.scr
};

/// Lists the files that the job reads or was read from, and those that its settings named before a flag replaced them.
[[nodiscard]] std::vector<std::filesystem::path> input_files(const WordJob& job);

/// Reads the job's logos, and makes its frames. Throws Error if the job cannot be used.
[[nodiscard]] std::unique_ptr<app::WordFrames> frames_of(const WordJob& job, FrameDefaults defaults, const Warn& warn,
                                                         const app::PollCallback& on_poll = {});

}  // namespace sandglyph::player
