#pragma once

#include "scene/internals.hpp"
#include "support/scenes.hpp"

#include <optional>

namespace test {

struct Patch {
    Material material;
    Rect cells;
};

/// A scene with physics, whose patches are stamped in order.
inline Scene with_physics(Size size, const std::vector<Patch>& patches, Rules rules = Rules::elements,
                          std::uint64_t seed = 1) {
    Scene scene{size, seed, rules};
    scene.set_physics(true);
    for (const Patch& patch : patches) scene.stamp(Shape::rectangle(patch.cells), {patch.material});
    return scene;
}

inline std::span<const Projectile> in_flight(const Scene& scene) {
    return SceneInternals::physics(scene).projectiles.all();
}

inline bool is_asleep(const Scene& scene) {
    return in_flight(scene).empty() && !SceneInternals::world(scene).awake();
}

inline Scene after_seconds(const Scene& scene, int seconds) {
    return after(scene, seconds * describe(scene.rules()).steps_per_second);
}

/// Where all of a material is, on the grid or in flight.
inline std::vector<Point> places_of(const Scene& scene, Material material) {
    std::vector<Point> places;
    for_each_point(rect_of(scene.size()), [&](Point cell) {
        if (scene.at(cell) == material) places.push_back(cell);
    });
    for (const Projectile& projectile : in_flight(scene)) {
        if (projectile.particle.material == material) places.push_back(projectile.cell());
    }
    return places;
}

inline Rect bounds_of_all(const Scene& scene, Material material) {
    Rect bounds;
    for (const Point place : places_of(scene, material)) bounds = joined(bounds, rect_of(place));
    return bounds;
}

/// The first row of a column that holds a material, or the height if none does.
inline int surface_in(const Scene& scene, int column, Material material) {
    int y = 0;
    while (y < scene.size().height && scene.at({column, y}) != material) ++y;
    return y;
}

inline Force any_force(Dice& dice, Size size) {
    return {static_cast<Force::Kind>(dice.between(0, 2)),
            any_cell(dice, size),
            dice.between(1, 30),
            {dice.between(-Force::max_speed, Force::max_speed), dice.between(-Force::max_speed, Force::max_speed)}};
}

/// A scene with physics and strokes of any of some letters, and of walls.
inline Scene scribbled_scene(Dice& dice, Size size, Rules rules, std::string_view letters) {
    Scene scene = with_physics(size, {}, rules, static_cast<std::uint64_t>(dice.between(0, 9999)));
    for (int stroke = 0; stroke < 16; ++stroke) {
        const bool is_wall = stroke >= 11;
        const Point from = any_cell(dice, size);
        const Point to = any_cell(dice, size);
        scene.paint(
            from, to,
            {is_wall ? Material::wall : material_lettered(any_of(dice, letters)), dice.between(1, is_wall ? 3 : 12)});
    }
    return scene;
}

}  // namespace test
