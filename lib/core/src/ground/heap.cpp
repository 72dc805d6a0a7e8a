#include "ground/terrain.hpp"

#include "base/blend.hpp"
#include "base/random.hpp"
#include "ground/dune.hpp"

#include <algorithm>
#include <vector>

namespace sandglyph::detail {
namespace {

// The grains land a few rows at a time, so that they have a slope to roll down.
void heap_up(Dune& dune, const Array2D<Colour>& shape) {
    const Rect bounds = shape.bounds();
    for (int y = bounds.bottom - 1; y >= bounds.top; --y) {
        for (int x = bounds.left; x < bounds.right; ++x) {
            const std::uint32_t tag = Random{0, Stream::fall}.bits(x, y);
            const float depth = dune.node_size() * (9 + 14 * signed_unit(tag));
            if (shape[{x, y}].a != 0) dune.deposit({to_vec2(x, y), {}, opaque(shape[{x, y}]), tag, 0, depth});
        }
        if (y % 2 == 0) dune.settle();
    }
    while (dune.settle()) continue;
}

}  // namespace

void heap_up(Terrain& terrain, const Array2D<Colour>& shape) {
    if (terrain.dune() != nullptr) return heap_up(*terrain.dune(), shape);
    const Rect bounds = shape.bounds();
    const Size grid = terrain.world().size();
    std::vector<Colour> by_column;
    std::vector<int> counts;
    for (int x = bounds.left; x < bounds.right; ++x) {
        const std::size_t before = by_column.size();
        for (int y = bounds.bottom - 1; y >= bounds.top; --y) {
            if (shape[{x, y}].a != 0) by_column.push_back(opaque(shape[{x, y}]));
        }
        counts.push_back(static_cast<int>(by_column.size() - before));
    }
    if (by_column.empty()) return;
    // Grains mix as they fall. In their own order they would lie in streaks.
    const std::size_t mixing = 12 * static_cast<std::size_t>(std::ranges::max(counts));
    for (std::size_t i = 0; i < by_column.size(); ++i)
        std::swap(by_column[i],
                  by_column[i + hash32(static_cast<std::uint32_t>(i)) % std::min(mixing, by_column.size() - i)]);

    // Each column is spread as a cone, so wide that their sum is nowhere steeper than sand can lie. What would pass a
    // wall is folded back.
    const int radius =
        std::min(grid.width, 1 + round_positive(static_cast<float>(std::ranges::max(counts)) / terrain.slope()));
    std::vector<std::int64_t> weights(static_cast<std::size_t>(grid.width));
    for (int centre = bounds.left; const int count : counts) {
        for (int offset = 1 - radius; offset < radius; ++offset) {
            const int x = centre + offset;
            const int folded = x < 0 ? -1 - x : std::min(x, 2 * grid.width - 1 - x);
            weights[static_cast<std::size_t>(folded)] += std::int64_t{count} * (radius - std::abs(offset));
        }
        ++centre;
    }
    const std::int64_t per_grain = std::int64_t{radius} * radius;
    std::int64_t owed = 0;
    auto grain = by_column.begin();
    for (int x = 0; const std::int64_t weight : weights) {
        owed += weight;
        for (int y = grid.height - 1; owed >= per_grain; owed -= per_grain)
            terrain.insert({x, std::max(0, y--)}, *grain++);
        ++x;
    }
}

}  // namespace sandglyph::detail
