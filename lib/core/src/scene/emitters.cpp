#include "scene/cell_brush.hpp"
#include "scene/shape_cells.hpp"

// What sources and emitters do after each step.
namespace sandglyph::detail {
namespace {

bool shoots(const Emitter& emitter, const Scene& scene) {
    return scene.physics() && emitter.speed > 0 && emitter.mode != Emitter::Mode::erase &&
           scene.materials()[emitter.material].moves &&
           SceneInternals::world(scene).pack()[emitter.material].motion.matter != Matter::solid;
}

/// Returns the first cell from `cell` up that holds no liquid. A melt keeps the way there hot, and melts the crust at
/// its top again, so that lava never seals its own vent.
Point well_up(World& world, Point cell, Material material) {
    const MatterGrid grid{world};
    const MaterialRow& row = grid.pack()[material];
    const bool is_melt = row.is_liquid() && row.start_heat > 0 && row.cold;
    for (; grid.kind_at(cell) == Matter::liquid; --cell.y) {
        if (is_melt && grid.material_at(cell) == material)
            world.set_heat(cell, std::max(world.heat_at(cell), row.start_heat));
    }
    if (is_melt && cell.y >= 0 && grid.is_solid(cell) && grid.material_at(cell) == row.cold->becomes)
        grid.put(cell, grid.pack().fresh(material));
    return cell;
}

void shoot(const Emitter& emitter, Point cell, Scene& scene, RandomSequence rng) {
    World& world = SceneInternals::world(scene);
    Projectiles& projectiles = SceneInternals::physics(scene).projectiles;
    if (world.pack().has_heat() && emitter.mode == Emitter::Mode::add) cell = well_up(world, cell, emitter.material);
    if (!MatterGrid{world}.is_open(cell) || projectiles.full()) return;
    const float turns = static_cast<float>(10 * emitter.direction + rng.spread(25)) / 3600;
    const auto speed = static_cast<float>(rng.part_of(per_tick(emitter.speed), 92, 108));
    projectiles.spout(cell, world.particle(emitter.material, to_voxel(cell), world.random()),
                      {static_cast<int>(speed * sine(turns)), static_cast<int>(-speed * cosine(turns))}, rng);
}

/// Under the nature rules, what is poured into a liquid or a gas pushes it aside, so a spring works under water. It
/// goes to the first empty cell above, or a gas to one below.
void make_room(World& world, Voxel cell, Material material) {
    const Pack& pack = world.pack();
    const auto flows = [&](Voxel at, Matter thickest) {
        const Matter matter = pack.matter_of(world.at(at));
        return matter != Matter::none && matter <= thickest;
    };
    const Matter poured = pack[material].motion.matter;
    if (!pack.has_heat() || (poured != Matter::liquid && poured != Matter::powder)) return;
    well_up(world, {cell.x, cell.y}, material);
    if (!flows(cell, Matter::liquid)) return;
    for (const auto& [way, thickest] : {std::pair{-1, Matter::liquid}, std::pair{1, Matter::gas}}) {
        Voxel free = cell;
        while (flows(free, thickest)) free.y += way;
        if (!contains(world.bounds(), free) || !world.at(free).is(Material::empty)) continue;
        world.put(free, world.particle_at(cell));
        return world.put(cell, {});
    }
}

}  // namespace

void pour(Scene& scene, const StepRandom& random) {
    World& world = SceneInternals::world(scene);
    for (const Source& source : scene.sources()) {
        const Voxel cell{source.cell.x, source.cell.y, source.slice};
        if (!random.pours(cell, source.chance)) continue;
        make_room(world, cell, source.material);
        CellBrush{scene, {.material = source.material, .paint_over = false}, random}(cell);
    }
    for (std::size_t number = 0; const Emitter& emitter : scene.emitters()) {
        CellBrush paint_cell{scene, brush_of(emitter), random};
        // Pushing up through a liquid takes long, so an emitter does it once in each column.
        std::vector<bool> pushed(static_cast<std::size_t>(world.pack().has_heat() ? world.size().width : 0));
        const bool has_speed = shoots(emitter, scene);
        const Random emitter_random = random.emitter(number++);
        ShapeInternals::for_each_cell(emitter.shape, world.bounds(), [&](Voxel cell) {
            const std::uint32_t bits = emitter_random.bits(cell);
            if (static_cast<int>(bits % Emitter::full_rate) >= emitter.rate) return;
            if (world.pack().has_heat() && emitter.mode == Emitter::Mode::add && !world.at(cell).is(Material::empty)) {
                if (pushed[static_cast<std::size_t>(cell.x)]) return;
                pushed[static_cast<std::size_t>(cell.x)] = true;
            }
            if (has_speed) return shoot(emitter, {cell.x, cell.y}, scene, RandomSequence{bits});
            if (emitter.mode == Emitter::Mode::add) make_room(world, cell, emitter.material);
            paint_cell(cell);
        });
        paint_cell.finish();
    }
}

}  // namespace sandglyph::detail
