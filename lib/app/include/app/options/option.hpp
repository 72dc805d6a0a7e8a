#pragma once

#include "base/values.hpp"

#include <sandglyph/option_table.hpp>

#include <string>
#include <string_view>

namespace sandglyph::app {

/// Spells a name as an address or an attribute does, as in text-size.
[[nodiscard]] std::string with_dashes(std::string_view name);
/// Spells a name as a flag, as in --text-size.
[[nodiscard]] std::string flag_of(std::string_view name);

/// Returns " (did you mean NAME?)" if `name` is nearly an option's, and else nothing. It has dashes in front if `name`
/// has.
[[nodiscard]] std::string suggest_option(const std::string& name);

/// Sets a real number to the nearest value that is in range and has three digits.
void set_near(Options& options, std::string_view name, double value);

}  // namespace sandglyph::app
