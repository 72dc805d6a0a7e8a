#pragma once

#include "support/physics_scenes.hpp"

namespace test {

struct NamedPatch {
    const char* material;
    Rect cells;
};

inline void add(Scene& scene, const std::vector<NamedPatch>& patches) {
    for (const NamedPatch& patch : patches)
        scene.stamp(Shape::rectangle(patch.cells), {scene.material(patch.material)});
}

inline Scene nature(Size size, const std::vector<NamedPatch>& patches,
                    const std::vector<MaterialDefinition>& own = {}) {
    Scene scene{size, 1, Rules::nature};
    scene.define(own);
    add(scene, patches);
    return scene;
}

/// The sum of the counts of some materials.
inline std::size_t amount(const Scene& scene, std::initializer_list<const char*> names) {
    std::size_t sum = 0;
    for (const char* name : names) sum += scene.count(scene.material(name));
    return sum;
}

inline Rect extent(const Scene& scene, const char* name) {
    return bounds_of_all(scene, scene.material(name));
}

/// Steps a scene until `is_done(scene)`, and returns whether that came within some steps.
template <typename IsDone>
bool comes_to(Scene& scene, int max_steps, IsDone&& is_done) {
    for (int step = 0; step < max_steps && !is_done(scene); ++step) scene.step();
    return is_done(scene);
}

inline auto has_at_least(const char* name, std::size_t count) {
    return [=](const Scene& scene) { return amount(scene, {name}) >= count; };
}

inline auto has_no(const char* name) {
    return [=](const Scene& scene) { return amount(scene, {name}) == 0; };
}

/// Strokes of every material that a scene has, with patches of heat and cold.
inline void scribble_everything(Scene& scene, Dice& dice) {
    for (const MaterialInfo& row : scene.materials()) {
        const Point from = any_cell(dice, scene.size());
        scene.paint(from, {from.x + dice.between(-9, 9), from.y + dice.between(-4, 4)},
                    {row.material, dice.between(1, 5)});
    }
    for (int patch = 0; patch < 4; ++patch)
        scene.heat(Shape::disc(any_cell(dice, scene.size()), 4), dice.between(-400, 2000));
}

}  // namespace test
