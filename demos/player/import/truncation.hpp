#pragma once

#include <string_view>

namespace sandglyph::player {

/// Whether a JPEG, PNG, GIF, WebP or BMP file ends before its picture does. gdk-pixbuf would accept some of these,
/// and make up the rest.
[[nodiscard]] bool is_cut_off(std::string_view bytes);

}  // namespace sandglyph::player
