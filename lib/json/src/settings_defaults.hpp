#pragma once

#include <sandglyph/settings.hpp>

namespace sandglyph::detail {

/// As the public function, but with the options that the file leaves out taken from `defaults`.
[[nodiscard]] Settings settings_from_json(std::string_view json, Options (*defaults)(Preset));

}  // namespace sandglyph::detail
