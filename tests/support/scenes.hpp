#pragma once

#include "base/voxels.hpp"
#include "packs/packs.hpp"
#include "scene/internals.hpp"
#include "support/dice.hpp"

#include <sandglyph/scene.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace test {

using namespace sandglyph;
using namespace sandglyph::detail;

using Rows = std::vector<std::string>;

/// The sixteen materials of the elements rules.
inline std::span<const MaterialRow> elements_rows() {
    return pack_of(Rules::elements)->rows();
}

/// Where the grains of a scene's living word are.
inline GrainCounts word_counts(const Scene& scene) {
    std::size_t landed = 0;
    SceneInternals::world(scene).for_each_word_grain([&](Point /*cell*/) { ++landed; });
    return SceneInternals::word(scene)->sand().counts(landed);
}

inline Material material_lettered(char letter) {
    return std::ranges::find(elements_rows(), letter, &MaterialRow::letter)->material;
}

/// `letter_at(cell)` gives each cell's letter, as in a scene's rows.
template <typename LetterAt>
Scene scene_of(Size size, std::uint64_t seed, LetterAt&& letter_at, Rules rules = Rules::classic) {
    Scene scene{size, seed, rules};
    for_each_point(rect_of(size),
                   [&](Point cell) { scene.paint(cell, cell, {.material = material_lettered(letter_at(cell))}); });
    return scene;
}

inline Scene scene_of(const Rows& rows, std::uint64_t seed = 0, Rules rules = Rules::classic) {
    return scene_of(
        {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}, seed,
        [&](Point cell) { return rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)]; }, rules);
}

template <typename AnyWorld>
Rows rows_of(const AnyWorld& world, Size size) {
    Rows rows(static_cast<std::size_t>(size.height));
    for_each_point(rect_of(size), [&](Point cell) {
        rows[static_cast<std::size_t>(cell.y)] += describe(Rules::elements).materials[world.at(cell)].letter;
    });
    return rows;
}

inline Rows rows_of(const Scene& scene) {
    return rows_of(scene, scene.size());
}

inline Scene after(Scene scene, int steps) {
    for (int i = 0; i < steps; ++i) scene.step();
    return scene;
}

inline char any_of(Dice& dice, std::string_view letters) {
    return letters[static_cast<std::size_t>(dice.between(0, static_cast<int>(letters.size()) - 1))];
}

inline Point any_cell(Dice& dice, Size size) {
    return {dice.between(0, size.width - 1), dice.between(0, size.height - 1)};
}

inline void scribble(Scene& scene, Dice& dice) {
    const Point from = any_cell(dice, scene.size());
    const Point to{from.x + dice.between(-20, 20), from.y + dice.between(-8, 8)};
    scene.paint(from, to, {static_cast<Material>(dice.between(0, 3)), dice.between(1, 5), dice.chance(70)});
}

/// A scene of any density, with any edges and some sources.
inline Scene random_scene(Dice& dice, Size size) {
    constexpr auto mixtures =
        std::to_array<std::string_view>({"sw..", "s.", "w..#", "sssswwww#.", "sw#........................", "sw"});
    const std::string_view mixture = mixtures.at(static_cast<std::size_t>(dice.between(0, 5)));
    Scene scene = scene_of(size, static_cast<std::uint64_t>(dice.between(0, 9999)),
                           [&](Point /*cell*/) { return any_of(dice, mixture); });
    for (int left = dice.between(0, 6); left > 0; --left) scribble(scene, dice);
    scene.set_edges(dice.chance(35) ? Edges::open : Edges::closed);
    std::vector<Source> sources(static_cast<std::size_t>(dice.between(0, 3)));
    for (Source& source : sources)
        source = {any_cell(dice, size), dice.chance(50) ? Material::sand : Material::water, dice.between(1, 100)};
    scene.set_sources(sources);
    return scene;
}

/// A box in which each cell is a random one of some letters.
inline Scene jumbled_box(Dice& dice, Size size, int depth, std::string_view letters) {
    Scene box = Scene::box(size, depth, static_cast<std::uint64_t>(dice.between(0, 999)));
    for_each_voxel({rect_of(size), 0, depth}, [&](Voxel cell) {
        box.stamp(Shape::cuboid(cell, cell), {material_lettered(any_of(dice, letters))});
    });
    return box;
}

/// A scene of the benchmark, which the tests run too.
struct BusyScene {
    const char* name;
    std::string_view letters;  ///< each cell of `part` is a random one of these
    Rect part;                 ///< in sixths of the grid

    [[nodiscard]] Scene make(Size size, Rules rules = Rules::classic) const {
        Dice dice{1};
        return scene_of(
            size, 1,
            [&](Point cell) {
                return contains(part, {cell.x * 6 / size.width, cell.y * 6 / size.height}) ? any_of(dice, letters)
                                                                                           : '.';
            },
            rules);
    }
};

inline constexpr auto busy_scenes = std::to_array<BusyScene>({
    {"avalanche", "s.", {0, 0, 6, 3}},
    {"mixed", "sw..", {0, 0, 6, 3}},
    {"column", "s", {2, 0, 4, 6}},
    {"dam", "w", {0, 0, 2, 6}},
    {"settled", "s", {0, 3, 6, 6}},
    {"walls", "#sswww..............", {0, 0, 6, 5}},
});

}  // namespace test
