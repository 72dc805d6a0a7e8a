#include <sandglyph/shape.hpp>

#include "base/limits.hpp"
#include "base/plane.hpp"
#include "scene/capsule.hpp"
#include "scene/shape_cells.hpp"

#include <sandglyph/error.hpp>

#include <numeric>
#include <string>
#include <tuple>

namespace sandglyph {
namespace detail {
namespace {

constexpr int furthest_cell = 2 * max_side;
/// A little more than a shape may span, so that one that is too large is refused and not cut.
constexpr Cuboid first_slice{{-2 * furthest_cell, -2 * furthest_cell, 2 * furthest_cell, 2 * furthest_cell}};

/// 1 for each cell of a stroke.
Plane<std::uint8_t> cells_along(std::span<const Point> points, int width, bool closed) {
    std::vector<Capsule> parts;
    Cuboid bounds{};
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point before = i == 0 && closed ? points.back() : points[i - std::min<std::size_t>(i, 1)];
        bounds = joined(bounds, parts.emplace_back(to_voxel(before), to_voxel(points[i]), width).reach(first_slice));
    }
    check_shape(bounds);
    Plane<std::uint8_t> cells{bounds.face};
    for (const Capsule& part : parts) {
        for_each_point(part.reach(first_slice).face, [&](Point cell) {
            if (part.holds(to_voxel(cell))) cells[cell] = 1;
        });
    }
    return cells;
}

Shape shape_of(const Plane<std::uint8_t>& cells) {
    return ShapeInternals::where({cells.bounds()}, [&](Voxel cell) { return cells[{cell.x, cell.y}] != 0; });
}

}  // namespace

void check_shape(Cuboid bounds) {
    const Rect face = bounds.face;
    if (std::min({face.left, face.top, bounds.front}) < -furthest_cell ||
        std::max({face.right, face.bottom, bounds.back}) > furthest_cell)
        throw Error{"the shape is past the limit of " + std::to_string(furthest_cell) + " cells from the origin"};
    if (area_of(face) * static_cast<std::size_t>(std::max(0, bounds.back - bounds.front)) > 2 * max_cells)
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
    return detail::ShapeInternals::where({cells}, [](Voxel /*cell*/) { return true; });
}

Shape Shape::polygon(std::span<const Point> corners) {
    detail::Plane<std::uint8_t> cells = detail::cells_along(corners, 1, true);
    std::vector<int> crossings;
    for (int y = cells.bounds().top; y < cells.bounds().bottom; ++y) {
        crossings.clear();
        for (Point from = corners.back(); const Point to : corners) {
            if ((from.y <= y) != (to.y <= y)) {
                const double share = static_cast<double>(y - from.y) / (to.y - from.y);
                crossings.push_back(static_cast<int>(std::ceil(from.x + share * (to.x - from.x))));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i < crossings.size(); i += 2) cells.fill({crossings[i], y, crossings[i + 1], y + 1}, 1);
    }
    return detail::shape_of(cells);
}

Shape Shape::stroke(std::span<const Point> points, int width) {
    return detail::shape_of(detail::cells_along(points, width, false));
}

Shape Shape::of(const Stencil& stencil, Point centre) {
    const Shape grains = detail::ShapeInternals::where({stencil.bounds()}, [&](Voxel cell) {
        return stencil.at({cell.x, cell.y}).a != 0;
    });
    return grains.moved_by(detail::to_voxel(detail::shift_to_centre(stencil.bounds(), {})))
        .moved_by(detail::to_voxel(centre));
}

Shape Shape::moved_by(Voxel cells) const {
    const auto near = [](int distance) {
        return std::clamp(distance, -4 * detail::furthest_cell, 4 * detail::furthest_cell);
    };
    Shape moved = *this;
    moved.corner_ = {corner_.x + near(cells.x), corner_.y + near(cells.y), corner_.z + near(cells.z)};
    detail::check_shape(detail::ShapeInternals::bounds(moved));
    return moved;
}

bool Shape::contains(Voxel cell) const {
    if (!detail::contains(detail::ShapeInternals::bounds(*this), cell)) return false;
    const Voxel own = detail::operator-(cell, corner_);
    const auto order = [](Voxel place) { return std::tuple{place.z, place.y, place.x}; };
    const auto run = std::ranges::upper_bound(cells_->runs, order(own), {}, [&](const detail::CellRun& candidate) {
        return order({candidate.first.x + candidate.length, candidate.first.y, candidate.first.z});
    });
    return run != cells_->runs.end() && order(run->first) <= order(own);
}

std::size_t Shape::cell_count() const {
    return std::accumulate(
        cells_->runs.begin(), cells_->runs.end(), std::size_t{0},
        [](std::size_t sum, detail::CellRun run) { return sum + static_cast<std::size_t>(run.length); });
}

bool operator==(const Shape& a, const Shape& b) {
    return a.corner_ == b.corner_ && (a.cells_ == b.cells_ || a.cells_->runs == b.cells_->runs);
}

}  // namespace sandglyph
