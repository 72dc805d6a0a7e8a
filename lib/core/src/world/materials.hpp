#pragma once

#include <sandglyph/material.hpp>
#include <sandglyph/types.hpp>

#include <array>
#include <string_view>

namespace sandglyph::detail {

struct MaterialRow {
    Material material;
    std::string_view name;
    char letter;  ///< in a scene's rows
    Colour lit;   ///< at the surface
    Colour deep;  ///< far below it
    bool pours;   ///< whether a source can hold it
};

/// In the order of the enumeration.
inline constexpr auto materials = std::to_array<MaterialRow>({
    {Material::empty, "empty", '.', {13, 14, 26}, {36, 26, 30}, false},
    {Material::wall, "wall", '#', {112, 108, 124}, {58, 55, 70}, false},
    {Material::sand, "sand", 's', {246, 204, 134}, {168, 98, 50}, true},
    {Material::water, "water", 'w', {62, 176, 216}, {14, 52, 116}, true},
});

[[nodiscard]] constexpr const MaterialRow& row_of(Material material) {
    return materials[static_cast<std::size_t>(material)];
}

}  // namespace sandglyph::detail
