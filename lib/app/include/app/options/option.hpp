#pragma once

#include "base/values.hpp"

#include <sandglyph/option_table.hpp>

#include <string_view>

namespace sandglyph::app {

/// Sets a real number to the nearest value that is in range and has three digits.
void set_near(Options& options, std::string_view name, double value);

}  // namespace sandglyph::app
