#include "support/catch.hpp"
#include "support/nature_scenes.hpp"
#include "support/plain_elements.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/scene_painter.hpp>

using namespace test;

namespace {

long total_heat(const Scene& scene) {
    long sum = 0;
    for (const Heat heat : SceneInternals::world(scene).heat().values()) sum += heat;
    return sum;
}

/// Looks a material up as the kernels do.
int looked_up(const MaterialLookup& table, Material material) {
    std::array<std::uint8_t, 16> found{};
    table(ByteLanes<PlainLoops>{static_cast<int>(material)}).store(found.data());
    return found.front();
}

}  // namespace

TEST_CASE("The kernels move and conduct as the plain reference does, with every plane") {
    const int width = GENERATE(1, 2, 63, 64, 65, 130);
    CAPTURE(width);
    Dice dice{width};
    Scene scene{{width, dice.between(1, 24)}, 7, Rules::nature};
    std::vector<MaterialDefinition> own;
    own.reserve(80);
    for (int i = 0; i < 80; ++i)
        own.push_back({.name = "m" + std::to_string(i), .like = i % 2 == 0 ? "oil" : "salt", .density = 500 + 37 * i});
    if (width % 2 == 1) scene.define(own);
    scene.set_physics(false);
    SceneInternals::world(scene).stop_reactions();
    for (int round = 0; round < 3; ++round) {
        scribble_everything(scene, dice);
        scene.stamp_image({0, 0, 2, 1}, std::array{Colour{255, 0, 0}, Colour{0, 0, 255}}, {Material::sand});
        REQUIRE(runs_as_plain(scene, 40));
        scene.set_edges(round % 2 == 0 ? Edges::open : Edges::closed);
    }
}

TEST_CASE("The vector search misses no cell that could react") {
    const Pack& pack = *pack_of(Rules::nature);
    const TriggerTables& triggers = pack.triggers();
    int missed = 0;
    for (const MaterialRow& row : pack.rows()) {
        const auto is_found_by = [&](Heat heat) {
            const int level = static_cast<std::uint8_t>(TriggerTables::level_of(heat));
            return level > looked_up(triggers.max_level, row.material) ||
                   level < looked_up(triggers.min_level, row.material);
        };
        if (row.hot) CHECK(is_found_by(static_cast<Heat>(row.hot->at + 1)));
        if (row.cold) CHECK(is_found_by(static_cast<Heat>(row.cold->at - 1)));
        for (const ReactionRow& reaction : row.reactions) {
            for (const MaterialRow& other : pack.rows()) {
                const bool is_heeded =
                    (looked_up(triggers.heeds, row.material) & looked_up(triggers.offers, other.material)) != 0;
                const bool is_found =
                    is_heeded || (is_found_by(reaction.above) && is_found_by(reaction.below) && !reaction.acts_at(0));
                missed += reaction.with.has(other.material) && !is_found ? 1 : 0;
            }
        }
    }
    CHECK(missed == 0);
}

TEST_CASE("Heat runs far along metal, a little way into stone, and hardly into brick") {
    const auto warmed_cells = [](const char* material) {
        const Scene bar = after(nature({120, 6}, {{material, {0, 0, 120, 6}}, {"heater", {0, 0, 2, 6}}}), 300);
        int x = 2;
        while (bar.temperature({x, 3}) > 100) ++x;
        return x - 2;
    };
    CHECK(warmed_cells("metal") > 50);
    CHECK(warmed_cells("stone") > 8);
    CHECK(warmed_cells("stone") < 25);
    CHECK(warmed_cells("brick") < 5);
}

TEST_CASE("Conduction conserves heat, but for what the room takes") {
    Scene scene = nature({70, 20}, {{"metal", {0, 0, 70, 20}}, {"rock", {30, 0, 50, 20}}});
    scene.heat(Shape::rectangle({20, 5, 40, 15}), 1000);
    const long before = total_heat(scene);
    scene = after(scene, 20);
    // The room takes at most one unit from a cell in a step.
    CHECK(total_heat(scene) <= before);
    CHECK(total_heat(scene) >= before - 20L * 70 * 20);
    CHECK(scene.temperature({15, 10}) > 100);
}

TEST_CASE("Heat goes with what falls or flies") {
    const bool flies = GENERATE(false, true);
    Scene scene = nature({20, 80}, {{"sand", {6, 0, 14, 8}}});
    scene.set_physics(flies);
    scene.heat(Shape::rectangle({6, 0, 14, 8}), 600);
    REQUIRE(comes_to(scene, 200, [](const Scene& now) { return now.at({10, 79}) == Material::sand; }));
    CHECK(scene.temperature({10, 79}) > (flies ? 400 : 60));
}

