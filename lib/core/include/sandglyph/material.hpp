#pragma once

#include <sandglyph/types.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace sandglyph {

/// Under rules other than `classic`, wall is called stone. The nature rules have more, which `MaterialTable` finds by
/// name.
enum class Material : std::uint8_t {
    empty,
    wall,
    sand,
    water,
    steam,
    fire,
    plant,
    smoke,
    lava,
    acid,
    wood,
    oil,
    glass,
    gunpowder,
    ice,
    seed
};

/// How a scene steps. Each has the materials of the one before, and more.
enum class Rules {
    classic,   ///< Wall, sand and water.
    lab,       ///< Adds steam, fire and plant, with exact timings.
    elements,  ///< Sixteen materials, with reactions by chance.
    nature,    ///< Three times as many, with heat and physics. A scene can add its own.
};

/// What lies outside the grid.
enum class Edges {
    closed,  ///< Wall.
    open,    ///< Nothing, beyond the bottom and the sides: what moves there is gone.
};

/// What a front end or a file needs to know of a material.
struct MaterialInfo {
    Material material = Material::empty;
    std::string_view name;
    char letter = '.';               ///< in the rows of a scene's file. It is '?' for one that needs a legend there.
    Colour colour;                   ///< of its lit surface, for a swatch
    bool moves = false;              ///< Only a material that moves can be poured by a Source, or shot by an Emitter.
    std::string_view description{};  ///< a line that says what it does, under the nature rules
};

/// A view of the materials that a scene can hold, in the order of their numbers. The first is `empty`.
class MaterialTable {
public:
    constexpr explicit MaterialTable(std::span<const MaterialInfo> rows) : rows_{rows} {}

    [[nodiscard]] auto begin() const { return rows_.begin(); }
    [[nodiscard]] auto end() const { return rows_.end(); }
    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] bool has(Material material) const { return static_cast<std::size_t>(material) < size(); }
    /// Throws Error if the table lacks the material.
    [[nodiscard]] const MaterialInfo& operator[](Material material) const;
    /// Finds a material by its name in either letter case, or returns null. "wall" and "stone" find the same one.
    [[nodiscard]] const MaterialInfo* find(std::string_view name) const;

private:
    std::span<const MaterialInfo> rows_;
};

/// What comes with a set of rules.
struct RulesInfo {
    MaterialTable materials;
    Size default_size;  ///< of a new scene, in cells
    int steps_per_second;
};

[[nodiscard]] RulesInfo describe(Rules rules);

}  // namespace sandglyph
