#pragma once

#include "world/world.hpp"

#include <array>
#include <bit>

namespace sandglyph::detail {

/// What a cell is to the physics. What is held in place is solid.
enum class Matter : std::uint8_t { none, gas, liquid, powder, solid };

[[nodiscard]] constexpr Matter matter_of(Cell cell) {
    const MaterialRow& row = row_of(cell.material());
    if (cell.is(Material::empty)) return Matter::none;
    if (row.fixed() || cell.held()) return Matter::solid;
    return row.rolls() ? Matter::powder : (is_liquid(row.material) ? Matter::liquid : Matter::gas);
}

/// A flat World as the physics reads and writes it.
class MatterGrid {
public:
    explicit MatterGrid(World& world)
        : world_{world},
          bounds_{rect_of(world.size())},
          kinds_{world.rules() == Rules::lab ? lab_kinds : default_kinds},
          origin_{&world.cells()[{0, 0}]},
          stride_{world.cells().bounds().width()} {}

    [[nodiscard]] World& world() const { return world_; }
    [[nodiscard]] Rect bounds() const { return bounds_; }

    // These may be asked of cells up to one past the grid, which stand for its edges.
    [[nodiscard]] const Cell* row(int y) const { return origin_ + y * stride_; }
    [[nodiscard]] Cell at(Point cell) const { return row(cell.y)[cell.x]; }
    [[nodiscard]] Matter kind_of(Cell cell) const { return kinds_[std::bit_cast<std::uint8_t>(cell)]; }
    [[nodiscard]] Matter kind_at(Point cell) const { return kind_of(at(cell)); }
    [[nodiscard]] bool is_empty(Point cell) const { return at(cell) == Cell{}; }
    /// Whether a projectile can pass through.
    [[nodiscard]] bool is_open(Point cell) const { return kind_at(cell) <= Matter::gas; }
    [[nodiscard]] bool is_solid(Point cell) const { return kind_at(cell) == Matter::solid; }
    /// Whether a cell holds something that falls.
    [[nodiscard]] bool is_loose(Point cell) const { return !is_open(cell) && !is_solid(cell); }
    /// Whether what a cell holds makes way for a material, as air does, and oil for water.
    [[nodiscard]] bool yields_to(Point cell, Material material) const {
        return is_open(cell) || (kind_at(cell) == Matter::liquid &&
                                 row_of(at(cell).material()).motion.weight < row_of(material).motion.weight);
    }

    /// A particle's own colour, or `transparent` if it has none.
    [[nodiscard]] Colour colour_at(Point cell) const {
        const bool has_one = world_.carries_colours() && (world_.is_dyed(cell) || world_.holds_word_grain(cell));
        return has_one ? world_.colours()[cell] : transparent;
    }
    void put(Point cell, Cell particle, Colour colour = transparent) const {
        world_.set(to_voxel(cell), particle);
        if (world_.carries_colours()) world_.set_colour(cell, takes_dye(particle.material()) ? colour : transparent);
        if (world_.rules() == Rules::lab && lifespan_in_lab(particle.material()) > 0) world_.set_age(cell, 0);
    }

private:
    using Kinds = std::array<Matter, 256>;

    static constexpr Kinds default_kinds = for_each_cell_byte(matter_of);
    /// Under the lab rules, fire stays where it is.
    static constexpr Kinds lab_kinds =
        for_each_cell_byte([](Cell cell) { return cell.is(Material::fire) ? Matter::solid : matter_of(cell); });

    World& world_;
    Rect bounds_;
    const Kinds& kinds_;
    const Cell* origin_;
    std::ptrdiff_t stride_;
};

}  // namespace sandglyph::detail
