#pragma once

#include "base/plane.hpp"
#include "world/cell.hpp"
#include "world/chance.hpp"
#include "world/materials.hpp"
#include "world/wakefulness.hpp"

#include <array>
#include <cstdint>

namespace sandglyph::detail {

/// A grid of materials that steps by the classic rules. It is the sandbox, and it is the effect's pile.
class World {
public:
    /// Whether each particle carries a full colour with it, as a word's grains do.
    enum class Colours { none, carried };

    World(Size size, std::uint64_t seed, Colours colours = Colours::none);

    [[nodiscard]] Size size() const { return size_; }
    /// Reaches at least one cell past the grid, where it holds what the edges stand for.
    [[nodiscard]] const Plane<Cell>& cells() const { return cells_; }
    /// Only if colours are carried. An empty cell's has no meaning.
    [[nodiscard]] const Plane<Colour>& colours() const { return colours_; }
    /// Holds every cell that has been filled since the world was last cleared.
    [[nodiscard]] Rect used() const { return used_; }
    [[nodiscard]] std::size_t count(Material material) const { return counts_[static_cast<std::size_t>(material)]; }

    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    void set_seed(std::uint64_t seed) { seed_ = seed; }
    [[nodiscard]] std::uint64_t step_number() const { return step_number_; }
    void set_step_number(std::uint64_t number) { step_number_ = number; }
    /// Of the next step.
    [[nodiscard]] Chance chance() const { return {seed_, step_number_}; }
    [[nodiscard]] Edges edges() const { return open_ ? Edges::open : Edges::closed; }
    void set_edges(Edges edges);

    /// Whether a step might move anything.
    [[nodiscard]] bool awake() const { return wakefulness_.any(); }

    void set_colours(Colours colours);
    /// Whether a cell holds sand that was given a colour, as a word's is. Colours must be carried.
    [[nodiscard]] bool is_coloured(Point place) const {
        return cells_[place].is(Material::sand) && colours_[place].a != 0;
    }
    /// Calls `visit(cell)` for each such cell, row by row from the top.
    template <typename Visit>
    void for_each_coloured(Visit&& visit) const {
        if (count(Material::sand) == 0) return;
        for_each_point(used_, [&](Point place) {
            if (is_coloured(place)) visit(place);
        });
    }

    void set(Point place, Cell cell);
    void set(Point place, Cell cell, Colour colour);
    /// Empties the grid and goes back to step 0.
    void clear();
    /// Visits the rows from the bottom up, left to right on even steps. Returns whether anything moved.
    bool step();

private:
    /// Each returns the cells of the two rows that it changed.
    template <bool Rightward, typename Tag>
    Rect step_row(Tag tag, int y, const Chance& chance);
    template <bool Rightward, typename Tag>
    std::uint64_t step_span(Tag tag, Point corner, Cell* row, const Chance& chance);
    void lose(Material material, std::size_t particles);
    void forget_moves(int y, Rect changed);

    Size size_;
    std::uint64_t seed_;
    std::uint64_t step_number_ = 0;
    bool open_ = false;
    Plane<Cell> cells_;
    Plane<Colour> colours_;
    Rect used_;
    std::array<std::size_t, materials.size()> counts_{};
    Wakefulness wakefulness_;
};

}  // namespace sandglyph::detail
