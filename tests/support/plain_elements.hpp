#pragma once

#include "scene/internals.hpp"
#include "world/block_random.hpp"

#include <utility>

namespace test {

using namespace sandglyph;
using namespace sandglyph::detail;

/// The block rules, a block and then a cell at a time, with nothing skipped, no sources and no physics. This reference
/// shares only BlockRandom and the materials' rows with the real World. It has the moves, the conduction of heat, and
/// the reactions of the elements rules.
class PlainElements {
public:
    explicit PlainElements(const Scene& scene) : PlainElements{SceneInternals::world(scene)} {}

    [[nodiscard]] Particle particle_at(Voxel position) const {
        if (contains(grid_, position)) return cells_[index_in(grid_, position)];
        return pack_.particle(open_ && position.y >= 0 ? Material::empty : Material::wall, 0);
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
                    if (pack_.has_heat()) conduct({x, y, z});
                }
            }
        }
        if (!reacts_) return;
        next_.clear();
        for_each_voxel(grid_, [&](Voxel position) { next_.push_back(reacted(position, random)); });
        cells_.swap(next_);
    }

private:
    using MoveChance = std::uint8_t Mobility::*;
    enum Corner : std::size_t { a, b, c, d };  ///< the top left, top right, bottom left and bottom right

    explicit PlainElements(const World& world)
        : pack_{world.pack()},
          grid_{world.bounds()},
          box_{world.depth() > 0},
          open_{world.edges() == Edges::open},
          reacts_{world.reacts()},
          seed_{world.seed()},
          step_{world.step_number()} {
        for_each_voxel(grid_, [&](Voxel position) { cells_.push_back(world.particle_at(position)); });
    }

    [[nodiscard]] Mobility motion_of(Particle one) const {
        return one.cell.held() ? Mobility{} : pack_[one.material].motion;
    }
    [[nodiscard]] int weight_of(Particle one) const { return one.cell.held() ? 0 : pack_[one.material].weight; }
    [[nodiscard]] bool is_grain(Particle one) const { return motion_of(one).rolls; }

    [[nodiscard]] int pair_table(MoveChance move_chance, Particle one, Particle other) const {
        if (move_chance == &Mobility::spreads && is_grain(one) && one.cell.shade() % 2 == 0) return 0;
        if (weight_of(one) <= weight_of(other)) return 0;
        return std::min(motion_of(one).*move_chance, motion_of(other).yields);
    }

    template <typename SampleFor>
    std::array<Particle, 4> moved(std::array<Particle, 4> cells, SampleFor&& sample_for) const {
        using enum BlockRandom::Choice;
        const std::array<Particle, 4> old = cells;
        const auto falls = [&](Corner top, Corner bottom) {
            return pair_table(&Mobility::falls, old[top], old[bottom]);
        };
        const auto can_slide = [&](Corner from, Corner to, Corner beside, Corner below) {
            const bool sealed = weight_of(old[beside]) == 0 && weight_of(old[below]) == 0;
            return !sealed && falls(from, below) == 0 &&
                   sample_for(slides) < pair_table(&Mobility::slides, old[from], old[to]);
        };
        const auto can_spread = [&](Corner left, Corner right) {
            return sample_for(spreads) < pair_table(&Mobility::spreads, old[left], old[right]) +
                                             pair_table(&Mobility::spreads, old[right], old[left]);
        };
        const auto set_rolling = [&](Corner corner, unsigned rolling) {
            if (is_grain(old[corner])) cells[corner] = old[corner].in_state(old[corner].cell.shade() / 2 * 2 + rolling);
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
        const auto cells = moved({particle_at(positions[a]), particle_at(positions[b]), particle_at(positions[c]),
                                  particle_at(positions[d])},
                                 sample_for);
        for (const Corner corner : {a, b, c, d}) {
            if (contains(grid_, positions[corner])) cells_[index_in(grid_, positions[corner])] = cells[corner];
        }
    }

    void exchange(Voxel first, Voxel second) {
        if (!contains(grid_, first) || !contains(grid_, second)) return;
        Particle& one = cells_[index_in(grid_, first)];
        Particle& other = cells_[index_in(grid_, second)];
        const Mobility& motion = pack_[one.material].motion;
        int conductance = std::min(pack_[one.material].conducts, pack_[other.material].conducts);
        const bool rises = other.heat > one.heat && (other.heat > 0 || motion.cools > 0);
        const int stirred = first.y == second.y ? motion.stirs / 4 : (rises ? motion.stirs : 0);
        if (one.cell.is(other.cell.kind())) conductance = std::max(conductance, stirred);
        const int flow = ((other.heat - one.heat) * conductance + 64) >> 7;
        one.heat = static_cast<Heat>(one.heat + flow);
        other.heat = static_cast<Heat>(other.heat - flow);
    }

    void conduct(Voxel first) {
        const std::array at{first, first + Voxel{1, 0, 0}, first + Voxel{0, 1, 0}, first + Voxel{1, 1, 0}};
        for (const auto& [one, other] : {std::pair{a, b}, {c, d}, {a, c}, {b, d}}) exchange(at[one], at[other]);
        for (const Voxel position : at) {
            if (!contains(grid_, position)) continue;
            Heat& heat = cells_[index_in(grid_, position)].heat;
            const int cools = pack_[particle_at(position).material].motion.cools;
            const int limit = cools > 0 ? 0 : std::max(0, static_cast<int>(step_ * 1265 % 2048) - 64);
            const int unit = std::abs(heat) > limit ? heat / std::abs(heat) : 0;
            heat = static_cast<Heat>(heat - ((heat * cools + 128) >> 8) - unit);
        }
    }

    /// How many of a cell's neighbours are in a set, and the most life that one of them has.
    [[nodiscard]] std::pair<unsigned, unsigned> neighbours_in(const MaterialSet& set, Voxel position) const {
        unsigned count = 0;
        unsigned max_life = 0;
        for (const Voxel face : faces) {
            const Cell other = particle_at(position + face).cell;
            if (!contains(grid_, position + face) || !set.has(other.kind(), other.held())) continue;
            ++count;
            max_life = std::max(max_life, other.is(Material::lava) && !other.held() ? 7 : other.life());
        }
        return {count, max_life};
    }

    [[nodiscard]] Particle reacted(Voxel position, const BlockRandom& random) const {
        const Particle old = particle_at(position);
        const MaterialRow& row = pack_[old.material];
        const unsigned sample = random.reaction(position) % 1024;
        const unsigned second_sample = (random.reaction(position) >> 10U) % 1024;
        unsigned chances = 0;
        for (const ReactionRow& reaction : row.reactions) {
            const auto [neighbours, max_life] = neighbours_in(reaction.with, position);
            if (reaction.passes_on && max_life == 0) continue;
            if (sample >= (chances += neighbours * reaction.chance / 1024)) continue;
            const unsigned passed_on = max_life + (second_sample < (box_ ? 700U : 300U) ? 7 : 8);
            return pack_.particle(reaction.becomes.value_or(old.material), reaction.state.value_or(passed_on));
        }
        if (sample >= chances + row.ages_in(old.cell) / 1024) return old;
        if (old.cell.life() > 0) return old.in_state(old.cell.state() - 1);
        if (old.cell.held()) return pack_.fresh(row.material);
        return second_sample < row.leaves_chance / 1024 ? pack_.fresh(row.leaves) : Particle{};
    }

    const Pack& pack_;
    Cuboid grid_;
    bool box_;
    bool open_;
    bool reacts_;
    std::uint64_t seed_;
    std::uint64_t step_;
    std::vector<Particle> cells_;
    std::vector<Particle> next_;
};

/// The byte of every cell, for comparing and hashing. With `whole`, its material, heat and colour too.
template <typename AnyWorld>
std::string bytes_in(const AnyWorld& world, Cuboid bounds, bool whole) {
    std::string bytes;
    for_each_voxel(bounds, [&](Voxel position) {
        const auto all = std::bit_cast<std::array<char, sizeof(Particle)>>(world.particle_at(position));
        bytes.append(all.data(), whole ? all.size() : 1);
    });
    return bytes;
}

inline std::string bytes_in(const Scene& scene) {
    return bytes_in(SceneInternals::world(scene), bounds_of(scene), scene.rules() == Rules::nature);
}

/// Steps a scene and the plain reference, and returns whether they agree after every step.
inline bool runs_as_plain(Scene& scene, int steps) {
    PlainElements plain{scene};
    for (int step = 0; step < steps; ++step) {
        scene.step();
        plain.step();
        if (bytes_in(scene) != bytes_in(plain, bounds_of(scene), scene.rules() == Rules::nature)) return false;
    }
    return true;
}

}  // namespace test
