#include "paint/streaks.hpp"

#include "base/blend.hpp"
#include "base/random.hpp"
#include "base/vectorised.hpp"

#include <array>
#include <cmath>

namespace sandglyph::detail {
namespace {

constexpr int longest_streak = 6;  // in grains
// Layers of paint cover less than their sum; this makes up for it, so that dense sand is solid.
constexpr float streak_gain = 1.7F;
constexpr int fraction_bits = 15;

/// For each grain of a batch, a row of square stamps. Places are in pixels, with `fraction_bits` after the point.
struct Streaks {
    template <typename Value>
    using Each = std::array<Value, batch_size>;

    Each<int> x;
    Each<int> y;
    Each<int> step_x;
    Each<int> step_y;
    Each<int> stamps;
    Each<int> side;
    Each<Weight> weight;
    Each<int> column;  ///< the cell that it starts in
    Each<int> row;
};

/// A fast grain is drawn half as wide, and fainter the further it is smeared.
void shape_streaks(Streaks& out, const Air& air, std::size_t first, std::size_t count, Grid grid,
                   const Shutter shutter) {
    constexpr float one = 1 << fraction_bits;
    constexpr float furthest = 60'000;  // pixels, which still fit an int
    const int grain = grid.grain;
    const int thin = (grain + 1) / 2;
    const auto size = static_cast<float>(grain);
    const float width = static_cast<float>(thin) / size;
    const float lift = 0.5F - static_cast<float>(grid.overhang());
    const float snapped = shutter.snap ? 1 : 0;
    const auto to_fixed = [&](float pixels) {
        return static_cast<int>(std::min(std::max(pixels, -furthest), furthest) * one);
    };
    const float* const xs = &air.x[first];
    const float* const ys = &air.y[first];
    const float* const dxs = &air.dx[first];
    const float* const dys = &air.dy[first];
    const std::uint32_t* const tags = &air.tag[first];
    const Colour* const colours = &air.colour[first];
    for (std::size_t i = 0; i < count; ++i) {
        const Vector cell{xs[i] - dxs[i] * shutter.lead, ys[i] - dys[i] * shutter.lead};
        out.column[i] = round_to_int(cell.x);
        out.row[i] = round_to_int(cell.y);
        out.x[i] = to_fixed(mix(cell.x, static_cast<float>(out.column[i]), snapped) * size + 0.5F);
        out.y[i] = to_fixed(mix(cell.y, static_cast<float>(out.row[i]), snapped) * size + lift);

        const float speed = std::max(std::max(std::abs(dxs[i]), std::abs(dys[i])), 0.001F);
        const float length = std::min(speed * shutter.open, float{longest_streak - 1});
        const float stride = static_cast<float>(thin) * one / speed;
        out.step_x[i] = static_cast<int>(-dxs[i] * stride);
        out.step_y[i] = static_cast<int>(-dys[i] * stride);
        // Some grains catch more light than others, which gives the cloud depth.
        const float glint = mix(0.5F, 1.5F, unit((tags[i] >> 1U) * 0x9e3779b1U));
        const Weight faintness = weight_of(std::min(1.0F, glint * streak_gain / (width * (1 + length))));
        const auto stamps = static_cast<int>((1 + length) / width);
        const bool smeared = length >= 0.5F;
        out.stamps[i] = smeared ? stamps : 1;
        out.side[i] = smeared ? thin : grain;
        out.weight[i] = ((smeared ? faintness : full_weight) * opacity_of(bits_at(&colours[i]))) >> 8U;
    }
}

/// For streaks of any width, anywhere.
void paint_clipped(Plane<Colour>& pixels, const Streaks& streaks, std::size_t i, Colour colour, const Bevel& bevel) {
    const Colour edge = bevel.darkened(colour);
    for (int stamp = 0; stamp < streaks.stamps[i]; ++stamp) {
        const Point corner{(streaks.x[i] + stamp * streaks.step_x[i]) >> fraction_bits,
                           (streaks.y[i] + stamp * streaks.step_y[i]) >> fraction_bits};
        const Rect square{corner.x, corner.y, corner.x + streaks.side[i], corner.y + streaks.side[i]};
        for_each_point(overlap(square, pixels.bounds()), [&](Point pixel) {
            pixels[pixel] = blend(pixels[pixel], bevel.covers(square, pixel) ? edge : colour, streaks.weight[i]);
        });
    }
}

/// The pixels of a batch's thin streaks, listed first and painted after. Neither loop then has a branch that depends on
/// a streak's length, and the processor can fetch many pixels at once.
class Dots {
public:
    void clear() { count_ = 0; }

