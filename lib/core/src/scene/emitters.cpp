#include "scene/cell_brush.hpp"
#include "scene/shape_cells.hpp"

// What sources and emitters do after each step.
namespace sandglyph::detail {
namespace {

bool shoots(const Emitter& emitter, const Scene& scene) {
    return scene.physics() && emitter.speed > 0 && emitter.mode != Emitter::Mode::erase &&
           scene.materials()[emitter.material].moves &&
           (emitter.material != Material::fire || scene.rules() == Rules::elements);
}

void shoot(const Emitter& emitter, Point cell, Scene& scene, RandomSequence rng) {
    World& world = SceneInternals::world(scene);
    Projectiles& projectiles = SceneInternals::physics(scene).projectiles;
    if (!MatterGrid{world}.is_open(cell) || projectiles.full()) return;
    const float turns = static_cast<float>(10 * emitter.direction + rng.spread(25)) / 3600;
    const auto speed = static_cast<float>(rng.part_of(per_tick(emitter.speed), 92, 108));
    projectiles.spout(cell, world.particle(emitter.material, to_voxel(cell), world.random()),
                      {static_cast<int>(speed * sine(turns)), static_cast<int>(-speed * cosine(turns))}, rng);
}

}  // namespace

void pour(Scene& scene, const StepRandom& random) {
    World& world = SceneInternals::world(scene);
    for (const Source& source : scene.sources()) {
        const Voxel cell{source.cell.x, source.cell.y, source.slice};
        if (random.pours(cell, source.chance))
            CellBrush{scene, {.material = source.material, .paint_over = false}, random}(cell);
    }
    for (std::size_t number = 0; const Emitter& emitter : scene.emitters()) {
        CellBrush paint_cell{scene, brush_of(emitter), random};
        const bool has_speed = shoots(emitter, scene);
        const Random emitter_random = random.emitter(number++);
        ShapeInternals::for_each_cell(emitter.shape, world.bounds(), [&](Voxel cell) {
            const std::uint32_t bits = emitter_random.bits(cell);
            if (static_cast<int>(bits % Emitter::full_rate) >= emitter.rate) return;
            if (has_speed) return shoot(emitter, {cell.x, cell.y}, scene, RandomSequence{bits});
            paint_cell(cell);
        });
        paint_cell.finish();
    }
}

}  // namespace sandglyph::detail
