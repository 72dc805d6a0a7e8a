#pragma once

#include "cli/arguments.hpp"
#include "options/option_table.hpp"
#include "word/word_job.hpp"

#include <string>

namespace player {

/// Adds the flags that go wherever text does: one for each row of the option table, and a few more.
void add_word_flags(Arguments& arguments);

/// Throws Error, naming the flag, for a value that cannot be used.
[[nodiscard]] WordJob read_word_flags(const Arguments& arguments);

/// An option's flag, such as --text-size.
[[nodiscard]] std::string flag_of(const sandglyph::detail::OptionRow& row);
/// The values that an option takes, such as "0 to 1" or "on|off".
[[nodiscard]] std::string accepted_values(const sandglyph::detail::OptionRow& row);
/// An option's value as its flag takes it; empty if it is unset.
[[nodiscard]] std::string format_option(const sandglyph::detail::OptionRow& row, const sandglyph::Options& options);

}  // namespace player
