#pragma once

#include "base/array_2d.hpp"
#include "base/blend.hpp"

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
    /// The light moves by `fraction` of the way from what it was.
    void update(std::span<const int> surface, Rect area, float fraction = 1);

    [[nodiscard]] Colour lit(Colour colour, Point cell) const {
        const Point node{cell.x >> shift_, cell.y >> shift_};
        const int spacing = 1 << shift_;
        const int across = cell.x & (spacing - 1);
        const int down = cell.y & (spacing - 1);
        const auto along_row = [&](int y) {
            return levels_[{node.x, y}] * (spacing - across) + levels_[{node.x + 1, y}] * across;
        };
        const int level = (along_row(node.y) * (spacing - down) + along_row(node.y + 1) * down) >> (2 * shift_);
        return std::bit_cast<Colour>(gained(bits_of(colour), gains_[static_cast<std::size_t>(level)]));
    }

    /// Writes the lit colours of up to 64 cells of a row, from `first` on. Where there is no sand, `out` stays.
    void paint(std::span<Colour> out, const Colour* colours, const std::uint8_t* is_sand, Point first) const;

private:
    /// Red, green and blue in 256ths, with ten bits each.
    using Gains = std::uint32_t;

    [[nodiscard]] static std::uint32_t gained(std::uint32_t colour, Gains gains) {
        const auto channel = [&](unsigned index) {
            return std::min(255U, ((colour >> (8 * index) & 0xffU) * (gains >> (10 * index) & 0x3ffU)) >> 8U)
                   << (8 * index);
        };
        return channel(0) | channel(1) | channel(2) | (colour & alpha_bits);
    }

    /// From the column `from` on, the nearest point of the outline is the one in column `column`.
    struct Nearest {
        int column;
        float from;
    };

    void smooth_outline(std::span<float> crest, std::span<const int> surface, float points) const;
    void measure_row(int y, int left, int right);
    void light_run(Point first, std::size_t count, float most_warp, float fraction);
    [[nodiscard]] float distance_at(float x) const;

    float strength_;
    int shift_;  ///< nodes are 2 to this power cells apart
    float points_per_node_;
    std::array<Gains, 256> gains_{};
    Array2D<float> warp_;
    Array2D<std::uint8_t> levels_;
    // Each of these has an entry for each column of nodes, and measures in nodes.
    std::vector<float> crest_;
    std::vector<float> broad_crest_;
    std::vector<float> below_crest_;
    std::vector<float> distances_;
    std::vector<Nearest> nearest_;
};

}  // namespace sandglyph::detail
