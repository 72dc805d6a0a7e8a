#pragma once

#include <string>
#include <vector>

// The contents of a text file. Each function throws Error if the bytes are not UTF-8, or a text is too long.
namespace sandglyph::app {

/// Returns the whole text, or nothing if it is blank.
[[nodiscard]] std::string decode_text(const std::string& bytes);

/// Returns the lines that are not blank, to be shown as slides. Throws Error too if there are none, or too many.
[[nodiscard]] std::vector<std::string> decode_lines(const std::string& bytes);

}  // namespace sandglyph::app
