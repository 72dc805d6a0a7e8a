#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sandglyph::detail {

/// Converts a file to UTF-8 if it starts with the byte-order mark of UTF-16, and otherwise returns nothing.
/// Throws Error if what follows the mark is not UTF-16.
[[nodiscard]] std::optional<std::string> utf8_from_marked_utf16(std::string_view bytes);

/// Returns "" for a surrogate, or for a number past the end of Unicode.
[[nodiscard]] std::string to_utf8(char32_t character);

}  // namespace sandglyph::detail