TEST_CASE("Lava cools to rock and to the room's temperature, and then the scene sleeps") {
    Scene scene = nature({40, 20}, {{"lava", {0, 14, 40, 20}}});
    CHECK(after(scene, 60).count(Material::lava) == 240);
    REQUIRE(comes_to(scene, 12'000, [](const Scene& now) { return !SceneInternals::world(now).any_warm(); }));
    CHECK(amount(scene, {"rock"}) == 240);
    CHECK(total_heat(scene) == 0);
    CHECK(is_asleep(scene));
}

TEST_CASE("No change of state loses matter, there or back") {
    const auto [solid, melt, degrees] =
        GENERATE(table<const char*, const char*, int>({{"ice", "water", 110},
                                                       {"wax", "molten_wax", 1000},
                                                       {"metal", "molten_metal", 1700},
                                                       {"rock", "lava", 1700},
                                                       {"glass", "molten_glass", 1200}}));
    CAPTURE(solid);
    Scene scene = nature({24, 20}, {{solid, {0, 10, 24, 20}}});
    scene.heat(Shape::rectangle({0, 10, 24, 20}), degrees);
    REQUIRE(comes_to(scene, 100, has_at_least(melt, 200)));
    for (int step = 0; step < 400; ++step) {
        if (amount(scene, {melt}) > 0) scene.heat(Shape::rectangle({0, 0, 24, 20}), -20);
        scene.step();
        REQUIRE(amount(scene, {solid, melt}) == 240);
    }
    CHECK(amount(scene, {melt}) < 10);
}

TEST_CASE("Melted sand keeps its colour as glass") {
    Scene scene{{10, 10}, 1, Rules::nature};
    scene.stamp_image({0, 6, 10, 10}, std::vector(40, Colour{200, 30, 90}), {Material::sand});
    scene.heat(Shape::rectangle({0, 6, 10, 10}), 1100);
    REQUIRE(comes_to(scene, 3000, has_at_least("glass", 40)));
    for (const Point cell : places_of(scene, Material::glass))
        CHECK(SceneInternals::world(scene).particle_at(to_voxel(cell)).colour == dye({200, 30, 90}, Material::glass));
}

TEST_CASE("A saved scene of everything runs on exactly, however much of it slept") {
    Dice dice{GENERATE(1, 2, 3)};
    Scene scene{{140, 60}, 5, Rules::nature};
    scribble_everything(scene, dice);
    for (int round = 0; round < 4; ++round) {
        Scene loaded = scene_from_json(scene_to_json(scene));
        scene = after(scene, 70);
        REQUIRE((scene_to_json(after(loaded, 70)) == scene_to_json(scene)));
    }
}

TEST_CASE("Hot things glow, the view of heat shows it, and a painter follows heat that is added with no step") {
    Scene scene = nature({40, 40}, {{"metal", {0, 20, 40, 40}}});
    ScenePainter painter;
    const auto pixel = [&](Point cell) { return painter.draw(scene).pixels[offset_in({0, 0, 40, 40}, cell)]; };
    CHECK(pixel({30, 30}).b > pixel({30, 30}).r);
    scene.heat(Shape::rectangle({24, 24, 40, 40}), 900);
    CHECK(painter.needs_draw(scene));
    CHECK(pixel({30, 30}).r > 2 * pixel({30, 30}).b);
    scene.heat(Shape::rectangle({0, 24, 10, 40}), -100);
    painter.set_heat_view(true);
    CHECK(painter.needs_draw(scene));
    CHECK(pixel({4, 30}).b > 2 * pixel({4, 30}).r);
    CHECK(pixel({16, 30}).b == pixel({16, 30}).r);
    CHECK_FALSE(painter.needs_draw(scene));
}

TEST_CASE("Only the nature rules have heat") {
    Scene scene{{8, 8}, 0, Rules::elements};
    CHECK(scene.temperature({1, 1}) == 20);
    CHECK_THROWS_AS(scene.heat(Shape::disc({1, 1}, 1), 5), Error);
    scene.set_rules(Rules::nature);
    CHECK(scene.physics());
    scene.heat(Shape::disc({1, 1}, 1), 1e30);
    CHECK(scene.temperature({1, 1}) == 3000);
    CHECK(scene.temperature({-5, 1}) == 20);
}
