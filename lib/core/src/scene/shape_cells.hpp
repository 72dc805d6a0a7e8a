#pragma once

#include "base/voxels.hpp"

#include <sandglyph/shape.hpp>

#include <vector>

namespace sandglyph::detail {

/// Cells that follow each other in a row.
struct CellRun {
    Voxel first;
    int length = 0;

    friend bool operator==(CellRun, CellRun) = default;
};

/// Adds `run` to a list, and merges it with the last run if it follows straight on.
inline void append(std::vector<CellRun>& runs, CellRun run) {
    if (runs.empty() || runs.back().first + Voxel{runs.back().length, 0, 0} != run.first) runs.push_back({run.first});
    runs.back().length += run.length;
}

/// A shape's cells, counted from the corner of their bounds and in the order of `for_each_voxel`.
struct ShapeCells {
    std::vector<CellRun> runs;
    Voxel extent;
};

/// Throws Error if a shape with these bounds would be past the limits.
void check_shape(Cuboid bounds);

struct ShapeInternals {
    /// The shape that some runs make. They must be in order, and must not touch.
    [[nodiscard]] static Shape from_runs(std::vector<CellRun> runs);

    /// The cells within `bounds` for which `holds(cell)` is true.
    template <typename Holds>
    [[nodiscard]] static Shape where(Cuboid bounds, Holds&& holds) {
        check_shape(bounds);
        std::vector<CellRun> runs;
        for_each_voxel(bounds, [&](Voxel cell) {
            if (holds(cell)) append(runs, {cell, 1});
        });
        return from_runs(std::move(runs));
    }

    [[nodiscard]] static Cuboid bounds(const Shape& shape) {
        const Voxel end = shape.corner_ + shape.cells_->extent;
        return {{shape.corner_.x, shape.corner_.y, end.x, end.y}, shape.corner_.z, end.z};
    }

    /// Calls `visit(run)` for each of a shape's runs, cut to `within`.
    template <typename Visit>
    static void for_each_run(const Shape& shape, Cuboid within, Visit&& visit) {
        for (const CellRun run : shape.cells_->runs) {
            const Voxel start = run.first + shape.corner_;
            const Voxel first{std::max(start.x, within.face.left), start.y, start.z};
            const int length = std::min(start.x + run.length, within.face.right) - first.x;
            if (length > 0 && detail::contains(within, first)) visit(CellRun{first, length});
        }
    }

    template <typename Visit>
    static void for_each_cell(const Shape& shape, Cuboid within, Visit&& visit) {
        for_each_run(shape, within, [&](CellRun run) {
            for (int x = 0; x < run.length; ++x) visit(run.first + Voxel{x, 0, 0});
        });
    }
};

}  // namespace sandglyph::detail
