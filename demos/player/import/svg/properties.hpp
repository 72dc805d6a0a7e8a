#pragma once

#include "import/svg/document.hpp"

#include <string>
#include <string_view>

// The CSS properties that change how SVG is drawn. Any other has no effect in a browser either.
namespace sandglyph::player::svg {

[[nodiscard]] bool is_presentation_attribute(std::string_view name);

/// Sets a property, or those that a shorthand stands for.
void declare(Values& style, std::string name, std::string value);

/// Returns an element's own properties and those that it inherits, with no variables and with the font's size in
/// pixels. Throws Error for one that is not drawn.
[[nodiscard]] Values computed_style(const Element& element, const Values& parent_style);

/// Returns an element's computed style where it stands in the file.
[[nodiscard]] Values style_in_place(const Element& element);

[[nodiscard]] float font_size_of(const Values& style);

/// Throws Error if a style sets text in a way that is not drawn.
void check_text_style(const Values& style);

/// Rewrites the kinds of stroke that librsvg lacks. `scale` is how many of the page's pixels are in one unit.
void make_stroke_plain(Values& style, const Element& element, float scale);

/// Writes the `style` attribute, with the properties that librsvg draws. Throws Error for a value that it does not.
[[nodiscard]] std::string style_attribute(const Values& style);

}  // namespace sandglyph::player::svg
