#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/scenes.hpp"
#include "support/shapes.hpp"

#include <sandglyph/scene_painter.hpp>

#include <climits>

using namespace test;

namespace {

Rows stamped(const Shape& shape, Size size) {
    Scene scene{size};
    scene.stamp(shape, {Material::wall});
    for_each_point(rect_of(size),
                   [&](Point cell) { REQUIRE(shape.contains(to_voxel(cell)) == (scene.at(cell) == Material::wall)); });
    return rows_of(scene);
}

}  // namespace

TEST_CASE("Each flat shape covers its cells, and what is off the grid is left out") {
    CHECK(stamped(Shape::disc({1, 1}, 4), {4, 4}) == Rows{".##.", "####", "####", ".##."});
    CHECK(stamped(Shape::rectangle({-3, 1, 2, 9}), {3, 3}) == Rows{"...", "##.", "##."});
    CHECK(stamped(Shape::stroke(std::to_array<Point>({{0, 0}, {2, 2}, {4, 2}}), 1), {5, 3}) ==
          Rows{"#....", ".#...", "..###"});
    CHECK(stamped(Shape::polygon(std::to_array<Point>({{0, 0}, {3, 3}, {6, 0}, {6, 5}, {0, 5}})), {7, 6}) ==
          Rows{"#.....#", "##...##", "###.###", "#######", "#######", "#######"});
    CHECK(stamped(Shape::from_stencil(block({20, 20}, {3, 4, 6, 5}), {2, 1}).moved_by({-1, 0}), {4, 2}) ==
          Rows{"....", "###."});
    CHECK(std::abs(static_cast<int>(cell_count(Shape::disc({0, 0}, 101))) - 8012) < 30);
    CHECK(Shape::polygon({}) == Shape{});
    CHECK(cell_count(Shape::disc({3, 3}, -1)) == 0);
}

TEST_CASE("A shape past the limits is refused") {
    check_refused("limit", [] { return Shape::disc({0, 0}, 20'000); });
    check_refused("limit", [] { return Shape::disc({INT_MAX, 0}, 3).moved_by({}).moved_by({INT_MAX, 0, 0}); });
    check_refused("limit", [] { return Shape::rectangle({INT_MIN, 0, INT_MAX, 1}); });
    check_refused("limit", [] { return Shape::polygon(std::to_array<Point>({{0, 0}, {INT_MAX, 5}, {5, INT_MIN}})); });
}

TEST_CASE("An emitter adds into empty cells, replaces or erases, after the moves and at its rate") {
    const auto acted = [](Emitter::Mode mode) {
        Scene scene = scene_of({"#..#"});
        scene.set_emitters({{Shape::rectangle({0, 0, 2, 1}), Material::sand, Emitter::full_rate, mode}});
        return rows_of(after(scene, 1)).front();
    };
    CHECK(acted(Emitter::Mode::add) == "#s.#");
    CHECK(acted(Emitter::Mode::replace) == "ss.#");
    CHECK(acted(Emitter::Mode::erase) == "...#");

    Scene rain{{200, 200}};
    rain.set_emitters({{Shape::rectangle({0, 0, 200, 200}), Material::wall, 25}});
    CHECK(std::abs(static_cast<int>(after(rain, 1).count(Material::wall)) - 1000) < 130);
    rain.set_sources_on(false);
    CHECK(after(rain, 1).count(Material::wall) == 0);
    check_refused("emitters[0].rate", [&] { rain.set_emitters({{Shape{}, Material::sand, 0}}); });
    check_refused("at most 64", [&] { rain.set_emitters(std::vector<Emitter>(65)); });
}

TEST_CASE("A material that the rules lack is refused by name, and nothing changes") {
    Scene scene = scene_of({"fp."}, 0, Rules::lab);
    const std::string message = "the lab rules have no lava";
    check_refused(message, [&] { scene.paint({2, 0}, {2, 0}, {Material::lava}); });
    check_refused(message, [&] { scene.fill({2, 0}, Material::lava); });
    check_refused(message, [&] { scene.stamp(Shape::disc({}, 9), {Material::lava}); });
    check_refused(message, [&] { scene.set_sources({{{0, 0}, Material::lava}}); });
    check_refused(message, [&] { scene.set_emitters({{Shape{}, Material::lava}}); });
    check_refused("the classic rules have no fire", [&] { scene.set_rules(Rules::classic); });
    CHECK(scene.rules() == Rules::lab);
    scene.set_rules(Rules::elements);
    CHECK(rows_of(scene) == Rows{"fp."});
}

TEST_CASE("What is hot glows and flickers, and the picture still equals a fresh one") {
    const char letter = GENERATE('l', 'a', 'f');
    const Rules rules = letter == 'f' ? Rules::lab : Rules::elements;
    Scene scene = scene_of(
        {40, 40}, 1, [&](Point cell) { return cell.y >= 30 ? letter : '.'; }, rules);
    ScenePainter painter{Colour{0, 0, 0}};
    const auto shot = [&](ScenePainter& by) {
        const Picture picture = by.draw(scene);
        return Pixels{picture.pixels.begin(), picture.pixels.end()};
    };
    const Pixels first = shot(painter);
    const Colour above = first[offset_in({0, 0, 40, 40}, {20, 27})];
    CHECK(above.r + above.g > 12);
    CHECK_FALSE(painter.needs_draw(scene));
    scene = after(scene, 12);
    CHECK(painter.needs_draw(scene));
    CHECK(count_differences(shot(painter), first) > 50);

    Dice dice{3};
    for (int frame = 0; frame < 12; ++frame) {
        const Point cell = any_cell(dice, scene.size());
        scene.paint(cell, cell, {static_cast<Material>(dice.between(0, letter == 'f' ? 6 : 12)), 7});
        scene = after(scene, 3);
        ScenePainter fresh{Colour{0, 0, 0}};
        REQUIRE(count_differences(shot(painter), shot(fresh)) == 0);
    }
}
