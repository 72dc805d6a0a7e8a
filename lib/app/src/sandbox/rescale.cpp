#include "app/sandbox/rescale.hpp"

#include "base/pixels.hpp"
#include "packs/packs.hpp"
#include "scene/internals.hpp"
#include "scene/run.hpp"

#include <cmath>

namespace sandglyph::app {

using namespace detail;

namespace {

/// Returns the geometric mean of the two sides' ratios, which a change back undoes. Returns less if something would
/// otherwise fall outside the new grid.
double scale_for(const Scene& scene, Size size) {
    const Size old = scene.size();
    Size needed{1, 1};
    const auto need = [&](Point cell) {
        needed = {std::max({needed.width, old.width - 2 * cell.x, 2 * (cell.x + 1) - old.width}),
                  std::max(needed.height, old.height - cell.y)};
    };
    for_each_point(rect_of(old), [&](Point cell) {
        if (scene.at(cell) != Material::empty) need(cell);
    });
    for (const Source& source : scene.sources()) need(source.cell);
    for (const Emitter& emitter : scene.emitters())
        for_each_point(overlap(ShapeInternals::bounds(emitter.shape).face, rect_of(old)), need);
    if (const SceneWord* word = SceneInternals::word(scene)) for_each_point(word->shape().bounds(), need);
    const auto ratio = [](int a, int b) { return static_cast<double>(a) / b; };
    return std::min({std::sqrt(ratio(size.width, old.width) * ratio(size.height, old.height)),
                     ratio(size.width, needed.width), ratio(size.height, needed.height)});
}

/// Picks the particle for a new cell from the old cells that it covers. A fixed material wins, so that thin walls
/// survive shrinking; otherwise the first cell does. It keeps its heat and its colour, and its state starts afresh.
void put_representative(World& world, Voxel cell, Cuboid covered, const World& old_world, const StepRandom& random) {
    if (covered.face.empty()) return;
    Particle old = old_world.particle_at(covered.corner());
    for_each_voxel(covered, [&](Voxel part) {
        if (old_world.row_at(part).fixed()) old = old_world.particle_at(part);
    });
    if (old != Particle{})
        world.put(cell, {world.particle(old.material, cell, random).cell, old.material, old.heat, old.colour});
}

/// Returns the cells of a new grid that cover any cell of a shape.
template <typename CoveredBy>
Shape resampled_shape(const Shape& shape, Cuboid grid, CoveredBy&& covered_by) {
    const Rect extent = ShapeInternals::bounds(shape).face;
    return ShapeInternals::where(grid, [&](Voxel cell) {
        Cuboid covered = covered_by(cell);
        covered.face = overlap(covered.face, extent);
        bool any = false;
        for_each_voxel(covered, [&](Voxel part) { any = any || shape.contains(part); });
        return any;
    });
}

}  // namespace

bool is_blank_scene(const Scene& scene) {
    return scene.count(Material::empty) == volume_of(bounds_of(scene)) && scene.sources().empty() &&
           scene.emitters().empty() && !scene.word_phase() && scene.definitions().empty();
}

Scene blank_like(const Scene& scene, Size size, int depth) {
    Scene blank = depth > 0 ? Scene::box(size, depth, scene.seed()) : Scene{size, scene.seed(), scene.rules()};
    if (depth == 0) SceneInternals::set_pack(blank, SceneInternals::world(scene).shared_pack());
    blank.set_edges(scene.edges());
    blank.set_physics(depth == 0 && scene.physics());
    blank.set_word_options(scene.word_options());
    return blank;
}

Scene stretched(const Scene& box, Size size, int depth) {
    Scene result = blank_like(box, size, depth);
    const Voxel old{box.size().width, box.size().height, box.depth()};
    const Voxel now{size.width, size.height, depth};
    const auto scaled = [](Voxel cell, Voxel from, Voxel to) {
        const auto part = [](int coordinate, int cells, int new_cells) {
            return (2 * coordinate + 1) * new_cells / (2 * cells);
        };
        return Voxel{part(cell.x, from.x, to.x), part(cell.y, from.y, to.y), part(cell.z, from.z, to.z)};
    };
    const auto covered_by = [&](Voxel cell) {
        const auto corner = [&](Voxel at) {
            return Voxel{at.x * old.x / now.x, at.y * old.y / now.y, at.z * old.z / now.z};
        };
        const Voxel first = corner(cell);
        const Voxel end = corner(cell + Voxel{1, 1, 1});
        return joined(cuboid_of(first), {{first.x, first.y, end.x, end.y}, first.z, end.z});
    };
    World& world = SceneInternals::world(result);
    const StepRandom random = world.random();
    for_each_voxel(world.bounds(), [&](Voxel cell) {
        put_representative(world, cell, covered_by(cell), SceneInternals::world(box), random);
    });
    Setup setup = Setup::of(box);
    for (Source& source : setup.sources) {
        const Voxel cell = scaled({source.cell.x, source.cell.y, source.slice}, old, now);
        source = {{cell.x, cell.y}, source.material, source.chance, cell.z};
    }
    for (Emitter& emitter : setup.emitters) emitter.shape = resampled_shape(emitter.shape, world.bounds(), covered_by);
    setup.apply_to(result);
    return result;
}

Scene rescaled(const Scene& original, Size size) {
    // A living word starts whole again, so its loose grains must not stay as sand.
    Scene scene = original;
    scene.remove_word();
    SceneInternals::physics(scene).land_all(SceneInternals::world(scene));
    const Size old = scene.size();
    const double scale = scale_for(original, size);
    const auto old_corner = [&](int x, int y) {
        return Point{static_cast<int>(std::floor((x - size.width / 2.0) / scale + old.width / 2.0 + 1e-6)),
                     static_cast<int>(std::floor((y - size.height) / scale + old.height + 1e-6))};
    };

    Scene result = blank_like(scene, size, 0);
    World& world = SceneInternals::world(result);
    const World& old_world = SceneInternals::world(scene);
    if (old_world.carries_colours()) world.carry_colours();
    world.set_step_number(scene.step_number());
    const StepRandom random = world.random();
    const auto covered_by = [&](Voxel cell) -> Cuboid {
        const Point first = old_corner(cell.x, cell.y);
        const Point next = old_corner(cell.x + 1, cell.y + 1);
        return {
            overlap({first.x, first.y, std::max(next.x, first.x + 1), std::max(next.y, first.y + 1)}, rect_of(old))};
    };
    for_each_voxel(world.bounds(),
                   [&](Voxel cell) { put_representative(world, cell, covered_by(cell), old_world, random); });

    if (const SceneWord* word = SceneInternals::word(original)) {
        Array2D<Colour> shape{rect_of(size), transparent};
        for_each_point(shape.bounds(), [&](Point cell) {
            if (const Point from = old_corner(cell.x, cell.y); contains(word->shape().bounds(), from))
                shape[cell] = word->shape()[from];
        });
        if (const Rect bounds = visible_bounds(shape, 0); !bounds.empty())
            SceneInternals::place_word(result, cropped(shape, bounds));
    }

    std::vector<Source> sources = scene.sources();
    for (Source& source : sources) {
        const double x = (source.cell.x + 0.5 - old.width / 2.0) * scale + size.width / 2.0;
        const double y = (source.cell.y + 0.5 - old.height) * scale + size.height;
        source.cell = {static_cast<int>(x), static_cast<int>(y)};
    }
    result.set_sources(std::move(sources));
    std::vector<Emitter> emitters = scene.emitters();
    for (Emitter& emitter : emitters) {
        emitter.shape = resampled_shape(emitter.shape, world.bounds(), covered_by);
        // A jet's reach goes with the square of its speed.
        emitter.speed = std::min(Force::max_speed, static_cast<int>(std::lround(emitter.speed * std::sqrt(scale))));
    }
    result.set_emitters(std::move(emitters));
    result.set_sources_on(scene.sources_on());
    return result;
}

Converted under_rules(Scene scene, Rules rules) {
    const bool bare = is_blank_scene(scene);
    if (bare || scene.depth() > 0) {
        Scene blank{scene.physics() ? scene.size() : describe(rules).default_size, scene.seed(), rules};
        if (scene.physics()) blank.set_physics(true);
        return {std::move(blank), bare ? "" : "depth"};
    }

    const std::string left_out = materials_lacking(scene, *pack_of(rules));
    SceneInternals::set_pack(scene, pack_of(rules));
    if (rules == Rules::nature) scene.set_physics(true);
    return {std::move(scene), left_out};
}

}  // namespace sandglyph::app
