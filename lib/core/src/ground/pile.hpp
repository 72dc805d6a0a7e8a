#pragma once

#include "ground/ground.hpp"
#include "ground/slump.hpp"

#include <sandglyph/options.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// Landed grains on a bare floor. They lie in a World, and a height field over it makes landing quick.
class Pile {
public:
    /// The pile's World has the rows of the grid that are above the floor.
    Pile(Size grid, const Options& options);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] std::size_t count() const { return world_.count(Material::sand); }
    [[nodiscard]] PileView view() const { return {world_, changed_}; }
    void mark_drawn() { changed_ = false; }

    // As a Ground.
    [[nodiscard]] Contact contact(const Grain& grain) const {
        return grain.position.y < resting_y(column_of(grain)) ? Contact::none : Contact::firm;
    }
    [[nodiscard]] Rebound rebound(const Grain& grain) const;
    bool deposit(const Grain& grain) { return add(column_of(grain), grain.colour, grain.tag); }
    /// A height field has no walls, and a grain below its surface lands on the next tick.
    static void collide(AirborneGrains& /*air*/) {}

    /// Runs the sand rule for one tick. Returns whether the pile looks different since the last call.
    bool slump();
    /// Lifts a grain out and returns its colour. The rest stay as they are until `slump`.
    Colour take(Point cell);
    /// The top grain of some high column, by preference near `column`; none if the pile is empty.
    [[nodiscard]] std::optional<Point> top_near(int column, std::uint32_t random_bits) const;
    void clear();

private:
    [[nodiscard]] static int column_of(const Grain& grain) { return round_positive(grain.position.x); }
    /// The row of a column's top grain, or of the floor.
    [[nodiscard]] int surface(int column) const { return surface_[static_cast<std::size_t>(column)]; }
    [[nodiscard]] float resting_y(int column) const { return static_cast<float>(surface(column) - 1); }
    bool add(int column, Colour colour, std::uint32_t random_bits);
    void find_surface(int column);

    World world_;
    std::vector<int> surface_;
    float slope_;
    Slump slump_;
    bool changed_ = false;
    bool reshaped_ = false;  ///< whether a grain was added or taken since the last `slump`
};

}  // namespace sandglyph::detail
