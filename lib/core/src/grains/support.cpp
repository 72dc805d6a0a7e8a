#include "grains/support.hpp"

#include "base/pixels.hpp"
#include "base/random.hpp"

#include <algorithm>
#include <numeric>

namespace sandglyph::detail {
namespace {

template <typename Visit>
void for_each_letter(const Array2D<Level>& levels, const Visit& visit) {
    for_each_region(
        levels.bounds(), [&](Point cell) { return levels[cell] != 0; }, visit);
}

/// Letters may be joined, so a cell is compared only with the columns that are within a letter's height of it.
void add_feet(std::vector<Point>& feet, std::span<const Point> letter, float stroke, const Options& options) {
    Rect box;
    for (const Point cell : letter) box = joined(box, rect_of(cell));
    Array2D<int> bottoms{{box.left, 0, box.right, 2}, box.top};
    for (const Point cell : letter) bottoms[{cell.x, 0}] = std::max(bottoms[{cell.x, 0}], cell.y);
    for (int x = box.left; x < box.right; ++x) {
        bottoms[{x, 1}] = std::ranges::max(
            bottoms.row(0, std::max(box.left, x - box.height()), std::min(box.right, x + box.height())));
    }
    // A shape that hovers is undercut, so more of it counts as its foot.
    const int rows = options.stage == ShapeStage::ground ? box.height() / 16
                                                         : std::max(box.height() / 6, round_to_int(0.6F * stroke));
    for (const Point cell : letter) {
        if (cell.y >= bottoms[{cell.x, 1}] - rows) feet.push_back(cell);
    }
}

/// The tick by which all but a few grains have gone. Without the rest of their letters, those would be a dull wait.
Level last_in_earnest(const ReleaseTicks& ticks, const Options& options) {
    std::vector<std::size_t> gone(static_cast<std::size_t>(to_ticks(options.release_time)) + 1);
    for (const Level tick : ticks.values()) gone[tick] += tick != 0 ? 1 : 0;
    std::partial_sum(gone.begin(), gone.end(), gone.begin());
    // The last of many turns may be that small.
    const std::size_t few = options.order == Order::together ? gone.back() / 100 : 0;
    return static_cast<Level>(std::ranges::lower_bound(gone, gone.back() - few) - gone.begin());
}

/// A stump would stay nailed in the air, so the last tenth of each letter is not held.
void let_go_of_stumps(ReleaseTicks& held, const ReleaseTicks& ticks) {
    for_each_letter(ticks, [&](std::span<const Point> letter) {
        std::vector<Level> ends(letter.size());
        std::ranges::transform(letter, ends.begin(), [&](Point cell) { return held[cell]; });
        const auto stump = ends.begin() + std::ssize(ends) * 9 / 10;
        std::ranges::nth_element(ends, stump);
        for (const Point cell : letter) held[cell] = std::min(held[cell], *stump);
    });
}

}  // namespace

std::vector<Point> feet_of(const Array2D<Level>& levels, float stroke, const Options& options) {
    std::vector<Point> feet;
    for_each_letter(levels, [&](std::span<const Point> letter) { add_feet(feet, letter, stroke, options); });
    return feet;
}

// Plays the crumbling backward, as a flood from the anchors that always takes the highest cell on its shore. A cell
// that is higher than the flood when it is reached was cut off at the flood's level.
Array2D<Level> held_until(const Array2D<Level>& levels, std::span<const Point> anchors) {
    Array2D<Level> held{levels.bounds()};
    std::vector<std::vector<Point>> shore(std::size_t{std::ranges::max(levels.values())} + 1);
    const auto reach = [&](Point cell, Level flood) {
        if (levels[cell] == 0 || held[cell] != 0) return;
        held[cell] = std::min(levels[cell], flood);
        shore[held[cell]].push_back(cell);
    };
    for (const Point anchor : anchors) reach(anchor, levels[anchor]);
    for (auto flood = static_cast<Level>(shore.size() - 1); flood > 0; --flood) {
        while (!shore[flood].empty()) {
            const Point cell = shore[flood].back();
            shore[flood].pop_back();
            for (const Point side : sides_of(cell)) reach(side, flood);
        }
    }
    return held;
}

void hasten_islands(Array2D<Level>& levels) {
    constexpr int haste = 5;
    std::vector<Point> last_cells;
    for_each_letter(levels, [&](std::span<const Point> letter) {
        last_cells.push_back(std::ranges::max(letter, {}, [&](Point cell) { return levels[cell]; }));
    });
    const Array2D<Level> held = held_until(levels, last_cells);
    for_each_point(levels.bounds(), [&](Point cell) {
        levels[cell] = static_cast<Level>(held[cell] + (levels[cell] - held[cell]) / haste);
    });
}

void drop_islands(ReleaseTicks& ticks, ReleaseTicks held, Array2D<Level>& clumps, const Options& options) {
    // Any other pattern passes over a stump within moments.
    if (options.release_pattern == ReleasePattern::edges) let_go_of_stumps(held, ticks);
    const Random random = Random{options.seed, Stream::release}.fork(1);
    const bool breaks_off = !clumps.bounds().empty();
    const Tick length = to_ticks(options.release_time);
    // Loose grains keep their order within this many ticks, so that a part gives way and does not switch off.
    const float giving_way = std::min(8.0F, static_cast<float>(length) / 8);
    // What is left once the bulk has gone has just that long too.
    const float bulk = static_cast<float>(last_in_earnest(held, options)) - 0.25F;
    const Level last = std::ranges::max(held.values());
    const auto slowed = [&](float time) {
        return (static_cast<float>(length) - giving_way) * std::min(time / bulk, 1.0F) +
               giving_way * std::max(0.0F, (time - bulk) / (static_cast<float>(last) - bulk));
    };
    for_each_point(ticks.bounds(), [&](Point cell) {
        if (ticks[cell] == 0) return;
        const auto hanging = static_cast<float>(ticks[cell] - held[cell]);
        const bool in_clump = breaks_off && (hanging > 0 || clumps[cell] != 0);
        // A loose grain goes at some moment within its tick, or the slowing would leave ticks with none.
        const float early = in_clump || ticks[cell] == last ? 0 : unit(random.bits(cell.x, cell.y));
        const float late = in_clump ? 0 : giving_way * hanging / (hanging + 2 * giving_way);
        const float time = slowed(static_cast<float>(held[cell]) - early) + late;
        ticks[cell] = static_cast<Level>(std::clamp(static_cast<Tick>(std::ceil(time)), 1, length));
        if (in_clump) clumps[cell] = ticks[cell];
    });
}

}  // namespace sandglyph::detail
