#pragma once

#include "ground/terrain.hpp"

#include <functional>
#include <optional>

namespace sandglyph::detail {

/// Scales and shifts positions, each axis by itself.
struct Placement {
    Vec2 scale{1, 1};
    Vec2 shift{};

    [[nodiscard]] Vec2 scaled(Vec2 move) const { return {scale.x * move.x, scale.y * move.y}; }
    [[nodiscard]] Vec2 operator()(Vec2 position) const {
        return {scaled(position).x + shift.x, scaled(position).y + shift.y};
    }
    [[nodiscard]] Placement inverse() const {
        return {{1 / scale.x, 1 / scale.y}, {-shift.x / scale.x, -shift.y / scale.y}};
    }
    /// The placement that applies `first`, and then this one.
    [[nodiscard]] Placement after(Placement first) const { return {scaled(first.scale), (*this)(first.shift)}; }
};

/// A scene, as the ground for grains that are not of its cells' size. They become its sand, in their own colours and
/// with the area that they had. A grain that is beside the scene is lost.
class SceneGround {
public:
    using Dye = std::function<Colour(Colour)>;

    /// `to_scene` takes a grain's position to the scene's cells. `dye` may be empty, or gives the colour of its sand.
    SceneGround(World& world, Placement to_scene, Dye dye);

    // As a Ground.
    [[nodiscard]] Contact contact(const Grain& grain) const;
    [[nodiscard]] static Rebound rebound(const Grain& grain) { return Terrain::rebound(grain); }
    bool deposit(const Grain& grain);
    void collide(AirborneGrains& air) const;

private:
    [[nodiscard]] Grain in_scene(Grain grain) const;
    /// Whether a position in the scene's cells is in one of its columns, or is kept there by a closed edge.
    [[nodiscard]] bool keep_in_columns(Vec2& position, Vec2 move) const;

    /// The cell at which a grain comes to lie that is in sand or in a wall: the first above them. It is unset if the
    /// grain is nearer to the wall's underside, and so falls out of it.
    [[nodiscard]] std::optional<Point> way_up_from(Point cell) const;

    World& world_;
    Terrain terrain_;
    Placement to_scene_;
    Placement from_scene_;
    Dye dye_;
};

}  // namespace sandglyph::detail
