#pragma once

#include "base/maths.hpp"
#include "base/rects.hpp"

#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace sandglyph::detail {

/// The part of a grid that needs repainting, as one rectangle for each band of rows.
class Damage {
public:
    explicit Damage(Size grid)
        : grid_{rect_of(grid)},
          bands_(static_cast<std::size_t>(divide_up(grid.height, band_height))),
          marks_(static_cast<std::size_t>(grid.height)) {}

    /// Some may be empty.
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

    /// Notes a cell for `spread_marks`, cheaply enough to call for every grain.
    void mark(Point cell) {
        Marks& row = marks_[static_cast<std::size_t>(std::clamp(cell.y, 0, grid_.bottom - 1))];
        if (cell.x < row.first) row.first = cell.x;
        if (cell.x > row.last) row.last = cell.x;
    }

    /// Adds every cell within `reach` of a marked one, and forgets the marks.
    void spread_marks(int reach) {
        for (int y = 0; y < grid_.bottom; ++y) {
            const Marks row = std::exchange(marks_[static_cast<std::size_t>(y)], {});
            if (row.first <= row.last) add(grown({row.first, y, row.last + 1, y + 1}, reach));
        }
    }

    void clear() { std::ranges::fill(bands_, Rect{}); }

private:
    static constexpr int band_height = 32;

    struct Marks {
        int first = std::numeric_limits<int>::max();
        int last = std::numeric_limits<int>::min();
    };

    Rect grid_;
    std::vector<Rect> bands_;
    std::vector<Marks> marks_;
};

}  // namespace sandglyph::detail
