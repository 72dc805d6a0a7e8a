#pragma once

#include <string>
#include <vector>

// The contents of a text file, which is in UTF-8, or in UTF-16 with a byte-order mark. Each function returns UTF-8, and
// throws Error if the file is in neither, or a text is too long.
namespace sandglyph::app {

/// Returns the whole text, or nothing if it is blank.
[[nodiscard]] std::string decode_text(const std::string& file);

/// Returns the lines that are not blank, to be shown as slides. Throws Error too if there are none, or too many.
[[nodiscard]] std::vector<std::string> decode_lines(const std::string& file);

}  // namespace sandglyph::app
