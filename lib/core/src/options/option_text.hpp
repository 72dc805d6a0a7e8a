#pragma once

#include "base/values.hpp"
#include "options/option_table.hpp"

#include <string>
#include <string_view>

// Options as people type them.
namespace sandglyph::detail {

[[nodiscard]] constexpr auto names_of(OptionGroup /*any*/) {
    return std::to_array<std::string_view>(
        {"Playing", "Text", "Logo", "Grains", "Colours", "Background", "Release", "Air", "Landing", "Reform"});
}

/// The row of the option whose name is `name`, once both are folded, or null.
[[nodiscard]] const OptionRow* find_option(std::string_view name);
/// Sets an option, or unsets it for "auto". If it throws Error, nothing has changed.
void set_option(const OptionRow& row, Options& options, std::string_view label, std::string_view text);
/// An option's value as `set_option` takes it.
[[nodiscard]] std::string format_option(const OptionRow& row, const Options& options);
/// The kind of an option's values, such as "N" or "on|off".
[[nodiscard]] std::string kind_of(const OptionRow& row);

/// Returns " (did you mean NAME?)" if an option's name is nearly `name`, or else "". `spell` writes the option's name.
[[nodiscard]] std::string suggest_option(std::string_view name, std::string (*spell)(const OptionRow&));

}  // namespace sandglyph::detail
