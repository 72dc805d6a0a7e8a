#pragma once

#include "grains/airborne_grains.hpp"
#include "ground/pile_light.hpp"
#include "world/world.hpp"

#include <optional>

namespace sandglyph::detail {

/// A World of any shape as a word's grains meet it: with shelves, hollows, water and other sand. It must carry colours.
class Terrain {
public:
    /// Grains roll to `slope` as they land. `light`, if there is one, is how they look once they have.
    explicit Terrain(World& world, float slope = 1, const PileLight* light = nullptr)
        : world_{world}, slope_{slope}, light_{light} {}

    [[nodiscard]] const World& world() const { return world_; }

    /// Cuts each grain's last move short where it met something.
    void stop(AirborneGrains& air) const;
    /// Moves the grains that have been stopped from the air into the world. Those with nowhere to lie are lost.
    void land(AirborneGrains& air);
    /// Puts a grain in a cell, or as near above as there is room. Returns false if there is none.
    bool lodge(Point cell, Colour colour);

    [[nodiscard]] Colour look_of(Point cell) const {
        return light_ != nullptr ? light_->lit(world_.colours()[cell], cell) : world_.colours()[cell];
    }
    void remove(Point cell) { world_.set(to_voxel(cell), {}); }

private:
    /// Nothing is above the grid, and the edges go on below it.
    [[nodiscard]] Material at(Point cell) const {
        return cell.y < 0 ? Material::empty
                          : world_.cells()[{cell.x, std::min(cell.y, world_.size().height)}].material();
    }
    [[nodiscard]] bool is_free(Point cell) const { return at(cell) == Material::empty; }
    void stop(AirborneGrains& air, std::size_t i) const;
    [[nodiscard]] int surface(int column, Point from) const;
    [[nodiscard]] std::optional<Point> room_near(Point cell) const;

    World& world_;
    float slope_;
    const PileLight* light_;
};

}  // namespace sandglyph::detail
