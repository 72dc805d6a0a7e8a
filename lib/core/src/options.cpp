#include <sandglyph/option_table.hpp>

#include "base/grid.hpp"
#include "base/values.hpp"
#include "grains/weather.hpp"
#include "options/option_table.hpp"

#include <sandglyph/settings.hpp>

#include <array>
#include <type_traits>
#include <vector>

namespace sandglyph {

namespace detail {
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
std::optional<double> as_number(const Value& value) {
    if constexpr (std::is_same_v<Value, Seconds>)
        return value.count();
    else if constexpr (Optional<Value>)
        return value ? as_number(*value) : std::nullopt;
    else if constexpr (std::is_arithmetic_v<Value>)
        return static_cast<double>(value);
    else
        return std::nullopt;
}

template <typename Value>
OptionInfo::Kind kind_of_field(Value Options::* /*field*/) {
    using enum OptionInfo::Kind;
    if constexpr (std::is_same_v<Value, bool>)
        return toggle;
    else if constexpr (std::is_enum_v<Value>)
        return choice;
    else if constexpr (std::is_same_v<Value, Colour> || std::is_same_v<Value, std::optional<Colour>>)
        return colour;
    else if constexpr (std::is_same_v<Value, std::string>)
        return text;
    else if constexpr (std::is_same_v<Value, std::uint64_t>)
        return unbounded;
    else
        return std::is_same_v<Value, int> || std::is_same_v<Value, std::optional<int>> ? integer : real;
}

template <typename Value>
std::span<const std::string_view> choices_of_field(Value Options::* /*field*/) {
    if constexpr (std::is_enum_v<Value>) {
        static constexpr auto names = names_of(Value{});
        return names;
    } else {
        return {};
    }
}

}  // namespace
}  // namespace detail

OptionInfo::Kind OptionInfo::kind() const {
    return std::visit([](auto field) { return detail::kind_of_field(field); }, member);
}

std::span<const std::string_view> OptionInfo::choices() const {
    return std::visit([](auto field) { return detail::choices_of_field(field); }, member);
}

std::string OptionInfo::accepted_values() const {
    if (range.bounded()) return detail::format_range(range);
    switch (kind()) {
        case Kind::toggle: return "on|off";
        case Kind::choice: return detail::alternatives(choices());
        case Kind::colour: return "COLOUR";
        case Kind::text: return name.ends_with("font") ? "FILE|FAMILY" : (name == "language" ? "TAG" : "TEXT");
        default: return "N";
    }
}

std::string OptionInfo::format(const Options& options) const {
    return std::visit([&](auto field) { return detail::format_value(options.*field); }, member);
}

std::optional<double> OptionInfo::number(const Options& options) const {
    return std::visit([&](auto field) { return detail::as_number(options.*field); }, member);
}

bool OptionInfo::differs(const Options& a, const Options& b) const {
    return std::visit([&](auto field) { return a.*field != b.*field; }, member);
}

void OptionInfo::set(Options& options, std::string_view label, std::string_view text) const {
    for (const auto& [word, weight] : detail::weight_names) {
        if (name == "weight" && detail::folded(text) == word) text = weight;
    }
    Options trial;
    std::visit(
        [&]<typename Value>(Value Options::*field) { trial.*field = detail::parse_value<Value>(label, text, unit); },
        member);
    if (const auto value = number(trial); value && range.bounded()) detail::check_range(*value, range, label);
    copy(options, trial);
}

void OptionInfo::copy(Options& to, const Options& from) const {
    std::visit([&](auto field) { to.*field = from.*field; }, member);
}

const OptionInfo* find_option(std::string_view name) {
    const auto options = option_table();
    auto found = std::ranges::find(options, name, &OptionInfo::name);
    // Folding every name is slow, and most callers spell it exactly.
    const auto folded_name = [](const OptionInfo& option) { return detail::folded(option.name); };
    if (found == options.end()) found = std::ranges::find(options, detail::folded(name), folded_name);
    return found == options.end() ? nullptr : &*found;
}

const OptionInfo& option_named(std::string_view name) {
    if (const OptionInfo* const option = find_option(name)) return *option;
    std::vector<std::string> names;
    for (const OptionInfo& option : option_table()) names.emplace_back(option.name);
    detail::throw_invalid("option", name, "is unknown" + detail::suggest_name(name, names));
}

EnumSet<EffectPart> invalidated_by(const Options& a, const Options& b) {
    using enum EffectPart;
    EnumSet<EffectPart> parts;
    for (const OptionInfo& option : option_table()) {
        if (option.differs(a, b)) parts |= option.invalidates;
    }
    // These matter only as a value crosses a threshold, so a game may change the wind or the gravity on every frame.
    if (detail::fades(a) != detail::fades(b)) parts |= {painter, backdrop, plan};
    if (detail::sweeps_leftward(a) != detail::sweeps_leftward(b)) parts |= {plan};
    if (detail::has_weight(a) != detail::has_weight(b)) parts |= {plan};
    if ((a.dust > 0) != (b.dust > 0)) parts |= {painter};
    if (detail::has_square_grains(a) != detail::has_square_grains(b) || a.font_data != b.font_data) parts |= {stencils};
    // The background glows in the sand's colour.
    const bool recoloured = a.top_colour != b.top_colour || a.bottom_colour != b.bottom_colour;
    if (recoloured && b.draw_background) parts |= {backdrop};
    return parts;
}

std::vector<std::string> unused_options(const Options& options, OptionUse use) {
    constexpr auto places = std::to_array<std::string_view>(
        {"a film", "one slide", "a clock, a countdown or a watched file", "a label or a dialogue",
         "a copy of a drawable or of an sf::Text", "a scene's living word", "a word that is made of a material",
         "a scene", "a feed that morphs"});
    const std::string cause = " has no effect on " + std::string{places.at(static_cast<std::size_t>(use))};
    std::vector<Options> presets{default_settings().options};
    for (const std::string_view name : detail::names_of(Preset{}))
        presets.push_back(preset(detail::parse_choice<Preset>("preset", name)));
    std::vector<std::string> lines;
    for (const OptionInfo& option : option_table()) {
        const auto differs = [&](const Options& other) { return option.differs(options, other); };
        if (!option.applies_to.contains(use) && std::ranges::all_of(presets, differs))
            lines.push_back(std::string{option.name} + cause);
    }
    if (options.font_data && !option_named("font").applies_to.contains(use)) lines.push_back("font_data" + cause);
    return lines;
}

void set_option(Options& options, std::string_view name, std::string_view value) {
    option_named(name).set(options, name, value);
}

}  // namespace sandglyph
