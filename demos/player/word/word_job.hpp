#pragma once

#include <sandglyph/settings.hpp>

#include <filesystem>
#include <optional>

namespace player {

/// What the command line says about the word. Each command has its own default size and frame rate.
struct WordJob {
    sandglyph::Settings settings;
    std::filesystem::path settings_file{};  ///< empty if they came from none
    std::optional<sandglyph::Size> size{};
    std::optional<double> fps{};
    bool reduced_motion = false;
};

}  // namespace player