    void add_line(const Streaks& streaks, std::size_t i, int width) {
        const Point start{streaks.x[i], streaks.y[i]};
        const Point step{streaks.step_x[i], streaks.step_y[i]};
        const int stamps = streaks.stamps[i];
        add(i, stamps, [=](int dot) {
            return ((start.y + dot * step.y) >> fraction_bits) * width + ((start.x + dot * step.x) >> fraction_bits);
        });
    }

    /// Two pixels a side.
    void add_square(const Streaks& streaks, std::size_t i, int width) {
        const int corner = (streaks.y[i] >> fraction_bits) * width + (streaks.x[i] >> fraction_bits);
        add(i, 4, [=](int dot) { return corner + (dot >> 1) * width + (dot & 1); });
    }

    void paint(Colour* pixels, const Streaks& streaks, const Colour* colours, std::size_t grains) {
        for (std::size_t i = 0; i < grains; ++i)
            inks_[i] = spread(opaque(colours[i])) * streaks.weight[i] + half_in_each;
        const std::size_t count = count_;
        std::fill_n(&offsets_[count], look_ahead, 0);
        for (std::size_t dot = 0; dot < count; ++dot) {
            prefetch(pixels + offsets_[dot + look_ahead]);
            const std::uint32_t i = grains_[dot];
            Colour& pixel = pixels[offsets_[dot]];
            pixel = gathered(spread(pixel) * (full_weight - streaks.weight[i]) + inks_[i]);
        }
    }

private:
    static constexpr int at_once = 8;
    static constexpr std::uint64_t every_other_byte = 0x00ff00ff00ff00ffU;
    static constexpr std::uint64_t half_in_each = 0x0080008000800080U;

    /// With 16 bits for each channel, so that one multiplication does what `blend` does in two.
    static std::uint64_t spread(Colour colour) {
        const std::uint64_t bits = bits_of(colour);
        return (bits | bits << 24U) & every_other_byte;
    }
    static Colour gathered(std::uint64_t wide) {
        wide = (wide >> 8U) & every_other_byte;
        return std::bit_cast<Colour>(static_cast<std::uint32_t>(wide | wide >> 24U));
    }

    /// It writes whole groups, and the next grain's overwrite those that are not wanted.
    template <typename OffsetOf>
    void add(std::size_t grain, int dots, OffsetOf offset_of) {
        int* const offsets = &offsets_[count_];
        std::uint32_t* const grains = &grains_[count_];
        const auto add_group = [&](int first) {
#pragma GCC unroll 1
            for (int dot = first; dot < first + at_once; ++dot) {
                offsets[dot] = offset_of(dot);
                grains[dot] = static_cast<std::uint32_t>(grain);
            }
        };
        add_group(0);
        if (dots > at_once) add_group(at_once);
        count_ += static_cast<std::size_t>(dots);
    }

    static constexpr std::size_t most = batch_size * 2 * at_once;
    static constexpr std::size_t look_ahead = 48;
    std::array<int, most + look_ahead> offsets_;
    std::array<std::uint32_t, most> grains_;
    std::array<std::uint64_t, batch_size> inks_;
    std::size_t count_ = 0;
};

}  // namespace

void paint_streaks(Plane<Colour>& pixels, Damage& damage, const Air& air, Grid grid, Shutter shutter) {
    const int reach = shutter.open > 0 ? longest_streak + 1 : 1;  // in cells
    // With larger grains, no streak is thin.
    const Rect clear_of_edges = grid.grain <= 2 ? grown(rect_of(grid.cells()), -(reach + 2)) : Rect{};
    vectorised([&] {
        Streaks streaks;
        Dots dots;
        const int width = grid.canvas.width;
        for (std::size_t first = 0; first < air.count; first += batch_size) {
            const std::size_t count = std::min(batch_size, air.count - first);
            shape_streaks(streaks, air, first, count, grid, shutter);
            dots.clear();
            for (std::size_t i = 0; i < count; ++i) {
                const Point cell{streaks.column[i], streaks.row[i]};
                damage.mark(cell);
                if (!contains(clear_of_edges, cell)) {
                    paint_clipped(pixels, streaks, i, opaque(air.colour[first + i]), shutter.bevel);
                } else if (streaks.side[i] == 1) {
                    dots.add_line(streaks, i, width);
                } else {
                    dots.add_square(streaks, i, width);
                }
            }
            dots.paint(pixels.values().data(), streaks, &air.colour[first], count);
        }
    });
    damage.spread_marks(reach + 1);
}

}  // namespace sandglyph::detail
