#pragma once

#include "document.hpp"
#include "options/option_table.hpp"

namespace sandglyph::detail {

/// An option's value as a settings file or a scene holds it.
[[nodiscard]] nlohmann::ordered_json option_to_json(const OptionInfo& row, const Options& options);
/// Throws Error, naming `key`, if it is no option or cannot take the value.
void read_option(Options& options, const std::string& key, const Field& value);

}  // namespace sandglyph::detail
