#include "paint/cell_enlarger.hpp"

#include "base/blend.hpp"
#include "base/lanes.hpp"
#include "base/random.hpp"

#include <cassert>

namespace sandglyph::detail {
namespace {

constexpr std::uint32_t pore_period = 8192;

using RunColours = PixelRun::Each<std::uint32_t>;

/// Blends a row of colours with another. A quarter, which is all that grains of two pixels need, is two averages.
template <Weight Part>
void blend_rows(std::uint32_t* out, const void* from, const void* to, int count) {
    auto* const bytes = reinterpret_cast<std::uint8_t*>(out);
    const auto* const a = static_cast<const std::uint8_t*>(from);
    const auto* const b = static_cast<const std::uint8_t*>(to);
    int done = 0;
    if constexpr (Part == full_weight / 4) {
        // Not every compiler finds the instruction for an average by itself.
        with_best_instructions([bytes, a, b, count, &done](auto set) {
            using Lanes = ByteLanes<decltype(set)>;
            const int whole = done = 4 * count / Lanes::count * Lanes::count;
            for (int i = 0; i < whole; i += Lanes::count)
                Lanes{a + i}.average(Lanes{a + i}.average(Lanes{b + i})).store(bytes + i);
        });
    }
    for (int i = done; i < 4 * count; ++i) {
        if constexpr (Part == full_weight / 4) {
            const auto half = static_cast<std::uint8_t>((a[i] + b[i] + 1) >> 1);
            bytes[i] = static_cast<std::uint8_t>((a[i] + half + 1) >> 1);
        } else {
            bytes[i] = static_cast<std::uint8_t>(
                static_cast<std::uint16_t>(a[i] * (full_weight - Part) + b[i] * Part + 128) >> 8U);
        }
    }
}

/// Interpolates between the cells' centres, for the whole cells under a run. `y` counts from the top of the grid.
template <int Grain>
void interpolate_cells(RunColours& out, const Array2D<Colour>& cells, int first, int count, int y) {
    constexpr Weight aside =
        (Grain - 1) * full_weight / (2 * Grain);  // how far an outer pixel is from its cell's centre
    const int down = y % Grain == 0 ? -1 : (y % Grain == Grain - 1 ? 1 : 0);
    std::array<RunColours, 3> rows;
    auto& [middle, left, right] = rows;
    blend_rows<aside>(middle.data(), &cells[{first - 1, y / Grain}], &cells[{first - 1, y / Grain + down}], count + 2);
    blend_rows<aside>(left.data(), &middle[1], middle.data(), count);
    blend_rows<aside>(right.data(), &middle[1], &middle[2], count);
    for (std::size_t cell = 0; cell < static_cast<std::size_t>(count); ++cell) {
        out[Grain * cell] = left[cell];
        if constexpr (Grain == 3) out[Grain * cell + 1] = middle[cell + 1];
        out[Grain * cell + Grain - 1] = right[cell];
    }
}

}  // namespace

CellEnlarger::CellEnlarger(Grid grid, const Options& options)
    : grid_{grid},
      smooth_{!has_square_grains(options) && options.smooth_edges && (grid.grain == 2 || grid.grain == 3)},
      crisp_{options.thickness > 0},
      pores_(smooth_ ? pore_period + PixelRun::longest : 0) {
    const Random random{options.seed, Stream::texture};
    for (std::uint32_t i = 0; std::uint8_t & pore : pores_) {
        const float chance = unit(random.bits(i++ % pore_period));
        pore = to_channel(std::min(2.8F * options.texture, 1.0F) * 255 * chance * chance * chance * chance);
    }
}

void CellEnlarger::paint(Array2D<Colour>& pixels, Rect area, const Array2D<Colour>& cells) const {
    assert(area.empty() || encloses(cells.bounds(), grown(grid_.cells_of(area), blur())));
    for_each_run(pixels, area, [&](PixelRun run) { paint_run(run, cells); });
}

inline void CellEnlarger::paint_run(PixelRun run, const Array2D<Colour>& cells) const {
    const int grain = grid_.grain;
    const Point first{run.x / grain, (run.y + grid_.overhang()) / grain};
    const Colour* cell = &cells[first];
    if (grain == 1) {
        for (int i = 0; i < run.count; ++i)
            store_bits(run.pixels + i, over(bits_at(run.pixels + i), bits_at(cell + i)));
        return;
    }
    const int end = (run.x + run.count - 1) / grain + 1;
    std::uint32_t any = 0;
    std::uint32_t all = alpha_bits;
    for (int y = first.y - blur(); y <= first.y + blur(); ++y) {
        for (const Colour& neighbour : cells.row(y, first.x - blur(), end + blur())) {
            any |= bits_at(&neighbour);
            all &= bits_at(&neighbour);
        }
    }
    if (any == 0) return;
    if (smooth_) return paint_smoothly(run, cells, all == alpha_bits);

    RunColours buffer;
    std::uint32_t* const colours = buffer.data();
    spread_cells(colours, run, cell, grain, [](Colour colour) { return bits_of(colour); });
    for (int i = 0; i < run.count; ++i) store_bits(run.pixels + i, over(bits_at(run.pixels + i), colours[i]));
}

inline void CellEnlarger::paint_smoothly(PixelRun run, const Array2D<Colour>& cells, bool all_opaque) const {
    const int grain = grid_.grain;
    const int count = (run.x % grain + run.count + grain - 1) / grain;
    RunColours buffer;
    const int y = run.y + grid_.overhang();
    grain == 2 ? interpolate_cells<2>(buffer, cells, run.x / 2, count, y)
               : interpolate_cells<3>(buffer, cells, run.x / 3, count, y);

    const std::uint32_t* const colours = buffer.data() + run.x % grain;
    const std::uint8_t* const pores =
        &pores_[(hash32(static_cast<std::uint32_t>(y)) + static_cast<std::uint32_t>(run.x)) % pore_period];
    if (all_opaque) {
        for (int i = 0; i < run.count; ++i)
            store_bits(run.pixels + i, scaled(colours[i], full_weight - pores[i]) | alpha_bits);
        return;
    }
    if (!crisp_) {
        for (int i = 0; i < run.count; ++i) {
            const std::uint32_t colour = with_alpha(scaled(colours[i], full_weight - pores[i]), alpha_of(colours[i]));
            store_bits(run.pixels + i, over(bits_at(run.pixels + i), colour));
        }
        return;
    }
    for (int i = 0; i < run.count; ++i) {
        // Interpolation blurs the outline, and a steeper curve through its middle makes it crisp again.
        const auto alpha = static_cast<float>(alpha_of(colours[i]));
        const float gain = 1 + (alpha * (3.0F / 255 - alpha * (2.0F / (255 * 255))) - 1);
        const auto weight = static_cast<Weight>(round_positive(gain * full_weight));
        const std::uint32_t colour = with_alpha(scaled(colours[i], weight - pores[i] * weight / full_weight),
                                                (alpha_of(colours[i]) * static_cast<int>(weight) + 128) >> 8);
        store_bits(run.pixels + i, over(bits_at(run.pixels + i), colour));
    }
}

}  // namespace sandglyph::detail
