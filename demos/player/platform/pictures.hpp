#pragma once

#include "app/image/image.hpp"

#include <optional>
#include <string_view>

// The decoders of pictures, as each system has them.
namespace sandglyph::player {

/// Decodes one page of a picture with the system's own decoders, or returns nothing on a system that has none.
/// Throws Error with the cause if the picture cannot be read or is past the limit.
[[nodiscard]] std::optional<app::Image> decode_by_system(std::string_view bytes, int page);

/// Returns the address of a function of libvips or its GLib, or null if there is none. The library is loaded at the
/// first call, and stays loaded. Throws Error with the cause if it cannot be loaded.
[[nodiscard]] void* find_in_vips(const char* name);

}  // namespace sandglyph::player
