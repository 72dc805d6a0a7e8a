#include "base/values.hpp"

#include <array>
#include <utility>

namespace sandglyph::detail {
namespace {

/// What may follow a number of each unit, besides the unit's own name.
// clang-format off
constexpr auto unit_symbols = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"degrees", "deg"}, {"degrees", "°"}, {"times", "x"}, {"times", "×"}, {"px", "pixels"}, {"turns", "turn"},
    {"pt/s²", "pt/s2"},
});
// clang-format on

bool is_ratio(std::string_view unit) {
    return unit == "fraction" || unit == "times" || unit == "em" || unit.starts_with("of the ");
}

}  // namespace

void throw_invalid(std::string_view label, std::string_view text, std::string_view cause) {
    constexpr std::size_t longest = 200;
    const std::string shown = std::string{text.substr(0, longest)} + (text.size() > longest ? "..." : "");
    throw Error{std::string{label} + ": '" + shown + "' " + std::string{cause}};
}

std::string bare_number(std::string_view text, std::string_view unit) {
    const std::string typed = lower_case(trimmed(text));
    std::string_view number = typed;
    // Moving the point gives just the number that the fraction would, which a division may not.
    if (is_ratio(unit) && take_suffix(number, "%")) return std::string{number} + "e-2";
    if (take_suffix(number, unit) && !unit.empty()) return std::string{number};
    for (const auto& [name, symbol] : unit_symbols) {
        if (name == unit && take_suffix(number, symbol)) break;
    }
    return std::string{number};
}

std::string number_fault(std::string_view bare, std::string_view unit, bool whole) {
    if (is_decimal(bare.substr(bare.starts_with('+') ? 1 : 0))) {
        const auto real = to_number<double>(bare);
        return whole && real && std::floor(*real) != *real ? "is not a whole number" : "is out of range";
    }
    if (bare.find(',') != std::string_view::npos) return "is not a number: write 1.5 or 1500, with no comma";
    return unit.empty() ? "is not a number" : "is not a number (" + std::string{unit} + ")";
}

std::optional<bool> to_switch(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    if (word == "on" || word == "true" || word == "yes" || word == "1") return true;
    if (word == "off" || word == "false" || word == "no" || word == "0") return false;
    return std::nullopt;
}

Colour parse_background(std::string_view label, std::string_view text) {
    const std::string name = folded(text);
    return name == "transparent" || name == "none" ? transparent : parse_colour(label, text);
}

bool parse_switch(std::string_view label, std::string_view text) {
    if (const auto on = to_switch(text)) return *on;
    throw_invalid(label, text, "is not on or off");
}

std::string alternatives(std::span<const std::string_view> names) {
    std::string list;
    for (const std::string_view name : names) list.append(list.empty() ? "" : "|").append(name);
    return list;
}

}  // namespace sandglyph::detail
