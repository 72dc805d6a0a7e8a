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
    if (Setup::of(after) != Setup::of(before)) change.setup = Setup::of(after);
    // What lands when physics is turned off is no painting.
    before.set_physics(after.physics());
    note_physics(change, SceneInternals::physics(before), SceneInternals::physics(after));
    const World& old_world = SceneInternals::world(before);
    const World& world = SceneInternals::world(after);
    const auto compare = [&](Voxel cell) {
        const Material material = world.at(cell).material();
        if (old_world.at(cell).is(material)) return;
        const Painted* const last = change.cells.empty() ? nullptr : &change.cells.back();
        if (last == nullptr || last->material != material || last->run.first + Voxel{last->run.length, 0, 0} != cell)
            change.cells.push_back({{cell}, material});
        ++change.cells.back().run.length;
    };
    const Size size = world.size();
    for_each_voxel({{0, 0, 1, size.height}, 0, world.bounds().back}, [&](Voxel first) {
        const Point row = world.position_of(first);
        if (std::memcmp(&world.cells()[row], &old_world.cells()[row], static_cast<std::size_t>(size.width)) == 0)
            return;
        for (Voxel cell = first; cell.x < size.width; ++cell.x) compare(cell);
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
    if (setup) setup->apply_to(scene);
    if (word && word->bounds().empty()) scene.remove_word();
    if (word && !word->bounds().empty()) SceneInternals::place_word(scene, *word);
    World& world = SceneInternals::world(scene);
    for (const auto& [run, material] : cells) world.set_run(run.first, run.length, material);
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
