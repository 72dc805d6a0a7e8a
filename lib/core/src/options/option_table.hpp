#pragma once

#include "base/limits.hpp"

#include <sandglyph/option_table.hpp>

namespace sandglyph::detail {

template <typename Value>
concept Optional = requires(Value value) {
    value.has_value();
};

/// Throws Error, naming the option, if one is out of range.
void check_options(const Options& options);

/// Gives `options` each value that differs between `before` and `after`.
[[nodiscard]] Options with_changes(Options options, const Options& before, const Options& after);

}  // namespace sandglyph::detail
