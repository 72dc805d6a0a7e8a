#include "scene/internals.hpp"
#include "support/catch.hpp"
#include "support/plain_world.hpp"
#include "support/scenes.hpp"

#include <cmath>
#include <set>

using namespace test;

namespace {

/// Every result of one step, over many seeds.
std::set<Rows> outcomes(const Rows& rows, Edges edges = Edges::closed, std::uint64_t step = 0) {
    std::set<Rows> seen;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Scene scene = scene_of(rows, seed);
        scene.set_edges(edges);
        SceneInternals::world(scene).set_step_number(step);
        seen.insert(rows_of(after(scene, 1)));
    }
    return seen;
}

std::set<Rows> only(const Rows& rows) {
    return {rows};
}

std::set<Rows> either(const Rows& first, const Rows& second) {
    return {first, second};
}

int count_in(const Scene& scene, Rect area, Material material) {
    int count = 0;
    for_each_point(area, [&](Point cell) { count += scene.at(cell) == material ? 1 : 0; });
    return count;
}

}  // namespace

TEST_CASE("Sand and water fall one row a step, a whole column at once, and walls stay") {
    CHECK(outcomes({"s.w.#", "s.w..", ".....", "....."}) == only({"....#", "s.w..", "s.w..", "....."}));
}

TEST_CASE("A particle slips diagonally, by a coin if it can go both ways") {
    CHECK(outcomes({".s.", "##."}) == only({"...", "##s"}));
    CHECK(outcomes({".w.", ".##"}) == only({"...", "w##"}));
    CHECK(outcomes({".s.", ".s."}) == either({"...", "ss."}, {"...", ".ss"}));
    CHECK(outcomes({".s.", "sss"}) == only({".s.", "sss"}));
}

TEST_CASE("A slip is barred only where the cell below and the cell beside are both wall") {
    CHECK(outcomes({"s#", "#."}) == only({"s#", "#."}));
    CHECK(outcomes({"s#", "s.", "##"}) == only({".#", "ss", "##"}));
}

TEST_CASE("Sand sinks through water, and water rests on sand") {
    CHECK(outcomes({"s", "w"}) == only({"w", "s"}));
    CHECK(outcomes({"w", "s"}) == only({"w", "s"}));
    CHECK(outcomes({"s.", "#w"}) == only({"w.", "#s"}));
}

TEST_CASE("What has moved in a step, also by being displaced, is not displaced again") {
    CHECK(outcomes({"s", "s", "w"}) == only({"s", "w", "s"}));
    CHECK(outcomes({"#s", "w.", "##"}) == only({"#.", "sw", "##"}));
}

TEST_CASE("Water flows up to three cells, and stops over the first hole") {
    CHECK(outcomes({"w....."}) == only({"...w.."}));
    CHECK(outcomes({"w..#.."}) == only({"..w#.."}));
    CHECK(outcomes({"w.....", "##.###"}) == only({"..w...", "##.###"}));
    CHECK(outcomes({"....w...."}) == either(
                                         {
                                             ".w.......",
                                         },
                                         {".......w."}));
    CHECK(outcomes({"s....."}) == only({"s....."}));
}

TEST_CASE("Even steps go left to right, and odd ones right to left") {
    CHECK(outcomes({"s.s", "#.#"}, Edges::closed, 0) == only({"..s", "#s#"}));
    CHECK(outcomes({"s.s", "#.#"}, Edges::closed, 1) == only({"s..", "#s#"}));
}

TEST_CASE("What crosses an open edge is gone") {
    CHECK(outcomes({".s.w."}, Edges::open) == only({"....."}));
    CHECK(outcomes({"s.s", "###"}, Edges::open) == only({"...", "###"}));
    CHECK(outcomes({".w#", "###"}, Edges::open) == only({"..#", "###"}));
}

TEST_CASE("A source pours after the moves, into an empty cell, at its chance") {
    Scene scene{{1, 3}};
    scene.set_sources({{{0, 0}, Material::water, 100}});
    CHECK(rows_of(after(scene, 1)) == Rows{"w", ".", "."});
    CHECK(rows_of(after(scene, 9)) == Rows{"w", "w", "w"});
    scene.set_sources_on(false);
    CHECK(after(scene, 9).count(Material::water) == 0);

    const int chance = GENERATE(1, 30, 100);
    Scene shaft{{1, 5000}, 3};
    shaft.set_sources({{{0, 0}, Material::sand, chance}});
    const double fraction = chance / 100.0;
    CHECK(std::abs(static_cast<double>(after(shaft, 2000).count(Material::sand)) - 2000 * fraction) <=
          4 * std::sqrt(2000 * fraction * (1 - fraction)));
}

