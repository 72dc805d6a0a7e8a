#include "paint/enlarge.hpp"

#include "base/blend.hpp"
#include "base/vectorised.hpp"

#include <algorithm>
#include <type_traits>

namespace sandglyph::detail {
namespace {

/// `grain` is a number, or for the commonest sizes a constant, which lets the compiler use vectors.
void repeat_each(std::span<Colour> out, std::span<const Colour> cells, auto grain) {
    const std::size_t whole_cells = out.size() / grain;
    vectorised([=] {
        for (std::size_t cell = 0; cell < whole_cells; ++cell) {
            const std::uint32_t colour = bits_at(&cells[cell]);
            for (std::size_t copy = 0; copy < grain; ++copy) store_bits(&out[cell * grain + copy], colour);
        }
    });
    std::ranges::fill(out.subspan(whole_cells * grain), cells.back());
}

}  // namespace

void enlarge_row(Array2D<Colour>& pixels, Grid grid, std::span<const Colour> cells, Point first) {
    const Rect run{first.x, first.y, first.x + static_cast<int>(cells.size()), first.y + 1};
    const Rect area = overlap(grid.pixels_of(run), pixels.bounds());
    const std::span<Colour> top = pixels.row(area.top, area.left, area.right);
    switch (grid.grain) {
        case 2: repeat_each(top, cells, std::integral_constant<std::size_t, 2>{}); break;
        case 4: repeat_each(top, cells, std::integral_constant<std::size_t, 4>{}); break;
        default: repeat_each(top, cells, static_cast<std::size_t>(grid.grain));
    }
    for (int y = area.top + 1; y < area.bottom; ++y)
        std::copy(top.begin(), top.end(), pixels.row(y, area.left, area.right).begin());
}

}  // namespace sandglyph::detail
