#include "scene/checks.hpp"
#include "scene/internals.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/scenes.hpp"

#include <sandglyph/error.hpp>
#include <sandglyph/scene_json.hpp>
#include <sandglyph/scene_painter.hpp>

using namespace test;

namespace {

constexpr Size box{80, 90};
constexpr std::size_t word_grains = 200;
constexpr Brush wall{.material = Material::wall};

Scene with_word() {
    Scene scene{box, 3};
    scene.place_word(block(box, {0, 0, 20, 10}, {.grain = 1}), {40, 12});
    return scene;
}

void run_until(Scene& scene, Phase phase) {
    for (int step = 0; step < 3000 && scene.word_phase() != phase; ++step) scene.step();
    REQUIRE(scene.word_phase() == phase);
}

/// Until the last step before the grains are called back.
void run_until_rested(Scene& scene) {
    run_until(scene, Phase::piled);
    for (Scene next = scene; next.word_phase() == Phase::piled; next.step()) scene = next;
}

std::size_t count_within(const Scene& scene, Material material, Rect area) {
    std::size_t count = 0;
    for_each_point(area, [&](Point cell) { count += scene.at(cell) == material ? 1U : 0U; });
    return count;
}

Pixels picture_of(const Scene& scene) {
    ScenePainter painter;
    const Picture picture = painter.draw(scene);
    return {picture.pixels.begin(), picture.pixels.end()};
}

}  // namespace

TEST_CASE("A living word pours through a funnel, sinks in water, and comes back as it was") {
    Scene scene = with_word();
    scene.paint({0, 0}, {38, 50}, wall);
    scene.paint({79, 0}, {41, 50}, wall);
    scene.paint({0, 80}, {79, 80}, {.material = Material::water, .size = 20});
    const std::size_t water = scene.count(Material::water);
    const Pixels before = picture_of(scene);

    run_until_rested(scene);
    CHECK(count_within(scene, Material::sand, {0, 75, 80, 90}) == word_grains);
    run_until(scene, Phase::formed);
    CHECK(scene.count(Material::sand) == 0);
    CHECK(scene.count(Material::water) == water);
    constexpr std::size_t above_water = std::size_t{80} * 60;
    CHECK(count_differences(std::span{before}.first(above_water), std::span{picture_of(scene).data(), above_water}) ==
          0);
}

TEST_CASE("Its grains lie on a wall that is one cell thin") {
    Scene scene = with_word();
    scene.paint({0, 70}, {79, 70}, wall);
    run_until_rested(scene);
    CHECK(count_within(scene, Material::sand, {0, 0, 80, 70}) == word_grains);
}

TEST_CASE("Grains that were erased or lost over an edge are made up, and the user's sand stays") {
    Scene scene = with_word();
    scene.paint({0, 60}, {40, 60}, wall);
    scene.set_edges(GENERATE(Edges::open, Edges::closed));
    scene.paint({10, 59}, {30, 59}, {.material = Material::sand});
    run_until(scene, Phase::piled);
    scene.paint({45, 88}, {79, 88}, {.material = Material::empty, .size = 8});
    CHECK(word_counts(scene).pile < word_grains);
    run_until(scene, Phase::formed);
    CHECK(word_counts(scene) == GrainCounts{word_grains, 0, 0});
    CHECK(scene.count(Material::sand) == 21);

    run_until(scene, Phase::piled);
    scene.remove_word();
    CHECK(scene.count(Material::sand) == 21);
    CHECK_FALSE(scene.word_phase());
}

TEST_CASE("A copy of a scene with a living word runs on alike, and a saved one loses no grain") {
    Scene scene = with_word();
    scene.paint({0, 85}, {79, 85}, {.material = Material::sand, .size = 4});
    run_until(scene, GENERATE(Phase::formed, Phase::releasing, Phase::falling, Phase::piled, Phase::reforming));
    for (int step = 0; step < 35; ++step) scene.step();

    Scene copy = scene;
    Scene saved = scene_from_json(scene_to_json(scene));
    CHECK(word_counts(saved) == word_counts(scene));
    CHECK(scene_to_json(saved) == scene_to_json(scene));
    for (Scene* one : {&scene, &copy, &saved}) {
        run_until(*one, Phase::reforming);
        run_until(*one, Phase::formed);
    }
    CHECK(scene_to_json(copy) == scene_to_json(scene));
    CHECK(word_counts(saved) == GrainCounts{word_grains, 0, 0});
    CHECK(saved.count(Material::sand) == scene.count(Material::sand));
}

