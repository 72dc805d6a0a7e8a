#include "paint/streaks.hpp"

#include "base/blend.hpp"
#include "base/random.hpp"
#include "paint/damage.hpp"
#include "paint/dots.hpp"

#include <array>
#include <cmath>

namespace sandglyph::detail {
namespace {

// Layers of paint cover less than their sum; this makes up for it, so that dense sand is solid.
constexpr float streak_gain = 1.7F;
constexpr int fraction_bits = Streak::fraction_bits;

constexpr int thin_side(int grain) {
    return (grain + 1) / 2;
}

struct ShapedBatch {
    std::array<Streak, batch_size> streaks;
    std::array<int, batch_size> top_band;
    std::array<int, batch_size> bottom_band;  ///< the top band, or the one below it
};

/// A fast grain is drawn half as wide, and fainter the further it is smeared.
void shape_streaks(ShapedBatch& out, const AirborneGrains& air, std::size_t first, std::size_t count, Grid grid,
                   const Shutter shutter, float tick_fraction) {
    constexpr float one = 1 << fraction_bits;
    constexpr float furthest = 60'000;  // pixels
    const int grain = grid.grain;
    const int thin = thin_side(grain);
    const auto size = static_cast<float>(grain);
    const float width = static_cast<float>(thin) / size;
    const float lift = 0.5F - static_cast<float>(grid.overhang());
    const float snapped = shutter.snap ? 1 : 0;
    const auto to_fixed = [&](float pixels) {
        return floor_to_int(std::min(std::max(pixels, -furthest), furthest) * one);
    };
    const float bands_per_pixel = 1 / (Damage::band_height * size);
    const auto band_of = [&](int y) { return floor_to_int((static_cast<float>(y) + 1 - lift) * bands_per_pixel); };
    const float* const xs = &air.x[first];
    const float* const ys = &air.y[first];
    const float* const dxs = &air.dx[first];
    const float* const dys = &air.dy[first];
    const std::uint32_t* const tags = &air.tag[first];
    const Colour* const colours = &air.colour[first];
    for (std::size_t i = 0; i < count; ++i) {
        const Vector cell{xs[i] - dxs[i] * tick_fraction, ys[i] - dys[i] * tick_fraction};
        const int x = to_fixed(mix(cell.x, static_cast<float>(round_to_int(cell.x)), snapped) * size + 0.5F);
        const int y = to_fixed(mix(cell.y, static_cast<float>(round_to_int(cell.y)), snapped) * size + lift);

        const float speed = std::max(std::max(std::abs(dxs[i]), std::abs(dys[i])), 0.001F);
        const float length = std::min(speed * shutter.open, float{Streak::longest - 1});
        const float stride = (one + 0.5F) / speed;
        const Point step{static_cast<int>(-dxs[i] * stride), static_cast<int>(-dys[i] * stride)};
        // Some grains catch more light than others, which gives the cloud depth.
        const float glint = mix(0.5F, 1.5F, unit((tags[i] >> 1U) * 0x9e3779b1U));
        const Weight faintness = weight_of(std::min(1.0F, glint * streak_gain / (width * (1 + length))));
        const int smeared = -std::min(1, static_cast<int>(2 * length));  // all bits or none
        const int stamps = static_cast<int>((1 + length) / width) & smeared;
        const std::uint32_t colour = bits_at(&colours[i]);
        const Weight weight =
            (std::max(faintness, full_weight & ~static_cast<Weight>(smeared)) * opacity_of(colour)) >> 8U;
        out.streaks[i].x = x;
        out.streaks[i].y = y;
        out.streaks[i].motion = static_cast<std::uint32_t>((step.x & 0xff) | (step.y & 0xff) << 8) | weight << 16U;
        out.streaks[i].paint = (colour & ~alpha_bits) | static_cast<std::uint32_t>(stamps) << 24U;

        const int last_y = y + ((stamps - 1) & smeared) * thin * step.y;
        out.top_band[i] = band_of(std::min(y, last_y) >> fraction_bits);
        out.bottom_band[i] = band_of((std::max(y, last_y) >> fraction_bits) + grain - ((grain - thin) & smeared) - 1);
    }
}

/// Paints a streak of any width. Grains of one or two pixels have a quicker way, in dots.hpp.
void paint_clipped(Array2D<Colour>& pixels, Rect clip, const Streak& streak, int grain, const Bevel& bevel) {
    const auto colour = std::bit_cast<Colour>(streak.paint | alpha_bits);
    const Colour edge = bevel.darkened(colour);
    const int side = streak.thin_stamps() > 0 ? thin_side(grain) : grain;
    for (int stamp = 0; stamp < std::max(1, streak.thin_stamps()); ++stamp) {
        const Point corner{(streak.x + stamp * side * streak.step_x()) >> fraction_bits,
                           (streak.y + stamp * side * streak.step_y()) >> fraction_bits};
        const Rect square{corner.x, corner.y, corner.x + side, corner.y + side};
        for_each_point(overlap(square, clip), [&](Point pixel) {
            pixels[pixel] = blend(pixels[pixel], bevel.covers(square, pixel) ? edge : colour, streak.weight());
        });
    }
}

/// The rectangle that holds the corner of each streak's first stamp. There must be at least one streak.
Rect starts_of(std::span<const Streak> streaks) {
    Rect starts{streaks[0].x, streaks[0].y, streaks[0].x, streaks[0].y};
    for (const Streak& streak : streaks) {
        starts = {std::min(starts.left, streak.x), std::min(starts.top, streak.y), std::max(starts.right, streak.x),
                  std::max(starts.bottom, streak.y)};
    }
    return {starts.left >> fraction_bits, starts.top >> fraction_bits, (starts.right >> fraction_bits) + 1,
            (starts.bottom >> fraction_bits) + 1};
}

}  // namespace

Streaks::Streaks(Grid grid, Shutter shutter, std::size_t grains, const ThreadPool& pool)
    : grid_{grid},
      shutter_{shutter},
      bands_{divide_up(grid.cells().height, Damage::band_height)},
      bins_by_thread_(pool.size(), StreakBins{static_cast<std::size_t>(bands_)}) {
    for (StreakBins& bins : bins_by_thread_) bins.reset(2 * grains / bins_by_thread_.size() + 2);
}

void Streaks::sort(std::span<const AirborneGrains* const> airs, float tick_fraction, const ThreadPool& pool) {
    std::size_t grains = 0;
    for (const AirborneGrains* air : airs) grains += air->count;
    const std::size_t each = grains / bins_by_thread_.size() + 1;
    for (StreakBins& bins : bins_by_thread_) bins.reset(2 * each);
    if (grains == 0) return;
    pool.parallel_for(bins_by_thread_.size(), [&](std::size_t thread) {
        std::size_t before = 0;
        for (const AirborneGrains* air : airs) {
            const auto within = [&](std::size_t grain) {
                return std::clamp(grain, before, before + air->count) - before;
            };
            const std::size_t end = within((thread + 1) * each);
            for (std::size_t first = within(thread * each); first < end; first += batch_size)
                sort_run(bins_by_thread_[thread], *air, first, std::min(batch_size, end - first), tick_fraction);
            before += air->count;
        }
    });
}

void Streaks::sort_run(StreakBins& bins, const AirborneGrains& air, std::size_t first, std::size_t count,
                       float tick_fraction) const {
    vectorised([&, bands = static_cast<unsigned>(bands_), first, count, tick_fraction] {
        ShapedBatch batch;
        shape_streaks(batch, air, first, count, grid_, shutter_, tick_fraction);
        for (std::size_t i = 0; i < count; ++i) {
            const auto top = static_cast<unsigned>(batch.top_band[i]);
            const auto bottom = static_cast<unsigned>(batch.bottom_band[i]);
            if (top < bands) bins.add(top, batch.streaks[i]);
            if (bottom != top && bottom < bands) bins.add(bottom, batch.streaks[i]);
        }
    });
}

Rect Streaks::paint_band(Array2D<Colour>& pixels, std::size_t band) const {
    const int top = static_cast<int>(band) * Damage::band_height;
    const Rect clip =
        overlap(grid_.pixels_of({0, top, grid_.cells().width, top + Damage::band_height}), pixels.bounds());
    const int grain = grid_.grain;
    const int reach = (shutter_.open > 0 ? Streak::longest + 1 : 1) * grain;
    Rect starts;
    const auto paint_batch = [&](std::span<const Streak> streaks) {
        if (streaks.empty()) return;
        with_best_instructions([&, streaks, clip, grain](auto tag) {
            starts = joined(starts, starts_of(streaks));
            Colour* const first = &pixels[{0, clip.top}];
            if (grain == 1) return paint_dots<1>(tag, first, clip, streaks);
            if (grain == 2) return paint_dots<2>(tag, first, clip, streaks);
            for (const Streak& streak : streaks) paint_clipped(pixels, clip, streak, grain, shutter_.bevel);
        });
    };
    for (const StreakBins& bins : bins_by_thread_) bins.for_each_batch(band, paint_batch);
    return starts.empty() ? Rect{} : grid_.cells_of(overlap(grown(starts, reach), clip));
}

}  // namespace sandglyph::detail
