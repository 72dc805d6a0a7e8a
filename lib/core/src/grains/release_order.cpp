#include "grains/release_order.hpp"

#include "base/counting_sort.hpp"
#include "base/noise.hpp"
#include "grains/weather.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace sandglyph::detail {
namespace {

/// How late the pattern takes a cell, from 0 to 1.
float lateness(const Options& options, Point cell, Rect bounds, float depth) {
    const Vec2 size = to_vec2(bounds.width(), bounds.height());
    const auto x = static_cast<float>(cell.x - bounds.left);
    const auto rise = static_cast<float>(bounds.bottom - 1 - cell.y);
    const Vec2 off_centre{2 * x - size.x, 2 * rise - size.y};
    switch (options.release_pattern) {
        case ReleasePattern::sweep:
            // What stands on the ground is worn from its top and its windward side.
            if (options.stage == ShapeStage::ground)
                return ((sweeps_leftward(options) ? size.x - x : x) + 1.1F * (size.y - rise)) /
                       (size.x + 1.1F * size.y);
            // What hovers is undercut before its top goes.
            return ((sweeps_leftward(options) ? size.x - x : x) + 0.45F * rise) / (size.x + 0.45F * size.y);
        case ReleasePattern::edges: return depth;
        case ReleasePattern::top: return 1 - rise / size.y;
        case ReleasePattern::bottom: return rise / size.y;
        case ReleasePattern::centre: return length_of(off_centre) / length_of(size);
        case ReleasePattern::random: break;
    }
    return 0;
}

float smooth_weight(const Options& options) {
    return options.release_depth + options.release_noise +
           (options.release_pattern == ReleasePattern::random ? 0.0F : 1);
}

/// A sort key for each of `cells`: the lower, the sooner it goes.
std::vector<std::uint16_t> release_keys(std::span<const PackedPoint> cells, const Array2D<float>& times,
                                        const Array2D<Level>& levels, const Options& options) {
    const float smooth = smooth_weight(options);
    const float chance_weight = smooth > 0 ? options.release_chance / (options.release_chance + smooth) : 1;

    std::vector<std::uint16_t> keys(cells.size());
    std::ranges::transform(cells, keys.begin(), [&](PackedPoint packed) {
        const Point cell = packed.unpacked();
        const float by_chance = times[cell] / (times[cell] + 0.3F);
        return static_cast<std::uint16_t>(mix(static_cast<float>(levels[cell]) / top_level, by_chance, chance_weight) *
                                          65535);
    });
    return keys;
}

/// The tick on which the grain of each rank comes loose.
std::vector<std::uint16_t> schedule(std::size_t grains, const Options& options) {
    const Tick ticks = to_ticks(options.release_time);
    std::vector<std::uint16_t> tick_of_rank;
    tick_of_rank.reserve(grains);
    for (Tick tick = 1; tick < ticks; ++tick) {
        const float passed = static_cast<float>(tick) / static_cast<float>(ticks);
        const auto fraction = static_cast<double>(mix(passed, smoothstep(passed), options.release_ease));
        const auto gone = static_cast<std::size_t>(fraction * static_cast<double>(grains));
        tick_of_rank.resize(std::clamp(gone, tick_of_rank.size(), grains - 1), static_cast<std::uint16_t>(tick - 1));
    }
    tick_of_rank.resize(grains, static_cast<std::uint16_t>(ticks - 1));
    return tick_of_rank;
}

/// The same for parts that take turns. Each gets as long as any other, and starts shortly before the last has gone.
std::vector<std::uint16_t> schedule_turns(std::span<const PackedPoint> cells, std::span<const std::uint32_t> ranks,
                                          const Turns& turns, const Options& options) {
    const auto last_tick = static_cast<float>(to_ticks(options.release_time) - 1);
    const float window = options.exit == Exit::burst ? 0.2F : 1.4F;
    std::vector<std::uint16_t> of_rank(cells.size());
    std::vector<std::size_t> sizes(static_cast<std::size_t>(turns.count));
    std::vector<std::size_t> gone(sizes.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        of_rank[ranks[i]] = static_cast<std::uint16_t>(turns.of(cells[i].unpacked()));
        ++sizes[of_rank[ranks[i]]];
    }
    for (std::uint16_t& entry : of_rank) {
        const float within = static_cast<float>(++gone[entry]) / static_cast<float>(sizes[entry]);
        const float passed =
            (static_cast<float>(entry) + window * within) / (static_cast<float>(turns.count - 1) + window);
        entry = static_cast<std::uint16_t>(round_positive(passed * last_tick));
    }
    return of_rank;
}

}  // namespace

