#pragma once

#include "options/option_table.hpp"
#include "ui/word/word_context.hpp"

#include <initializer_list>

namespace sandglyph::player {

/// A control for every option of some groups, made from the option table.
void lay_out_options(WordContext& context, std::initializer_list<detail::OptionGroup> groups);

}  // namespace sandglyph::player
