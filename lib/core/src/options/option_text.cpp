#include "options/option_text.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <cstdint>
#include <cstdio>
#include <numeric>
#include <utility>
#include <vector>

namespace sandglyph::detail {
namespace {

constexpr std::string_view unset = "auto";

bool parse_switch(std::string_view label, std::string_view text) {
    const std::string word = lower_case(text);
    if (word == "on" || word == "true") return true;
    if (word == "off" || word == "false") return false;
    refuse(label, text, "is not on or off");
}

template <typename Value>
Value parse_value(std::string_view label, std::string_view text) {
    if constexpr (Optional<Value>)
        return text == unset ? Value{} : parse_value<typename Value::value_type>(label, text);
    else if constexpr (std::is_same_v<Value, std::string>)
        return std::string{text};
    else if constexpr (std::is_same_v<Value, bool>)
        return parse_switch(label, text);
    else if constexpr (std::is_same_v<Value, Colour>)
        return parse_colour(label, text);
    else if constexpr (std::is_same_v<Value, Seconds>)
        return Seconds{parse_number<double>(label, text)};
    else if constexpr (std::is_enum_v<Value>)
        return parse_choice<Value>(label, text);
    else
        return parse_number<Value>(label, text);
}

template <typename Value>
std::string format_value(const Value& value) {
    if constexpr (Optional<Value>)
        return value ? format_value(*value) : std::string{unset};
    else if constexpr (std::is_same_v<Value, std::string>)
        return value;
    else if constexpr (std::is_same_v<Value, bool>)
        return value ? "on" : "off";
    else if constexpr (std::is_same_v<Value, Colour>)
        return format_colour(value);
    else if constexpr (std::is_same_v<Value, Seconds>)
        return format_value(value.count());
    else if constexpr (std::is_enum_v<Value>)
        return std::string{name_of(value)};
    else {
        // The fewest digits that read back as the same number.
        std::array<char, 32> text{};
        return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
    }
}

template <typename Value>
std::string kind_of([[maybe_unused]] Value Options::*member) {
    if constexpr (std::is_same_v<Value, std::string>)
        return member == &Options::language ? "TAG" : "FILE|FAMILY";
    else if constexpr (std::is_same_v<Value, bool>)
        return "on|off";
    else if constexpr (std::is_same_v<Value, Colour>)
        return "COLOUR";
    else if constexpr (std::is_enum_v<Value>)
        return choices<Value>();
    else
        return "N";
}

/// How many letters must be added, dropped or changed to make one word the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

void refuse(std::string_view label, std::string_view text, std::string_view cause) {
    constexpr std::size_t longest = 200;
    const std::string shown = std::string{text.substr(0, longest)} + (text.size() > longest ? "..." : "");
    throw Error{std::string{label} + ": '" + shown + "' " + std::string{cause}};
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

Colour parse_colour(std::string_view label, std::string_view text) {
    // clang-format off
    constexpr auto names = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"black", "000"}, {"white", "fff"}, {"grey", "808080"}, {"gray", "808080"}, {"red", "f00"}, {"green", "008000"},
        {"lime", "0f0"}, {"blue", "00f"}, {"navy", "000080"}, {"yellow", "ff0"}, {"cyan", "0ff"}, {"magenta", "f0f"},
        {"orange", "ffa500"}, {"gold", "ffd700"}, {"pink", "ffc0cb"}, {"purple", "800080"}, {"silver", "c0c0c0"},
    });
    // clang-format on
    std::string digits = lower_case(text.substr(text.starts_with('#') ? 1 : 0));
    for (const auto& [name, value] : names) {
        if (digits == name) digits = value;
    }
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
        refuse(label, text, "is not a colour such as '#e8b060' or black");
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

void set_option(const OptionRow& row, Options& options, std::string_view label, std::string_view text) {
    Options trial;
    std::visit([&]<typename Value>(Value Options::*member) { trial.*member = parse_value<Value>(label, text); },
               row.member);
    check_option(row, trial, label);
    copy_option(row, options, trial);
}

std::string format_option(const OptionRow& row, const Options& options) {
    return std::visit([&](auto member) { return format_value(options.*member); }, row.member);
}

std::string kind_of(const OptionRow& row) {
    return std::visit([](auto member) { return kind_of(member); }, row.member);
}

std::string suggest_option(std::string_view name, std::string (*spell)(const OptionRow&)) {
    const std::string typed = lower_case(name.substr(0, 64));
    const auto distance = [&](const OptionRow& row) { return edit_distance(typed, spell(row)); };
    const OptionRow nearest = std::ranges::min(option_table(), {}, distance);
    return distance(nearest) <= std::max<std::size_t>(1, typed.size() / 4) ? " (did you mean " + spell(nearest) + "?)"
                                                                           : "";
}

}  // namespace sandglyph::detail
