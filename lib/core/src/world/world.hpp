#pragma once

#include "base/array_2d.hpp"
#include "base/voxels.hpp"
#include "world/active_spans.hpp"
#include "world/active_tiles.hpp"
#include "world/cell.hpp"
#include "world/materials.hpp"
#include "world/step_random.hpp"

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace sandglyph::detail {

/// How many steps steam lasts under the lab rules, or a plant next to fire. Nothing else ages.
[[nodiscard]] constexpr int lifespan_in_lab(Material material) {
    if (material == Material::steam) return 180;
    return material == Material::plant ? 15 : 0;
}

[[nodiscard]] constexpr Cell with_full_life(Material material) {
    return Cell{material, row_of(material).free.ages > 0 ? Cell::full_life : 0};
}

/// Whether a material keeps a colour of its own. The classic rules carry colours only with sand.
[[nodiscard]] constexpr bool takes_dye(Material material) {
    return material == Material::sand || (material != Material::empty && row_of(material).fixed());
}

/// A particle's own colour, as a World keeps it. Its alpha names the material, so a colour that is left behind in a
/// cell is not taken for the next particle's. A word's grain has an alpha of 255.
[[nodiscard]] constexpr Colour dye(Colour colour, Material material) {
    return {colour.r, colour.g, colour.b, static_cast<std::uint8_t>(material)};
}

struct PendingChange {
    Voxel position;
    Cell cell;
};

/// A grid of materials that steps by one rule set. It is the sandbox, and it is the effect's pile.
class World {
public:
    /// With a `depth`, the world is a box of that many slices, and its rules must be `elements`.
    World(Size size, std::uint64_t seed, Rules rules = Rules::classic, int depth = 0);

    /// A copy of this flat world under other rules, which must have all its materials.
    [[nodiscard]] World with_rules(Rules rules) const;

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] Cuboid bounds() const { return {rect_of(size_), 0, std::max(depth_, 1)}; }
    [[nodiscard]] Rules rules() const { return rules_; }
    /// The array of cells. It reaches at least one cell past the grid, where it holds what the edges stand for. A box's
    /// further slices lie below the first.
    [[nodiscard]] const Array2D<Cell>& cells() const { return cells_; }
    [[nodiscard]] Point position_of(Voxel cell) const { return {cell.x, cell.y + cell.z * (size_.height + 2)}; }
    [[nodiscard]] Cell at(Voxel cell) const { return cells_[position_of(cell)]; }
    /// The particles' colours. The array is empty unless colours are carried, and an empty cell's colour means nothing.
    [[nodiscard]] const Array2D<Colour>& colours() const { return colours_; }
    /// A rectangle that holds every cell that has been filled since the world was last cleared.
    [[nodiscard]] Rect used() const { return used_; }
    [[nodiscard]] std::size_t count(Material material) const { return counts_.at(static_cast<std::size_t>(material)); }
    [[nodiscard]] bool any_held() const { return held_ > 0; }

    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    void set_seed(std::uint64_t seed) { seed_ = seed; }
    [[nodiscard]] std::uint64_t step_number() const { return step_number_; }
    void set_step_number(std::uint64_t number) { step_number_ = number; }
    /// The random choices of the next step.
    [[nodiscard]] StepRandom random() const { return {seed_, step_number_}; }
    [[nodiscard]] Edges edges() const { return open_ ? Edges::open : Edges::closed; }
    void set_edges(Edges edges);
    /// Turns the reactions off. That leaves only the moves, which conserve matter.
    void stop_reactions() { reacts_ = false; }
    [[nodiscard]] bool reacts() const { return reacts_; }

    [[nodiscard]] bool has_physics() const { return has_physics_; }
    /// With physics, the rules move a liquid only straight down, and note where gunpowder catches fire.
    void set_physics(bool on);
    /// Returns those places, and forgets them.
    [[nodiscard]] std::vector<Point> take_ignited() { return std::exchange(ignited_, {}); }

    /// Whether a step might move anything in a row of a flat grid.
    [[nodiscard]] bool row_is_awake(int y) const {
        return rules_ == Rules::elements ? active_tiles_.any_in_row(y) : active_spans_.any_in_row(y);
    }
    /// Whether a step might move anything.
    [[nodiscard]] bool awake() const { return rules_ == Rules::elements ? active_tiles_.any() : active_spans_.any(); }

    [[nodiscard]] bool carries_colours() const { return !colours_.values().empty(); }
    /// Lets each particle carry a colour from now on. A box cannot.
    void carry_colours();
    void drop_colours() { colours_ = {}; }
    [[nodiscard]] bool any_dyed() const;
    /// Whether a cell holds sand that belongs to a word. Colours must be carried.
    [[nodiscard]] bool holds_word_grain(Point position) const {
        return cells_[position].is(Material::sand) && colours_[position].a == 255;
    }
    /// Whether a cell's particle has a colour of its own, and belongs to no word. Colours must be carried.
    [[nodiscard]] bool is_dyed(Point position) const {
        const Material material = cells_[position].material();
        return material != Material::empty && colours_[position].a == dye({}, material).a;
    }
    /// Calls `visit(cell)` for each cell that holds a word's grain, row by row from the top.
    template <typename Visit>
    void for_each_word_grain(Visit&& visit) const {
        if (count(Material::sand) == 0) return;
        for_each_point(used_, [&](Point position) {
            if (holds_word_grain(position)) visit(position);
        });
    }

    /// A new particle for a cell. A powder gets a random shade, with the bit clear that the elements rules use for
    /// rolling.
    [[nodiscard]] Cell particle(Material material, Voxel position, const StepRandom& random) const {
        if (!row_of(material).rolls()) return with_full_life(material);
        return Cell{material, random.shade(position) & ~(rules_ == Rules::elements ? Cell::rolling_state : 0)};
    }
    void set(Voxel position, Cell cell);
    void set(Point position, Cell cell, Colour colour);
    /// Changes only a colour, which wakes nothing.
    void set_colour(Point position, Colour colour) { colours_[position] = colour; }
    /// Puts a new particle into each of `length` cells of a row. It is much quicker than as many calls of `set`.
    void set_run(Voxel first, int length, Material material);
    /// `age` and `set_age` are only for the lab rules, and for a material that has a lifespan.
    [[nodiscard]] int age(Point position) const { return ages_[position]; }
    void set_age(Point position, int age);
    /// Empties a flat grid and goes back to step 0.
    void clear();
    /// Takes one step. If it returns false, nothing moved. Under the classic rules, true also means that something did.
    bool step();

private:
    friend class ClassicStep;
    friend class LabStep;
    friend class ElementsStep;
    friend class Reactions;

    /// Writes a cell, and keeps the counts and the cell's colour and age in step.
    void write(Point in_array, Cell cell);
    /// Wakes whatever a change to `length` cells of a row may set moving.
    void wake(Voxel first, int length);
    void wake_all();
    /// Empties a cell that lies past an open edge.
    void lose(Cell& cell);
    void count_as_lost(Material material, std::size_t particles);
    void forget_moves(int y, Rect changed);
    void apply_pending_changes();

    Size size_;
    int depth_;
    Rules rules_;
    std::uint64_t seed_;
    std::uint64_t step_number_ = 0;
    bool open_ = false;
    bool reacts_ = true;
    bool has_physics_ = false;
    Array2D<Cell> cells_;
    Array2D<Colour> colours_;
    Array2D<std::uint8_t> ages_;
    Rect used_;
    std::array<std::size_t, materials.size()> counts_{};
    std::size_t held_ = 0;
    ActiveSpans active_spans_;
    ActiveTiles active_tiles_;
    std::vector<PendingChange> pending_changes_;  ///< the results of this step's reactions
    std::vector<Point> ignited_;
};

}  // namespace sandglyph::detail
