#include <sandglyph/scene.hpp>

#include "base/limits.hpp"
#include "scene/capsule.hpp"
#include "scene/cell_brush.hpp"
#include "scene/shape_cells.hpp"

#include <sandglyph/error.hpp>

#include <cmath>
#include <queue>

// Scene's edits.
namespace sandglyph {

void Scene::paint(Point from, Point to, Brush brush) {
    detail::CellBrush paint_cell{*this, brush};
    const detail::Capsule stroke{detail::to_voxel(from), detail::to_voxel(to), brush.size};
    detail::for_each_voxel(stroke.reach({detail::rect_of(size())}), [&](Voxel cell) {
        if (stroke.holds(cell)) paint_cell(cell);
    });
    paint_cell.finish();
}

void Scene::stamp(const Shape& shape, Brush brush) {
    detail::CellBrush paint_cell{*this, brush};
    detail::ShapeInternals::for_each_cell(shape, state_->world.bounds(), paint_cell);
    paint_cell.finish();
}

void Scene::stamp_image(Rect area, std::span<const Colour> pixels, Brush brush) {
    detail::World& world = state_->world;
    world.pack().check(brush.material);
    if (depth() > 0) throw Error{"a box cannot hold a picture's colours"};
    if (!world.pack().takes_dye(brush.material)) {
        throw Error{world.pack().has_heat() ? "a gas cannot have a picture's colours"
                                            : "only sand, and materials that never move, can have a picture's colours"};
    }
    detail::check_corners(area);
    if (pixels.size() != detail::area_of(area)) throw Error{"the number of pixels does not match their area"};
    world.carry_colours();
    const detail::StepRandom random = world.random();
    detail::for_each_point(detail::overlap(area, detail::rect_of(size())), [&](Point cell) {
        const Colour pixel = pixels[detail::offset_in(area, cell)];
        if (pixel.a < 128 || !(brush.paint_over || world.cells()[cell].is(Material::empty))) return;
        detail::Particle particle = world.particle(brush.material, detail::to_voxel(cell), random);
        particle.colour = detail::dye(pixel, brush.material);
        world.put(detail::to_voxel(cell), particle);
    });
}

void Scene::heat(const Shape& shape, double degrees) {
    detail::World& world = state_->world;
    if (!world.pack().has_heat()) throw Error{"only the nature rules have heat"};
    if (std::isnan(degrees)) throw Error{"the degrees are not a number"};
    const auto gain = static_cast<int>(std::lround(std::clamp(degrees, -1e4, 1e4) * detail::heat_per_degree));
    detail::ShapeInternals::for_each_cell(shape, world.bounds(), [&](Voxel cell) {
        world.set_heat({cell.x, cell.y}, detail::clamped_heat(world.heat_at({cell.x, cell.y}) + gain));
    });
}

namespace {

std::vector<Point> empty_cells_in_flight(const Scene& scene, const detail::Physics& physics) {
    std::vector<Point> cells;
    for (const detail::Projectile& projectile : physics.projectiles.all()) {
        if (scene.at(projectile.cell()) == Material::empty) cells.push_back(projectile.cell());
    }
    return cells;
}

}  // namespace

// A scanline fill: it paints whole runs of a row, and then looks for more beside each of them.
void Scene::fill(Point cell, Material material, int slice) {
    detail::World& world = state_->world;
    world.pack().check(material);
    const Material old = at(cell, slice);
    if (old == material) return;
    // What is in flight keeps the cell that it is in, or it would have nowhere to land.
    const std::vector<Point> kept =
        old == Material::empty ? empty_cells_in_flight(*this, state_->physics) : std::vector<Point>{};
    std::queue<detail::CellRun> painted;
    const auto paint_runs_that_touch = [&](Voxel first, int length) {
        if (!detail::contains(world.bounds(), first)) return;
        const auto is_old = [&, y = world.position_of(first).y](int x) {
            return world.material_at(Point{x, y}) == old;
        };
        for (int x = first.x; x < first.x + length; ++x) {
            if (!is_old(x)) continue;
            int left = x;
            while (left > 0 && is_old(left - 1)) --left;
            while (x < world.size().width && is_old(x)) ++x;
            painted.push({{left, first.y, first.z}, x - left});
            world.set_run(painted.back().first, painted.back().length, material);
        }
    };
    for (paint_runs_that_touch({cell.x, cell.y, slice}, 1); !painted.empty(); painted.pop()) {
        const detail::CellRun run = painted.front();
        for (const Voxel face : detail::faces) {
            if (face.x == 0) paint_runs_that_touch(run.first + face, run.length);
        }
    }
    for (const Point place : kept) world.set(detail::to_voxel(place), {});
}

}  // namespace sandglyph
