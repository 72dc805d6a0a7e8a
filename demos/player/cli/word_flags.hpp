#pragma once

#include "cli/arguments.hpp"
#include "cli/slide_flags.hpp"
#include "export/word_job.hpp"

#include <sandglyph/option_table.hpp>

namespace sandglyph::player {

/// Adds a flag for each of these keys of the settings.
void add_key_flags(Arguments& arguments, std::initializer_list<std::string_view> names);

/// Adds the flags that go wherever text does: one for each row of the option table, and a few more.
void add_word_flags(Arguments& arguments);

/// Reads the settings file, and lays the flags over it. Throws Error, naming the flag or the file, for a value that
/// cannot be used.
[[nodiscard]] WordJob read_word_flags(const Arguments& arguments, BareWords words = BareWords::texts);

/// Throws Error for a flag whose option has no effect on what the settings show.
void check_options_apply(const Arguments& arguments, const Settings& settings);

}  // namespace sandglyph::player
