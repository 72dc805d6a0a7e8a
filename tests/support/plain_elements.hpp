#pragma once

#include "scene/internals.hpp"
#include "world/block_random.hpp"

#include <utility>

namespace test {

using namespace sandglyph;
using namespace sandglyph::detail;

/// The elements rules, a block and then a cell at a time, with nothing skipped and with no sources. It shares only its
/// dice and the materials' rows with the real World.
class PlainElements {
public:
    explicit PlainElements(const Scene& scene) : PlainElements{SceneInternals::world(scene)} {}

    [[nodiscard]] Cell at(Voxel place) const {
        if (contains(grid_, place)) return cells_[index_in(grid_, place)];
        return Cell{open_ && place.y >= 0 ? Material::empty : Material::wall};
    }

    void step() {
        const BlockRandom chance{seed_, step_++, box_};
        const Voxel stride = Voxel{1, 2, 1} + chance.across;
        const int offset = chance.offset;
        for (int z = -offset * chance.across.z; z < grid_.back; z += stride.z) {
            for (int y = -offset; y < grid_.face.bottom; y += stride.y) {
                for (int x = -offset * chance.across.x, number = 0; x < grid_.face.right; x += stride.x, ++number) {
                    const auto throws = chance.throws({number / BlockRandom::run_length, y, z});
                    move_block({x, y, z}, chance.across, [&](BlockRandom::Die die) {
                        return int{throws[die][number % BlockRandom::run_length]};
                    });
                }
            }
        }
        next_.clear();
        for_each_voxel(grid_, [&](Voxel place) { next_.push_back(reacted(place, chance)); });
        cells_.swap(next_);
    }

private:
    using Pace = std::uint8_t Motion::*;
    enum Corner : std::size_t { a, b, c, d };  ///< the top left, top right, bottom left and bottom right

    explicit PlainElements(const World& world)
        : grid_{world.bounds()},
          box_{world.depth() > 0},
          open_{world.edges() == Edges::open},
          seed_{world.seed()},
          step_{world.step_number()} {
        for_each_voxel(grid_, [&](Voxel place) { cells_.push_back(world.at(place)); });
    }

    static Motion motion_of(Cell cell) { return cell.held() ? Motion{} : row_of(cell.material()).motion; }
    static bool is_grain(Cell cell) { return !cell.held() && row_of(cell.material()).rolls(); }
    static bool is_rolling(Cell cell) { return is_grain(cell) && cell.shade() % 2 == 1; }

    static int pair_table(Pace pace, Cell cell, Cell other) {
        if (pace == &Motion::spreads && is_grain(cell) && !is_rolling(cell)) return 0;
        if (motion_of(cell).weight <= motion_of(other).weight) return 0;
        return std::min(motion_of(cell).*pace, motion_of(other).yields);
    }

    template <typename Throw>
    static std::array<Cell, 4> moved(std::array<Cell, 4> cells, Throw&& thrown) {
        using enum BlockRandom::Die;
        const std::array<Cell, 4> old = cells;
        const auto falls = [&](Corner top, Corner bottom) { return pair_table(&Motion::falls, old[top], old[bottom]); };
        const auto can_slide = [&](Corner from, Corner to, Corner beside, Corner below) {
            const bool sealed = motion_of(old[beside]).weight == 0 && motion_of(old[below]).weight == 0;
            return !sealed && falls(from, below) == 0 &&
                   thrown(slides) < pair_table(&Motion::slides, old[from], old[to]);
        };
        const auto can_spread = [&](Corner left, Corner right) {
            return thrown(spreads) < pair_table(&Motion::spreads, old[left], old[right]) +
                                         pair_table(&Motion::spreads, old[right], old[left]);
        };
        const auto set_rolling = [&](Corner corner, unsigned rolling) {
            if (is_grain(old[corner]))
                cells[corner] = Cell{old[corner].material(), old[corner].shade() / 2 * 2 + rolling};
        };
        const auto swap_if = [&](bool wanted, Corner one, Corner other) {
            if (wanted) std::swap(cells[one], cells[other]);
        };

        for (const Corner corner : {a, b, c, d}) {
            if (thrown(stops) < 30) set_rolling(corner, 0);
        }
        const bool pushes = can_spread(c, d) && thrown(waits) % 8 < 7;
        const bool left = !pushes && thrown(left_falls) < falls(a, c);
        const bool right = !pushes && thrown(right_falls) < falls(b, d);
        if (left || right) {
            swap_if(left && !(right && thrown(waits) < 8), a, c);
            swap_if(right && !(left && thrown(waits) >= 56), b, d);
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

    template <typename Throw>
    void move_block(Voxel first, Voxel across, Throw&& thrown) {
        const std::array places{first, first + across, first + Voxel{0, 1, 0}, first + across + Voxel{0, 1, 0}};
        const auto cells = moved({at(places[a]), at(places[b]), at(places[c]), at(places[d])}, thrown);
        for (const Corner corner : {a, b, c, d}) {
            if (contains(grid_, places[corner])) cells_[index_in(grid_, places[corner])] = cells[corner];
        }
    }

    /// How many, and the most life that one has.
    [[nodiscard]] std::pair<unsigned, unsigned> neighbours_that_are(Cause cause, Voxel place) const {
        unsigned count = 0;
        unsigned most_life = 0;
        for (const Voxel face : faces) {
            const Cell other = at(place + face);
            if (!contains(grid_, place + face) || count_of(nature_of(other).is, cause) == 0) continue;
            ++count;
            most_life = std::max(most_life, other.is(Material::lava) && !other.held() ? 7 : other.life());
        }
        return {count, most_life};
    }

    [[nodiscard]] Cell reacted(Voxel place, const BlockRandom& chance) const {
        const Cell cell = at(place);
        const MaterialRow& row = row_of(cell.material());
        const auto [thrown, luck] = chance.reaction_throws(place);
        unsigned chances = 0;
        for (const Reaction& reaction : row.reactions) {
            if (reaction.chance == 0) continue;
            const auto [neighbours, most_life] = neighbours_that_are(reaction.cause, place);
            if (reaction.passes_on && most_life == 0) continue;
            if (thrown < (chances += neighbours * reaction.chance))
                return reaction.passes_on
                           ? Cell{reaction.becomes.material(), most_life + (luck < (box_ ? 700U : 300U) ? 7 : 8)}
                           : reaction.becomes;
        }
        if (thrown >= chances + nature_of(cell).ages) return cell;
        if (cell.life() > 0) return Cell{row.material, cell.state() - 1};
        if (cell.held()) return with_full_life(row.material);
        return luck < row.leaves_chance ? with_full_life(row.leaves) : Cell{};
    }

    Cuboid grid_;
    bool box_;
    bool open_;
    std::uint64_t seed_;
    std::uint64_t step_;
    std::vector<Cell> cells_;
    std::vector<Cell> next_;
};

/// Every byte, for comparing and hashing.
template <typename AnyWorld>
std::string bytes_in(const AnyWorld& world, Cuboid bounds) {
    std::string bytes;
    for_each_voxel(bounds, [&](Voxel place) { bytes += std::bit_cast<char>(world.at(place)); });
    return bytes;
}

inline std::string bytes_in(const Scene& scene) {
    return bytes_in(SceneInternals::world(scene), SceneInternals::world(scene).bounds());
}

/// Runs both, and returns whether they agree after every step.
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
