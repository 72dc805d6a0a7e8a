#include "scene/checks.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/plain_elements.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>

#include <map>
#include <set>

using namespace test;

namespace {

constexpr std::string_view every_letter = "#swvfpkladog";

Scene elements(const Rows& rows, std::uint64_t seed = 0) {
    return scene_of(rows, seed, Rules::elements);
}

Scene jumble(Dice& dice, Size size, const std::string& mixture) {
    return scene_of(
        size, static_cast<std::uint64_t>(dice.between(0, 999)), [&](Point /*cell*/) { return any_of(dice, mixture); },
        Rules::elements);
}

Scene unreacting(Scene scene) {
    SceneInternals::world(scene).stop_reactions();
    return scene;
}

/// The first other material that a cell becomes, over many seeds, when it is sealed in glass with a neighbour.
std::string firsts(char letter, char neighbour) {
    std::set<char> seen;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Scene scene = elements({{letter, neighbour}}, seed);
        World& world = SceneInternals::world(scene);
        for (int step = 0; step < 600; ++step) {
            // The cells are held, with the same life, so that neither moves or ages.
            const auto hold = [&](int x, char wanted) { world.set(Voxel{x, 0}, Cell{material_lettered(wanted), 15}); };
            hold(0, letter);
            hold(1, neighbour);
            scene.step();
            if (rows_of(scene)[0][0] == letter) continue;
            seen.insert(rows_of(scene)[0][0]);
            break;
        }
    }
    return {seen.begin(), seen.end()};
}

double mean_row_of(const Scene& scene, Material material) {
    double rows = 0;
    for_each_point(rect_of(scene.size()), [&](Point cell) { rows += scene.at(cell) == material ? cell.y : 0; });
    return rows / static_cast<double>(scene.count(material));
}

}  // namespace

TEST_CASE("The elements world equals the plain reference, byte for byte, through edits and at awkward widths") {
    const int width = GENERATE(1, 2, 31, 63, 64, 65, 127, 130);
    const std::string mixture = GENERATE("sw..", "s##.............", "sslw#...", "#swvfpkladog......", "dddddddddpo.f");
    CAPTURE(width, mixture);
    Dice dice{width};
    Scene scene = jumble(dice, {width, dice.between(1, 19)}, mixture);
    for (int round = 0; round < 3; ++round) {
        REQUIRE(runs_as_plain(scene, 50));
        for (const MaterialRow& row : elements_rows()) {
            REQUIRE(scene.count(row.material) == scene_from_json(scene_to_json(scene)).count(row.material));
        }
        if (dice.chance(40)) scene.set_edges(scene.edges() == Edges::open ? Edges::closed : Edges::open);
        const Point cell = any_cell(dice, scene.size());
        scene.paint(cell, cell, {static_cast<Material>(dice.between(0, 12)), 4});
    }
}

TEST_CASE("Every pair of materials reacts as the table of the manual says, and no other pair does") {
    const std::map<std::string, std::string> reactions{
        {"#a", "."}, {"sa", "."}, {"pa", "."}, {"da", "."}, {"a#", "k"}, {"as", "k"}, {"ap", "k"}, {"ad", "k"},
        {"sl", "g"}, {"sg", "g"}, {"wl", "v"}, {"wf", "v"}, {"wg", "v"}, {"lw", "#"}, {"fw", "k"}, {"pf", "f"},
        {"pl", "f"}, {"pg", "f"}, {"df", "f"}, {"dl", "f"}, {"dg", "f"}, {"of", "f"}, {"ol", "f"}, {"og", "f"}};
    for (const char letter : every_letter) {
        for (const char neighbour : every_letter) {
            const auto found = reactions.find({letter, neighbour});
            CAPTURE(letter, neighbour);
            if (found != reactions.end()) {
                CHECK(firsts(letter, neighbour) == found->second);
                continue;
            }
            const auto heeds = [&](const ReactionRow& reaction) {
                return reaction.with.has(material_lettered(neighbour), true);
            };
            CHECK(std::ranges::none_of((*pack_of(Rules::elements))[material_lettered(letter)].reactions, heeds));
        }
    }
}

TEST_CASE("Fire rises and burns out to smoke, smoke fades, and steam fades or condenses") {
    const auto cloud_of = [](char letter) {
        return scene_of(
            {40, 60}, 1, [&](Point cell) { return cell.y >= 50 ? letter : '.'; }, Rules::elements);
    };
    for (const auto& [letter, material] :
         {std::pair{'f', Material::fire}, {'k', Material::smoke}, {'v', Material::steam}})
        CHECK(mean_row_of(after(cloud_of(letter), 20), material) < 52);
    CHECK(after(cloud_of('f'), 90).count(Material::fire) == 0);
    CHECK(after(cloud_of('f'), 90).count(Material::smoke) > 20);
    CHECK(after(cloud_of('k'), 600).count(Material::empty) == 2400);
    const Scene rained = after(cloud_of('v'), 900);
    CHECK(rained.count(Material::steam) == 0);
    CHECK(std::abs(static_cast<int>(rained.count(Material::water)) - 62) < 30);
}

TEST_CASE("A log burns through, lava glazes only so deep, and glass holds acid") {
    Scene log = scene_of(
        {40, 30}, 1, [](Point cell) { return cell.y >= 10 && cell.y < 20 ? 'd' : '.'; }, Rules::elements);
    log.paint({0, 20}, {39, 20}, {Material::fire});
    CHECK(after(log, 1200).count(Material::wood) < 5);

    const Scene dune = after(scene_of(
                                 {20, 120}, 1, [](Point cell) { return cell.y < 3 ? 'l' : 's'; }, Rules::elements),
                             1500);
    CHECK(dune.at({10, 8}) == Material::glass);
    CHECK(dune.at({10, 110}) == Material::sand);
    CHECK_FALSE(SceneInternals::world(dune).awake());

    const Rows flask{"gaag.", ".gg..", "#####"};
    CHECK(rows_of(after(elements(flask), 400)) == flask);
    CHECK(rows_of(after(elements({"aa"}), 400)) == Rows{"aa"});
}

