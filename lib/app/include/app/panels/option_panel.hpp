#pragma once

#include "app/options/settings.hpp"
#include "app/panels/form.hpp"
#include "app/word/word_model.hpp"

namespace sandglyph::app {

/// The pages of a panel, which together show every option once.
enum class OptionPage { shape, look, motion };

[[nodiscard]] std::vector<OptionGroup> groups_on(OptionPage page);

/// Lays out the control of one option.
void lay_out_option(Form& form, WordModel& model, std::string_view name);

/// Lays out the options of a page that apply, under headings. Those that differ from the preset stand out.
void lay_out_options(Form& form, WordModel& model, OptionPage page);

}  // namespace sandglyph::app
