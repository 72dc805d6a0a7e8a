#pragma once

#include "app/image/image.hpp"
#include "settings/named_values.hpp"

#include <sandglyph/text.hpp>

#include <emscripten/val.h>

#include <memory>
#include <string>
#include <vector>

// Values on their way between C++ and TypeScript.
namespace sandglyph::web {

using emscripten::val;

/// Reads an array of pairs of strings.
[[nodiscard]] std::vector<detail::NamedValue> to_named_values(const val& pairs);
[[nodiscard]] val to_pairs(const std::vector<detail::NamedValue>& values);

/// Copies an ImageData. Throws Error if it is past the limit of a logo.
[[nodiscard]] std::shared_ptr<const Logo> to_logo(const val& image_data, std::string name);
/// Makes an ImageData that looks into the module's memory, and so is valid only until more is allocated.
[[nodiscard]] val view_as_image_data(Size size, std::span<const Colour> pixels);
[[nodiscard]] val to_image_data(const app::Image& image);

[[nodiscard]] std::string to_css(Colour colour);

}  // namespace sandglyph::web
