#include "support/catch.hpp"
#include "support/nature_scenes.hpp"

#include <sandglyph/scene_painter.hpp>

using namespace test;

namespace {

/// Holds a flame to some cells for a second.
void light(Scene& scene, Rect cells) {
    scene.set_emitters({{Shape::rectangle(cells), Material::fire, 500}});
    scene = after(scene, 60);
    scene.set_emitters({});
}

}  // namespace

TEST_CASE("A pot over lava boils, the steam gathers and rains, and no water is lost") {
    Scene scene = nature({50, 70}, {{"lava", {0, 60, 50, 70}}, {"stone", {0, 58, 50, 60}}, {"water", {0, 48, 50, 58}}});
    const auto with_all_water = [](auto is_done) {
        return [=](const Scene& now) {
            REQUIRE(amount(now, {"water", "steam", "cloud"}) == 500);
            return is_done(now);
        };
    };
    REQUIRE(comes_to(scene, 300, with_all_water(has_at_least("steam", 50))));
    REQUIRE(comes_to(scene, 600, with_all_water(has_at_least("cloud", 300))));
    CHECK(extent(after(scene, 200), "cloud").top == 0);
    CHECK(comes_to(scene, 5000, with_all_water(has_at_least("water", 490))));
}

TEST_CASE("A cold cloud snows") {
    Scene scene = nature({30, 40}, {{"cooler", {0, 0, 30, 2}}, {"cloud", {0, 6, 30, 12}}});
    CHECK(comes_to(scene, 300, has_at_least("snow", 100)));
}

TEST_CASE("One ice cube melts in a lake, and cold air freezes the lake from the top") {
    Scene scene = nature({40, 40}, {{"water", {0, 20, 40, 40}}, {"ice", {18, 18, 22, 22}}});
    REQUIRE(comes_to(scene, 1500, has_no("ice")));
    add(scene, {{"cooler", {0, 8, 40, 10}}});
    REQUIRE(comes_to(scene, 3000, has_at_least("ice", 120)));
    CHECK(extent(scene, "ice").bottom < 28);
    CHECK(amount(scene, {"ice", "water"}) == 808);
}

TEST_CASE("Salt makes brine, which sinks, and boils down to the same salt and water") {
    Scene scene = nature({20, 50}, {{"water", {0, 42, 20, 50}}, {"salt", {0, 30, 20, 31}}});
    REQUIRE(comes_to(scene, 1500, has_no("salt")));
    scene = after(scene, 200);
    CHECK(amount(scene, {"brine"}) == 20);
    CHECK(extent(scene, "brine").top >= 47);
    for (int step = 0; step < 300; ++step) {
        scene.heat(Shape::rectangle({0, 40, 20, 50}), 4);
        scene.step();
        REQUIRE(amount(scene, {"salt", "brine"}) == 20);
        REQUIRE(amount(scene, {"water", "steam", "cloud", "brine"}) == 160);
    }
    CHECK(amount(scene, {"salt"}) > 10);
}

TEST_CASE("Wet sand stands in a wall until water takes it") {
    Scene scene = after(nature({60, 40}, {{"wet_sand", {27, 5, 33, 35}}}), 200);
    REQUIRE(extent(scene, "wet_sand") == Rect{27, 10, 33, 40});
    add(scene, {{"water", {0, 15, 27, 40}}, {"water", {33, 15, 60, 40}}});
    scene = after(scene, 900);
    CHECK(amount(scene, {"wet_sand"}) < 90);
    CHECK(amount(scene, {"wet_sand", "sand"}) == 180);
}

TEST_CASE("Soil drinks water to make mud, which bakes to brick") {
    Scene scene = nature({20, 20}, {{"soil", {0, 18, 20, 20}}, {"water", {0, 16, 20, 18}}});
    REQUIRE(comes_to(scene, 900, has_at_least("mud", 15)));
    scene.heat(Shape::rectangle({0, 18, 20, 20}), 900);
    CHECK(comes_to(scene, 60, has_at_least("brick", 15)));
}

TEST_CASE("Lava that is poured into a lake builds a cone from its bed, and a drowned vent goes on") {
    Scene scene = nature({80, 70}, {{"water", {0, 40, 80, 70}}});
    const int row = GENERATE(10, 68);
    scene.set_emitters({{Shape::rectangle({38, row, 42, row + 1}), Material::lava, 400}});
    scene = after(scene, 500);
    const std::size_t so_far = amount(scene, {"rock", "lava"});
    CHECK(so_far > 200);
    CHECK(scene.at({36, 69}) == scene.material("rock"));
    CHECK(scene.at({4, 62}) == Material::water);
    CHECK(amount(after(scene, 300), {"rock", "lava"}) > so_far + 60);
}

TEST_CASE("A plant drinks and spreads only so far, and leaves let rain through") {
    Scene pool = nature({60, 30}, {{"water", {0, 10, 60, 30}}, {"plant", {30, 28, 31, 30}}});
    pool = after(pool, 1500);
    CHECK(pool.count(Material::plant) > 20);
    CHECK(pool.count(Material::plant) < 200);

    Scene roof = nature({20, 40}, {{"branch", {0, 20, 20, 26}}, {"water", {0, 17, 20, 20}}});
    CHECK(extent(after(roof, 120), "water").top > 30);
}

