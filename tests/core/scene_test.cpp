#include "scene/checks.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/plain_elements.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_painter.hpp>

#include <limits>

using namespace test;

TEST_CASE("A brush is as many cells across as its size") {
    const int size = GENERATE(1, 2, 3, 6, 11);
    Scene scene{{30, 30}};
    scene.paint({15, 15}, {15, 15}, {Material::wall, size});
    Rect painted;
    for_each_point({0, 0, 30, 30}, [&](Point cell) {
        if (scene.at(cell) == Material::wall) painted = joined(painted, rect_of(cell));
    });
    CHECK(Size{painted.width(), painted.height()} == Size{size, size});
}

TEST_CASE("A stroke leaves no gap: it parts the grid in two") {
    Dice dice{GENERATE(range(0, 40))};
    Scene scene{{50, 50}};
    scene.paint({dice.between(1, 48), 0}, {dice.between(1, 48), 49}, {.material = Material::wall});
    scene.fill({0, 25}, Material::water);
    CHECK(scene.count(Material::water) >= 50);
    CHECK(scene.at({49, 25}) == Material::empty);
}

TEST_CASE("Without paint-over a brush fills only empty cells, and still erases") {
    Scene scene = scene_of({".#w."});
    scene.paint({0, 0}, {3, 0}, {.material = Material::sand, .paint_over = false});
    CHECK(rows_of(scene) == Rows{"s#ws"});
    scene.paint({0, 0}, {1, 0}, {.material = Material::empty, .paint_over = false});
    scene.paint({2, 0}, {2, 0}, {.material = Material::wall, .paint_over = true});
    CHECK(rows_of(scene) == Rows{"..#s"});
}

TEST_CASE("Fill stops at other materials and at diagonal lines") {
    Scene scene = scene_of({"..#.", ".#..", "#.s."});
    scene.fill({0, 0}, Material::water);
    CHECK(rows_of(scene) == Rows{"ww#.", "w#..", "#.s."});
}

TEST_CASE("Fill gives the cells that stamping its patch would, and they move as those do") {
    Dice dice{GENERATE(range(0, 24))};
    const int kind = dice.between(0, 3);
    const auto any_letter = [&](Point /*cell*/) { return any_of(dice, "......#w"); };
    Scene filled = kind == 3 ? jumbled_box(dice, {70, 6}, 5, "...##")
                             : scene_of({150, 12}, 1, any_letter, static_cast<Rules>(kind));
    filled = after(filled, 60);
    Scene stamped = filled;
    const Point start = any_cell(dice, filled.size());
    const Material old = filled.at(start);
    for (std::vector<Voxel> open{to_voxel(start)}; !open.empty();) {
        const Voxel cell = open.back();
        open.pop_back();
        if (!contains(bounds_of(stamped), cell) || stamped.at({cell.x, cell.y}, cell.z) != old) continue;
        stamped.stamp(Shape::cuboid(cell, cell), {Material::sand});
        for (const Voxel face : faces) open.push_back(cell + face);
    }
    filled.fill(start, Material::sand);
    CHECK(filled.count(Material::sand) == stamped.count(Material::sand));
    CHECK(bytes_in(filled) == bytes_in(stamped));
    CHECK(bytes_in(after(filled, 20)) == bytes_in(after(stamped, 20)));
}

TEST_CASE("A stamp is centred, and edits far outside the grid are harmless") {
    constexpr int furthest = std::numeric_limits<int>::max();
    const Stencil bar = block({9, 9}, {0, 0, 3, 1}, {.grain = 1});
    Scene scene{{5, 2}};
    scene.stamp(Shape::from_stencil(bar, {2, 0}), {.material = Material::wall});
    scene.stamp(Shape::from_stencil(bar, {5, 1}), {.material = Material::water});
    scene.stamp(Shape::from_stencil(bar, {9000, -9000}), {});
    scene.fill({-1, 0}, Material::sand);
    scene.paint({-furthest, -9}, {furthest, -9}, {});
    CHECK(rows_of(scene) == Rows{".###.", "....w"});
    scene.paint({0, 0}, {0, 0}, {.size = furthest});
    CHECK(scene.count(Material::sand) == 10);
}