TEST_CASE("There are three powders and four liquids") {
    std::string powders;
    std::string liquids;
    for (const MaterialRow& row : elements_rows()) {
        if (row.is_powder()) powders += row.letter;
        if (row.is_liquid()) liquids += row.letter;
    }
    CHECK(powders == "sxe");
    CHECK(liquids == "wlao");
}

TEST_CASE("Loose materials sort themselves by weight, and movement conserves matter") {
    Dice dice{2};
    const Scene start = unreacting(jumble(dice, {30, 60}, "swaokv."));
    const Scene sorted = after(start, 2500);
    double above = -1;
    for (const Material material : {Material::steam, Material::smoke, Material::empty, Material::oil, Material::water,
                                    Material::acid, Material::sand}) {
        CAPTURE(sorted.materials()[material].name);
        CHECK(mean_row_of(sorted, material) > std::exchange(above, mean_row_of(sorted, material)) + 4);
    }
    for (const SceneCheck& check : scene_checks())
        CHECK(check.run(jumble(dice, {40, 20}, std::string{every_letter} + "...."), &Scene::step).passed);
}

TEST_CASE("Liquids level out, lava more slowly than water, and then the scene sleeps") {
    const auto dam_of = [](char letter) {
        return scene_of(
            {60, 40}, 2, [&](Point cell) { return cell.x < 15 ? letter : '.'; }, Rules::elements);
    };
    const char letter = GENERATE('w', 'o', 'a', 'l');
    const Scene level = after(dam_of(letter), letter == 'l' ? 30'000 : 6000);
    CHECK(rows_of(level)[30] == std::string(60, letter));
    CHECK_FALSE(SceneInternals::world(level).awake());
    CHECK(mean_row_of(after(dam_of('l'), 200), Material::lava) < mean_row_of(after(dam_of('w'), 200), Material::water));
}

TEST_CASE("A diagonal wall holds under the elements rules") {
    Scene scene{{41, 30}, 5, Rules::elements};
    scene.stamp(Shape::polygon(std::to_array<Point>({{2, 4}, {20, 22}, {38, 4}})), {Material::glass});
    scene.stamp(Shape::polygon(std::to_array<Point>({{4, 5}, {20, 21}, {36, 5}})), {Material::water});
    scene.paint({15, 8}, {25, 8}, {Material::sand, 3});
    scene.set_edges(Edges::open);
    CHECK(after(scene, 400).count(Material::empty) == scene.count(Material::empty));
}

TEST_CASE("Neither side is favoured under the lab and the elements rules") {
    const Rules rules = GENERATE(Rules::lab, Rules::elements);
    const Material material = GENERATE(Material::sand, Material::water, Material::steam);
    const int width = GENERATE(65, 66);
    int lean = 0;
    int all = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Scene scene = unreacting(Scene{{width, 30}, seed, rules});
        scene.set_emitters({{Shape::rectangle({31, 14, width - 31, 16}), material, 200}});
        scene = after(scene, 400);
        for_each_point({0, 0, 31, 30}, [&](Point cell) {
            const int left = scene.at(cell) == material ? 1 : 0;
            const int right = scene.at({width - 1 - cell.x, cell.y}) == material ? 1 : 0;
            lean += left - right;
            all += left + right;
        });
    }
    REQUIRE(all > 2000);
    CHECK(std::abs(lean) < all / 20);
}

TEST_CASE("Under the elements rules, resuming equals running on, with emitters and embers") {
    Dice dice{GENERATE(range(0, 6))};
    Scene scene = jumble(dice, {dice.between(20, 90), 24}, std::string{every_letter} + "dddsss........");
    scene.set_emitters({{Shape::disc({-1, 3}, 7), Material::lava, 40},
                        {Shape::rectangle({9, 20, 14, 30}), Material::oil, 300, Emitter::Mode::erase}});
    scene = after(scene, dice.between(1, 40));
    const Scene resumed = scene_from_json(scene_to_json(scene));
    CHECK(resumed.emitters() == scene.emitters());
    CHECK(bytes_in(after(resumed, 80)) == bytes_in(after(scene, 80)));
}

TEST_CASE("A living word keeps its grains apart from the scene's under every rule set") {
    Scene scene{{90, 60}, 1, GENERATE(Rules::lab, Rules::elements)};
    scene.paint({0, 57}, {89, 57}, {Material::sand, 4});
    const std::size_t own = scene.count(Material::sand);
    const Stencil word = ring({90, 60}, {.grain = 1});
    scene.place_word(word, {45, 15});
    while (scene.word_phase() != Phase::piled) scene.step();
    CHECK(scene.count(Material::sand) == own + word.grain_count());
    scene = after(scene, 20);
    scene.remove_word();
    CHECK(scene.count(Material::sand) == own);
}

TEST_CASE("The elements' results are pinned", "[pinned]") {
    Dice dice{1};
    Scene scene = jumble(dice, {100, 50}, std::string{every_letter} + "ssww...............");
    scene.set_emitters({{Shape::disc({50, 5}, 6), Material::sand, 250}});
    CHECK(hash_of(bytes_in(after(scene, 200)), 0) == 0x878f0aadaa2173b4U);
}
