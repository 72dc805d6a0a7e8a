#pragma once

#include <sandglyph/material.hpp>

#include <cstdint>

namespace sandglyph::detail {

/// One byte: a material, the shade that a grain of sand keeps for life, and whether it has moved in this step.
class Cell {
public:
    static constexpr unsigned shades = 8;

    constexpr Cell() = default;
    constexpr explicit Cell(Material material, unsigned shade = 0)
        : bits_{static_cast<std::uint8_t>(static_cast<unsigned>(material) |
                                          (material == Material::sand ? shade % shades << 4U : 0))} {}

    [[nodiscard]] constexpr Material material() const { return static_cast<Material>(bits_ & 0x0fU); }
    [[nodiscard]] constexpr bool is(Material kind) const { return material() == kind; }
    [[nodiscard]] constexpr unsigned shade() const { return (bits_ >> 4U) % shades; }
    [[nodiscard]] constexpr bool moved() const { return (bits_ & moved_bit) != 0; }

    constexpr void mark_moved() { bits_ |= moved_bit; }
    constexpr void forget_move() { bits_ &= moved_bit - 1; }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    static constexpr std::uint8_t moved_bit = 0x80;

    std::uint8_t bits_ = 0;
};

}  // namespace sandglyph::detail
