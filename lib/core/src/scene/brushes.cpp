#include <sandglyph/scene.hpp>

#include "world/world.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

// Scene's edits.
namespace sandglyph {
namespace {

void dab(detail::World& world, Point cell, Brush brush) {
    const Material old = world.cells()[cell].material();
    const bool allowed = brush.paint_over || brush.material == Material::empty || old == Material::empty;
    if (allowed && old != brush.material) world.set(cell, world.chance().particle(brush.material, cell));
}

}  // namespace

// A stroke is every cell within half the brush's size of a segment. At size 1 that still touches every column or row.
void Scene::paint(Point from, Point to, Brush brush) {
    const double radius = brush.size / 2.0;
    const double off_centre = brush.size % 2 == 0 ? 0.5 : 0;
    const double start_x = from.x + off_centre;
    const double start_y = from.y + off_centre;
    const double along_x = static_cast<double>(to.x) - from.x;
    const double along_y = static_cast<double>(to.y) - from.y;
    const double square_length = std::max(1.0, along_x * along_x + along_y * along_y);
    const auto within = [](double place, int end) { return static_cast<int>(std::clamp<double>(place, 0, end)); };
    const Rect reach{within(std::min(from.x, to.x) - radius, size().width),
                     within(std::min(from.y, to.y) - radius, size().height),
                     within(std::max(from.x, to.x) + radius + 2, size().width),
                     within(std::max(from.y, to.y) + radius + 2, size().height)};
    if (brush.size < 1) return;
    detail::for_each_point(reach, [&](Point cell) {
        const double x = cell.x - start_x;
        const double y = cell.y - start_y;
        const double share = std::clamp((x * along_x + y * along_y) / square_length, 0.0, 1.0);
        const double aside_x = x - share * along_x;
        const double aside_y = y - share * along_y;
        if (aside_x * aside_x + aside_y * aside_y <= radius * radius) dab(*world_, cell, brush);
    });
}

void Scene::stamp(const Stencil& stencil, Point centre, Brush brush) {
    const Rect shape = stencil.bounds();
    const Rect grid = detail::rect_of(size());
    if (!detail::contains(detail::grown(grid, std::max(shape.width(), shape.height())), centre)) return;
    const Point shift = detail::shift_to_centre(shape, centre);
    detail::for_each_point(shape, [&](Point grain) {
        const Point cell{grain.x + shift.x, grain.y + shift.y};
        if (stencil.at(grain).a != 0 && detail::contains(grid, cell)) dab(*world_, cell, brush);
    });
}

void Scene::fill(Point cell, Material material) {
    const Material old = at(cell);
    if (old == material) return;
    std::vector<Point> front;
    std::vector<Point> next;
    const auto spread_to = [&](Point place) {
        if (!detail::contains(detail::rect_of(size()), place) || at(place) != old) return;
        dab(*world_, place, {.material = material});
        next.push_back(place);
    };
    for (spread_to(cell); !next.empty(); front.clear()) {
        front.swap(next);
        for (const Point place : front) {
            for (const Point side : detail::sides_of(place)) spread_to(side);
        }
    }
}

}  // namespace sandglyph
