#pragma once

#include "world/world.hpp"

namespace sandglyph::detail {

/// A flat World as the physics reads and writes it.
class MatterGrid {
public:
    explicit MatterGrid(World& world)
        : world_{world},
          pack_{world.pack()},
          bounds_{rect_of(world.size())},
          origin_{&world.cells()[{0, 0}]},
          stride_{world.cells().bounds().width()},
          materials_{world.material_bytes()},
          material_bits_{world.material_bits()} {}

    [[nodiscard]] World& world() const { return world_; }
    [[nodiscard]] const Pack& pack() const { return pack_; }
    [[nodiscard]] Rect bounds() const { return bounds_; }

    // These may be asked of cells up to one past the grid, which stand for its edges.
    [[nodiscard]] const Cell* row(int y) const { return origin_ + y * stride_; }
    /// A byte for each cell of a row, whose `material_bits` are its material.
    [[nodiscard]] const std::uint8_t* material_row(int y) const { return materials_ + y * stride_; }
    [[nodiscard]] unsigned material_bits() const { return material_bits_; }
    [[nodiscard]] Cell at(Point cell) const { return row(cell.y)[cell.x]; }
    [[nodiscard]] Material material_at(Point cell) const {
        return static_cast<Material>(material_row(cell.y)[cell.x] & material_bits_);
    }
    [[nodiscard]] const MaterialRow& row_at(Point cell) const { return pack_[material_at(cell)]; }
    [[nodiscard]] Particle particle_at(Point cell) const { return world_.particle_at(to_voxel(cell)); }
    [[nodiscard]] Matter kind_of(Particle particle) const { return pack_.matter_of(particle.cell); }
    [[nodiscard]] Matter kind_at(Point cell) const { return pack_.matter_of(at(cell)); }
    [[nodiscard]] bool is_empty(Point cell) const { return at(cell) == Cell{}; }
    /// Whether a projectile can pass through.
    [[nodiscard]] bool is_open(Point cell) const { return kind_at(cell) <= Matter::gas; }
    [[nodiscard]] bool is_solid(Point cell) const { return kind_at(cell) == Matter::solid; }
    /// Whether a cell holds something that falls.
    [[nodiscard]] bool is_loose(Point cell) const { return !is_open(cell) && !is_solid(cell); }
    /// Whether what a cell holds makes way for a material, as air does, and oil for water.
    [[nodiscard]] bool yields_to(Point cell, Material material) const {
        return is_open(cell) || (kind_at(cell) == Matter::liquid && row_at(cell).weight < pack_[material].weight);
    }

    /// Empties a cell, and returns what was in it.
    [[nodiscard]] Particle take(Point cell) const {
        const Particle particle = particle_at(cell);
        world_.put(to_voxel(cell), {});
        return particle;
    }
    void put(Point cell, Particle particle) const {
        if (particle.colour.a != 0 && !pack_.takes_dye(particle.material)) particle.colour = transparent;
        world_.put(to_voxel(cell), particle);
        if (world_.rules() == Rules::lab && lifespan_in_lab(particle.material) > 0) world_.set_age(cell, 0);
    }

private:
    World& world_;
    const Pack& pack_;
    Rect bounds_;
    const Cell* origin_;
    std::ptrdiff_t stride_;
    const std::uint8_t* materials_;
    unsigned material_bits_;
};

}  // namespace sandglyph::detail
