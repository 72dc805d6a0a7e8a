#include "packs/material_keys.hpp"
#include "run_json.hpp"
#include "scene_document.hpp"
#include "support/catch.hpp"
#include "support/nature_scenes.hpp"
#include "support/text_search.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/scene_painter.hpp>

#include <fstream>
#include <sstream>

using namespace test;

namespace {

/// The message of the Error that a call throws, or "".
template <typename Call>
std::string failure_of(Call&& call) {
    try {
        call();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

Scene with_materials(const std::string& materials, const std::string& rest = R"("rows": ["4.", "4."])") {
    return scene_from_json(
        R"({"format": "sandglyph-scene", "version": 3, "rules": "nature", "width": 4, "height": 2, "materials": [)" +
        materials + "], " + rest + "}");
}

/// A definition whose fields are anything within their ranges, and whose names are any of `names`.
MaterialDefinition any_definition(Dice& dice, const std::vector<std::string>& names, std::size_t index) {
    const auto any_name = [&] {
        return names.at(static_cast<std::size_t>(dice.between(0, static_cast<int>(names.size()) - 1)));
    };
    MaterialDefinition material{.name = names.at(index),
                                .like = dice.chance(50) ? "" : names.at(static_cast<std::size_t>(dice.between(1, 47)))};
    for (const MaterialKey& key : material_keys()) {
        if (!dice.chance(6)) continue;
        if (const auto* number = std::get_if<MaterialKey::Member<double>>(&key.member))
            material.** number = key.range.min + (key.range.max - key.range.min) * dice.between(0, 4) / 4;
        if (const auto* text = std::get_if<MaterialKey::Member<std::string>>(&key.member))
            material.** text = any_name();
        if (const auto* flag = std::get_if<MaterialKey::Member<bool>>(&key.member)) material.** flag = true;
    }
    if (dice.chance(70)) material.moves = static_cast<Movement>(dice.between(0, 10));
    if (dice.chance(50)) material.finish = static_cast<Finish>(dice.between(0, 12));
    for (int left = dice.between(0, 3); left > 0; --left)
        material.reactions.push_back({.with = any_name(),
                                      .becomes = any_name(),
                                      .other_becomes = dice.chance(50) ? any_name() : "",
                                      .chance = 0.3,
                                      .heat = 3000.0 * dice.between(-1, 1),
                                      .weakens = dice.chance(15)});
    return material;
}

}  // namespace

TEST_CASE("The nature pack is what the JSON reader makes of its file") {
    std::ostringstream text;
    text << std::ifstream{PROJECT_FOLDER "/lib/core/src/packs/nature.json"}.rdbuf();
    const auto read = [](const Field& root) { return read_definitions(root["materials"]); };
    CHECK((read_document(text.str(), read, [](const std::string& warning) { FAIL(warning); }) == nature_definitions()));
}

TEST_CASE("A scene's own material spreads as its file says, and is saved with the scene") {
    Scene scene = with_materials(R"({"name": "slime", "like": "water", "colour": "#40c040",
        "reactions": [{"with": "sand", "becomes": "slime", "other_becomes": "slime", "chance": 0.2}]})",
                                 R"("legend": {"S": "slime", "m": "Metal"}, "rows": ["S2.m", "4s"])");
    CHECK(scene.materials()[scene.material("slime")].colour == Colour{0x40, 0xc0, 0x40});
    scene = after(scene, 200);
    CHECK(amount(scene, {"slime"}) == 5);
    const Scene loaded = scene_from_json(scene_to_json(scene));
    CHECK((loaded.definitions() == scene.definitions()));
    CHECK(amount(loaded, {"slime", "metal"}) == 6);
}

