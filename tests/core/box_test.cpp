#include "paint/projection.hpp"
#include "scene/checks.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/plain_elements.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/scene_painter.hpp>

using namespace test;

namespace {

int height_at(const Scene& box, int x, int z, Material material) {
    int height = 0;
    for (int y = 0; y < box.size().height; ++y) height += box.at({x, y}, z) == material ? 1 : 0;
    return height;
}

Pixels picture_of(const Scene& box, BoxView view) {
    ScenePainter painter{transparent};
    painter.set_view(view);
    const Picture picture = painter.draw(box);
    return {picture.pixels.begin(), picture.pixels.end()};
}

Colour pixel_of(const Scene& box, const BoxView& view, Voxel cell) {
    const Vec2 pixel = Projection{view, SceneInternals::world(box).bounds()}.middle_of(cell);
    return picture_of(box, view)[offset_in(rect_of(view.size), {floor_to_int(pixel.x), floor_to_int(pixel.y)})];
}

}  // namespace

TEST_CASE("A box equals the plain reference, byte for byte, through edits and at awkward sizes") {
    const int width = GENERATE(1, 31, 33, 64, 67);
    const std::string mixture = GENERATE("sw..", "s##.............", "sslw#...", "#swvfpkladog......");
    CAPTURE(width, mixture);
    Dice dice{width};
    Scene box = jumbled_box(dice, {width, dice.between(1, 7)}, dice.between(1, 7), mixture);
    for (int round = 0; round < 3; ++round) {
        REQUIRE(runs_as_plain(box, 30));
        const Scene resumed = scene_from_json(scene_to_json(box));
        for (const MaterialRow& row : elements_rows()) REQUIRE(box.count(row.material) == resumed.count(row.material));
        if (dice.chance(50)) box.set_edges(box.edges() == Edges::open ? Edges::closed : Edges::open);
        box.stamp(Shape::sphere({dice.between(0, width), 1, 2}, 4), {static_cast<Material>(dice.between(0, 12))});
    }
}

TEST_CASE("In a box, movement conserves matter, resuming equals running on, and the results are pinned", "[pinned]") {
    Dice dice{1};
    Scene box = jumbled_box(dice, {14, 12}, 13, "#swvfpkladogssww..............");
    box.set_sources({{{3, 0}, Material::oil, 50, 9}});
    box.set_emitters({{Shape::sphere({7, 1, -1}, 5), Material::sand, 60}});
    for (const SceneCheck& check : scene_checks()) CHECK(check.run(box, &Scene::step).passed);
    const Scene resumed = scene_from_json(scene_to_json(after(box, 33)));
    CHECK(resumed.emitters() == box.emitters());
    CHECK(bytes_in(after(resumed, 67)) == bytes_in(after(box, 100)));
    CHECK(hash_of(bytes_in(after(box, 100)), 0) == 0xa45ca02ab9217046U);
}

TEST_CASE("A heap in a box is round, and neither level axis is favoured") {
    constexpr int side = 60;
    Scene box = Scene::box({side, 30}, side, 2);
    box.set_emitters({{Shape::cuboid({29, 2, 29}, {30, 2, 30}), Material::sand, 400}});
    box = after(box, 6000);
    box.set_sources_on(false);
    box = after(box, 300);
    CHECK_FALSE(SceneInternals::world(box).awake());

    std::array<double, 2> spread{};
    std::array<double, 2> lean{};
    // The outline at one height is measured at each eighth of a turn: along the axes, and between them.
    std::array<int, 2> areas{};
    for_each_point({0, 0, side, side}, [&](Point column) {
        const int height = height_at(box, column.x, column.y, Material::sand);
        const std::array off{column.x - 29.5, column.y - 29.5};
        for (std::size_t axis = 0; axis < 2; ++axis) {
            spread.at(axis) += height * off.at(axis) * off.at(axis);
            lean.at(axis) += height * off.at(axis) / static_cast<double>(box.count(Material::sand));
        }
        const auto [less, more] = std::minmax({std::abs(off[0]), std::abs(off[1])});
        areas.at(less < 0.41421 * more ? 0 : 1) += height >= 3 ? 1 : 0;
    });
    CHECK(std::abs(spread[0] / spread[1] - 1) < 0.06);
    CHECK(std::max(std::abs(lean[0]), std::abs(lean[1])) < 0.4);
    // A square or a diamond would be over 40% out.
    CHECK(std::abs(static_cast<double>(areas[0]) / areas[1] - 1) < 0.12);
}

TEST_CASE("Water in a box levels out as fast along one axis as along the other") {
    const auto flooded = [](Voxel far_corner, int steps) {
        Scene box = Scene::box({24, 16}, 24, 1);
        box.stamp(Shape::cuboid({}, far_corner), {Material::water});
        return after(box, steps);
    };
    int along_x = 0;
    int along_z = 0;
    const Scene by_x = flooded({5, 15, 23}, 120);
    const Scene by_z = flooded({23, 15, 5}, 120);
    for_each_point({12, 0, 24, 24}, [&](Point column) {
        along_x += height_at(by_x, column.x, column.y, Material::water);
        along_z += height_at(by_z, column.y, column.x, Material::water);
    });
    CHECK(along_x > 300);
    CHECK(std::abs(along_x - along_z) < along_x / 8);
    const Scene level = flooded({11, 15, 11}, 5000);
    for_each_point({0, 0, 24, 24},
                   [&](Point column) { REQUIRE(height_at(level, column.x, column.y, Material::water) == 4); });
}

