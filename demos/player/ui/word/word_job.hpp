#pragma once

#include <sandglyph/settings.hpp>

#include <filesystem>
#include <optional>

namespace sandglyph::player {

inline constexpr Size default_window_size{1280, 720};
inline constexpr Seconds default_fade{0.5};

/// What the command line says about the word. Each command has its own default size and frame rate.
struct WordJob {
    Settings settings;
    std::filesystem::path settings_file{};  ///< empty if they came from none
    std::optional<Size> size{};
    std::optional<double> fps{};
    bool reduced_motion = false;
};

}  // namespace sandglyph::player
