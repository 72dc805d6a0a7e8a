#pragma once

#include "import/file_kinds.hpp"

#include <sandglyph/show.hpp>

#include <memory>

namespace sandglyph::player {

/// Reads a slide's logo in enough detail for a canvas, or returns null if it has none. Throws Error, naming the file
/// and the cause.
[[nodiscard]] std::shared_ptr<const Logo> read_logo(const Settings::Slide& slide, Size canvas);

/// The host that reads pictures and watched files. It and its copies do not read a picture again while that is in use.
[[nodiscard]] ShowHost file_host();

}  // namespace sandglyph::player
