#pragma once

#include <sandglyph/text.hpp>

#include <string>

namespace sandglyph::detail {

/// Turns the picture that sf::Image read from a file upright, as the file's EXIF tag says. Phones store a portrait on
/// its side. The path is UTF-8.
void turn_upright(Logo& picture, const std::string& path);

}  // namespace sandglyph::detail