TEST_CASE("Sources that are not valid are refused, and the old ones stay") {
    Scene scene{{4, 4}};
    scene.set_sources(std::vector<Source>(32));
    check_refused("at most 32", [&] { scene.set_sources(std::vector<Source>(33)); });
    check_refused("sources[0].x", [&] { scene.set_sources({{{4, 0}}}); });
    check_refused("sources[0].chance", [&] { scene.set_sources({{.cell = {}, .chance = 0}}); });
    check_refused("sand or water", [&] { scene.set_sources({{{}, Material::wall}}); });
    CHECK(scene.sources().size() == 32);
}

TEST_CASE("Each scene check passes on the real rules, and fails on the fault that it looks for") {
    Dice dice{4};
    const Scene scene = random_scene(dice, {40, 30});
    const auto passes = [&](const Stepper& step) {
        std::vector<bool> passed;
        for (const SceneCheck& check : scene_checks()) passed.push_back(check.run(scene, step).passed);
        return passed;
    };
    CHECK(passes(&Scene::step) == std::vector{true, true, true});
    CHECK(passes([](Scene& copy) { copy = after(copy, 2); }) == std::vector{false, true, true});
    CHECK(passes([](Scene& copy) {
              copy.step();
              copy.paint({0, 29}, {5, 29}, {.material = Material::empty});
          }) == std::vector{true, false, true});
    CHECK(passes([seed = std::uint64_t{0}](Scene& copy) mutable {
              copy.set_seed(++seed);
              copy.step();
          }) == std::vector{true, true, false});
}

TEST_CASE("Repainting only what changed gives the picture that painting anew would") {
    Dice dice{GENERATE(range(0, 6))};
    Scene scene = random_scene(dice, {70, 80});
    ScenePainter painter;
    Array2D<Colour> copy{rect_of(scene.size())};
    for (int frame = 0; frame < 40; ++frame) {
        scene = after(scene, dice.between(0, 9));
        if (dice.chance(30)) scribble(scene, dice);
        const Picture picture = painter.draw(scene);
        for (const Rect area : picture.changed) copy_straight(copy.values(), picture, area);
        ScenePainter fresh;
        REQUIRE(count_differences(copy.values(), fresh.draw(scene).pixels) == 0);
    }
    CHECK_FALSE(painter.needs_draw(scene));
    CHECK(painter.draw(scene).changed.empty());
}

TEST_CASE("Sand has grain, and sand and water darken with depth") {
    ScenePainter painter;
    const Picture picture = painter.draw(scene_of({80, 120}, 1, [](Point cell) { return cell.x < 40 ? 's' : 'w'; }));
    const auto at = [&](int x, int y) { return picture.pixels[offset_in({0, 0, 80, 120}, {x, y})]; };
    CHECK(at(10, 4).g > at(10, 110).g + 40);
    CHECK(at(70, 4).g > at(70, 110).g + 40);
    CHECK(at(70, 60).b > 2 * at(70, 60).r);
    const auto row = picture.pixels.subspan(std::size_t{60} * 80, 20);
    CHECK(std::ranges::max(row, {}, &Colour::r).r - std::ranges::min(row, {}, &Colour::r).r > 12);
}

TEST_CASE("A scene describes the materials of its rules") {
    const MaterialTable classic = Scene{}.materials();
    const MaterialTable elements = Scene::box().materials();
    CHECK(std::tuple{classic.size(), describe(Rules::lab).materials.size(), elements.size()} ==
          std::tuple{4U, 7U, 16U});
    CHECK(classic[Material::wall].name == "wall");
    CHECK(elements[Material::wall].name == "stone");
    CHECK(classic.find("Stone") == &classic[Material::wall]);
    CHECK(elements.find("wall") == &elements[Material::wall]);
    CHECK(classic.find("lava") == nullptr);
    check_refused("no such material", [&] { static_cast<void>(classic[Material::lava]); });

    std::string letters;
    std::string moving;
    for (const MaterialInfo& material : elements) {
        letters += material.letter;
        if (material.moves) moving += material.letter;
    }
    CHECK(letters == ".#swvfpkladogxie");
    CHECK(moving == "swvfklaoxe");
    CHECK(elements[Material::sand].colour == Colour{246, 204, 134});
}
