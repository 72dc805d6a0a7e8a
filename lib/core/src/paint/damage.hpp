#pragma once

#include "base/maths.hpp"
#include "base/rects.hpp"

#include <span>
#include <vector>

namespace sandglyph::detail {

/// The part of a grid that needs repainting, as one rectangle for each band of rows.
class Damage {
public:
    static constexpr int band_height = 32;

    explicit Damage(Size grid)
        : grid_{rect_of(grid)}, bands_(static_cast<std::size_t>(divide_up(grid.height, band_height))) {}

    /// A band with nothing to repaint has an empty rectangle.
    [[nodiscard]] std::span<const Rect> bands() const { return bands_; }

    void add(Rect area) {
        area = overlap(area, grid_);
        if (area.empty()) return;
        for (int band = area.top / band_height; band * band_height < area.bottom; ++band) {
            Rect& damaged = bands_[static_cast<std::size_t>(band)];
            damaged = joined(damaged, overlap(area, {0, band * band_height, grid_.right, (band + 1) * band_height}));
        }
    }

    void add(const Damage& other) {
        for (const Rect band : other.bands_) add(band);
    }

    void clear() { std::ranges::fill(bands_, Rect{}); }

private:
    Rect grid_;
    std::vector<Rect> bands_;
};

}  // namespace sandglyph::detail
