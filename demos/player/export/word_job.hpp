#pragma once

#include "app/frames/word_frames.hpp"
#include "app/options/settings.hpp"
#include "export/formats.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace sandglyph::player {

inline constexpr Size default_window_size{1280, 720};

/// What the command line says about the word. Each command has its own default size and frame rate.
struct WordJob {
    Settings settings;
    std::filesystem::path settings_file{};  ///< empty if the settings came from no file
    std::optional<Size> size{};
    std::optional<double> fps{};
    bool reduced_motion = false;
};

/// Reads the job's logos, and makes its frames. Throws Error if the job cannot be used.
[[nodiscard]] std::unique_ptr<app::WordFrames> frames_of(const WordJob& job, FrameDefaults defaults, const Warn& warn);

}  // namespace sandglyph::player
