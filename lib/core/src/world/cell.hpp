#pragma once

#include <sandglyph/material.hpp>

#include <array>
#include <cstdint>

namespace sandglyph::detail {

/// One byte, which is all that the moves read: a kind, and four bits of state. The three low bits of the state are the
/// shade of a grain, the life left to something that ages, or a creature's heading. The highest marks a cell that has
/// moved in this step, or under the block rules one that is held in place.
///
/// In a pack of up to sixteen materials, the kind is the material. In a larger one it is a way of moving, but empty,
/// wall, sand and water are still kinds of their own.
class Cell {
public:
    static constexpr unsigned kinds = 16;
    static constexpr unsigned states = 16;
    static constexpr unsigned shades = 8;
    static constexpr unsigned full_life = 7;
    static constexpr unsigned held_state = 8;
    /// Under the block rules, the lowest bit of a grain's shade says that it is rolling.
    static constexpr unsigned rolling_state = 1;

    constexpr Cell() = default;
    constexpr explicit Cell(Material kind, unsigned state = 0)
        : bits_{static_cast<std::uint8_t>(static_cast<unsigned>(kind) | state << 4U)} {}

    [[nodiscard]] constexpr Material kind() const { return static_cast<Material>(bits_ & 0x0fU); }
    [[nodiscard]] constexpr bool is(Material wanted) const { return kind() == wanted; }
    [[nodiscard]] constexpr unsigned state() const { return bits_ >> 4U; }
    [[nodiscard]] constexpr unsigned shade() const { return state() % shades; }
    [[nodiscard]] constexpr unsigned life() const { return shade(); }
    [[nodiscard]] constexpr bool moved() const { return (bits_ & moved_bit) != 0; }
    [[nodiscard]] constexpr bool held() const { return moved(); }

    constexpr void mark_moved() { bits_ |= moved_bit; }
    constexpr void forget_move() { bits_ &= moved_bit - 1; }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    static constexpr std::uint8_t moved_bit = 0x80;

    std::uint8_t bits_ = 0;
};

/// A temperature, in eighths of a degree above the room's. A scene at rest thus holds only zeros.
using Heat = std::int16_t;

inline constexpr int room_temperature = 20;
inline constexpr int heat_per_degree = 8;
inline constexpr int min_temperature = -273;
inline constexpr int max_temperature = 3000;
inline constexpr Heat min_heat = (min_temperature - room_temperature) * heat_per_degree;
inline constexpr Heat max_heat = (max_temperature - room_temperature) * heat_per_degree;

[[nodiscard]] constexpr Heat clamped_heat(int heat) {
    return static_cast<Heat>(heat < min_heat ? min_heat : (heat > max_heat ? max_heat : heat));
}

/// All that a cell holds, and takes with it when it moves or flies.
struct Particle {
    Cell cell{};
    Material material = Material::empty;
    Heat heat = 0;
    Colour colour = transparent;  ///< its own, as `dye` gives it, or none

    [[nodiscard]] constexpr Particle in_state(unsigned state) const {
        return {Cell{cell.kind(), state}, material, heat, colour};
    }

    friend constexpr bool operator==(const Particle&, const Particle&) = default;
};

/// A particle's own colour, as a World keeps it. Its alpha names the material, so a colour that is left behind in a
/// cell is not taken for the next particle's. A word's grain has an alpha of 255.
[[nodiscard]] constexpr Colour dye(Colour colour, Material material) {
    return {colour.r, colour.g, colour.b, static_cast<std::uint8_t>(material)};
}

/// A table of `value_of(cell)`, by the byte that the cell is.
template <typename ValueOf>
[[nodiscard]] constexpr auto for_each_cell_byte(ValueOf&& value_of) {
    std::array<decltype(value_of(Cell{})), 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte)
        table[byte] = value_of(Cell{static_cast<Material>(byte & 0xfU), byte >> 4U});
    return table;
}

}  // namespace sandglyph::detail