TEST_CASE("Seeds grow on damp earth, and not on stone") {
    const auto grown_on = [](const char* ground) {
        Scene scene = nature({120, 100}, {{ground, {0, 95, 120, 100}}, {"water", {0, 93, 120, 95}}});
        for (int x = 4; x < 120; x += 8) add(scene, {{"seed", {x, 90, x + 1, 91}}});
        return amount(after(scene, 500), {"plant", "branch"});
    };
    CHECK(grown_on("sand") > 100);
    CHECK(grown_on("stone") == 0);
}

TEST_CASE("Fungus rots wood to soil") {
    Scene scene = nature({20, 20}, {{"wood", {0, 16, 20, 20}}, {"fungus", {8, 15, 12, 16}}});
    CHECK(comes_to(scene, 6000, has_at_least("soil", 20)));
    CHECK(scene.count(Material::wood) < 40);
}

TEST_CASE("Ants dig tunnels that stand, lose no soil, and drown") {
    Scene scene = after(nature({60, 50}, {{"soil", {0, 20, 60, 50}}, {"ant", {26, 19, 34, 20}}}), 900);
    int hollow = 0;
    for_each_point({0, 24, 60, 50}, [&](Point cell) { hollow += scene.at(cell) == Material::empty ? 1 : 0; });
    CHECK(hollow > 50);
    CHECK(amount(scene, {"soil"}) == 1800);
    CHECK(amount(scene, {"ant"}) == 8);

    Scene flood = nature({10, 20}, {{"water", {0, 10, 10, 20}}, {"ant", {4, 5, 7, 6}}});
    CHECK(comes_to(flood, 1500, has_no("ant")));
}

TEST_CASE("Fish swim about under water, and die on land or when it boils") {
    Scene scene = nature({60, 30}, {{"water", {0, 10, 60, 30}}, {"fish", {28, 18, 32, 19}}});
    Rect visited;
    for (int step = 0; step < 900; ++step) {
        scene.step();
        visited = joined(visited, extent(scene, "fish"));
    }
    CHECK(amount(scene, {"fish"}) == 4);
    CHECK(visited.width() > 30);
    CHECK(visited.top >= 10);
    scene.heat(Shape::rectangle({0, 0, 60, 30}), 70);
    CHECK(comes_to(scene, 5, has_no("fish")));

    Scene land = nature({20, 10}, {{"fish", {8, 5, 12, 6}}});
    CHECK(comes_to(land, 2500, has_no("fish")));
}

TEST_CASE("Wood chars and leaves ash, sparks cross a gap, and water puts a fire out") {
    Scene scene = nature({60, 50}, {{"wood", {10, 30, 30, 50}}, {"wood", {37, 30, 57, 50}}});
    light(scene, {7, 44, 10, 50});
    REQUIRE(comes_to(scene, 300, has_at_least("charcoal", 4)));
    Scene doused = scene;
    doused.stamp(Shape::rectangle({0, 10, 60, 50}), {Material::water, 1, false});
    CHECK(after(doused, 600).count(Material::wood) > scene.count(Material::wood) - 40);
    REQUIRE(comes_to(scene, 3000, [](const Scene& now) { return now.count(Material::wood) < 100; }));
    CHECK(amount(scene, {"ash"}) > 60);
}

TEST_CASE("Heat alone lights fuel") {
    const char* const fuel = GENERATE("wood", "oil", "coal", "plant", "gas", "gunpowder", "tnt");
    CAPTURE(fuel);
    Scene scene = nature({20, 20}, {{fuel, {0, 16, 20, 20}}});
    scene.heat(Shape::rectangle({0, 16, 20, 20}), 150);
    CHECK(after(scene, 20).count(Material::fire) == 0);
    scene.heat(Shape::rectangle({0, 16, 20, 20}), 450);
    CHECK(comes_to(scene, 20, has_at_least("fire", 3)));
}

TEST_CASE("A candle burns down slowly from its top") {
    Scene scene = nature({60, 70}, {{"wax", {23, 25, 37, 70}}});
    light(scene, {27, 20, 33, 25});
    scene = after(scene, 600);
    CHECK(scene.count(Material::fire) > 3);
    CHECK(amount(scene, {"wax"}) > 400);
    CHECK(amount(scene, {"wax"}) < 615);
    CHECK(scene.at({30, 60}) == scene.material("wax"));
}

TEST_CASE("TNT breaks rock, which gunpowder cannot, and neither breaks metal or stone") {
    const auto breaks = [](const char* explosive, const char* solid) {
        Scene scene =
            nature({80, 60}, {{solid, {0, 30, 80, 60}}, {explosive, {34, 30, 46, 40}}, {"fire", {38, 29, 42, 30}}});
        return after(scene, 4).at({30, 32}) != scene.material(solid);
    };
    CHECK(breaks("tnt", "rock"));
    CHECK(breaks("gunpowder", "wood"));
    CHECK_FALSE(breaks("gunpowder", "rock"));
    CHECK_FALSE(breaks("tnt", "metal"));
    CHECK_FALSE(breaks("tnt", "stone"));
}

