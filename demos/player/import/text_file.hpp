#pragma once

#include "app/show/feeds.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace sandglyph::player {

/// Returns the lines of a UTF-8 file that are not blank. Throws Error, naming the file and any line at fault.
[[nodiscard]] std::vector<std::string> load_lines(const std::filesystem::path& file);

/// Shows what a UTF-8 file holds, as it changes. Throws Error, naming the file, if it cannot be read now.
[[nodiscard]] app::TextFeed file_feed(const std::filesystem::path& file, const Warn& warn);

}  // namespace sandglyph::player
