#include "paint/streaks.hpp"

#include "base/blend.hpp"
#include "base/random.hpp"

#include <cmath>

namespace sandglyph::detail {
namespace {

constexpr int longest_streak = 6;  // in grains
// Layers of paint cover less than their sum; this makes up for it, so that dense sand is solid.
constexpr float streak_gain = 1.7F;

/// A row of square stamps, in pixels.
struct Streak {
    Vector head;
    Vector step;
    int stamps = 1;
    int side = 1;
    Weight weight = 0;
};

/// A fast grain is drawn half as wide, and fainter the further it is smeared.
Streak streak_of(const Air& air, std::size_t i, int grain, const Shutter& shutter) {
    const auto size = static_cast<float>(grain);
    Vector cell{air.x[i] - air.dx[i] * shutter.lead, air.y[i] - air.dy[i] * shutter.lead};
    if (shutter.snap) cell = to_vector({round_to_int(cell.x), round_to_int(cell.y)});
    const Vector head{cell.x * size, cell.y * size};
    const float speed = std::max(std::abs(air.dx[i]), std::abs(air.dy[i]));
    const float length = std::min(speed * shutter.open, float{longest_streak - 1});
    if (length < 0.5F) return {.head = head, .step = {}, .side = grain, .weight = opacity_of(air.colour[i])};

    const int side = (grain + 1) / 2;
    const float width = static_cast<float>(side) / size;
    const float stride = static_cast<float>(side) / speed;
    // Some grains catch more light than others, which gives the cloud depth.
    const float glint = mix(0.5F, 1.5F, unit((air.tag[i] >> 1U) * 0x9e3779b1U));
    const float opacity = std::min(1.0F, glint * streak_gain / (width * (1 + length)));
    return {.head = head,
            .step = {-air.dx[i] * stride, -air.dy[i] * stride},
            .stamps = static_cast<int>((1 + length) / width),
            .side = side,
            .weight = (weight_of(opacity) * opacity_of(air.colour[i])) >> 8U};
}

/// For streaks of any width, anywhere.
void paint_clipped(Plane<Colour>& pixels, Streak streak, Colour colour, const Bevel& bevel) {
    const Colour edge = bevel.darkened(colour);
    for (int stamp = 0; stamp < streak.stamps; ++stamp) {
        const Point corner{round_to_int(streak.head.x), round_to_int(streak.head.y)};
        const Rect square{corner.x, corner.y, corner.x + streak.side, corner.y + streak.side};
        for_each_point(overlap(square, pixels.bounds()), [&](Point pixel) {
            pixels[pixel] = blend(pixels[pixel], bevel.covers(square, pixel) ? edge : colour, streak.weight);
        });
        streak.head = {streak.head.x + streak.step.x, streak.head.y + streak.step.y};
    }
}

/// For the usual streak: one pixel wide and clear of the canvas's edges. It steps in 65536ths of a pixel.
void paint_line(std::span<Colour> pixels, int width, const Streak& streak, Colour colour) {
    constexpr float one = 65536;
    auto x = static_cast<int>((streak.head.x + 0.5F) * one);
    auto y = static_cast<int>((streak.head.y + 0.5F) * one);
    const auto step_x = static_cast<int>(streak.step.x * one);
    const auto step_y = static_cast<int>(streak.step.y * one);
    for (int stamp = 0; stamp < streak.stamps; ++stamp, x += step_x, y += step_y) {
        Colour& pixel = pixels[static_cast<std::size_t>(std::ptrdiff_t{y >> 16} * width + (x >> 16))];
        pixel = blend(pixel, colour, streak.weight);
    }
}

}  // namespace

void paint_streaks(Plane<Colour>& pixels, Damage& damage, const Air& air, Grid grid, Shutter shutter) {
    const int reach = shutter.open > 0 ? longest_streak + 1 : 1;  // in cells
    const Rect clear_of_edges = grown(pixels.bounds(), -(reach + 1) * grid.grain);
    const auto overhang = static_cast<float>(grid.overhang());
    const std::span<Colour> canvas = pixels.values();
    const float cells_per_pixel = 1 / static_cast<float>(grid.grain);
    for (std::size_t i = 0; i < air.count; ++i) {
        Streak streak = streak_of(air, i, grid.grain, shutter);
        damage.mark(
            {static_cast<int>(streak.head.x * cells_per_pixel), static_cast<int>(streak.head.y * cells_per_pixel)});
        streak.head.y -= overhang;
        const Point head{static_cast<int>(streak.head.x), static_cast<int>(streak.head.y)};
        if (streak.side == 1 && contains(clear_of_edges, head)) {
            paint_line(canvas, grid.canvas.width, streak, opaque(air.colour[i]));
        } else {
            paint_clipped(pixels, streak, opaque(air.colour[i]), shutter.bevel);
        }
    }
    damage.spread_marks(reach + 1);
}

}  // namespace sandglyph::detail
