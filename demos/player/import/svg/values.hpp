#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The syntax of CSS and of SVG's attributes.
namespace sandglyph::player::svg {

using Strings = std::vector<std::string>;

inline constexpr std::size_t max_bytes = std::size_t{1} << 30U;
inline constexpr std::string_view spaces = " \t\r\n";
inline constexpr std::string_view spaces_and_commas = " \t\r\n,";

inline constexpr const char* text_remedy = "convert the text to outlines";

/// Throws the Error for something that would not be drawn as a browser draws it. Its element's name goes in front.
[[noreturn]] void throw_unsupported(const std::string& what, const std::string& remedy = "export the logo as a PNG");

/// Whether a word is in a list that is written with a space between its words.
[[nodiscard]] bool is_one_of(std::string_view word, std::string_view list);

/// The position of the first of some characters that is outside all quotes and brackets, or the text's length.
[[nodiscard]] std::size_t find_outside_brackets(std::string_view text, std::string_view characters);
/// Splits a text at such characters. The parts are trimmed, and none is empty.
[[nodiscard]] Strings split(std::string_view text, std::string_view separators = spaces_and_commas);
[[nodiscard]] std::string unquoted(std::string_view text);
[[nodiscard]] std::string percent_decoded(std::string_view text);

/// A function with its arguments, such as url(#mark).
struct Call {
    std::string name;  ///< in lower case
    std::string arguments;
    std::size_t start = 0;
    std::size_t end = 0;
};

/// Finds the first call that starts at `from` or later.
[[nodiscard]] std::optional<Call> find_call(std::string_view text, std::size_t from = 0);

/// Reads a length in pixels, an angle in degrees or a time in seconds. `whole` is what 100% stands for. Returns nothing
/// if the text is not a number, and throws Error if it has a unit or a function that is not known.
[[nodiscard]] std::optional<float> to_quantity(std::string_view text, float whole = 1, float em = 16);

[[nodiscard]] std::string to_text(float number);
/// Writes numbers with a space between them.
[[nodiscard]] std::string to_text(const std::vector<float>& numbers);

}  // namespace sandglyph::player::svg
