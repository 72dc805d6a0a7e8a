#include "scene/run.hpp"

#include "scene/internals.hpp"

#include <cstring>

namespace sandglyph::detail {

Setup Setup::of(const Scene& scene) {
    return {scene.edges(), scene.seed(), scene.sources(), scene.emitters(), scene.sources_on()};
}

void Setup::apply_to(Scene& scene) const {
    if (edges != scene.edges()) scene.set_edges(edges);
    scene.set_seed(seed);
    scene.set_sources(sources);
    scene.set_emitters(emitters);
    scene.set_sources_on(sources_on);
}

// An edit paints a cell only with another material, and always with a fresh particle, so a change needs to record only
// the material.
Change Change::between(const Scene& before, const Scene& after) {
    Change change{.step = after.step_number()};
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
    if (Setup::of(after) != Setup::of(before)) change.setup = Setup::of(after);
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
    if (word) word->bounds().empty() ? scene.remove_word() : SceneInternals::place_word(scene, *word);
    World& world = SceneInternals::world(scene);
    for (const auto& [run, material] : cells) world.set_run(run.first, run.length, material);
}

void Run::reseed(std::uint64_t seed) {
    start.set_seed(seed);
    for (Change& change : changes) {
        if (change.setup) change.setup->seed = seed;
    }
}

}  // namespace sandglyph::detail
