#pragma once

#include <sandglyph/options.hpp>

#include <optional>
#include <string>

namespace player {

/// What the command line says about the word. Each command has its own default size and frame rate.
struct WordJob {
    std::string text = "SAND";
    std::optional<sandglyph::Size> size;
    std::optional<double> fps;
    sandglyph::Options options;
};

}  // namespace player
