#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sandglyph::detail {

/// Changes only the letters of ASCII.
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// Takes `suffix`, and any spaces before it, off the end of `text`. Returns whether it was there.
bool take_suffix(std::string_view& text, std::string_view suffix);
/// Returns a name in lower case and without spaces, dashes or underscores, which people write in different ways.
[[nodiscard]] std::string plain_name(std::string_view name);
/// Returns the form in which the project's own names are compared: a plain name, in British spelling.
[[nodiscard]] std::string folded(std::string_view name);

/// Returns " (did you mean NAME?)" if one of `names` is nearly `typed`, or else "".
[[nodiscard]] std::string suggest_name(std::string_view typed, std::span<const std::string> names);

}  // namespace sandglyph::detail
