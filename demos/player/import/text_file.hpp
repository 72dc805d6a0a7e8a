#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sandglyph::player {

/// Returns the lines of a UTF-8 file that are not blank. Throws Error, naming the file and any line at fault.
[[nodiscard]] std::vector<std::string> load_lines(const std::filesystem::path& file);

/// Returns all the text of a UTF-8 file, or nothing if it is blank. Throws Error, naming the file.
[[nodiscard]] std::string load_text(const std::filesystem::path& file);

}  // namespace sandglyph::player
