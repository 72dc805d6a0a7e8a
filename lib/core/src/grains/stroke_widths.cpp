#include "grains/stroke_widths.hpp"

#include "base/pixels.hpp"
#include "base/units.hpp"
#include "grains/stencil_internals.hpp"

namespace sandglyph::detail {
namespace {

/// Gives each cell the side of the largest square that reaches it along an axis.
StrokeWidths spread_squares(const StrokeWidths& sides, Point axis, int max_side) {
    StrokeWidths spread = sides;
    for (int step = 1; step < max_side; ++step) raise_to_shifted(spread, sides, {step * axis.x, step * axis.y}, step);
    return spread;
}

/// The local thickness of a set of cells: for each, the side of the largest square in the set that holds it.
template <typename Belongs>
StrokeWidths local_thickness(Rect bounds, int max_side, const Belongs& belongs) {
    // This first finds the largest square that has each cell as its top left corner.
    StrokeWidths sides{grown(bounds, 1)};
    for (int y = bounds.bottom - 1; y >= bounds.top; --y) {
        for (int x = bounds.right - 1; x >= bounds.left; --x) {
            const int beside = std::min({sides[{x + 1, y}], sides[{x, y + 1}], sides[{x + 1, y + 1}]});
            sides[{x, y}] = static_cast<std::uint8_t>(belongs(Point{x, y}) ? std::min(beside + 1, max_side) : 0);
        }
    }
    return spread_squares(spread_squares(sides, {1, 0}, max_side), {0, 1}, max_side);
}

}  // namespace

StrokeWidths measure_stroke_widths(const Stencil& stencil) {
    const Rect bounds = stencil.bounds();
    const Rect lettering = StencilInternals::lettering(stencil);
    if (encloses(lettering, bounds)) return {};

    // Depth grows no further past this width.
    const int widest = std::clamp(round_to_int(80 * point_size(stencil.grid())), 4, 255);
    const int widest_gap = divide_up(widest, 2);
    const Array2D<Colour> cells = StencilInternals::cells(stencil, grown(bounds, widest_gap));
    const auto is_ink = [&](Point cell) { return cells[cell].a >= 128; };
    const auto is_clear = [&](Point cell) { return !is_ink(cell); };
    const StrokeWidths thickness = local_thickness(bounds, widest, is_ink);
    // The faint cells along an outline belong to the stroke beside them.
    const StrokeWidths strokes = dilated(thickness, 1);
    StrokeWidths gaps = local_thickness(cells.bounds(), widest_gap, is_clear);

    // A stroke narrows gradually toward a narrower one, since a sudden change would put a notch in its side. The rim of
    // a curve holds only small squares too, but it is no stroke, and larger squares lie beside it.
    StrokeWidths widths{bounds};
    for_each_point(bounds, [&](Point cell) {
        // Sides face the upper right. A gap there matters less the further off it is.
        const int faced_gap = std::min(gaps[{cell.x + 1, cell.y - 1}] + 1, widest_gap);
        if (is_ink(cell)) gaps[cell] = static_cast<std::uint8_t>(faced_gap);
        const int own = thickness[cell] == strokes[cell] ? strokes[cell] : widest;
        widths[cell] = static_cast<std::uint8_t>(std::min(own, 2 * faced_gap));
    });
    sweep_both_ways(bounds, [&](Point cell, int back) {
        for (const Point from : {Point{cell.x + back, cell.y}, Point{cell.x, cell.y + back}}) {
            if (is_ink(from)) widths[cell] = static_cast<std::uint8_t>(std::min<int>(widths[cell], widths[from] + 1));
        }
    });
    for_each_point(
        bounds, [&](Point cell) { widths[cell] = std::max(std::uint8_t{1}, std::min(widths[cell], strokes[cell])); });
    if (const Rect text = overlap(lettering, bounds); !text.empty()) widths.fill(text, 0);
    return widths;
}

}  // namespace sandglyph::detail
