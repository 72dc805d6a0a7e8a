#include "base/values.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <utility>

namespace sandglyph::detail {
namespace {

// clang-format off
constexpr auto css_colours = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"aliceblue", "f0f8ff"}, {"antiquewhite", "faebd7"}, {"aqua", "00ffff"}, {"aquamarine", "7fffd4"},
    {"azure", "f0ffff"}, {"beige", "f5f5dc"}, {"bisque", "ffe4c4"}, {"black", "000000"}, {"blanchedalmond", "ffebcd"},
    {"blue", "0000ff"}, {"blueviolet", "8a2be2"}, {"brown", "a52a2a"}, {"burlywood", "deb887"}, {"cadetblue", "5f9ea0"},
    {"chartreuse", "7fff00"}, {"chocolate", "d2691e"}, {"coral", "ff7f50"}, {"cornflowerblue", "6495ed"},
    {"cornsilk", "fff8dc"}, {"crimson", "dc143c"}, {"cyan", "00ffff"}, {"darkblue", "00008b"}, {"darkcyan", "008b8b"},
    {"darkgoldenrod", "b8860b"}, {"darkgray", "a9a9a9"}, {"darkgreen", "006400"}, {"darkgrey", "a9a9a9"},
    {"darkkhaki", "bdb76b"}, {"darkmagenta", "8b008b"}, {"darkolivegreen", "556b2f"}, {"darkorange", "ff8c00"},
    {"darkorchid", "9932cc"}, {"darkred", "8b0000"}, {"darksalmon", "e9967a"}, {"darkseagreen", "8fbc8f"},
    {"darkslateblue", "483d8b"}, {"darkslategray", "2f4f4f"}, {"darkslategrey", "2f4f4f"}, {"darkturquoise", "00ced1"},
    {"darkviolet", "9400d3"}, {"deeppink", "ff1493"}, {"deepskyblue", "00bfff"}, {"dimgray", "696969"},
    {"dimgrey", "696969"}, {"dodgerblue", "1e90ff"}, {"firebrick", "b22222"}, {"floralwhite", "fffaf0"},
    {"forestgreen", "228b22"}, {"fuchsia", "ff00ff"}, {"gainsboro", "dcdcdc"}, {"ghostwhite", "f8f8ff"},
    {"gold", "ffd700"}, {"goldenrod", "daa520"}, {"gray", "808080"}, {"green", "008000"}, {"greenyellow", "adff2f"},
    {"grey", "808080"}, {"honeydew", "f0fff0"}, {"hotpink", "ff69b4"}, {"indianred", "cd5c5c"}, {"indigo", "4b0082"},
    {"ivory", "fffff0"}, {"khaki", "f0e68c"}, {"lavender", "e6e6fa"}, {"lavenderblush", "fff0f5"},
    {"lawngreen", "7cfc00"}, {"lemonchiffon", "fffacd"}, {"lightblue", "add8e6"}, {"lightcoral", "f08080"},
    {"lightcyan", "e0ffff"}, {"lightgoldenrodyellow", "fafad2"}, {"lightgray", "d3d3d3"}, {"lightgreen", "90ee90"},
    {"lightgrey", "d3d3d3"}, {"lightpink", "ffb6c1"}, {"lightsalmon", "ffa07a"}, {"lightseagreen", "20b2aa"},
    {"lightskyblue", "87cefa"}, {"lightslategray", "778899"}, {"lightslategrey", "778899"},
    {"lightsteelblue", "b0c4de"}, {"lightyellow", "ffffe0"}, {"lime", "00ff00"}, {"limegreen", "32cd32"},
    {"linen", "faf0e6"}, {"magenta", "ff00ff"}, {"maroon", "800000"}, {"mediumaquamarine", "66cdaa"},
    {"mediumblue", "0000cd"}, {"mediumorchid", "ba55d3"}, {"mediumpurple", "9370db"}, {"mediumseagreen", "3cb371"},
    {"mediumslateblue", "7b68ee"}, {"mediumspringgreen", "00fa9a"}, {"mediumturquoise", "48d1cc"},
    {"mediumvioletred", "c71585"}, {"midnightblue", "191970"}, {"mintcream", "f5fffa"}, {"mistyrose", "ffe4e1"},
    {"moccasin", "ffe4b5"}, {"navajowhite", "ffdead"}, {"navy", "000080"}, {"oldlace", "fdf5e6"}, {"olive", "808000"},
    {"olivedrab", "6b8e23"}, {"orange", "ffa500"}, {"orangered", "ff4500"}, {"orchid", "da70d6"},
    {"palegoldenrod", "eee8aa"}, {"palegreen", "98fb98"}, {"paleturquoise", "afeeee"}, {"palevioletred", "db7093"},
    {"papayawhip", "ffefd5"}, {"peachpuff", "ffdab9"}, {"peru", "cd853f"}, {"pink", "ffc0cb"}, {"plum", "dda0dd"},
    {"powderblue", "b0e0e6"}, {"purple", "800080"}, {"rebeccapurple", "663399"}, {"red", "ff0000"},
    {"rosybrown", "bc8f8f"}, {"royalblue", "4169e1"}, {"saddlebrown", "8b4513"}, {"salmon", "fa8072"},
    {"sandybrown", "f4a460"}, {"seagreen", "2e8b57"}, {"seashell", "fff5ee"}, {"sienna", "a0522d"},
    {"silver", "c0c0c0"}, {"skyblue", "87ceeb"}, {"slateblue", "6a5acd"}, {"slategray", "708090"},
    {"slategrey", "708090"}, {"snow", "fffafa"}, {"springgreen", "00ff7f"}, {"steelblue", "4682b4"}, {"tan", "d2b48c"},
    {"teal", "008080"}, {"thistle", "d8bfd8"}, {"tomato", "ff6347"}, {"turquoise", "40e0d0"}, {"violet", "ee82ee"},
    {"wheat", "f5deb3"}, {"white", "ffffff"}, {"whitesmoke", "f5f5f5"}, {"yellow", "ffff00"}, {"yellowgreen", "9acd32"},
});
// clang-format on

