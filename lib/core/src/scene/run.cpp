#include "scene/run.hpp"

#include "scene/internals.hpp"

#include <cstring>

namespace sandglyph::detail {
namespace {

// An edit only adds forces at the end, and only removes projectiles.
void note_physics(Change& change, const Physics& before, const Physics& after) {
    change.forces.assign(after.forces.begin() + std::min(std::ssize(before.forces), std::ssize(after.forces)),
                         after.forces.end());
    std::span<const Projectile> left = after.projectiles.all();
    for (const Projectile& projectile : before.projectiles.all()) {
        if (!left.empty() && left.front() == projectile) {
            left = left.subspan(1);
        } else {
            change.erased_in_flight.push_back(projectile.cell());
        }
    }
}

void note_heat(Change& change, int y, const World& before, const World& after) {
    for (Point cell{0, y}; cell.x < after.size().width; ++cell.x) {
        const Material material = after.material_at(cell);
        const bool is_painted = material != before.material_at(cell);
        const int gain = after.heat_at(cell) - (is_painted ? after.pack()[material].start_heat : before.heat_at(cell));
        if (gain == 0) continue;
        const Change::Heated* const last = change.heat.empty() ? nullptr : &change.heat.back();
        if (last == nullptr || last->gain != gain || last->run.first + Voxel{last->run.length, 0, 0} != to_voxel(cell))
            change.heat.push_back({{to_voxel(cell)}, gain});
        ++change.heat.back().run.length;
    }
}

}  // namespace

Setup Setup::of(const Scene& scene) {
    return {scene.edges(), scene.seed(), scene.sources(), scene.emitters(), scene.sources_on(), scene.physics()};
}

void Setup::apply_to(Scene& scene) const {
    if (edges != scene.edges()) scene.set_edges(edges);
    scene.set_seed(seed);
    scene.set_sources(sources);
    scene.set_emitters(emitters);
    scene.set_sources_on(sources_on);
    scene.set_physics(physics);
}

// An edit paints a cell only with another material, and always with a fresh particle, so a change needs to record only
// the material.
Change Change::between(Scene before, const Scene& after) {
    Change change{.step = after.step_number()};
    const World& world = SceneInternals::world(after);
    if (before.definitions() != after.definitions()) {
        change.pack = world.shared_pack();
        SceneInternals::set_pack(before, change.pack);
    }
    if (Setup::of(after) != Setup::of(before)) change.setup = Setup::of(after);
    // What lands when physics is turned off is no painting.
    before.set_physics(after.physics());
    note_physics(change, SceneInternals::physics(before), SceneInternals::physics(after));
    const World& old_world = SceneInternals::world(before);
    const auto compare = [&](Voxel cell) {
        const Material material = world.material_at(cell);
        if (old_world.material_at(cell) == material) return;
        const Painted* const last = change.cells.empty() ? nullptr : &change.cells.back();
        if (last == nullptr || last->material != material || last->run.first + Voxel{last->run.length, 0, 0} != cell)
            change.cells.push_back({{cell}, material});
        ++change.cells.back().run.length;
    };
    const Size size = world.size();
    for_each_voxel({{0, 0, 1, size.height}, 0, world.bounds().back}, [&](Voxel first) {
        const Point row = world.position_of(first);
        const auto differs = [&](const auto& plane, const auto& old_plane) {
            return !plane.values().empty() &&
                   std::memcmp(&plane[row], &old_plane[row], plane.row(row.y, 0, size.width).size_bytes()) != 0;
        };
        const bool is_painted =
            differs(world.cells(), old_world.cells()) || differs(world.materials(), old_world.materials());
        for (Voxel cell = first; is_painted && cell.x < size.width; ++cell.x) compare(cell);
        if (world.pack().has_heat() && (is_painted || differs(world.heat(), old_world.heat())))
            note_heat(change, first.y, old_world, world);
    });
    // Copies of a scene share their word's shape until another is placed.
    const auto shape_in = [](const Scene& scene) {
        return scene.word_phase() ? &SceneInternals::word(scene)->shape() : nullptr;
    };
    if (const Array2D<Colour>* shape = shape_in(after); shape != shape_in(before))
        change.word = shape != nullptr ? *shape : Array2D<Colour>{};
    return change;
}

void Change::apply_to(Scene& scene) const {
    if (pack) SceneInternals::set_pack(scene, pack);
    if (setup) setup->apply_to(scene);
    if (word && word->bounds().empty()) scene.remove_word();
    if (word && !word->bounds().empty()) SceneInternals::place_word(scene, *word);
    World& world = SceneInternals::world(scene);
    for (const auto& [run, material] : cells) world.set_run(run.first, run.length, material);
    for (const auto& [run, gain, only] : heat) {
        for (Point cell{run.first.x, run.first.y}; cell.x < run.first.x + run.length; ++cell.x) {
            if (!only || only == world.material_at(cell))
                world.set_heat(cell, clamped_heat(world.heat_at(cell) + gain));
        }
    }
    if (!scene.physics()) return;
    SceneInternals::physics(scene).projectiles.erase_in(erased_in_flight, scene.size());
    for (const Force& force : forces) scene.exert(force);
}

void Run::reseed(std::uint64_t seed) {
    start.set_seed(seed);
    for (Change& change : changes) {
        if (change.setup) change.setup->seed = seed;
    }
}

}  // namespace sandglyph::detail