TEST_CASE("A scene holds 128 materials at once, which sort by their densities and survive a save") {
    std::vector<MaterialDefinition> own;
    own.reserve(80);
    for (int i = 0; i < 80; ++i)
        own.push_back({.name = "liquid " + std::to_string(i), .like = "oil", .density = 900 + i});
    Scene every = nature({128, 1}, {}, own);
    for (const MaterialInfo& row : every.materials())
        every.paint({static_cast<int>(row.material), 0}, {static_cast<int>(row.material), 0}, {row.material});
    const Scene loaded = scene_from_json(scene_to_json(every));
    for (int x = 0; x < 128; ++x) REQUIRE(loaded.at({x, 0}) == static_cast<Material>(x));
    CHECK(mentions(failure_of([&] { every.define({{.name = "more"}}); }), "at most 80"));

    const Scene jar = after(nature({6, 20}, {{"liquid 79", {0, 10, 6, 15}}, {"liquid 78", {0, 15, 6, 20}}}, own), 300);
    CHECK(extent(jar, "liquid 79").top == 15);
}

TEST_CASE("A definition that cannot work names the material and the key") {
    const auto [keys, named] = GENERATE(table<std::string, std::string>({
        {R"("like": "watr")", "like"},
        {R"("like": "goo")", "like: leads round in a circle"},
        {R"("colour": "#12")", "colour"},
        {R"("moves": "flies")", "moves"},
        {R"("density": -1)", "density"},
        {R"("density": "heavy")", "density"},
        {R"("moves": "powder", "density": 0.5)", "density"},
        {R"("conducts": 2)", "conducts"},
        {R"("hot_becomes": "stem")", "hot_becomes: 'stem' is no material (did you mean steam?)"},
        {R"("like": "water", "cold_at": 200)", "cold_at"},
        {R"("burn_time": 1, "burns_at": 900)", "flame_temperature"},
        {R"("like": "water", "porous": true)", "porous"},
        {R"("moves": "swims")", "lives_in"},
        {R"("moves": "swims", "lives_in": "stone")", "lives_in"},
        {R"("hot_at": 90)", "hot_at: has no effect without hot_becomes"},
        {R"("reactions": [{"with": "nothing at all", "becomes": "sand"}])", "reactions[0].with"},
        {R"("reactions": [{"becomes": "sand"}])", "with"},
        {R"("reactions": [{"with": "sand", "other_becomes": "gold"}])", "reactions[0].other_becomes"},
        {R"("reactions": [{"with": "sand", "becomes": "ash", "chance": 20}])", "reactions[0].chance"},
        {R"("reactions": [{"with": "sand"}])", "reactions[0].becomes"},
    }));
    const std::string failure =
        failure_of([text = keys] { return with_materials(R"({"name": "goo", )" + text + "}"); });
    CAPTURE(failure);
    CHECK(mentions(failure, "material 'goo'"));
    CHECK(mentions(failure, named));
}

TEST_CASE("Names and letters that clash are refused, and a refused definition changes nothing") {
    CHECK(mentions(failure_of([] { return with_materials(R"({"name": "Water"})"); }), "name: is already taken"));
    CHECK(mentions(failure_of([] { return with_materials(R"({"name": "a"}, {"name": "A"})"); }),
                   "name: is already taken"));
    CHECK(mentions(failure_of([] { return with_materials("", R"("legend": {"s": "salt"}, "rows": ["4.", "4."])"); }),
                   "always means sand"));
    CHECK(mentions(failure_of([] { return with_materials("", R"("legend": {"7": "salt"}, "rows": ["4.", "4."])"); }),
                   "no digit"));
    CHECK(mentions(failure_of([] { return with_materials("", R"("rows": ["4m", "4."])"); }), "legend"));
    CHECK(mentions(failure_of([] { return with_materials("", R"("rows": ["4.", "4."], "heat": ["4*0", "3*9"])"); }),
                   "heat[1]"));

    Scene scene = nature({4, 4}, {{"goo", {0, 0, 2, 2}}}, {{.name = "goo", .like = "mud"}});
    const std::string before = scene_to_json(scene);
    CHECK_THROWS_AS(scene.define({{.name = "goo", .conducts = std::nan("")}}), Error);
    CHECK(mentions(failure_of([&] { scene.set_rules(Rules::elements); }), "have no goo"));
    CHECK(scene_to_json(scene) == before);
    CHECK(mentions(failure_of([] { Scene{}.define({{.name = "goo"}}); }), "nature"));
}

TEST_CASE("A lifetime runs out whatever else a material does, and is no sprouting") {
    const Scene scene =
        nature({40, 60}, {{"sand", {0, 58, 40, 60}}, {"brief", {5, 5, 6, 6}}, {"pip", {10, 57, 30, 58}}},
               {{.name = "brief", .lifetime = 0.5, .reactions = {{.with = "empty", .heat = 0.2}}},
                {.name = "pip", .like = "seed", .lifetime = 1}});
    CHECK(amount(after(scene, 900), {"brief", "pip", "plant", "branch"}) == 0);
}

TEST_CASE("A material that has the name of a tag is no member of it") {
    const std::vector<MaterialDefinition> own{
        {.name = "flame"},
        {.name = "earth"},
        {.name = "worm", .reactions = {{.with = "earth", .other_becomes = "empty"}}}};
    const Scene scene = after(nature({5, 1},
                                     {{"tnt", {0, 0, 1, 1}},
                                      {"flame", {1, 0, 2, 1}},
                                      {"earth", {2, 0, 3, 1}},
                                      {"worm", {3, 0, 4, 1}},
                                      {"sand", {4, 0, 5, 1}}},
                                     own),
                              20);
    CHECK(amount(scene, {"tnt", "sand"}) == 2);
    CHECK(amount(scene, {"earth"}) == 0);
}

TEST_CASE("A new definition acts on cells that have cooled, and on what is lit and in flight") {
    Scene scene = with_materials(
        R"({"name": "melt", "like": "lava", "cold_becomes": ""}, {"name": "charge", "like": "gunpowder"})",
        R"("legend": {"M": "melt", "C": "charge"}, "rows": ["4.", "4M"], "heat": ["4*0", "4*0"], "flying": ["100 100 0 -90 C 8 0"])");
    scene.define({{.name = "melt", .like = "lava"}, {.name = "charge", .like = "gunpowder", .blast = 0}});
    CHECK(amount(scene_from_json(scene_to_json(scene)), {"charge"}) == 1);
    CHECK(comes_to(scene, 300, has_at_least("rock", 4)));
}

TEST_CASE("A baked run holds heat that was added, and materials that were defined as it ran") {
    const Scene start = nature({30, 20}, {{"metal", {0, 15, 30, 20}}});
    const Scene before = after(start, 3);
    Scene edited = before;
    edited.define({{.name = "solder", .like = "metal", .hot_at = 200}});
    add(edited, {{"solder", {5, 10, 15, 15}}, {"ice", {20, 10, 25, 15}}});
    edited.heat(Shape::disc({14, 14}, 8), 700);
    const Run run = run_from_json(run_to_json({start, {Change::between(before, edited)}, 40}));
    Scene replayed = after(run.start, 3);
    run.changes.at(0).apply_to(replayed);
    CHECK((scene_to_json(after(replayed, 30)) == scene_to_json(after(edited, 30))));
}

TEST_CASE("Whatever materials are accepted step, paint, keep their counts, and replay from a save") {
    Dice dice{GENERATE(range(1, 9))};
    Scene scene{{70, 40}, 3, Rules::nature};
    std::vector<std::string> names;
    for (const MaterialInfo& row : scene.materials()) names.emplace_back(row.name);
    for (int tried = 0; tried < 40; ++tried) {
        names.push_back("own " + std::to_string(tried));
        const MaterialDefinition material = any_definition(dice, names, names.size() - 1);
        if (!failure_of([&] { scene.define({material}); }).empty()) names.pop_back();
    }
    REQUIRE(scene.definitions().size() > 3);
    scene.set_edges(dice.chance(50) ? Edges::open : Edges::closed);
    scribble_everything(scene, dice);
    ScenePainter painter;
    for (int round = 0; round < 3; ++round) {
        const Scene loaded = scene_from_json(scene_to_json(scene));
        for (const MaterialInfo& row : scene.materials())
            REQUIRE(loaded.count(row.material) == scene.count(row.material));
        scene = after(scene, 25);
        REQUIRE((scene_to_json(after(loaded, 25)) == scene_to_json(scene)));
        ScenePainter fresh;
        REQUIRE(std::ranges::equal(painter.draw(scene).pixels, fresh.draw(scene).pixels));
    }
}