/// Reads 3, 4, 6 or 8 hexadecimal digits.
std::optional<Colour> colour_of_digits(std::string digits) {
    if (digits.size() == 3) digits += 'f';
    if (digits.size() == 4)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2], digits[3], digits[3]};
    if (digits.size() == 6) digits += "ff";
    if (digits.size() != 8 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) return std::nullopt;
    const auto channel = [&](std::size_t at) {
        return static_cast<std::uint8_t>(std::stoi(digits.substr(at, 2), nullptr, 16));
    };
    return Colour{channel(0), channel(2), channel(4), channel(6)};
}

/// Reads three numbers and perhaps an alpha, each as a fraction of its `full` value or as a percentage.
std::optional<std::array<double, 4>> colour_fractions(std::string_view list, std::array<double, 4> full) {
    std::array<double, 4> fractions{0, 0, 0, 1};
    std::size_t count = 0;
    for (; !list.empty(); ++count) {
        std::string_view item = list.substr(0, list.find_first_of(", /"));
        list.remove_prefix(std::min(list.find_first_not_of(", /", item.size()), list.size()));
        const bool percentage = take_suffix(item, "%");
        if (count == 0) take_suffix(item, "deg");
        const auto number = to_number<double>(item);
        if (!number || count == fractions.size()) return std::nullopt;
        fractions.at(count) = *number / (percentage ? 100 : full.at(count));
        if (!(fractions.at(count) >= 0 && fractions.at(count) <= 1)) return std::nullopt;
    }
    return count >= 3 ? std::optional{fractions} : std::nullopt;
}

std::array<double, 4> hsl_to_rgb(std::array<double, 4> hsl) {
    const auto channel = [&](double offset) {
        const double sector = std::fmod(offset + hsl[0] * 12, 12);
        return hsl[2] - hsl[1] * std::min(hsl[2], 1 - hsl[2]) * std::clamp(std::min(sector - 3, 9 - sector), -1.0, 1.0);
    };
    return {channel(0), channel(8), channel(4), hsl[3]};
}

/// Reads rgb(...) or hsl(...) as CSS writes them, or the three numbers of rgb alone.
std::optional<Colour> colour_of_function(std::string_view text) {
    std::string_view name;
    if (const std::size_t open = text.find('('); open != std::string_view::npos && take_suffix(text, ")")) {
        name = trimmed(text.substr(0, open));
        text = trimmed(text.substr(open + 1));
    }
    const bool hsl = name == "hsl" || name == "hsla";
    if (!hsl && !name.empty() && name != "rgb" && name != "rgba") return std::nullopt;
    using Scale = std::array<double, 4>;
    const auto fractions = colour_fractions(text, hsl ? Scale{360, 100, 100, 1} : Scale{255, 255, 255, 1});
    if (!fractions) return std::nullopt;
    const std::array<double, 4> rgb = hsl ? hsl_to_rgb(*fractions) : *fractions;
    const auto level = [](double fraction) { return static_cast<std::uint8_t>(std::lround(fraction * 255)); };
    return Colour{level(rgb[0]), level(rgb[1]), level(rgb[2]), level(rgb[3])};
}

}  // namespace

Colour parse_colour(std::string_view label, std::string_view text) {
    const std::string typed = lower_case(trimmed(text));
    std::string digits = typed.substr(typed.starts_with('#') ? 1 : 0);
    if (typed.starts_with("0x")) digits.erase(0, 2);
    const std::string name = folded(digits);
    for (const auto& [known, value] : css_colours) {
        if (name == known) digits = value;
    }
    std::optional<Colour> colour = colour_of_digits(digits);
    if (!colour) colour = colour_of_function(typed);
    if (!colour) throw_invalid(label, text, "is not a colour such as '#e8b060', 'rgb(232, 176, 96)' or black");
    if (colour->a != 255) throw_invalid(label, text, "is not a colour that is opaque: leave out the alpha");
    return *colour;
}

std::string format_colour(Colour colour) {
    std::array<char, sizeof "#rrggbb"> text{};
    std::snprintf(text.data(), text.size(), "#%02x%02x%02x", colour.r, colour.g, colour.b);
    return text.data();
}

}  // namespace sandglyph::detail
