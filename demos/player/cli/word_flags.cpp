#include "cli/word_flags.hpp"

#include "cli/values.hpp"

#include <array>

namespace player {
namespace {

using sandglyph::Colour;
using sandglyph::Options;
using sandglyph::Seconds;
using sandglyph::detail::OptionRow;

constexpr auto everyday_options = std::to_array<std::string_view>({"seed", "mode", "font", "text_size", "grain"});

template <typename Value>
concept Optional = requires(Value value) {
    value.has_value();
};

template <typename Value>
Value parse_value(std::string_view flag, const std::string& text) {
    if constexpr (Optional<Value>)
        return parse_value<typename Value::value_type>(flag, text);
    else if constexpr (std::is_same_v<Value, std::string>)
        return text;
    else if constexpr (std::is_same_v<Value, bool>)
        return parse_switch(flag, text);
    else if constexpr (std::is_same_v<Value, Colour>)
        return parse_colour(flag, text);
    else if constexpr (std::is_same_v<Value, Seconds>)
        return Seconds{parse_number<double>(flag, text)};
    else if constexpr (std::is_enum_v<Value>)
        return parse_choice<Value>(flag, text);
    else
        return parse_number<Value>(flag, text);
}

template <typename Value>
std::string format_value(const Value& value) {
    if constexpr (Optional<Value>)
        return value ? format_value(*value) : "";
    else if constexpr (std::is_same_v<Value, std::string>)
        return value;
    else if constexpr (std::is_same_v<Value, bool>)
        return value ? "on" : "off";
    else if constexpr (std::is_same_v<Value, Colour>)
        return format_colour(value);
    else if constexpr (std::is_same_v<Value, Seconds>)
        return format_value(value.count());
    else if constexpr (std::is_enum_v<Value>)
        return std::string{sandglyph::detail::name_of(value)};
    else if constexpr (std::is_integral_v<Value>)
        return std::to_string(value);
    else
        return sandglyph::detail::format_number(static_cast<double>(value));
}

template <typename Value>
std::string kind_of(Value Options::* /*member*/) {
    if constexpr (std::is_same_v<Value, std::string>)
        return "FILE";
    else if constexpr (std::is_same_v<Value, bool>)
        return "on|off";
    else if constexpr (std::is_same_v<Value, Colour>)
        return "COLOUR";
    else if constexpr (std::is_enum_v<Value>)
        return choices<Value>();
    else
        return "N";
}

std::string kind_of(const OptionRow& row) {
    return std::visit([](auto member) { return kind_of(member); }, row.member);
}

void set_background(Options& options, const std::string& text) {
    options.draw_background = lower_case(text) != "transparent";
    if (!options.draw_background) return;
    options.background_top = options.background_bottom = parse_colour("--background", text);
    options.glow = 0;
}

}  // namespace

std::string flag_of(const OptionRow& row) {
    std::string flag = "--" + std::string{row.name};
    std::ranges::replace(flag, '_', '-');
    return flag;
}

std::string accepted_values(const OptionRow& row) {
    return row.range.bounded() ? format_range(row.range) : kind_of(row);
}

std::string format_option(const OptionRow& row, const Options& options) {
    return std::visit([&](auto member) { return format_value(options.*member); }, row.member);
}

void add_word_flags(Arguments& arguments) {
    arguments.add_value("--size", "WxH", "Size of the canvas in pixels");
    arguments.add_value("--fps", "N", "Frames a second");
    arguments.add_value("--preset", choices<sandglyph::Preset>(), "The look and motion to start from");
    arguments.add_value("--background", "COLOUR|transparent", "One flat colour behind the sand, or none");
    for (const OptionRow& row : sandglyph::detail::option_table()) {
        const bool everyday = std::ranges::count(everyday_options, row.name) > 0;
        const std::string range =
            row.range.bounded() ? " (" + accepted_values(row) + ", " + std::string{row.unit} + ")" : "";
        arguments.add_value(flag_of(row), kind_of(row), std::string{row.help} + range,
                            everyday ? Arguments::Listed::always : Arguments::Listed::in_full_help);
    }
}

WordJob read_word_flags(const Arguments& arguments) {
    WordJob job;
    if (!arguments.words().empty()) job.text = arguments.words().front();
    for (std::size_t i = 1; i < arguments.words().size(); ++i) job.text.append("\n").append(arguments.words()[i]);

    if (const auto size = arguments.value("--size")) job.size = parse_size("--size", *size);
    if (const auto fps = arguments.value("--fps")) job.fps = parse_number<double>("--fps", *fps, {1, 1000});
    if (const auto name = arguments.value("--preset"))
        job.options = preset(parse_choice<sandglyph::Preset>("--preset", *name));
    job.options.draw_background = true;
    if (const auto background = arguments.value("--background")) set_background(job.options, *background);

    for (const OptionRow& row : sandglyph::detail::option_table()) {
        const std::string flag = flag_of(row);
        const auto text = arguments.value(flag);
        if (!text) continue;
        std::visit(
            [&]<typename Value>(Value Options::*member) { job.options.*member = parse_value<Value>(flag, *text); },
            row.member);
        check_option(row, job.options, flag);
    }
    return job;
}

}  // namespace player
