#pragma once

#include "base/utf16.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::detail {

/// Decodes UTF-8 and splits it at line ends of any kind. A tab becomes spaces, up to the next multiple of `tab_width`.
/// Byte-order marks, control characters and a terminal's colour codes are dropped. Throws Error if the text is not
/// UTF-8 or is past the limit.
[[nodiscard]] std::vector<std::u32string> split_paragraphs(std::string_view text, std::size_t tab_width = 1);

/// Whether a text has nothing but spaces and line ends. Throws Error if it is not UTF-8 or is past the limit.
[[nodiscard]] bool is_blank(std::string_view text);

}  // namespace sandglyph::detail
