#include "grains/islands.hpp"

#include "base/counting_sort.hpp"
#include "base/packed_point.hpp"

#include <utility>
#include <vector>

namespace sandglyph::detail {

// Plays the crumbling backward, as a flood from each letter's last cell that always takes the highest cell on its
// shore. A cell that is higher than the flood when it is reached was cut off at the flood's level.
void hasten_islands(Array2D<Level>& levels) {
    constexpr int haste = 5;
    std::vector<PackedPoint> cells;
    std::vector<std::uint16_t> keys;
    for_each_point(levels.bounds(), [&](Point cell) {
        if (levels[cell] == 0) return;
        cells.emplace_back(cell);
        keys.push_back(static_cast<std::uint16_t>(top_level - levels[cell]));
    });
    std::vector<PackedPoint> highest_first(cells.size());
    const std::vector<std::uint32_t> positions = sorted_positions(keys);
    for (std::size_t i = 0; i < cells.size(); ++i) highest_first[positions[i]] = cells[i];

    Array2D<Level> unreached = levels;
    std::vector<std::vector<PackedPoint>> shore(top_level + 1);
    std::size_t on_shore = 0;
    const auto reach = [&](Point cell, Level flood) {
        const Level level = std::exchange(unreached[cell], 0);
        if (level == 0) return;
        if (level > flood) levels[cell] = static_cast<Level>(flood + (level - flood) / haste);
        shore[std::min(level, flood)].emplace_back(cell);
        ++on_shore;
    };
    for (const PackedPoint start : highest_first) {
        Level flood = unreached[start.unpacked()];
        reach(start.unpacked(), flood);
        for (; on_shore > 0; --on_shore) {
            while (shore[flood].empty()) --flood;
            const Point cell = shore[flood].back().unpacked();
            shore[flood].pop_back();
            for (const Point side : sides_of(cell)) reach(side, flood);
        }
    }
}

}  // namespace sandglyph::detail