TEST_CASE("However often a living word is saved and opened, it runs on exactly as it would have") {
    Dice dice{GENERATE(range(0, 6))};
    Scene scene = with_word();
    scene.set_rules(static_cast<Rules>(dice.between(0, 2)));
    scene.set_edges(dice.chance(30) ? Edges::open : Edges::closed);
    scene.paint({10, 40}, {45, 60}, wall);
    scene.paint({0, 86}, {79, 86}, {.material = Material::water, .size = 8});
    Scene saved = scene;
    for (int round = 0; round < 50; ++round) {
        // A new shape makes grains split and merge, and lets those that fly fall.
        if (round % 20 == 19) {
            const Stencil shape = block(box, {0, 0, dice.between(5, 50), 9}, {.grain = 1});
            for (Scene* one : {&scene, &saved}) one->place_word(shape, {40, 15});
        }
        const int steps = dice.between(1, 70);
        scene = after(std::move(scene), steps);
        saved = scene_from_json(scene_to_json(after(std::move(saved), steps)));
        REQUIRE(scene_to_json(saved) == scene_to_json(scene));
        REQUIRE(count_differences(picture_of(saved), picture_of(scene)) == 0);
    }
}

TEST_CASE("A saved word whose motion no longer fits still comes back whole") {
    Scene scene = with_word();
    run_until(scene, Phase::reforming);
    std::string json = scene_to_json(after(scene, 140));
    const std::size_t motion = json.find("\"motion\"");
    REQUIRE(motion != std::string::npos);
    Dice dice{GENERATE(range(0, 30))};
    if (dice.chance(20)) json.at(json.find('s', json.find('[', json.find("\"standing\"")))) = '.';
    for (int damage = dice.between(0, 3); damage > 0; --damage) {
        const std::size_t from = json.find(dice.chance(70) ? "\"flying\"" : "\"delays\"", motion) + 11;
        json.at(from + static_cast<std::size_t>(dice.between(0, 200))) = any_of(dice, "0147f");
    }
    Scene opened = scene_from_json(json);
    run_until(opened, Phase::formed);
    CHECK(word_counts(opened).word == word_grains);
}

TEST_CASE("Placed again, the same sand moves to the new shape") {
    constexpr Rect old_bounds{30, 7, 50, 17};
    constexpr Rect new_bounds{0, 35, 20, 45};  // A third of the new shape is off the grid.
    Scene scene = with_word();
    const auto painted_within = [&](Rect area) {
        ScenePainter painter{transparent};
        const Picture picture = painter.draw(scene);
        std::size_t count = 0;
        for_each_point(area, [&](Point cell) { count += picture.pixels[offset_in(rect_of(box), cell)].a / 255U; });
        return count;
    };
    REQUIRE(painted_within(old_bounds) == word_grains);

    scene.place_word(block(box, {0, 0, 30, 10}, {.grain = 1}), {5, 40});
    REQUIRE(scene.word_phase() == Phase::reforming);
    CHECK(word_counts(scene) == GrainCounts{0, word_grains, 0});
    CHECK(painted_within(old_bounds) == word_grains);
    CHECK(painted_within(new_bounds) == 0);
    // A grain that was made afresh, or one that was thrown away, would change the sum.
    for (int step = 0; step < 3000 && scene.word_phase() == Phase::reforming; ++step) {
        scene.step();
        const GrainCounts counts = word_counts(scene);
        REQUIRE(counts.word + counts.air + counts.pile == word_grains);
    }
    CHECK(scene.word_phase() == Phase::formed);
    CHECK(painted_within(new_bounds) == word_grains);
    CHECK(painted_within(rect_of(box)) == word_grains);
}

TEST_CASE("A word off the grid is refused, and the scene checks pass with one on it") {
    Scene scene = with_word();
    CHECK_THROWS_AS(scene.place_word(block(box, {0, 0, 30, 10}, {.grain = 1}), {500, 12}), Error);
    CHECK(word_counts(scene) == GrainCounts{word_grains, 0, 0});
    for (const SceneCheck& check : scene_checks()) CHECK(check.run(scene, &Scene::step).passed);
}

TEST_CASE("A damaged word in a scene's file is named") {
    const auto refused = [](const std::string& word, const std::string& cause) {
        check_refused(cause, [&] {
            static_cast<void>(
                scene_from_json(R"({"format": "sandglyph-scene", "version": 1, "width": 2, "height": 1, "rows": ["s."],
                "word": {"left": 0, "top": 0, "width": 2, )" +
                                word + "}}"));
        });
    };
    refused(R"("rows": [".."])", "word.rows: has no grain");
    refused(R"("rows": ["ff00"])", "word.rows[0]: has a colour");
    refused(R"("rows": ["ff0000ff.."])", "more cells");
    refused(R"("rows": ["ff0000ff."], "air": ["1 2 3"])", "word.air[0]");
    refused(R"("rows": ["ff0000ff."], "phase": "asleep")", "word.phase");
}
