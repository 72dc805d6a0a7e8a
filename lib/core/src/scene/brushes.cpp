#include <sandglyph/scene.hpp>

#include "scene/capsule.hpp"
#include "scene/internals.hpp"
#include "scene/shape_cells.hpp"

#include <vector>

// Scene's edits, and its emitters.
namespace sandglyph {
namespace {

/// A function object that paints one cell at a time. Its constructor throws Error if the rules lack the material.
class CellBrush {
public:
    CellBrush(detail::World& world, Brush brush) : CellBrush{world, brush, world.random()} {}
    CellBrush(detail::World& world, Brush brush, detail::StepRandom random)
        : world_{world}, brush_{brush}, random_{random} {
        detail::check_material(world.rules(), brush.material);
    }

    void operator()(Voxel cell) const {
        const Material old = world_.at(cell).material();
        const bool allowed = brush_.paint_over || brush_.material == Material::empty || old == Material::empty;
        if (allowed && old != brush_.material) world_.set(cell, world_.particle(brush_.material, cell, random_));
    }

private:
    detail::World& world_;
    Brush brush_;
    detail::StepRandom random_;
};

}  // namespace

void Scene::paint(Point from, Point to, Brush brush) {
    const CellBrush paint_cell{state_->world, brush};
    const detail::Capsule stroke{detail::to_voxel(from), detail::to_voxel(to), brush.size};
    detail::for_each_voxel(stroke.reach({detail::rect_of(size())}), [&](Voxel cell) {
        if (stroke.holds(cell)) paint_cell(cell);
    });
}

void Scene::stamp(const Shape& shape, Brush brush) {
    detail::ShapeInternals::for_each_cell(shape, state_->world.bounds(), CellBrush{state_->world, brush});
}

void Scene::fill(Point cell, Material material, int slice) {
    const CellBrush paint_cell{state_->world, {.material = material}};
    const Material old = at(cell, slice);
    if (old == material) return;
    std::vector<Voxel> frontier;
    std::vector<Voxel> next;
    const auto spread_to = [&](Voxel position) {
        if (!detail::contains(state_->world.bounds(), position) || !state_->world.at(position).is(old)) return;
        paint_cell(position);
        next.push_back(position);
    };
    for (spread_to({cell.x, cell.y, slice}); !next.empty(); frontier.clear()) {
        frontier.swap(next);
        for (const Voxel position : frontier) {
            for (const Voxel face : detail::faces) spread_to(position + face);
        }
    }
}

void detail::pour(Scene& scene, const StepRandom& random) {
    World& world = SceneInternals::world(scene);
    for (const Source& source : scene.sources()) {
        const Voxel cell{source.cell.x, source.cell.y, source.slice};
        if (random.pours(cell, source.chance))
            CellBrush{world, {.material = source.material, .paint_over = false}, random}(cell);
    }
    for (std::size_t number = 0; const Emitter& emitter : scene.emitters()) {
        const CellBrush paint_cell{world, brush_of(emitter), random};
        const Random emitter_random = random.emitter(number++);
        ShapeInternals::for_each_cell(emitter.shape, world.bounds(), [&](Voxel cell) {
            if (static_cast<int>(emitter_random.bits(cell) % Emitter::full_rate) < emitter.rate) paint_cell(cell);
        });
    }
}

}  // namespace sandglyph