TEST_CASE("Splinters of wood float, and those of rock sink") {
    Scene scene =
        nature({100, 70}, {{"water", {0, 45, 100, 70}}, {"wood", {18, 10, 24, 14}}, {"rock", {78, 10, 84, 14}}});
    for (const int x : {21, 81}) scene.exert({.centre = {x, 12}, .radius = 10});
    scene = after(scene, 300);
    CHECK(extent(scene, "wood").top > 38);
    CHECK(extent(scene, "wood").bottom < 48);
    CHECK(extent(scene, "rock").top > 62);
}

TEST_CASE("A barrel aims a shot") {
    const int side = GENERATE(-1, 1);
    Scene scene = nature({400, 120}, {});
    const auto along = [&](int cells) { return Point{200 + side * 2 * cells, 110 - cells}; };
    scene.paint(along(0), along(30), {Material::wall, 18});
    scene.paint(along(0), along(36), {Material::empty, 10});
    scene.paint(along(0), along(4), {Material::gunpowder, 10, false});
    scene.paint(along(9), along(10), {Material::wood, 8});
    const std::size_t shot = scene.count(Material::wood);
    scene.heat(Shape::disc(along(1), 2), 500);
    scene = after(scene, 13);
    const auto is_well_out = [&](Point cell) { return (cell.x - 200) * side > 70 && cell.y < 80; };
    CHECK(std::ranges::count_if(places_of(scene, Material::wood), is_well_out) > static_cast<long>(shot) * 3 / 4);
}

TEST_CASE("Metal melts in a furnace, casts to the shape of its mould, and rusts in brine") {
    Scene scene =
        nature({30, 40}, {{"brick", {0, 26, 30, 40}}, {"empty", {10, 26, 20, 36}}, {"molten_metal", {10, 10, 20, 18}}});
    REQUIRE(comes_to(scene, 6000, has_no("molten_metal")));
    int cast = 0;
    for_each_point({10, 26, 20, 36}, [&](Point cell) { cast += scene.at(cell) == scene.material("metal") ? 1 : 0; });
    CHECK(cast > 65);

    Scene furnace = nature({10, 10}, {{"furnace", {0, 8, 10, 10}}, {"metal", {0, 4, 10, 8}}});
    CHECK(comes_to(furnace, 600, has_at_least("molten_metal", 30)));
    Scene sea = nature({20, 20}, {{"brine", {0, 5, 20, 20}}, {"metal", {5, 10, 15, 14}}});
    CHECK(comes_to(sea, 1500, has_at_least("rust", 20)));
}

TEST_CASE("Thermite cuts through metal, and acid eats rock but not glass") {
    Scene scene = nature({40, 60}, {{"metal", {0, 30, 40, 33}}, {"thermite", {12, 18, 28, 30}}});
    light(scene, {16, 14, 24, 22});
    CHECK(comes_to(scene, 600, [](const Scene& now) { return extent(now, "thermite").bottom > 40; }));

    const Scene bath = after(
        nature({20, 20}, {{"rock", {0, 15, 10, 20}}, {"glass", {10, 15, 20, 20}}, {"acid", {0, 12, 20, 15}}}), 400);
    CHECK(amount(bath, {"rock"}) < 10);
    CHECK(amount(bath, {"glass"}) == 50);
}

TEST_CASE("A cloner, a conveyor and a drain make a line that runs for ever") {
    const bool right = GENERATE(false, true);
    const auto mirrored = [&](Rect area) {
        return right ? area : Rect{80 - area.right, area.top, 80 - area.left, area.bottom};
    };
    Scene scene = nature({80, 40}, {{"stone", mirrored({4, 0, 16, 6})},
                                    {"salt", mirrored({6, 1, 14, 4})},
                                    {"cloner", mirrored({6, 4, 14, 6})},
                                    {right ? "belt_right" : "belt_left", mirrored({0, 12, 60, 14})},
                                    {"drain", {0, 38, 80, 40}}});
    scene = after(scene, 400);
    const std::size_t salt = amount(scene, {"salt"});
    CHECK(extent(scene, "salt").width() > 50);
    CHECK(salt > 60);
    CHECK(amount(after(scene, 800), {"salt"}) < salt + 60);
}

TEST_CASE("Every material has a line, and a colour that can be told from the others") {
    const MaterialTable materials = describe(Rules::nature).materials;
    const Pack& pack = *pack_of(Rules::nature);
    for (const MaterialInfo& one : materials) {
        CAPTURE(one.name);
        CHECK(one.description.size() > 20);
        for (const MaterialInfo& other : materials) {
            const bool same_texture = pack[one.material].look.finish == pack[other.material].look.finish;
            const int distance = std::abs(one.colour.r - other.colour.r) + std::abs(one.colour.g - other.colour.g) +
                                 std::abs(one.colour.b - other.colour.b);
            CAPTURE(other.name);
            if (one.material < other.material && same_texture) CHECK(distance >= 40);
        }
    }
}
