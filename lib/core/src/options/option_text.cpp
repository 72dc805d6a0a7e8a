#include "options/option_text.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace sandglyph::detail {
namespace {

constexpr std::string_view unset = "auto";

/// The names that OpenType and CSS give to weights.
// clang-format off
constexpr auto weight_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"thin", "100"}, {"hairline", "100"}, {"extralight", "200"}, {"ultralight", "200"}, {"light", "300"},
    {"regular", "400"}, {"normal", "400"}, {"medium", "500"}, {"semibold", "600"}, {"demibold", "600"},
    {"bold", "700"}, {"extrabold", "800"}, {"ultrabold", "800"}, {"black", "900"}, {"heavy", "900"},
});

/// What may follow a number of each unit, besides the unit's own name.
constexpr auto unit_symbols = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"degrees", "deg"}, {"degrees", "°"}, {"times", "x"}, {"times", "×"}, {"px", "pixels"}, {"turns", "turn"},
    {"pt/s²", "pt/s2"},
});
// clang-format on

bool is_ratio(std::string_view unit) {
    return unit == "fraction" || unit == "times" || unit == "em" || unit.starts_with("of the ");
}

bool parse_switch(std::string_view label, std::string_view text) {
    if (const auto on = to_switch(text)) return *on;
    throw_invalid(label, text, "is not on or off");
}

template <typename Value>
Value parse_value(std::string_view label, std::string_view text, std::string_view unit) {
    if constexpr (Optional<Value>)
        return folded(text) == unset ? Value{} : parse_value<typename Value::value_type>(label, text, unit);
    else if constexpr (std::is_same_v<Value, std::string>)
        return std::string{text};
    else if constexpr (std::is_same_v<Value, bool>)
        return parse_switch(label, text);
    else if constexpr (std::is_same_v<Value, Colour>)
        return parse_colour(label, text);
    else if constexpr (std::is_same_v<Value, Seconds>)
        return parse_duration(label, text);
    else if constexpr (std::is_enum_v<Value>)
        return parse_choice<Value>(label, text);
    else
        return parse_number<Value>(label, text, {}, unit);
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
        return member == &Options::font ? "FILE|FAMILY" : (member == &Options::language ? "TAG" : "TEXT");
    else if constexpr (std::is_same_v<Value, bool>)
        return "on|off";
    else if constexpr (std::is_same_v<Value, Colour>)
        return "COLOUR";
    else if constexpr (std::is_enum_v<Value>)
        return choices<Value>();
    else
        return "N";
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

const OptionRow* find_option(std::string_view name) {
    const auto rows = option_table();
    const auto row = std::ranges::find(rows, folded(name), [](const OptionRow& known) { return folded(known.name); });
    return row == rows.end() ? nullptr : &*row;
}

void set_option(const OptionRow& row, Options& options, std::string_view label, std::string_view text) {
    for (const auto& [name, weight] : weight_names) {
        if (row.name == "weight" && folded(text) == name) text = weight;
    }
    Options trial;
    std::visit(
        [&]<typename Value>(Value Options::*member) { trial.*member = parse_value<Value>(label, text, row.unit); },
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
    std::vector<std::string> names(option_table().size());
    std::ranges::transform(option_table(), names.begin(), spell);
    return suggest_name(name, names);
}

}  // namespace sandglyph::detail
