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
// clang-format on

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
