#include <sandglyph/scene.hpp>

#include "scene/capsule.hpp"
#include "scene/internals.hpp"
#include "scene/shape_cells.hpp"

#include <vector>

// Scene's edits, and its emitters.
namespace sandglyph {
namespace {

/// Paints single cells. Throws Error if the world's rules lack the material.
class CellBrush {
public:
    CellBrush(detail::World& world, Brush brush) : CellBrush{world, brush, world.random()} {}
    CellBrush(detail::World& world, Brush brush, detail::StepRandom chance)
        : world_{world}, brush_{brush}, chance_{chance} {
        detail::check_material(world.rules(), brush.material);
    }

    void operator()(Voxel cell) const {
        const Material old = world_.at(cell).material();
        const bool allowed = brush_.paint_over || brush_.material == Material::empty || old == Material::empty;
        if (allowed && old != brush_.material) world_.set(cell, world_.particle(brush_.material, cell, chance_));
    }

private:
    detail::World& world_;
    Brush brush_;
    detail::StepRandom chance_;
};

}  // namespace

void Scene::paint(Point from, Point to, Brush brush) {
    const CellBrush dab{state_->world, brush};
    const detail::Capsule stroke{detail::to_voxel(from), detail::to_voxel(to), brush.size};
    detail::for_each_voxel(stroke.reach({detail::rect_of(size())}), [&](Voxel cell) {
        if (stroke.holds(cell)) dab(cell);
    });
}

void Scene::stamp(const Shape& shape, Brush brush) {
    detail::ShapeInternals::for_each_cell(shape, state_->world.bounds(), CellBrush{state_->world, brush});
}

void Scene::fill(Point cell, Material material, int slice) {
    const CellBrush dab{state_->world, {.material = material}};
    const Material old = at(cell, slice);
    if (old == material) return;
    std::vector<Voxel> front;
    std::vector<Voxel> next;
    const auto spread_to = [&](Voxel place) {
        if (!detail::contains(state_->world.bounds(), place) || !state_->world.at(place).is(old)) return;
        dab(place);
        next.push_back(place);
    };
    for (spread_to({cell.x, cell.y, slice}); !next.empty(); front.clear()) {
        front.swap(next);
        for (const Voxel place : front) {
            for (const Voxel face : detail::faces) spread_to(place + face);
        }
    }
}

void detail::pour(Scene& scene, const StepRandom& chance) {
    World& world = SceneInternals::world(scene);
    for (const Source& source : scene.sources()) {
        const Voxel cell{source.cell.x, source.cell.y, source.slice};
        if (chance.pours(cell, source.chance))
            CellBrush{world, {.material = source.material, .paint_over = false}, chance}(cell);
    }
    for (std::size_t number = 0; const Emitter& emitter : scene.emitters()) {
        const CellBrush dab{world, brush_of(emitter), chance};
        const Random random = chance.emitter(number++);
        ShapeInternals::for_each_cell(emitter.shape, world.bounds(), [&](Voxel cell) {
            if (static_cast<int>(random.bits(cell) % Emitter::full_rate) < emitter.rate) dab(cell);
        });
    }
}

}  // namespace sandglyph
