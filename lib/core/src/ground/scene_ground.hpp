#pragma once

#include "ground/terrain.hpp"

#include <optional>

namespace sandglyph::detail {

/// A scene, as the ground for grains that are not of its cells' size. They become its sand, in their own colours and
/// with the area that they had.
class SceneGround {
public:
    explicit SceneGround(World& world);

    /// Follows a grain's move, in the scene's cells, and leaves it as sand where it first meets anything. Returns
    /// whether it did, or whether the grain has fallen past the scene and is lost.
    bool land(Vec2 from, Vec2 to, Colour colour, float area);

private:
    void deposit(Point middle, Colour colour, float area, std::uint32_t tag);
    /// The cell at which a grain comes to lie that is in sand or in a wall: the first above them. It is unset if the
    /// grain is nearer to the wall's underside, and so falls out of it.
    [[nodiscard]] std::optional<Point> way_up_from(Point cell) const;

    World& world_;
    Terrain terrain_;
};

}  // namespace sandglyph::detail
