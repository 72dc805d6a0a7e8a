#include "app/options/option.hpp"

#include "base/names.hpp"
#include "options/option_table.hpp"
#include "options/option_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>
#include <variant>

namespace sandglyph::app {

namespace {

template <typename Value>
Option::Kind kind_of_field(Value Options::* /*field*/, bool bounded) {
    using enum Option::Kind;
    if constexpr (std::is_same_v<Value, bool>)
        return toggle;
    else if constexpr (std::is_enum_v<Value>)
        return choice;
    else if constexpr (std::is_same_v<Value, Colour>)
        return colour;
    else if constexpr (std::is_same_v<Value, std::string>)
        return text;
    else if (!bounded)
        return unbounded;
    else
        return std::is_same_v<Value, int> || std::is_same_v<Value, std::optional<int>> ? integer : real;
}

template <typename Value>
std::span<const std::string_view> choices_of_field(Value Options::* /*field*/) {
    if constexpr (std::is_enum_v<Value>) {
        static constexpr auto names = detail::names_of(Value{});
        return names;
    } else {
        return {};
    }
}

std::vector<detail::OptionGroup> groups_on(OptionPage page) {
    using enum detail::OptionGroup;
    if (page == OptionPage::shape) return {text, logo, grains};
    if (page == OptionPage::look) return {colours, background};
    return {playing, release, air, landing, reform};
}

}  // namespace

std::string_view Option::name() const {
    return row_->name;
}

std::string Option::flag() const {
    std::string flag = "--" + std::string{name()};
    std::ranges::replace(flag, '_', '-');
    return flag;
}

std::string_view Option::unit() const {
    return row_->unit;
}

std::string_view Option::help() const {
    return row_->help;
}

Option::Kind Option::kind() const {
    return std::visit([&](auto field) { return kind_of_field(field, row_->range.bounded()); }, row_->member);
}

bool Option::needs_loose_sand() const {
    using enum detail::OptionGroup;
    return std::ranges::count(std::array{colours, release, air, landing, reform}, row_->group) > 0;
}

std::optional<detail::Range> Option::range() const {
    return row_->range.bounded() ? std::optional{row_->range} : std::nullopt;
}

bool Option::fine_near_zero() const {
    return row_->range.fine_near_zero;
}

std::span<const std::string_view> Option::choices() const {
    return std::visit([](auto field) { return choices_of_field(field); }, row_->member);
}

std::string Option::placeholder() const {
    return detail::kind_of(*row_);
}

std::string Option::accepted_values() const {
    return row_->range.bounded() ? detail::format_range(row_->range) : placeholder();
}

std::string Option::format(const Options& options) const {
    return detail::format_option(*row_, options);
}

std::optional<double> Option::number(const Options& options) const {
    return detail::number_of(*row_, options);
}

bool& Option::toggle_in(Options& options) const {
    return options.*std::get<bool Options::*>(row_->member);
}

Colour& Option::colour_in(Options& options) const {
    return options.*std::get<Colour Options::*>(row_->member);
}

void Option::set(Options& options, std::string_view label, std::string_view text) const {
    detail::set_option(*row_, options, label, text);
}

void Option::set_near(Options& options, double value) const {
    const double unit = value == 0 ? 1 : std::pow(10, std::floor(std::log10(std::abs(value))) - 2);
    set(options, name(),
        detail::format_number(std::clamp(std::round(value / unit) * unit, row_->range.min, row_->range.max)));
}

void Option::copy(Options& to, const Options& from) const {
    detail::copy_option(*row_, to, from);
}

bool Option::differs(const Options& a, const Options& b) const {
    return detail::differs(*row_, a, b);
}

std::vector<Option> all_options() {
    const auto table = detail::option_table();
    return {table.begin(), table.end()};
}

std::vector<OptionGroup> option_groups(OptionPage page) {
    std::vector<OptionGroup> groups;
    for (const detail::OptionGroup group : groups_on(page)) {
        groups.push_back({detail::name_of(group), {}});
        for (const detail::OptionRow& row : detail::option_table()) {
            if (row.group == group) groups.back().options.emplace_back(row);
        }
    }
    return groups;
}

Option option_named(std::string_view name) {
    return Option{detail::option_named(name)};
}

std::string suggest_flag(const std::string& flag) {
    return detail::suggest_option(flag, [](const detail::OptionRow& row) { return Option{row}.flag(); });
}

}  // namespace sandglyph::app
