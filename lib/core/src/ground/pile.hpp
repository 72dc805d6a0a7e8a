#pragma once

#include <sandglyph/options.hpp>
#include "ground/dune.hpp"
#include "ground/slump.hpp"
#include "ground/terrain.hpp"

#include <cassert>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// An Effect's landed grains, which lie in a World. On a bare floor, a height field over that World makes landing
/// quick. A pile that the host has disturbed may have obstacles and hollows, so grains meet it as a Terrain.
/// Under a shape that stands on the ground they lie in a Dune instead, and the World stays empty.
class Pile {
public:
    /// Takes a grain that has left the pile, and lets it fall from its cell.
    using Drop = std::function<void(Point, Colour)>;

    /// The pile's World has the rows of the grid that are above the floor.
    Pile(Size grid, const Options& options);

    /// The floor stays where it is.
    void set_options(Size grid, const Options& options);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] std::size_t count() const { return dune_ ? dune_->count() : world_.count(Material::sand); }
    [[nodiscard]] Dune* dune() { return dune_ ? &*dune_ : nullptr; }
    [[nodiscard]] PileView view() const { return {world_, changed_, dune_ ? &*dune_ : nullptr}; }
    void mark_drawn() { changed_ = false; }
    /// Must follow a change through `terrain`, unless `settle` does.
    void mark_changed() { changed_ = had_sand_ = true; }

    // As a Ground, until it is disturbed.
    [[nodiscard]] Contact contact(const Grain& grain) const {
        return grain.position.y < resting_y(column_of(grain)) ? Contact::none : Contact::firm;
    }
    [[nodiscard]] Rebound rebound(const Grain& grain) const;
    bool deposit(const Grain& grain) { return add(column_of(grain), grain.colour, grain.tag); }
    /// A height field has no walls, and a grain below its surface lands on the next tick.
    static void collide(AirborneGrains& /*air*/) {}

    void disturb() { disturbed_ = true; }
    [[nodiscard]] bool is_disturbed() const { return disturbed_; }
    [[nodiscard]] Terrain terrain() {
        assert(disturbed_);
        return Terrain{world_, slope_, dune()};
    }

    [[nodiscard]] const std::vector<Rect>& obstacles() const { return obstacles_; }
    /// `areas` are in cells. Sand that is in their way is lifted onto them. Returns whether they differ from the last.
    bool set_obstacles(std::span<const Rect> areas, const Drop& drop);

    /// Plays one tick: sand with nothing under it is dropped, and the rest slumps. Returns whether any may still move.
    bool settle(const Drop& drop);

    /// Lifts a grain out and returns its colour. The rest stay as they are until `settle`.
    Colour take(Point cell);
    /// The top grain of some high column, by preference near `column`; none if no sand was found.
    [[nodiscard]] std::optional<Point> top_near(int column, std::uint32_t random_bits) const;
    /// Removes one tick's share of the sand, so that the pile is gone in a second or two.
    void drain();

    void clear();

private:
    [[nodiscard]] static int column_of(const Grain& grain) { return round_positive(grain.position.x); }
    /// The row of a column's top grain, or of the floor.
    [[nodiscard]] int surface(int column) const { return surface_[static_cast<std::size_t>(column)]; }
    [[nodiscard]] float resting_y(int column) const { return static_cast<float>(surface(column) - 1); }

    bool add(int column, Colour colour, std::uint32_t random_bits);
    void find_surface(int column);
    bool drop_unsupported(const Drop& drop);

    World world_;
    std::optional<Dune> dune_;
    std::vector<int> surface_;
    float slope_;
    Slump slump_;
    std::vector<Rect> obstacles_;
    bool disturbed_ = false;
    bool changed_ = false;
    bool reshaped_ = false;  ///< whether a grain was added or taken since the last `settle`
    bool had_sand_ = false;  ///< after the last `settle`
};

}  // namespace sandglyph::detail
