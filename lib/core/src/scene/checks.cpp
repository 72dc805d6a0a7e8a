#include "scene/checks.hpp"

#include "scene/internals.hpp"

#include <algorithm>

namespace sandglyph::detail {
namespace {

CheckResult lone_grain_falls(const Scene& scene, const Stepper& step) {
    constexpr Point start{20, 2};
    constexpr int drop = 17;
    constexpr int wall_row = start.y + drop + 1;
    Scene lone{{40, 30}, scene.seed(), scene.rules()};
    lone.set_physics(false);
    lone.paint({0, wall_row}, {39, wall_row}, {.material = Material::wall});
    lone.paint(start, start, {.material = Material::sand});
    for (int steps = 1; steps <= 2 * drop; ++steps) {
        step(lone);
        const int row = start.y + std::min(steps, drop);
        if (lone.at({start.x, row}) != Material::sand) {
            return {false, "after " + std::to_string(steps) + " steps the grain is not in row " + std::to_string(row)};
        }
    }
    return {true, "a lone grain fell 17 rows in 17 steps and rests on the wall"};
}

/// Counts each material from the cells themselves. The scene's own counts are bookkeeping, which a move never touches.
auto recount(const Scene& scene) {
    std::array<std::size_t, max_materials> counts{};
    const World& world = SceneInternals::world(scene);
    for_each_voxel(world.bounds(), [&](Voxel cell) { ++counts.at(static_cast<std::size_t>(world.material_at(cell))); });
    for (const Projectile& projectile : SceneInternals::physics(scene).projectiles.all()) {
        ++counts.at(static_cast<std::size_t>(projectile.particle.material));
        --counts.front();
    }
    return counts;
}

CheckResult counts_are_kept(const Scene& scene, const Stepper& step) {
    Scene sealed = scene;
    sealed.remove_word();
    sealed.set_sources_on(false);
    sealed.set_edges(Edges::closed);
    SceneInternals::world(sealed).stop_reactions();
    // Sparks and lit explosives burn out, which is a reaction too.
    const Pack& pack = SceneInternals::world(sealed).pack();
    SceneInternals::physics(sealed).projectiles.update([&](const Projectile& projectile) {
        return !pack[projectile.particle.material].is_flame && !projectile.particle.cell.held();
    });
    SceneInternals::physics(sealed).forces.clear();
    const auto before = recount(sealed);
    for (int steps = 50; steps <= 1000; steps += 50) {
        for (int i = 0; i < 50; ++i) step(sealed);
        if (recount(sealed) != before) return {false, "the counts had changed by step " + std::to_string(steps)};
    }
    std::string kept;
    for (const MaterialInfo& row : scene.materials()) {
        if (const std::size_t count = sealed.count(row.material); count > 0 && row.material != Material::empty)
            kept += ", " + std::to_string(count) + " " + std::string{row.name};
    }
    return {true, "the counts were kept for 1000 steps" + (kept.empty() ? "" : ":" + kept.substr(1))};
}

CheckResult copies_agree(const Scene& scene, const Stepper& step) {
    std::array copies{scene, scene};
    for (Scene& copy : copies) {
        for (int i = 0; i < 500; ++i) step(copy);
    }
    const auto particle = [&](std::size_t i, Voxel cell) {
        return SceneInternals::world(copies.at(i)).particle_at(cell);
    };
    bool cells_agree = true;
    for_each_voxel(bounds_of(scene), [&](Voxel cell) { cells_agree &= particle(0, cell) == particle(1, cell); });
    const auto in_flight = [&](std::size_t i) { return SceneInternals::physics(copies.at(i)).projectiles.all(); };
    if (!cells_agree || !std::ranges::equal(in_flight(0), in_flight(1)))
        return {false, "two copies differ after 500 steps"};
    return {true, "two copies agree cell for cell after 500 steps"};
}

}  // namespace

const std::array<SceneCheck, 3>& scene_checks() {
    static constexpr std::array<SceneCheck, 3> checks{
        {{"falling", lone_grain_falls}, {"conservation", counts_are_kept}, {"determinism", copies_agree}}};
    return checks;
}

}  // namespace sandglyph::detail
