#pragma once

#include "scene/internals.hpp"
#include "world/block_random.hpp"

#include <utility>

namespace test {

using namespace sandglyph;
using namespace sandglyph::detail;

/// The elements rules, a block and then a cell at a time, with nothing skipped and with no sources. This reference
/// shares only BlockRandom and the materials' rows with the real World.
class PlainElements {
public:
    explicit PlainElements(const Scene& scene) : PlainElements{SceneInternals::world(scene)} {}

    [[nodiscard]] Cell at(Voxel position) const {
        if (contains(grid_, position)) return cells_[index_in(grid_, position)];
        return Cell{open_ && position.y >= 0 ? Material::empty : Material::wall};
    }

    void step() {
        const BlockRandom random{seed_, step_++, box_};
        const Voxel stride = Voxel{1, 2, 1} + random.across;
        const int offset = random.offset;
        for (int z = -offset * random.across.z; z < grid_.back; z += stride.z) {
            for (int y = -offset; y < grid_.face.bottom; y += stride.y) {
                for (int x = -offset * random.across.x, number = 0; x < grid_.face.right; x += stride.x, ++number) {
                    const auto samples = random.samples({number / BlockRandom::run_length, y, z});
                    move_block({x, y, z}, random.across, [&](BlockRandom::Choice choice) {
                        return int{samples[choice][number % BlockRandom::run_length]};
                    });
                }
            }
        }
        next_.clear();
        for_each_voxel(grid_, [&](Voxel position) { next_.push_back(reacted(position, random)); });
        cells_.swap(next_);
    }

private:
    using MoveChance = std::uint8_t Mobility::*;
    enum Corner : std::size_t { a, b, c, d };  ///< the top left, top right, bottom left and bottom right

    explicit PlainElements(const World& world)
        : grid_{world.bounds()},
          box_{world.depth() > 0},
          open_{world.edges() == Edges::open},
          seed_{world.seed()},
          step_{world.step_number()} {
        for_each_voxel(grid_, [&](Voxel position) { cells_.push_back(world.at(position)); });
    }

    static Mobility motion_of(Cell cell) { return cell.held() ? Mobility{} : row_of(cell.material()).motion; }
    static bool is_grain(Cell cell) { return !cell.held() && row_of(cell.material()).rolls(); }
    static bool is_rolling(Cell cell) { return is_grain(cell) && cell.shade() % 2 == 1; }

    static int pair_table(MoveChance move_chance, Cell cell, Cell other) {
        if (move_chance == &Mobility::spreads && is_grain(cell) && !is_rolling(cell)) return 0;
        if (motion_of(cell).weight <= motion_of(other).weight) return 0;
        return std::min(motion_of(cell).*move_chance, motion_of(other).yields);
    }

    template <typename SampleFor>
    static std::array<Cell, 4> moved(std::array<Cell, 4> cells, SampleFor&& sample_for) {
        using enum BlockRandom::Choice;
        const std::array<Cell, 4> old = cells;
        const auto falls = [&](Corner top, Corner bottom) {
            return pair_table(&Mobility::falls, old[top], old[bottom]);
        };
        const auto can_slide = [&](Corner from, Corner to, Corner beside, Corner below) {
            const bool sealed = motion_of(old[beside]).weight == 0 && motion_of(old[below]).weight == 0;
            return !sealed && falls(from, below) == 0 &&
                   sample_for(slides) < pair_table(&Mobility::slides, old[from], old[to]);
        };
        const auto can_spread = [&](Corner left, Corner right) {
            return sample_for(spreads) < pair_table(&Mobility::spreads, old[left], old[right]) +
                                             pair_table(&Mobility::spreads, old[right], old[left]);
        };
        const auto set_rolling = [&](Corner corner, unsigned rolling) {
            if (is_grain(old[corner]))
                cells[corner] = Cell{old[corner].material(), old[corner].shade() / 2 * 2 + rolling};
        };
        const auto swap_if = [&](bool wanted, Corner one, Corner other) {
            if (wanted) std::swap(cells[one], cells[other]);
        };

        for (const Corner corner : {a, b, c, d}) {
            if (sample_for(stops) < 30) set_rolling(corner, 0);
        }
        const bool pushes = can_spread(c, d) && sample_for(waits) % 8 < 7;
        const bool left = !pushes && sample_for(left_falls) < falls(a, c);
        const bool right = !pushes && sample_for(right_falls) < falls(b, d);
        if (left || right) {
            swap_if(left && !(right && sample_for(waits) < 8), a, c);
            swap_if(right && !(left && sample_for(waits) >= 56), b, d);
        } else if (!pushes && (can_slide(a, d, b, c) || can_slide(b, c, a, d))) {
            if (can_slide(a, d, b, c)) set_rolling(a, 1);
            if (can_slide(b, c, a, d)) set_rolling(b, 1);
            swap_if(can_slide(a, d, b, c), a, d);
            swap_if(can_slide(b, c, a, d), b, c);
        } else {
            swap_if(can_spread(a, b), a, b);
            swap_if(can_spread(c, d), c, d);
        }
        return cells;
    }

