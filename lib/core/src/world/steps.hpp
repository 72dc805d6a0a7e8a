#pragma once

#include "world/block_random.hpp"
#include "world/world.hpp"

#include <array>
#include <optional>

// One step of each rule set, as `World::step` promises it. Only these classes move a World's cells directly.
namespace sandglyph::detail {

class ClassicStep {
public:
    static bool run(World& world);

private:
    /// Steps one row, and returns the cells that changed in it and in the row below.
    template <bool Rightward, typename Set>
    static Rect step_row(World& world, Set set, int y, const StepRandom& random);
    /// Steps one span of a row, and returns a mask of the columns that changed.
    template <bool Rightward, typename Set>
    static std::uint64_t step_span(World& world, Set set, Point corner, Cell* row, const StepRandom& random);
};

class LabStep {
public:
    static bool run(World& world);

private:
    static void react(World& world, const StepRandom& random);
    static void move(World& world, Point from, const StepRandom& random);
};

class ElementsStep {
public:
    static bool run(World& world);

private:
    template <typename Lanes>
    static void solve_tile(World& world, Voxel tile, const BlockRandom& random);
    template <typename Lanes>
    static bool solve_run(World& world, Voxel first, const BlockRandom& random);
    static void carry_colours(World& world, Point first, const std::array<std::uint64_t, 6>& swaps);
    /// Empties those of `cells` that lie past the open edges.
    static void drain(World& world, Cuboid cells);
};

/// The second half of an ElementsStep.
class Reactions {
public:
    static void run(World& world, const BlockRandom& random);
    /// Lets only gunpowder react. That comes before the moves, which would let a lone flame rise away from it.
    static void light_gunpowder(World& world, const BlockRandom& random);

private:
    static void react(World& world, const BlockRandom& random, std::optional<Material> only);
    [[nodiscard]] static bool anything_can_react(const World& world);
    template <typename Lanes>
    static void find_changes(World& world, Voxel tile, const BlockRandom& random, std::optional<Material> only);
    /// What a cell becomes, which may be what it already is. Returns nothing if no random choice could change it.
    [[nodiscard]] static std::optional<Cell> outcome_of(const World& world, Voxel position, const BlockRandom& random);
};

/// Lets a wet seed sprout, or a growing tip go on, and appends what that changes. `bits` are random.
void grow(const World& world, Voxel seed, std::uint32_t bits, std::vector<PendingChange>& changes);

}  // namespace sandglyph::detail
