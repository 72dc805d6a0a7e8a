#include "cli/values.hpp"

#include "base/limits.hpp"

#include <array>
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <utility>

namespace player {

using sandglyph::Colour;

void refuse(std::string_view flag, std::string_view text, std::string_view cause) {
    throw sandglyph::Error{std::string{flag} + ": '" + std::string{text} + "' " + std::string{cause}};
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return lower;
}

bool parse_switch(std::string_view flag, std::string_view text) {
    if (text == "on" || text == "true") return true;
    if (text == "off" || text == "false") return false;
    refuse(flag, text, "is not on or off");
}

sandglyph::Size parse_size(std::string_view flag, std::string_view text) {
    for (const std::string_view times : {"x", "X", "×"}) {
        const std::size_t split = text.find(times);
        if (split == std::string_view::npos) continue;
        const sandglyph::Size size{parse_number<int>(flag, text.substr(0, split)),
                                   parse_number<int>(flag, text.substr(split + times.size()))};
        try {
            sandglyph::detail::check_canvas(size);
        } catch (const sandglyph::Error& error) {
            throw sandglyph::Error{std::string{flag} + ": " + error.what()};
        }
        return size;
    }
    refuse(flag, text, "is not a size such as 1920x1080");
}

Colour parse_colour(std::string_view flag, std::string_view text) {
    constexpr auto names = std::to_array<std::pair<std::string_view, std::string_view>>({{"black", "000"},
                                                                                         {"white", "fff"},
                                                                                         {"grey", "808080"},
                                                                                         {"gray", "808080"},
                                                                                         {"red", "f00"},
                                                                                         {"green", "008000"},
                                                                                         {"lime", "0f0"},
                                                                                         {"blue", "00f"},
                                                                                         {"navy", "000080"},
                                                                                         {"yellow", "ff0"},
                                                                                         {"cyan", "0ff"},
                                                                                         {"magenta", "f0f"}});
    std::string digits = lower_case(text.substr(text.starts_with('#') ? 1 : 0));
    for (const auto& [name, value] : names) {
        if (digits == name) digits = value;
    }
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
        refuse(flag, text, "is not a colour such as '#e8b060' or black");
    }
    const auto channel = [&](std::size_t at) {
        return static_cast<std::uint8_t>(std::stoi(digits.substr(at, 2), nullptr, 16));
    };
    return {channel(0), channel(2), channel(4)};
}

std::string format_colour(Colour colour) {
    std::array<char, sizeof "#rrggbb"> text{};
    std::snprintf(text.data(), text.size(), "#%02x%02x%02x", colour.r, colour.g, colour.b);
    return text.data();
}

}  // namespace player