TEST_CASE("A cup of walls one cell thick, at any slope, is watertight") {
    const int depth = GENERATE(5, 17, 30, 55);
    Scene scene{{71, 70}, 5};
    for (const int x : {5, 65}) scene.paint({x, 60 - depth}, {35, 60}, {.material = Material::wall});
    for (const int x : {5, 65}) scene.paint({x, 0}, {x, 60 - depth}, {.material = Material::wall});
    scene.paint({12, 1}, {58, 1}, {Material::water, 3});
    scene.paint({20, 3}, {50, 3}, {Material::sand, 2});
    const auto counts = std::pair{scene.count(Material::water), scene.count(Material::sand)};
    scene.set_edges(Edges::open);
    scene = after(scene, 500);
    CHECK(std::pair{scene.count(Material::water), scene.count(Material::sand)} == counts);
}

TEST_CASE("Neither side is favoured") {
    const Material material = GENERATE(Material::sand, Material::water);
    int left = 0;
    int right = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Scene scene{{129, 50}, seed};
        scene.set_sources({{{64, 0}, material, 70}});
        scene = after(scene, 700);
        left += count_in(scene, {0, 0, 64, 50}, material);
        right += count_in(scene, {65, 0, 129, 50}, material);
    }
    REQUIRE(left > 3000);
    CHECK(std::abs(left - right) < (left + right) / 25);
}

TEST_CASE("Water finds its level") {
    const Scene scene = after(scene_of({90, 60}, 2, [](Point cell) { return cell.x < 20 ? 'w' : '.'; }), 2500);
    CHECK(count_in(scene, {0, 47, 90, 60}, Material::water) == 90 * 13);
    CHECK(count_in(scene, {0, 0, 90, 46}, Material::water) == 0);
}

TEST_CASE("The world equals the plain reference, cell for cell, through edits and at awkward widths") {
    const int width = GENERATE(1, 2, 3, 31, 53, 55, 56, 57, 58, 59, 60, 64, 111, 112, 113, 200);
    const int seed = GENERATE(range(0, 8));
    CAPTURE(width, seed);
    Dice dice{width * 100 + seed};
    Scene scene = random_scene(dice, {width, dice.between(1, 36)});
    for (int round = 0; round < 4; ++round) {
        PlainWorld plain{scene};
        for (int step = 0; step < 50; ++step) {
            scene.step();
            plain.step();
            REQUIRE(rows_of(scene) == rows_of(plain, scene.size()));
        }
        for (const MaterialRow& row : elements_rows()) {
            REQUIRE(scene.count(row.material) ==
                    static_cast<std::size_t>(count_in(scene, rect_of(scene.size()), row.material)));
        }
        if (dice.chance(25)) scene.set_edges(scene.edges() == Edges::open ? Edges::closed : Edges::open);
        if (dice.chance(70)) scribble(scene, dice);
    }
}

TEST_CASE("With closed edges and no sources, matter is conserved") {
    Dice dice{GENERATE(range(0, 12))};
    Scene scene = random_scene(dice, {77, 40});
    scene.set_edges(Edges::closed);
    scene.set_sources_on(false);
    const Scene later = after(scene, 300);
    for (const MaterialRow& row : elements_rows()) {
        CHECK(count_in(later, {0, 0, 77, 40}, row.material) == count_in(scene, {0, 0, 77, 40}, row.material));
    }
}

TEST_CASE("A settled world sleeps") {
    Scene scene = after(busy_scenes[0].make({130, 40}), 200);
    CHECK_FALSE(SceneInternals::world(scene).step());
}

// `./dev platforms` runs this on every platform. Saved scenes replay by these results: they must never change.
TEST_CASE("The rules' results are pinned", "[pinned]") {
    std::vector<std::uint64_t> hashes;
    const auto pin = [&](const Scene& scene) {
        PlainWorld plain{scene};
        for (int step = 0; step < 120; ++step) plain.step();
        const Rows rows = rows_of(after(scene, 120));
        CHECK(rows == rows_of(plain, scene.size()));
        hashes.push_back(0);
        for (const std::string& row : rows) hashes.back() = hash_of(row, hashes.back());
    };
    for (const BusyScene& busy : busy_scenes) pin(busy.make({150, 90}));
    Scene pouring = scene_of({"..........", "..........", ".#......#.", "..######.."}, 0xfedcba9876543210U);
    pouring.set_edges(Edges::open);
    pouring.set_sources({{{3, 0}, Material::sand, 7}, {{6, 0}, Material::water, 61}});
    pin(pouring);
    CHECK(hashes == std::vector<std::uint64_t>{0x6f239f4746f7bd91U, 0xc367ff3268360343U, 0x7afeaf960c83528cU,
                                               0x7ea5340ea8d48448U, 0x4cf1ef86f9c85ea6U, 0xcecdb52a59e057ebU,
                                               0xea1d32c18e0d984fU});
}