// Each grain draws one exponential lifetime, whose remainder shrinks when it is laid bare. A grain depends
// only on the row below and on its own row, so a pass each way along every row, from the bottom up, is exact.
Array2D<float> erosion_times(const Stencil& stencil, const Options& options) {
    const Random random{options.seed, Stream::release};
    const float edge_bias = options.edge_bias;
    const Rect bounds = stencil.bounds();
    Array2D<float> times{grown(bounds, 1)};
    Array2D<float> lifetimes{{bounds.left, 0, bounds.right, 1}};
    const auto lay_bare = [&](Point cell, Point neighbour) {
        const float bare = times[neighbour];
        times[cell] = std::min(times[cell], bare + (lifetimes[{cell.x, 0}] - bare) / edge_bias);
    };
    for (int y = bounds.bottom - 1; y >= bounds.top; --y) {
        for (int x = bounds.left; x < bounds.right; ++x) {
            const bool grain = stencil.at({x, y}).a != 0;
            times[{x, y}] = lifetimes[{x, 0}] = grain ? std::max(0.0F, -logarithm(1 - unit(random.bits(x, y)))) : 0;
            lay_bare({x, y}, {x, y + 1});
            lay_bare({x, y}, {x - 1, y});
        }
        for (int x = bounds.right - 1; x >= bounds.left; --x) lay_bare({x, y}, {x + 1, y});
    }
    return times;
}

Array2D<Level> cohesion(const Stencil& stencil, const ShapeDepth& shape, const Options& options) {
    const Rect bounds = stencil.bounds();
    const Random bites{options.seed, Stream::bite};
    const Random nibbles = bites.fork(1);
    const float bite_size = std::max(shape.stroke * 1.1F, 70 * point_size(stencil.grid()));
    const float total = std::max(smooth_weight(options), 1e-6F);

    Array2D<Level> levels{grown(bounds, 1)};
    for_each_point(bounds, [&](Point cell) {
        if (stencil.at(cell).a == 0) return;
        const auto x = static_cast<float>(cell.x - bounds.left);
        const auto rise = static_cast<float>(bounds.bottom - 1 - cell.y);
        const float rough = 0.5F + 0.36F * noise(bites, x / bite_size, 0.6F * rise / bite_size) +
                            0.14F * noise(nibbles, 4.3F * x / bite_size, 2 * rise / bite_size);
        const float depth = saturate(2 * shape.depth[cell] - 1);
        const float firm =
            options.release_depth * depth + options.release_noise * rough + lateness(options, cell, bounds, depth);
        levels[cell] = static_cast<Level>(1 + saturate(firm / total) * (top_level - 1));
    });
    return levels;
}

ReleaseTicks release_ticks(const Stencil& stencil, const Array2D<float>& times, const Array2D<Level>& levels,
                           const Turns& turns, const Options& options) {
    std::vector<PackedPoint> cells;
    cells.reserve(stencil.grain_count());
    for_each_point(stencil.bounds(), [&](Point cell) {
        if (stencil.at(cell).a != 0) cells.emplace_back(cell);
    });
    const std::vector<std::uint32_t> ranks = sorted_positions(release_keys(cells, times, levels, options));

    const bool takes_turns = options.order != Order::together && turns.count > 1;
    const std::vector<std::uint16_t> tick_of_rank =
        takes_turns ? schedule_turns(cells, ranks, turns, options) : schedule(cells.size(), options);
    ReleaseTicks ticks{levels.bounds()};
    for (std::size_t i = 0; i < cells.size(); ++i)
        ticks[cells[i].unpacked()] = static_cast<Level>(tick_of_rank[ranks[i]] + 1);
    return ticks;
}

ReleaseOrder::ReleaseOrder(const ReleaseTicks& ticks, const Options& options)
    : gone_before_tick_(static_cast<std::size_t>(to_ticks(options.release_time)) + 1) {
    for (const Level tick : ticks.values()) gone_before_tick_[tick] += tick != 0 ? 1 : 0;
    std::partial_sum(gone_before_tick_.begin(), gone_before_tick_.end(), gone_before_tick_.begin());

    // Grains of one tick stay in row order, so that those next to each other in memory are near on the canvas.
    cells_.resize(gone_before_tick_.back());
    std::vector<std::size_t> next = gone_before_tick_;
    for_each_point(ticks.bounds(), [&](Point cell) {
        if (ticks[cell] != 0) cells_[next[ticks[cell] - 1U]++] = PackedPoint{cell};
    });
}

std::span<const PackedPoint> ReleaseOrder::due(Tick tick) const {
    const auto index = static_cast<std::size_t>(tick);
    return std::span{cells_}.subspan(gone_before_tick_[index], gone_before_tick_[index + 1] - gone_before_tick_[index]);
}

}  // namespace sandglyph::detail
