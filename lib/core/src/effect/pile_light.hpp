#pragma once

#include "base/plane.hpp"

#include <sandglyph/options.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// Lights the pile as a range of dunes.
///
/// The distance to the pile's outline is taken as its height toward the viewer. That surface has a ridge below each
/// peak and a bowl below each dip; a fixed sideways warp makes the ridges wind. It is worked out on a coarse lattice.
class PileLight {
public:
    PileLight(Size grid, const Options& options);

    /// Relights the cells of `area` for a pile whose columns have their tops at the rows of `surface`.
    void update(std::span<const int> surface, Rect area);

    [[nodiscard]] Colour lit(Colour colour, Point cell) const {
        const Point node{cell.x >> shift_, cell.y >> shift_};
        const int spacing = 1 << shift_;
        const int across = cell.x & (spacing - 1);
        const int down = cell.y & (spacing - 1);
        const auto along_row = [&](int y) {
            return levels_[{node.x, y}] * (spacing - across) + levels_[{node.x + 1, y}] * across;
        };
        const int level = (along_row(node.y) * (spacing - down) + along_row(node.y + 1) * down) >> (2 * shift_);
        const Gains gains = gains_[static_cast<std::size_t>(level)];
        const auto times = [](int channel, int gain) {
            return static_cast<std::uint8_t>(std::min(255, (channel * gain) >> 8));
        };
        return {times(colour.r, gains.r), times(colour.g, gains.g), times(colour.b, gains.b), colour.a};
    }

private:
    /// In 256ths.
    struct Gains {
        std::uint16_t r, g, b;
    };
    /// From the column `from` on, the nearest point of the outline is the one in column `column`.
    struct Nearest {
        int column;
        float from;
    };

    void smooth_outline(std::span<float> crest, std::span<const int> surface, float points) const;
    void measure_row(int y, int left, int right);
    [[nodiscard]] float distance_at(float x) const;

    float strength_;
    int shift_;  ///< nodes are 2 to this power cells apart
    float points_per_node_;
    std::array<Gains, 256> gains_{};
    Plane<float> warp_;
    Plane<std::uint8_t> levels_;
    std::vector<float> crest_;  ///< in nodes, for each column of them, as are the rest
    std::vector<float> broad_crest_;
    std::vector<float> below_crest_;
    std::vector<float> distances_;
    std::vector<Nearest> nearest_;
};

}  // namespace sandglyph::detail
