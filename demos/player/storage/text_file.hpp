#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace player {

/// The lines of a UTF-8 file that are not blank. Throws Error, naming the file and any line at fault.
[[nodiscard]] std::vector<std::string> load_lines(const std::filesystem::path& file);

}  // namespace player
