#pragma once

#include "base/array_2d.hpp"
#include "ground/ground.hpp"

#include <optional>

namespace sandglyph::detail {

/// A World of any shape as a word's grains meet it: with shelves, hollows, water and other sand. The World must carry
/// colours.
class Terrain {
public:
    /// Grains roll to `slope` as they land. If there is a `dune`, the word's grains lie in that instead.
    explicit Terrain(World& world, float slope = 1, Dune* dune = nullptr) : world_{world}, slope_{slope}, dune_{dune} {}

    [[nodiscard]] Dune* dune() const { return dune_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] float slope() const { return slope_; }

    // As a Ground.
    [[nodiscard]] Contact contact(const Grain& grain) const {
        const Point cell = cell_of(grain);
        if (cell.y >= world_.size().height) return Contact::soft;
        // A grain inside a wall falls out of it.
        if (!is_free(cell)) return at(cell) == Material::wall ? Contact::none : Contact::soft;
        const Material below = at({cell.x, cell.y + 1});
        if (grain.velocity.y < 0 || below == Material::empty) return Contact::none;
        return below == Material::water ? Contact::soft : Contact::firm;
    }
    [[nodiscard]] static Rebound rebound(const Grain& grain) { return {grain.position.y, 0}; }
    /// No grain waits for room: one with nowhere to lie, or below an open edge, is lost.
    bool deposit(const Grain& grain);
    void collide(AirborneGrains& air) const;
    /// Cuts one grain's last move short where it met something. It must end within the world's columns.
    void collide(Vec2& position, Vec2& move) const;

    /// Puts a grain in a cell, or as near above as there is room. Returns false if there is none.
    bool insert(Point cell, Colour colour);
    void remove(Point cell) { world_.set(to_voxel(cell), {}); }

private:
    [[nodiscard]] static Point cell_of(const Grain& grain) {
        return {round_to_int(grain.position.x), round_to_int(grain.position.y)};
    }
    /// Above the grid all is empty, and below it the bottom edge goes on.
    [[nodiscard]] Material at(Point cell) const {
        return cell.y < 0 ? Material::empty : world_.material_at(Point{cell.x, std::min(cell.y, world_.size().height)});
    }
    [[nodiscard]] bool is_free(Point cell) const { return at(cell) == Material::empty; }
    /// The row of the ground in a column, as a grain finds it that rolls there from the ground cell `from`.
    [[nodiscard]] int surface(int column, Point from) const;
    [[nodiscard]] std::optional<Point> free_cell_near(Point cell) const;

    World& world_;
    float slope_;
    Dune* dune_;
};

/// Lays a shape's grains on the floor at once, in about the heap that their fall would make. It costs far less than
/// playing that fall. A cell with no alpha has no grain.
void heap_up(Terrain& terrain, const Array2D<Colour>& shape);

}  // namespace sandglyph::detail
