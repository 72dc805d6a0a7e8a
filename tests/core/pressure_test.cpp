#include "support/catch.hpp"
#include "support/physics_scenes.hpp"

using namespace test;

namespace {

/// How many rows the highest and the lowest surface of a liquid are apart, over some columns.
int unevenness(const Scene& scene, Material liquid, const std::vector<std::pair<int, int>>& columns) {
    std::vector<int> rows;
    for (const auto& [left, right] : columns) {
        for (int x = left; x < right; ++x) rows.push_back(surface_in(scene, x, liquid));
    }
    return std::ranges::max(rows) - std::ranges::min(rows);
}

/// A tank of water at the left, with open edges beyond it.
Scene tank(int depth, Rules rules, const std::vector<Patch>& more) {
    std::vector<Patch> patches{{Material::wall, {0, 0, 102, 200}},
                               {Material::empty, {1, 0, 101, 199}},
                               {Material::water, {1, 199 - depth, 101, 199}}};
    patches.insert(patches.end(), more.begin(), more.end());
    Scene scene = with_physics({400, 200}, patches, rules);
    scene.set_edges(Edges::open);
    return scene;
}

}  // namespace

TEST_CASE("A tank 250 cells wide is level within five seconds, and then sleeps") {
    const Rules rules = GENERATE(Rules::classic, Rules::lab, Rules::elements);
    const Rect water = GENERATE(Rect{0, 0, 40, 60}, Rect{125, 52, 250, 60}, Rect{0, 30, 10, 60}, Rect{0, 0, 200, 60});
    const Scene scene = after_seconds(with_physics({250, 60}, {{Material::water, water}}, rules), 5);
    CAPTURE(rules, water.width());
    CHECK(unevenness(scene, Material::water, {{0, 250}}) <= 2);
    CHECK(is_asleep(after_seconds(scene, 2)));
}

TEST_CASE("A U-tube is level within five seconds, and then sleeps, however narrow its legs or its bend") {
    const Rules rules = GENERATE(Rules::classic, Rules::lab, Rules::elements);
    const int leg = GENERATE(1, 6, 50);
    const int bend = GENERATE(1, 8);
    const bool has_throats = GENERATE(false, true);
    const int throat = has_throats ? std::min(leg, 4) : leg;
    const Scene start = with_physics({140, 150},
                                     {{Material::wall, {0, 0, 140, 150}},
                                      {Material::empty, {2, 0, 2 + leg, 130}},
                                      {Material::empty, {138 - leg, 0, 138, 130}},
                                      {Material::water, {2, 20, 2 + leg, 130}},
                                      {Material::water, {2, 130, 2 + throat, 148}},
                                      {Material::empty, {138 - throat, 130, 138, 148}},
                                      {Material::water, {2, 148 - bend, 138, 148}}},
                                     rules);
    const Scene scene = after_seconds(start, 5);
    CAPTURE(rules, leg, bend, has_throats);
    CHECK(unevenness(scene, Material::water, {{2, 2 + leg}, {138 - leg, 138}}) <= 2);
    CHECK(is_asleep(after_seconds(scene, 2)));
}

TEST_CASE("A U-tube 900 cells tall, or with a very narrow leg, is level within five seconds too") {
    const int height = GENERATE(400, 900);
    const int narrow = height == 400 ? 4 : 60;
    const Scene scene = after_seconds(with_physics({124, height}, {{Material::wall, {60, 0, 124 - narrow, height - 6}},
                                                                   {Material::water, {0, 5, 60, height}}}),
                                      5);
    CHECK(unevenness(scene, Material::water, {{0, 60}, {124 - narrow, 124}}) <= 2);
}

TEST_CASE("A hole jets as far as Torricelli's law says, and does not dribble") {
    const Rules rules = GENERATE(Rules::classic, Rules::lab, Rules::elements);
    for (const int head : {15, 50, 120}) {
        const Scene scene = after_seconds(tank(60 + head, rules, {{Material::empty, {101, 138, 102, 140}}}), 1);
        double reach = 0;
        int drops = 0;
        for (const Point drop : places_of(scene, Material::water)) {
            if (drop.x <= 101 || drop.y < 190) continue;
            CHECK(drop.x > 120);
            reach += drop.x - 101;
            ++drops;
        }
        CAPTURE(rules, head);
        REQUIRE(drops > 0);
        CHECK(std::abs(reach / drops / (2 * std::sqrt(head * 55.0)) - 0.93) < 0.12);
    }
}