TEST_CASE("A 3D scene lists its slices from the front, and has limits of its own") {
    const auto with = [](const std::string& keys) {
        return scene_from_json(R"({"format": "sandglyph-scene", "version": 1, "width": 2, "height": 2, "depth": 2,
                                   "rows": ["s.", "..", "..", ".l"])" +
                               keys + "}");
    };
    CHECK(with("").at({0, 0}, 0) == Material::sand);
    CHECK(with("").at({1, 1}, 1) == Material::lava);
    check_refused("depth: 257", [&] { return with(R"(, "depth": 257)"); });
    check_refused("width: 257", [&] { return with(R"(, "width": 257)"); });
    check_refused("the height times the depth is 6", [&] { return with(R"(, "depth": 3)"); });
    check_refused(R"(rules: "lab")", [&] { return with(R"(, "rules": "lab")"); });
    check_refused("1 to 256 a side", [] { return Scene::box({8, 8}, 0); });
    check_refused("a box has the elements rules", [] { Scene::box().set_rules(Rules::lab); });
    check_refused("living word", [] { Scene::box().place_word(ring({64, 48}), {30, 20}); });
}

TEST_CASE("From any side, what is nearer hides what is further, and an opaque block has no cracks") {
    const BoxView view{{160, 120}, GENERATE(0.0F, 32.0F, 90.0F, 135.0F, -100.0F), GENERATE(1.0F, 30.0F, 89.0F)};
    Scene box = Scene::box({12, 12}, 12);
    box.stamp(Shape::cuboid({1, 1, 1}, {10, 10, 10}), {Material::wall});
    CAPTURE(view.yaw, view.pitch);
    const Pixels shell = picture_of(box, view);
    box.stamp(Shape::cuboid({3, 3, 3}, {8, 8, 8}), {Material::plant});
    box.stamp(Shape::cuboid({4, 4, 4}, {7, 7, 7}), {Material::empty});
    CHECK(count_differences(picture_of(box, view), shell, 1) == 0);
    for_each_point({70, 50, 90, 70},
                   [&](Point pixel) { REQUIRE(shell[offset_in(rect_of(view.size), pixel)].a == 255); });

    const Projection projection{view, {{0, 0, 12, 12}, 0, 12}};
    CHECK(projection.cell_at(projection.middle_of({3, 5, 9}), 5) == Voxel{3, 5, 9});
}

TEST_CASE("In a box's picture, creases are dark, water is seen through, lava glows and a cut shows the inside") {
    BoxView view{.size = {320, 240}, .yaw = 0, .pitch = 89};
    Scene box = Scene::box({16, 16}, 16);
    box.stamp(Shape::cuboid({0, 12, 0}, {15, 15, 15}), {Material::wood});
    const Colour open = pixel_of(box, view, {8, 12, 8});
    Scene pit = box;
    pit.stamp(Shape::cuboid({7, 11, 7}, {9, 11, 9}), {Material::wall});
    pit.stamp(Shape::cuboid({8, 11, 8}, {8, 11, 8}), {Material::empty});
    CHECK(pixel_of(pit, view, {8, 12, 8}).r < open.r * 3 / 4);

    for (const Material clear : {Material::water, Material::glass}) {
        Scene covered = box;
        covered.stamp(Shape::cuboid({0, 10, 0}, {15, 11, 15}), {clear});
        const Colour over_wood = pixel_of(covered, view, {8, 12, 8});
        covered.fill({8, 13}, Material::plant, 8);
        CHECK(over_wood.b > open.b);
        CHECK(pixel_of(covered, view, {8, 12, 8}).r < over_wood.r - 10);
    }

    box.stamp(Shape::cuboid({5, 13, 5}, {7, 14, 10}), {Material::lava});
    CHECK(pixel_of(box, view, {8, 12, 8}) == open);
    Scene bared = box;
    bared.stamp(Shape::cuboid({5, 12, 5}, {7, 12, 10}), {Material::lava});
    CHECK(pixel_of(bared, view, {8, 12, 8}).r > open.r + 5);
    view = {.size = view.size, .yaw = 0, .pitch = 1, .cut = 0.5F};
    const Colour inside = pixel_of(box, view, {6, 13, 8});
    CHECK(inside.r > 4 * inside.b);
    CHECK(inside.r > 200);
}

TEST_CASE("In a box's picture, what lies behind deep foam is left out, but not what is behind a little or beside it") {
    const BoxView view{.size = {320, 320}, .yaw = 0, .pitch = 89};
    const auto change_by_a_block = [&](int layers, Point column) {
        Scene box = Scene::box({32, 32}, 32);
        for (int layer = 0; layer < layers; ++layer)
            box.stamp(Shape::cuboid({0, 2 * layer, 0}, {15, 2 * layer, 31}), {Material::water});
        const Pixels without = picture_of(box, view);
        box.stamp(Shape::cuboid({column.x, 29, column.y}, {column.x, 29, column.y}), {Material::sand});
        return count_differences(picture_of(box, view), without);
    };
    CHECK(change_by_a_block(12, {8, 16}) == 0);
    CHECK(change_by_a_block(2, {8, 16}) > 20);
    CHECK(change_by_a_block(12, {16, 16}) > 20);
}
