#pragma once

#include <string_view>

namespace sandglyph::detail {

/// Whether a document holds settings, or was meant to. Throws Error if it is not JSON.
[[nodiscard]] bool names_settings_format(std::string_view json);

}  // namespace sandglyph::detail