    template <typename SampleFor>
    void move_block(Voxel first, Voxel across, SampleFor&& sample_for) {
        const std::array positions{first, first + across, first + Voxel{0, 1, 0}, first + across + Voxel{0, 1, 0}};
        const auto cells = moved({at(positions[a]), at(positions[b]), at(positions[c]), at(positions[d])}, sample_for);
        for (const Corner corner : {a, b, c, d}) {
            if (contains(grid_, positions[corner])) cells_[index_in(grid_, positions[corner])] = cells[corner];
        }
    }

    /// How many of a cell's neighbours have a cause, and the most life that one of them has.
    [[nodiscard]] std::pair<unsigned, unsigned> neighbours_that_are(Cause cause, Voxel position) const {
        unsigned count = 0;
        unsigned max_life = 0;
        for (const Voxel face : faces) {
            const Cell other = at(position + face);
            if (!contains(grid_, position + face) || count_of(reactivity_of(other).is, cause) == 0) continue;
            ++count;
            max_life = std::max(max_life, other.is(Material::lava) && !other.held() ? 7 : other.life());
        }
        return {count, max_life};
    }

    [[nodiscard]] Cell reacted(Voxel position, const BlockRandom& random) const {
        const Cell cell = at(position);
        const MaterialRow& row = row_of(cell.material());
        const auto [sample, second_sample] = random.reaction_samples(position);
        unsigned chances = 0;
        for (const Reaction& reaction : row.reactions) {
            if (reaction.chance == 0) continue;
            const auto [neighbours, max_life] = neighbours_that_are(reaction.cause, position);
            if (reaction.passes_on && max_life == 0) continue;
            if (sample < (chances += neighbours * reaction.chance))
                return reaction.passes_on ? Cell{reaction.becomes.material(),
                                                 max_life + (second_sample < (box_ ? 700U : 300U) ? 7 : 8)}
                                          : reaction.becomes;
        }
        if (sample >= chances + reactivity_of(cell).ages) return cell;
        if (cell.life() > 0) return Cell{row.material, cell.state() - 1};
        if (cell.held()) return with_full_life(row.material);
        return second_sample < row.leaves_chance ? with_full_life(row.leaves) : Cell{};
    }

    Cuboid grid_;
    bool box_;
    bool open_;
    std::uint64_t seed_;
    std::uint64_t step_;
    std::vector<Cell> cells_;
    std::vector<Cell> next_;
};

/// The byte of every cell, for comparing and hashing.
template <typename AnyWorld>
std::string bytes_in(const AnyWorld& world, Cuboid bounds) {
    std::string bytes;
    for_each_voxel(bounds, [&](Voxel position) { bytes += std::bit_cast<char>(world.at(position)); });
    return bytes;
}

inline std::string bytes_in(const Scene& scene) {
    return bytes_in(SceneInternals::world(scene), SceneInternals::world(scene).bounds());
}

/// Steps a scene and the plain reference, and returns whether they agree after every step.
inline bool runs_as_plain(Scene& scene, int steps) {
    PlainElements plain{scene};
    for (int step = 0; step < steps; ++step) {
        scene.step();
        plain.step();
        if (bytes_in(scene) != bytes_in(plain, SceneInternals::world(scene).bounds())) return false;
    }
    return true;
}

}  // namespace test
