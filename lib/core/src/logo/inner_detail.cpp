#include "logo/inner_detail.hpp"

#include "base/blend.hpp"
#include "logo/background.hpp"

#include <array>
#include <cmath>
#include <numeric>

namespace sandglyph::detail {

// A pixel is on a fine line if it is well lighter, or darker, than both of those a grain away across the line.
bool has_fine_detail(const Array2D<Colour>& drawn, int grain) {
    constexpr float min_step = 48;
    constexpr int min_cells = 100;
    const auto tone_at = [&](int x, int y) {
        // What is clear counts as darker than any ink.
        const Colour pixel = drawn[{x, y}];
        return (128 + luma_of(pixel)) * static_cast<float>(pixel.a) / 255;
    };
    int fine = 0;
    for_each_point(grown(drawn.bounds(), -grain), [&](Point pixel) {
        const float tone = tone_at(pixel.x, pixel.y);
        const auto stands_out = [&](int across, int down) {
            const float before = tone - tone_at(pixel.x - across, pixel.y - down);
            const float after = tone - tone_at(pixel.x + across, pixel.y + down);
            return std::min(before, after) > min_step || std::max(before, after) < -min_step;
        };
        fine += stands_out(grain, 0) || stands_out(0, grain) ? 1 : 0;
    });
    return fine > min_cells * grain * grain;
}

void shade_detail(Array2D<Colour>& painted, const Array2D<Colour>& logo) {
    std::array<std::uint64_t, 256> cover{};
    for (const Colour pixel : logo.values()) cover.at(to_channel(luma_of(pixel))) += pixel.a;
    std::partial_sum(cover.begin(), cover.end(), cover.begin());
    const std::uint64_t half = cover.back() / 2;
    const auto median = static_cast<float>(std::ranges::lower_bound(cover, half) - cover.begin());
    for_each_point(logo.bounds(), [&](Point pixel) {
        Colour& colour = painted[pixel];
        const float difference = saturate(std::abs(luma_of(logo[pixel]) - median) / 140);
        colour = blend(colour, {0, 0, 0, colour.a}, weight_of(0.68F * difference));
    });
}

}  // namespace sandglyph::detail
