#pragma once

#include "base/array_2d.hpp"
#include "base/voxels.hpp"
#include "world/active_spans.hpp"
#include "world/active_tiles.hpp"
#include "world/cell.hpp"
#include "world/pack.hpp"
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

struct PendingChange {
    Voxel position;
    Particle particle;
};

/// A reaction that changes a neighbour too. It takes place only if neither cell has changed its material since.
struct PendingPair {
    Voxel position;
    Voxel other;
    Material material;
    Material other_material;
    const ReactionRow* reaction;
    std::uint32_t bits;
};

/// What the reactions leave for the physics to do.
struct Outbreaks {
    struct Ignition {
        Point cell;
        int blast;
    };
    std::vector<Ignition> ignitions;  ///< explosives that have caught fire
    std::vector<Point> sparks;        ///< flames that are to be thrown
    std::vector<Point> rubble;        ///< what has set solid with nothing to lie on
};

/// A grid of materials that steps by one rule set. It is the sandbox, and it is the effect's pile. Beside the cells it
/// keeps planes of their materials, heat and colours, each only if it needs it.
class World {
public:
    /// With a `depth`, the world is a box of that many slices, and its rules must be `elements`.
    World(Size size, std::uint64_t seed, SharedPack pack = classic_pack(), int depth = 0);

    /// A copy of this flat world with other materials. `renumbered` gives the new number of each old one. Under the
    /// same rules the cells keep their states and heat, and otherwise they start afresh.
    [[nodiscard]] World with_pack(SharedPack pack, std::span<const Material> renumbered) const;

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] Cuboid bounds() const { return {rect_of(size_), 0, std::max(depth_, 1)}; }
    [[nodiscard]] Rules rules() const { return rules_; }
    [[nodiscard]] const Pack& pack() const { return *pack_; }
    [[nodiscard]] const SharedPack& shared_pack() const { return pack_; }
    /// The array of cells. It reaches at least one cell past the grid, where it holds what the edges stand for. A box's
    /// further slices lie below the first.
    [[nodiscard]] const Array2D<Cell>& cells() const { return cells_; }
    [[nodiscard]] Point position_of(Voxel cell) const { return {cell.x, cell.y + cell.z * (size_.height + 2)}; }
    [[nodiscard]] Cell at(Voxel cell) const { return cells_[position_of(cell)]; }
    /// The arrays of materials and of heat are empty unless the pack is wide, or has heat.
    [[nodiscard]] const Array2D<Material>& materials() const { return materials_; }
    [[nodiscard]] const Array2D<Heat>& heat() const { return heat_; }
    /// A plane from the grid's first cell on, whose `material_bits` are the materials in any pack.
    [[nodiscard]] const std::uint8_t* material_bytes() const {
        return static_cast<const std::uint8_t*>(is_wide_ ? static_cast<const void*>(&materials_[{0, 0}])
                                                         : &cells_[{0, 0}]);
    }
    [[nodiscard]] unsigned material_bits() const { return is_wide_ ? max_materials - 1 : Cell::kinds - 1; }
    [[nodiscard]] Material material_at(Point cell) const { return is_wide_ ? materials_[cell] : cells_[cell].kind(); }
    [[nodiscard]] Material material_at(Voxel cell) const { return material_at(position_of(cell)); }
    [[nodiscard]] const MaterialRow& row_at(Voxel cell) const { return pack()[material_at(cell)]; }
    [[nodiscard]] Heat heat_at(Point cell) const { return is_wide_ ? heat_[cell] : Heat{0}; }
    [[nodiscard]] Particle particle_at(Voxel cell) const {
        const Point at = position_of(cell);
        const bool has_colour = carries_colours() && (is_dyed(at) || holds_word_grain(at));
        return {cells_[at], material_at(at), heat_at(at), has_colour ? colours_[at] : transparent};
    }
    /// Whether any cell may be off the room's temperature.
    [[nodiscard]] bool any_warm() const { return warm_tiles_.any(); }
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
    /// With physics, the rules move a liquid only straight down, and note outbreaks.
    void set_physics(bool on);
    /// Returns those, and forgets them.
    [[nodiscard]] Outbreaks take_outbreaks() { return std::exchange(outbreaks_, {}); }

    /// Whether a step might move anything in a row of a flat grid.
    [[nodiscard]] bool row_is_awake(int y) const {
        return has_blocks_ ? active_tiles_.any_in_row(y) : active_spans_.any_in_row(y);
    }
    /// Whether a step might move anything.
    [[nodiscard]] bool awake() const { return has_blocks_ ? active_tiles_.any() : active_spans_.any(); }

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
        const Material material = material_at(position);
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

    /// A new particle. A powder gets a shade, from some random bits, with the bit clear that the block rules use for
    /// rolling.
    [[nodiscard]] Particle particle(Material material, std::uint32_t bits) const {
        if (!pack()[material].is_powder()) return pack().fresh(material);
        return pack().particle(material, bits % Cell::shades & ~(has_blocks_ ? Cell::rolling_state : 0));
    }
    [[nodiscard]] Particle particle(Material material, Voxel position, const StepRandom& random) const {
        return particle(material, pack()[material].is_powder() ? random.shade(position) : 0);
    }
    /// The particle's colour is kept only if colours are carried.
    void put(Voxel position, Particle particle);
    /// These two are only for a cell whose kind is its material.
    void set(Voxel position, Cell cell) { put(position, {cell, cell.kind()}); }
    void set(Point position, Cell cell, Colour colour) { put(to_voxel(position), {cell, cell.kind(), 0, colour}); }
    /// The pack must have heat.
    void set_heat(Point position, Heat heat);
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
    friend class BlockStep;
    friend class Conduction;
    friend class Reactions;

    /// Writes a cell to every plane, and keeps the counts in step.
    void write(Point in_array, Particle particle);
    /// Wakes whatever a change to `length` cells of a row may set moving.
    void wake(Voxel first, int length);
    void wake_all();
    /// Empties a cell that lies past an open edge.
    void lose(Point in_array);
    void count_as_lost(Material material, std::size_t particles);
    void forget_moves(int y, Rect changed) {
        if (changed.empty()) return;
        for (Cell& cell : cells_.row(y, changed.left, changed.right)) cell.forget_move();
    }
    void apply_pending_changes();

    Size size_;
    int depth_;
    SharedPack pack_;
    // These three are the pack's, kept here since every write asks for them.
    Rules rules_;
    bool has_blocks_;
    bool is_wide_;
    std::uint64_t seed_;
    std::uint64_t step_number_ = 0;
    bool open_ = false;
    bool reacts_ = true;
    bool has_physics_ = false;
    Array2D<Cell> cells_;
    Array2D<Material> materials_;
    Array2D<Heat> heat_;
    Array2D<Colour> colours_;
    Array2D<std::uint8_t> ages_;
    Rect used_;
    std::array<std::size_t, max_materials> counts_{};
    std::size_t held_ = 0;
    ActiveSpans active_spans_;
    ActiveTiles active_tiles_;
    ActiveTiles warm_tiles_;  ///< those that may hold heat. They cost no moves, so a hot rock at rest is cheap.
    // The results of this step's reactions, in the order in which they are applied.
    std::vector<PendingChange> pending_changes_;
    std::vector<PendingPair> pending_pairs_;
    std::vector<std::pair<Point, Material>> pending_actors_;  ///< cells with a Behaviour
    Outbreaks outbreaks_;
};

}  // namespace sandglyph::detail
