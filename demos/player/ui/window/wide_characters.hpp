#pragma once

#include <string>
#include <string_view>

// Dear ImGui is usually built with 16-bit characters, so its fields would destroy emoji. Each wider character is given
// a substitute from the private use area for as long as the program runs.
namespace sandglyph::player {

[[nodiscard]] char32_t to_16_bit(char32_t character);
[[nodiscard]] std::string to_16_bit(std::string_view text);
/// Undoes `to_16_bit`.
[[nodiscard]] std::string from_16_bit(std::string_view text);

}  // namespace sandglyph::player