TEST_CASE("A tank drives a fountain to most of its own height, and goes on doing so") {
    const Rules rules = GENERATE(Rules::classic, Rules::lab, Rules::elements);
    const int width = GENERATE(1, 3);
    Scene scene = tank(180, rules,
                       {{Material::wall, {101, 192, 210, 200}},
                        {Material::wall, {199, 180, 201 + width, 192}},
                        {Material::empty, {101, 195, 200 + width, 199}},
                        {Material::empty, {200, 180, 200 + width, 199}}});
    for (int second = 0; second < 4; ++second) {
        scene = after_seconds(scene, second == 0 ? 2 : 1);
        int highest = 200;
        for (const Projectile& drop : in_flight(scene)) highest = std::min(highest, drop.cell().y);
        const int level = surface_in(scene, 50, Material::water);
        CAPTURE(rules, width, second, level, highest);
        CHECK(level < 80);
        CHECK(180 - highest > (180 - level) * 3 / 4);
        CHECK(highest > level - 15);
    }
}

TEST_CASE("Oil floats on water, each finds its level, and both then sleep") {
    const Scene scene = after_seconds(
        with_physics({120, 70}, {{Material::oil, {0, 55, 70, 70}}, {Material::water, {0, 10, 50, 55}}}), 8);
    CHECK(unevenness(scene, Material::oil, {{0, 120}}) <= 1);
    CHECK(unevenness(scene, Material::water, {{0, 120}}) <= 1);
    CHECK(bounds_of_all(scene, Material::oil).bottom <= bounds_of_all(scene, Material::water).top + 1);
    CHECK(is_asleep(scene));
}

TEST_CASE("Oil under a cup stays there, and a bubble rises no faster than the rules float it") {
    const Rules rules = GENERATE(Rules::elements, Rules::nature);
    const Scene start = with_physics({80, 90},
                                     {{Material::water, {0, 10, 80, 90}},
                                      {Material::wall, {5, 40, 35, 60}},
                                      {Material::water, {7, 42, 33, 60}},
                                      {Material::oil, {7, 42, 33, 52}},
                                      {Material::smoke, {50, 78, 66, 86}}},
                                     rules);
    CHECK(bounds_of_all(after(start, 20), Material::smoke).top >= 58);
    const Scene later = after_seconds(start, 8);
    CHECK(bounds_of_all(later, Material::oil) == Rect{7, 42, 33, 52});
    CHECK(later.count(Material::water) == start.count(Material::water));
}

TEST_CASE("Water and oil find their levels in a tank that they fill") {
    const Scene scene =
        after_seconds(with_physics({60, 40}, {{Material::oil, {0, 0, 60, 40}}, {Material::water, {0, 0, 20, 40}}}), 8);
    CHECK(unevenness(scene, Material::water, {{0, 60}}) <= 1);
}

TEST_CASE("Water runs off a shelf and through a hole in a floor, to the last drop") {
    const Rules rules = GENERATE(Rules::classic, Rules::elements);
    const Scene scene = after_seconds(with_physics({100, 80},
                                                   {{Material::wall, {0, 30, 100, 31}},
                                                    {Material::empty, {70, 30, 73, 31}},
                                                    {Material::water, {0, 20, 60, 30}}},
                                                   rules),
                                      15);
    CHECK(bounds_of_all(scene, Material::water).top == 74);
}

TEST_CASE("Any scene of sand, water, oil and walls comes to rest", "[replay]") {
    const int seed = GENERATE(range(0, 30));
    Dice dice{seed};
    const auto rules = static_cast<Rules>(seed % 3);
    const Scene scene = scribbled_scene(dice, {100, 70}, rules, rules == Rules::elements ? "swwo." : "sww.");
    CAPTURE(seed);
    CHECK(is_asleep(after_seconds(scene, 60)));
}
