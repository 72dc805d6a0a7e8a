#pragma once

#include <sandglyph/settings.hpp>

namespace sandglyph::detail {

/// Reads a settings file, and takes the options that it leaves out from `defaults(preset)`.
[[nodiscard]] Settings settings_from_json(std::string_view json, Options (*defaults)(Preset));

}  // namespace sandglyph::detail
