#pragma once

#include "scene/internals.hpp"

#include <vector>

namespace sandglyph::detail {

/// Paints one cell at a time. Its constructor throws Error if the rules lack the material.
class CellBrush {
public:
    CellBrush(Scene& scene, Brush brush) : CellBrush{scene, brush, SceneInternals::world(scene).random()} {}
    CellBrush(Scene& scene, Brush brush, StepRandom random)
        : world_{SceneInternals::world(scene)},
          projectiles_{SceneInternals::physics(scene).projectiles},
          brush_{brush},
          random_{random} {
        world_.pack().check(brush.material);
    }

    void operator()(Voxel cell) {
        const Material old = world_.material_at(cell);
        const bool erases = brush_.material == Material::empty;
        // Were it to fill the cells that its last grains are still falling through, a brush would pour a flood.
        if (!world_.pack()[brush_.material].fixed() && projectiles_.any_in({cell.x, cell.y}, world_.size())) {
            if (!erases) return;
            erased_.emplace_back(cell.x, cell.y);
        }
        const bool allowed = brush_.paint_over || erases || old == Material::empty;
        if (allowed && old != brush_.material) world_.put(cell, world_.particle(brush_.material, cell, random_));
    }

    /// Removes the projectiles that an eraser has met.
    void finish() { projectiles_.erase_in(erased_, world_.size()); }

private:
    World& world_;
    Projectiles& projectiles_;
    Brush brush_;
    StepRandom random_;
    std::vector<Point> erased_;
};

}  // namespace sandglyph::detail
