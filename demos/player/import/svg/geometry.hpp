#pragma once

#include "base/vec2.hpp"
#include "import/svg/document.hpp"

#include <optional>

// Where an element is, and how large. Percentages are of `viewport`.
namespace sandglyph::player::svg {

struct Transform {
    std::string list;  ///< as SVG 1.1 writes it
    float scale = 1;   ///< by how much it multiplies lengths, on average
    bool turns = false;
};

/// Returns an element's own transform. Throws Error for one in 3D, or about another point than the origin.
[[nodiscard]] Transform plain_transform(const Values& style, Vec2 viewport);

/// Returns the attributes that are not styles or links, with any geometry that CSS gives, and with lengths in pixels.
[[nodiscard]] Values plain_attributes(const Element& element, const Values& style);

/// Returns the size of a `viewBox`, or nothing if there is none.
[[nodiscard]] std::optional<Vec2> view_size(const Values& attributes);

}  // namespace sandglyph::player::svg
