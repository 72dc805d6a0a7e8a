#pragma once

#include "base/array_2d.hpp"
#include "base/vectorised.hpp"

#include <array>

namespace sandglyph::detail {

/// Some pixels or cells of one row, few enough for scratch arrays on the stack.
struct PixelRun {
    static constexpr int longest = 512;

    /// A value for each pixel of a run, with spare entries to round both its ends outward.
    template <typename Value>
    using Each = std::array<Value, longest + 48>;

    Colour* pixels = nullptr;
    int x = 0;
    int y = 0;
    int count = 0;
};

/// Gives each pixel of a run `value_of(cell)` for the cell that holds it. `cell` is the one that holds the first.
template <typename Value, typename ValueOf>
void spread_cells(Value* out, PixelRun run, const Colour* cell, int grain, ValueOf&& value_of) {
    if (grain == 1) {
        for (int i = 0; i < run.count; ++i) out[i] = value_of(cell[i]);
        return;
    }
    for (int done = 0, width = grain - run.x % grain; done < run.count; done += width, width = grain)
        std::fill_n(out + done, std::min(width, run.count - done), value_of(*cell++));
}

/// Calls `paint(run)` for all of an area, in vectorised code.
template <typename Paint>
void for_each_run(Array2D<Colour>& pixels, Rect area, const Paint& paint) {
    if (area.empty()) return;
    vectorised([&pixels, area, paint] {
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; x += PixelRun::longest)
                paint(PixelRun{&pixels[{x, y}], x, y, std::min(PixelRun::longest, area.right - x)});
        }
    });
}

}  // namespace sandglyph::detail
