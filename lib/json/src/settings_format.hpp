#pragma once

#include <string_view>

namespace sandglyph::detail {

/// Whether a document says that it holds settings. Throws Error if it is not JSON.
[[nodiscard]] bool names_settings_format(std::string_view json);

}  // namespace sandglyph::detail
