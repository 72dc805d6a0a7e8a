#include "scene/internals.hpp"
#include "support/catch.hpp"
#include "support/plain_elements.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>

using namespace test;

namespace {

Scene lab(const Rows& rows, std::uint64_t seed = 0) {
    return scene_of(rows, seed, Rules::lab);
}

Rows lab_after(const Rows& rows, int steps) {
    return rows_of(after(lab(rows), steps));
}

}  // namespace

TEST_CASE("In the lab, sand moves as it does under the classic rules, and water goes one cell sideways") {
    Dice dice{GENERATE(range(0, 4))};
    const Scene classic = scene_of({70, 30}, 3, [&](Point /*cell*/) { return any_of(dice, "ss#......"); });
    CHECK(rows_of(after(lab(rows_of(classic), 3), 60)) == rows_of(after(classic, 60)));
    CHECK(lab_after({"w....."}, 1) == Rows{".w...."});
    CHECK(lab_after({"s", "w"}, 1) == Rows{"w", "s"});
}

TEST_CASE("Steam rises a row a step, around obstacles and through water, but not through a diagonal wall") {
    CHECK(lab_after({".", ".", ".", "v"}, 2) == Rows{".", "v", ".", "."});
    CHECK(lab_after({"w", "w", "v"}, 1) == Rows{"w", "v", "w"});
    CHECK(lab_after({"w", "w", "v"}, 2) == Rows{"v", "w", "w"});
    CHECK(lab_after({"#.", "v."}, 1) == Rows{"#v", ".."});
    CHECK(lab_after({"#.", "v#"}, 9) == Rows{"#.", "v#"});
    CHECK(after(lab({".....", "####.", "v...."}), 170).at({0, 2}) != Material::steam);
}

TEST_CASE("Steam is gone after just 180 steps, wherever it has moved, also across a save") {
    const Scene scene = scene_from_json(scene_to_json(after(lab({"...", "...", ".v."}), 100)));
    CHECK(after(scene, 79).count(Material::steam) == 1);
    CHECK(after(scene, 80).count(Material::steam) == 0);
}

TEST_CASE("Fire stays and never goes out, and boils the water at its four sides") {
    CHECK(lab_after({".f.", "...", "..."}, 500) == Rows{".f.", "...", "..."});
    CHECK(lab_after({"w#", "#f"}, 5) == Rows{"w#", "#f"});
    const Scene boiled = after(lab({"#w#", "wfw", "#w#"}), 1);
    CHECK(rows_of(boiled) == Rows{"#v#", "vfv", "#v#"});
    CHECK(after(boiled, 179).count(Material::steam) == 4);
    CHECK(after(boiled, 180).count(Material::steam) == 0);
}

TEST_CASE("A plant burns after 15 steps in a row next to fire, also across a save") {
    CHECK(lab_after({"fpp", "p#.", "#p."}, 14) == Rows{"fpp", "p#.", "#p."});
    CHECK(lab_after({"fpp", "p#.", "#p."}, 15) == Rows{"ffp", "f#.", "#p."});
    CHECK(lab_after({"fpp"}, 29) == Rows{"ffp"});
    CHECK(lab_after({"fpp"}, 30) == Rows{"fff"});
    CHECK(rows_of(after(scene_from_json(scene_to_json(after(lab({"fp"}), 10))), 5)) == Rows{"ff"});

    Scene spared = after(lab({"fp"}), 14);
    spared.paint({0, 0}, {0, 0}, {Material::wall});
    spared.step();
    spared.paint({0, 0}, {0, 0}, {Material::fire});
    CHECK(rows_of(after(spared, 14)) == Rows{"fp"});
    CHECK(rows_of(after(spared, 15)) == Rows{"ff"});
}

TEST_CASE("On every 30th step, 15% of plants grow into one empty neighbour that is next to water") {
    constexpr int beds = 2000;
    const Rows bed{"..p..", "#.p.#", "#w#w#"};
    const Scene start = scene_of(
        {5 * beds, 3}, 4,
        [&](Point cell) { return bed[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x % 5)]; },
        Rules::lab);
    CHECK(rows_of(after(start, 29)) == rows_of(start));
    const Scene grown = after(start, 30);
    std::array<int, 2> sides{};
    for (int left = 0; left < 5 * beds; left += 5) {
        const bool on_left = grown.at({left + 1, 1}) == Material::plant;
        const bool on_right = grown.at({left + 3, 1}) == Material::plant;
        REQUIRE_FALSE((on_left && on_right));
        sides = {sides[0] + (on_left ? 1 : 0), sides[1] + (on_right ? 1 : 0)};
    }
    CHECK(grown.count(Material::plant) == static_cast<std::size_t>(2 * beds + sides[0] + sides[1]));
    CHECK(std::abs(sides[0] + sides[1] - 300) < 60);
    CHECK(std::abs(sides[0] - sides[1]) < 65);
    CHECK(rows_of(after(grown, 29)) == rows_of(grown));
    CHECK(after(grown, 30).count(Material::plant) > grown.count(Material::plant));
}

// A scene that has just been loaded is awake all over.
TEST_CASE("In the lab, sleeping changes nothing, and resuming equals running on") {
    Dice dice{GENERATE(range(0, 6))};
    const std::string_view mixture = dice.chance(50) ? "sswww#vp.........." : "swwww##vvfp.....................";
    Scene scene = scene_of(
        {dice.between(50, 130), 14}, 9, [&](Point /*cell*/) { return any_of(dice, mixture); }, Rules::lab);
    scene.set_edges(dice.chance(30) ? Edges::open : Edges::closed);
    for (int round = 0; round < 30; ++round) {
        const Scene resumed = after(scene_from_json(scene_to_json(scene)), 7);
        scene = after(scene, 7);
        REQUIRE(scene_to_json(resumed) == scene_to_json(scene));
        for (const MaterialRow& row : elements_rows())
            REQUIRE(scene.count(row.material) == resumed.count(row.material));
    }
}

TEST_CASE("The lab's results are pinned", "[pinned]") {
    Dice dice{1};
    const Scene scene = scene_of(
        {90, 50}, 1, [&](Point cell) { return any_of(dice, cell.x < 9 ? "fpp..." : "sww#vp......"); }, Rules::lab);
    CHECK(hash_of(bytes_in(after(scene, 150)), 0) == 0x03af4b14ac493ed8U);
}
