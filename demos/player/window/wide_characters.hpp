#pragma once

#include <string>
#include <string_view>

// Dear ImGui is usually built with 16-bit characters, so its fields would destroy emoji. Each wider character is given
// a stand-in from the private use area for as long as the program runs.
namespace player {

[[nodiscard]] char32_t narrowed(char32_t character);
[[nodiscard]] std::string narrowed(std::string_view text);
/// Undoes `narrowed`.
[[nodiscard]] std::string widened(std::string_view text);

}  // namespace player
