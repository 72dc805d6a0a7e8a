#include <sandglyph/shape.hpp>

#include "base/limits.hpp"
#include "scene/capsule.hpp"
#include "scene/shape_cells.hpp"

#include <sandglyph/error.hpp>

#include <cmath>
#include <string>
#include <tuple>

namespace sandglyph {
namespace detail {
namespace {

constexpr int furthest_cell = 2 * max_side;
/// These bounds are wider than a shape may reach, so that a shape that is too large throws and is not cut.
constexpr Cuboid everywhere{{-2 * furthest_cell, -2 * furthest_cell, 2 * furthest_cell, 2 * furthest_cell},
                            -2 * furthest_cell,
                            2 * furthest_cell};

/// Throws Error for a point so far away that sums with it could overflow.
void check_point(Voxel cell) {
    if (!contains(everywhere, cell)) check_shape(everywhere);
}

/// A bit for each cell of a cuboid, from which a Shape is made.
struct CellMask {
    Cuboid bounds{};
    std::vector<bool> marked;

    [[nodiscard]] Shape shape() const {
        return ShapeInternals::where(bounds, [&](Voxel cell) -> bool { return marked[index_in(bounds, cell)]; });
    }
};

/// Marks a capsule from each point to the next. Unless `solid` is set, it marks only slice 0.
CellMask mask_along(std::span<const Voxel> points, int width, bool solid) {
    const Cuboid within = solid ? everywhere : Cuboid{everywhere.face};
    std::vector<Capsule> parts;
    CellMask mask;
    for (std::size_t i = 0; i < points.size() && width > 0; ++i) {
        check_point(points[i]);
        parts.emplace_back(points[i - std::min<std::size_t>(i, 1)], points[i], width, solid);
        mask.bounds = joined(mask.bounds, parts.back().reach(within));
    }
    check_shape(mask.bounds);
    mask.marked.resize(volume_of(mask.bounds));
    for (const Capsule& part : parts) {
        for_each_voxel(part.reach(within), [&](Voxel cell) {
            if (part.holds(cell)) mask.marked[index_in(mask.bounds, cell)] = true;
        });
    }
    return mask;
}

std::vector<Voxel> in_first_slice(std::span<const Point> points) {
    std::vector<Voxel> cells(points.size());
    std::ranges::transform(points, cells.begin(), to_voxel);
    return cells;
}

}  // namespace

void check_shape(Cuboid bounds) {
    const Rect face = bounds.face;
    if (std::min({face.left, face.top, bounds.front}) < -furthest_cell ||
        std::max({face.right, face.bottom, bounds.back}) > furthest_cell)
        throw Error{"the shape is past the limit of " + std::to_string(furthest_cell) + " cells from the origin"};
    if (volume_of(bounds) > 2 * max_cells)
        throw Error{"the shape spans more than the limit of " + std::to_string(2 * max_cells) + " cells"};
}

Shape ShapeInternals::from_runs(std::vector<CellRun> runs) {
    Cuboid all{};
    for (const CellRun run : runs)
        all = joined(all, joined(cuboid_of(run.first), cuboid_of(run.first + Voxel{run.length - 1, 0, 0})));
    for (CellRun& run : runs) run.first = run.first - all.corner();
    Shape shape;
    shape.corner_ = all.corner();
    shape.cells_ = std::make_shared<ShapeCells>(
        ShapeCells{std::move(runs), {all.face.width(), all.face.height(), all.back - all.front}});
    return shape;
}

}  // namespace detail

Shape::Shape() : cells_{std::make_shared<detail::ShapeCells>(detail::ShapeCells{{}, {0, 0, 1}})} {}

Shape Shape::disc(Point centre, int width) {
    return stroke({&centre, 1}, width);
}

Shape Shape::rectangle(Rect cells) {
    detail::check_corners(cells);
    return detail::ShapeInternals::where({cells}, [](Voxel /*cell*/) { return true; });
}

Shape Shape::polygon(std::span<const Point> corners) {
    std::vector<Voxel> outline = detail::in_first_slice(corners);
    if (!outline.empty()) outline.push_back(outline.front());
    detail::CellMask mask = detail::mask_along(outline, 1, false);
    std::vector<int> crossings;
    for (int y = mask.bounds.face.top; y < mask.bounds.face.bottom; ++y) {
        crossings.clear();
        for (Point from = corners.back(); const Point to : corners) {
            if ((from.y <= y) != (to.y <= y)) {
                const double fraction = static_cast<double>(y - from.y) / (to.y - from.y);
                crossings.push_back(static_cast<int>(std::ceil(from.x + fraction * (to.x - from.x))));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i < crossings.size(); i += 2) {
            for (int x = crossings[i]; x < crossings[i + 1]; ++x)
                mask.marked[detail::index_in(mask.bounds, {x, y})] = true;
        }
    }
    return mask.shape();
}

Shape Shape::stroke(std::span<const Point> points, int width) {
    return detail::mask_along(detail::in_first_slice(points), width, false).shape();
}

Shape Shape::sphere(Voxel centre, int width) {
    return tube({&centre, 1}, width);
}

Shape Shape::cuboid(Voxel corner, Voxel opposite) {
    for (const Voxel cell : {corner, opposite}) detail::check_point(cell);
    return detail::ShapeInternals::where(detail::joined(detail::cuboid_of(corner), detail::cuboid_of(opposite)),
                                         [](Voxel /*cell*/) { return true; });
}

Shape Shape::tube(std::span<const Voxel> points, int width) {
    return detail::mask_along(points, width, true).shape();
}

Shape Shape::extruded(int slices) const {
    detail::Cuboid bounds = detail::ShapeInternals::bounds(*this);
    bounds.back = bounds.front + std::clamp(slices, 0, 4 * detail::furthest_cell);
    return detail::ShapeInternals::where(bounds, [&](Voxel cell) { return contains({cell.x, cell.y, bounds.front}); });
}

Shape Shape::from_stencil(const Stencil& stencil, Point centre) {
    const Shape grains = detail::ShapeInternals::where({stencil.bounds()}, [&](Voxel cell) {
        return stencil.at({cell.x, cell.y}).a != 0;
    });
    return grains.moved_by(detail::to_voxel(detail::shift_to_centre(stencil.bounds(), {})))
        .moved_by(detail::to_voxel(centre));
}

Shape Shape::moved_by(Voxel cells) const {
    const auto clamped = [](int distance) {
        return std::clamp(distance, -4 * detail::furthest_cell, 4 * detail::furthest_cell);
    };
    Shape moved = *this;
    moved.corner_ = {corner_.x + clamped(cells.x), corner_.y + clamped(cells.y), corner_.z + clamped(cells.z)};
    detail::check_shape(detail::ShapeInternals::bounds(moved));
    return moved;
}

bool Shape::contains(Voxel cell) const {
    if (!detail::contains(detail::ShapeInternals::bounds(*this), cell)) return false;
    const Voxel own = cell - corner_;
    const auto order = [](Voxel position) { return std::tuple{position.z, position.y, position.x}; };
    const auto run = std::ranges::upper_bound(cells_->runs, order(own), {}, [&](const detail::CellRun& candidate) {
        return order({candidate.first.x + candidate.length, candidate.first.y, candidate.first.z});
    });
    return run != cells_->runs.end() && order(run->first) <= order(own);
}

bool operator==(const Shape& a, const Shape& b) {
    return a.corner_ == b.corner_ && (a.cells_ == b.cells_ || a.cells_->runs == b.cells_->runs);
}

}  // namespace sandglyph
