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

/// The elements and nature rules: the moves, then the conduction of heat, then the reactions.
class BlockStep {
public:
    static bool run(World& world);

private:
    template <typename Lanes>
    static void solve_tile(World& world, Voxel tile, const BlockRandom& random);
    template <typename Lanes>
    static bool solve_run(World& world, Voxel first, const BlockRandom& random, bool warm);
    /// Empties those of `cells` that lie past the open edges.
    static void drain(World& world, Cuboid cells);
};

class Conduction {
public:
    /// `offset` is that of the step's blocks.
    static void run(World& world, int offset);

private:
    /// Returns whether any heat is left in the run of blocks that starts at `first`.
    template <typename Lanes>
    static bool conduct_run(World& world, Point first, Heat fades_above);
};

class Reactions {
public:
    static void run(World& world, const BlockRandom& random);
    /// Lets only explosives react. That comes before the moves, which would let a lone flame rise away from them.
    static void light_explosives(World& world, const BlockRandom& random);

private:
    /// A cell, with its index in the planes.
    struct Site {
        Voxel position;
        std::ptrdiff_t index;
        const MaterialRow& row;
    };
    /// For each of `faces`, a bit for each reaction that the neighbour there can set off.
    using Meetings = std::array<std::uint32_t, 6>;

    Reactions(World& world, const BlockRandom& random, bool only_explosives);

    void react_all();
    template <typename Lanes>
    void search_tile(Voxel tile);
    /// A mask of the cells from `first` on that may have something to do.
    template <typename Lanes>
    [[nodiscard]] Mask candidates(std::ptrdiff_t first, bool warm) const;
    /// Notes what a cell does. Returns false if no random choice could have changed anything.
    bool react(Voxel position, std::ptrdiff_t index, bool known_to_change);
    /// Returns whether the cell changes.
    bool pass_heat(Voxel position, const ChangeOfState& change, std::uint32_t bits);
    [[nodiscard]] Meetings meetings_of(const Site& site) const;
    bool meet_neighbours(const Site& site, std::uint32_t bits);
    void note_reaction(Voxel position, Voxel other, const ReactionRow& reaction, std::uint32_t bits);
    void age(Voxel position, std::uint32_t bits);
    void note_change(Voxel position, Particle particle, std::uint32_t bits);
    /// What a reaction makes of a cell.
    [[nodiscard]] Particle product_of(Voxel position, const ReactionRow& reaction, std::uint32_t bits) const;
    /// Whether a particle becomes another material as a change of state does, or as a new thing.
    enum class Keeps : bool { nothing, heat_and_colour };
    [[nodiscard]] Particle turned(Particle old, Material material, Keeps keeps, std::uint32_t bits) const;
    void apply_pair(const PendingPair& pair);

    World& world_;
    const Pack& pack_;
    const BlockRandom& random_;
    bool only_explosives_;
    // The planes, from the grid's first cell on, and the offsets to the next row and the next slice.
    const Cell* cells_;
    const std::uint8_t* materials_;
    unsigned material_bits_;
    const Heat* heat_;  ///< null if there is none
    std::ptrdiff_t down_;
    std::ptrdiff_t back_;
};

/// Whether a cell's Behaviour has anything to act on. That depends only on the cell above it.
[[nodiscard]] bool wants_to_act(const World& world, Point cell, const MaterialRow& row);
/// Carries out a cell's Behaviour. `bits` are random.
void act(World& world, Point cell, std::uint32_t bits);

/// Lets a wet seed sprout, or a growing tip go on, and appends what that changes. `bits` are random.
void grow(const World& world, Voxel seed, std::uint32_t bits, std::vector<PendingChange>& changes);

}  // namespace sandglyph::detail
