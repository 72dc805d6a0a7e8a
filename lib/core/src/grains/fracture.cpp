#include "grains/fracture.hpp"

#include "base/blend.hpp"
#include "base/pixels.hpp"

#include <utility>

namespace sandglyph::detail {
namespace {

Vec2 centre_of_cells(std::span<const PackedPoint> cells) {
    Vec2 centre;
    for (float count = 0; const PackedPoint cell : cells) centre = mix(centre, to_vec2(cell.unpacked()), 1 / ++count);
    return centre;
}

}  // namespace

Cutting::Cutting(const Stencil& stencil, float stroke, const Options& options)
    : side{options.stage == ShapeStage::ground ? std::min(46 * point_size(stencil.grid()), 0.6F * stroke)
                                               : std::min(21 * point_size(stencil.grid()), 0.5F * stroke)},
      crack_width{std::max(0.62F, side * (options.stage == ShapeStage::ground ? 0.035F : 0.055F))},
      next_row{stencil.bounds().top} {
    if (side < 2.5F || options.cracks + options.clumps == 0) return;
    diagram.emplace(stencil.bounds(), side, Random{options.seed, Stream::fracture});
    pieces.resize(diagram->count());
    blocks.reset(stencil.bounds(), 0);
    if (options.clumps > 0) clumps.reset(grown(stencil.bounds(), 1), 0);
}

bool Cutting::sort_some(const ReleaseTicks& ticks, std::size_t grains, const Options& options) {
    for (std::size_t sorted = 0; diagram && next_row < blocks.bounds().bottom; ++next_row) {
        if (sorted > grains) return false;
        for_each_point({blocks.bounds().left, next_row, blocks.bounds().right, next_row + 1}, [&](Point cell) {
            if (ticks[cell] == 0) return;
            const Pieces::Found found = diagram->at(cell);
            blocks[cell] = diagram->block_of(found.piece);
            // The last tick keeps its grains, so that the release lasts as long as it would have.
            if (ticks[cell] < to_ticks(options.release_time)) pieces[found.piece].emplace_back(cell);
            if (found.border_distance < crack_width && options.cracks > 0) borders.emplace_back(cell, found);
            ++sorted;
        });
    }
    return true;
}

void Cutting::choose_clumps(ReleaseTicks& ticks, const Options& options) {
    const Random random = Random{options.seed, Stream::fracture}.fork(1);
    const auto tick_of = [&](PackedPoint cell) { return ticks[cell.unpacked()]; };
    for (std::uint32_t number = 0; std::vector<PackedPoint> & cells : pieces) {
        if (unit(random.bits(number++)) >= options.clumps || cells.empty()) continue;
        const auto in_earnest = cells.begin() + std::ssize(cells) / 8;
        std::ranges::nth_element(cells, in_earnest, {}, tick_of);
        const Level start = tick_of(*in_earnest);
        for (const PackedPoint cell : cells) {
            if (tick_of(cell) >= start) clumps[cell.unpacked()] = ticks[cell.unpacked()] = start;
        }
    }
}

Fracture::Fracture(const Cutting& cutting, const ReleaseTicks& ticks, const Options& options) {
    if (!cutting.borders.empty()) run_cracks(cutting, ticks, options);

    const Random random = Random{options.seed, Stream::fracture}.fork(2);
    const auto largest = static_cast<std::size_t>(24 * cutting.side * cutting.side);
    const auto block_of = [&](PackedPoint cell) { return cutting.blocks[cell.unpacked()]; };
    // A clump is a connected set of cells that have the same tick as the first of them.
    Level found = 0;
    const auto belongs = [&](Point cell) {
        if (found == 0) found = cutting.clumps[cell];
        return found != 0 && cutting.clumps[cell] == found;
    };
    for_each_region(cutting.clumps.bounds(), belongs, [&](std::span<const Point> region) {
        const Tick tick = found - 1;
        found = 0;
        std::vector<PackedPoint> cells(region.begin(), region.end());
        if (cells.size() <= largest) return add_clump(cells, tick, random);
        std::ranges::stable_sort(cells, {}, block_of);
        for (auto first = cells.begin(), end = first; first != cells.end(); first = end) {
            end = std::ranges::upper_bound(cells, block_of(*first), {}, block_of);
            add_clump({first, end}, tick, random);
        }
    });
    std::ranges::stable_sort(clumps_, {}, &Clump::tick);
}

// Grains that are too few for a clump go singly, on the same tick.
void Fracture::add_clump(std::span<const PackedPoint> cells, Tick tick, Random random) {
    if (cells.size() < 4) return;
    const Point first = cells.front().unpacked();
    clumped_grains_ += cells.size();
    clumps_.push_back({tick, centre_of_cells(cells), random.bits(first.x, first.y), {cells.begin(), cells.end()}});
}

// A crack starts where loose grains leave a border, and runs on along the borders: fast along some, and creeping along
// the rest. The earliest tip always moves next, as in Dijkstra's search, so no cell cracks before a neighbour has.
void Fracture::run_cracks(const Cutting& cutting, const ReleaseTicks& ticks, const Options& options) {
    constexpr int steps_in_tick = 32;
    struct Seam {
        std::uint8_t depth = 0;
        std::uint8_t steps = 0;  ///< that a tip takes to cross it; 0 if it is on no border, or is cracked
    };
    const Tick length = to_ticks(options.release_time);
    const Tick longest_lead = std::min(48, length / 5);
    Array2D<Seam> seams{ticks.bounds()};
    std::vector<std::vector<PackedPoint>> tips(static_cast<std::size_t>(length) * steps_in_tick);
    const auto reach = [&](Point cell, int step) {
        // A tip waits rather than run too far ahead of the crumbling.
        const auto at = static_cast<std::size_t>(std::max(step, (ticks[cell] - 1 - longest_lead) * steps_in_tick));
        if (seams[cell].steps != 0 && at < tips.size()) tips[at].emplace_back(cell);
    };
    for (const auto& [cell, found] : cutting.borders) {
        const float chance = unit(hash32(static_cast<std::uint32_t>(found.piece * found.neighbour)));
        const float ticks_for_a_side = mix(32, 1.1F, smoothstep(0.3F, 0.45F, chance));
        const float depth = mix(0.3F, 1, smoothstep(0.3F, 0.8F, chance)) *
                            std::min(1.0F, 1.6F * (1 - found.border_distance / cutting.crack_width));
        seams[cell] = {to_channel(255 * options.cracks * depth),
                       to_channel(1 + steps_in_tick * ticks_for_a_side / cutting.side)};
        if (cutting.clumps.value_or(cell, 0) == 0) reach(cell, (ticks[cell] - 1) * steps_in_tick);
    }
    for (int step = 0; const std::vector<PackedPoint>& due : tips) {
        for (const PackedPoint packed : due) {
            const Point cell = packed.unpacked();
            const Seam seam = std::exchange(seams[cell], {});
            if (seam.steps == 0) continue;
            cracks_.push_back({step / steps_in_tick, packed, seam.depth});
            for_each_point(grown(rect_of(cell), 1), [&](Point next) { reach(next, step + seam.steps); });
        }
        ++step;
    }
}

}  // namespace sandglyph::detail
