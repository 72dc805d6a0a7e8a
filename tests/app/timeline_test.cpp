#include "app/sandbox/rescale.hpp"
#include "run_json.hpp"
#include "support/catch.hpp"
#include "support/editor_fixture.hpp"
#include "support/shapes.hpp"

using namespace test;
using namespace app;

namespace {

/// Plays 200 steps with every kind of edit, and returns the state that each step was left in.
std::vector<std::string> busy_run(EditorFixture& fixture) {
    std::vector<std::string> states;
    for (int step = 0; step <= 200; ++step) {
        if (step > 0) fixture.editor.step();
        if (step % 30 == 0)
            fixture.draw(Tool::brush, step % 60 == 0 ? Material::wood : Material::sand, {{step / 4, 20}, {30, 25}});
        if (step == 11) fixture.draw(Tool::shape, Material::lava, {{10, 3}, {12, 3}});
        if (step > 40 && step < 50) fixture.draw(Tool::move, Material::sand, {{step - 30, 3}, {step - 29, 3}});
        if (step == 70) fixture.editor.set_seed(77);
        if (step == 95) fixture.draw(Tool::source, Material::water, {{50, 2}});
        if (step == 120) fixture.editor.act([](Scene& scene) { scene.set_edges(Edges::open); });
        states.push_back(fixture.state());
    }
    return states;
}

}  // namespace

TEST_CASE("Scrubbing reaches every step as it was played, edits included, also in a baked run") {
    EditorFixture fixture{Rules::elements};
    const std::vector<std::string> states = busy_run(fixture);
    if (GENERATE(false, true))
        fixture.editor.load(Recording{run_from_json(run_to_json(fixture.editor.recording().baked()))});
    CHECK(fixture.editor.recording().length() == 200);
    Dice dice{1};
    for (int jump = 0; jump < 40; ++jump) {
        const auto step = static_cast<std::size_t>(jump < 8 ? 30 * (jump % 7) : dice.between(0, 200));
        fixture.editor.scrub(step);
        REQUIRE(fixture.state() == states[step]);
    }
    fixture.editor.scrub(65);
    Recording rest = fixture.editor.recording().remainder_after(fixture.editor.scene());
    Scene exported = rest.begin();
    while (rest.step_of(exported) < rest.length()) rest.step(exported);
    CHECK(scene_to_json(exported) == states.back());
    fixture.step(135);
    CHECK(fixture.state() == states.back());
}

TEST_CASE("An edit after scrubbing back starts a new future, and undo brings back the old one") {
    EditorFixture fixture{Rules::elements};
    const std::vector<std::string> states = busy_run(fixture);
    fixture.editor.scrub(55);
    CHECK(scene_to_json(fixture.editor.scene_to_keep()) == states.back());
    fixture.draw(Tool::line, Material::glass, {{0, 10}, {59, 12}});
    CHECK(fixture.editor.recording().length() == 55);
    fixture.step(100);
    const std::string branched = fixture.state();
    fixture.editor.scrub(20);
    fixture.editor.scrub(999);
    CHECK(fixture.state() == branched);
    fixture.editor.undo();
    fixture.editor.scrub(155);
    CHECK(fixture.state() == states[155]);
    fixture.editor.redo();
    fixture.editor.scrub(100);
    fixture.editor.scrub(155);
    CHECK(fixture.state() == branched);
}

TEST_CASE("A long way along the timeline is gone a little in each frame, until something else is done") {
    EditorFixture fixture;
    fixture.editor.load(Recording{Run{fixture.editor.scene(), {}, 1'000'000'000}});
    fixture.editor.scrub(20'000);
    CHECK(fixture.editor.scene().step_number() < 20'000);
    for (int frame = 0; frame < 20; ++frame) fixture.editor.update({});
    CHECK(fixture.editor.scene().step_number() == 20'000);
    fixture.editor.scrub(999'999'999);
    fixture.editor.step();
    const std::string stopped = fixture.state();
    fixture.editor.update({});
    CHECK(fixture.state() == stopped);
}

TEST_CASE("A new seed holds from the start of the next replay") {
    EditorFixture fixture;
    fixture.step(40);
    fixture.editor.set_seed(9);
    fixture.editor.scrub(35);
    CHECK(fixture.editor.scene().seed() == 5);
    fixture.editor.replay();
    fixture.editor.scrub(35);
    CHECK(fixture.editor.scene().seed() == 9);
}

TEST_CASE("Keyframes thin out to stay within their budget") {
    Recording recording{busy_scenes[1].make({60, 40})};
    Scene scene = recording.begin();
    const std::size_t budget = bytes_of(scene) * static_cast<std::size_t>(GENERATE(0, 5));
    Keyframes keyframes{budget};
    for (int step = 0; step < 2000; ++step) {
        recording.step(scene);
        keyframes.record(recording, scene);
        REQUIRE(keyframes.bytes() <= budget);
    }
    CHECK(keyframes.bytes() >= budget / 2);
    while (!keyframes.seek(recording, scene, 1234)) REQUIRE(scene.step_number() < 1234);
    CHECK(scene_to_json(scene) == scene_to_json(after(busy_scenes[1].make({60, 40}), 1234)));
}

TEST_CASE("A baked run places and removes its living word") {
    EditorFixture fixture;
    fixture.step(3);
    fixture.draw(Tool::living_word, Material::sand, {{30, 10}});
    fixture.step(220);
    const std::string crumbling = fixture.state();
    fixture.step(1);
    fixture.tools.remove_word();
    const std::string removed = fixture.state();
    fixture.editor.load(Recording{run_from_json(run_to_json(fixture.editor.recording().baked()))});
    fixture.editor.scrub(223);
    CHECK(fixture.state() == crumbling);
    fixture.editor.scrub(224);
    CHECK(fixture.state() == removed);
}

TEST_CASE("A broken run is refused when it is opened, with the key at fault") {
    const auto with_edits = [](const std::string& edits) {
        return run_from_json(R"({"format": "sandglyph-scene", "version": 1, "width": 4, "height": 1, "rows": ["4."],
                                 "run": {"steps": 9, "edits": [)" +
                             edits + "]}}");
    };
    check_refused("run.edits[1].step: 2", [&] { return with_edits(R"({"step": 5}, {"step": 2})"); });
    check_refused("run.edits[0].step: 10", [&] { return with_edits(R"({"step": 10})"); });
    check_refused("cells[0][3]: 3", [&] { return with_edits(R"({"step": 1, "cells": [[2, 0, 0, 3, "sand"]]})"); });
    check_refused(R"("lava" is no material of the classic rules)",
                  [&] { return with_edits(R"({"step": 1, "cells": [[2, 0, 0, 1, "lava"]]})"); });
}

TEST_CASE("Shapes are stamped or placed as emitters, which are dragged and removed, each as one step of undo") {
    EditorFixture fixture;
    fixture.tools.choice().kind = ShapeKind::polygon;
    for (const Voxel corner : {Voxel{5, 5}, {15, 5}, {5, 15}, {5, 5}})
        fixture.draw(Tool::shape, Material::water, {corner});
    const Shape triangle = Shape::polygon(std::to_array<Point>({{5, 5}, {15, 5}, {5, 15}}));
    REQUIRE(fixture.editor.scene().emitters() == std::vector<Emitter>{{triangle, Material::water}});
    fixture.draw(Tool::move, Material::sand, {{7, 7}, {9, 9}, {27, 8}});
    CHECK(fixture.editor.scene().emitters().front().shape == triangle.moved_by({20, 1}));
    fixture.tools.press({27, 8}, true, 0);
    CHECK(fixture.editor.scene().emitters().empty());
    fixture.editor.undo();
    fixture.editor.undo();
    CHECK(fixture.editor.scene().emitters().front().shape == triangle);
    CHECK(cell_count(rescaled(fixture.editor.scene(), {120, 80}).emitters().front().shape) == 4 * cell_count(triangle));

    fixture.tools.choice().kind = ShapeKind::rectangle;
    fixture.tools.choice().emits = false;
    fixture.draw(Tool::shape, Material::wall, {{9, 9}, {50, 30}, {5, 8}});
    CHECK(fixture.editor.scene().count(Material::wall) == 10);
    fixture.tools.choice().kind = ShapeKind::image;
    check_refused("Choose an image", [&] { fixture.draw(Tool::shape, Material::wall, {{9, 9}}); });
}

TEST_CASE("Other rules leave out what they lack, set their own speed, and can be undone") {
    EditorFixture fixture{Rules::elements};
    fixture.draw(Tool::brush, Material::oil, {{5, 5}});
    fixture.draw(Tool::brush, Material::fire, {{9, 9}});
    fixture.draw(Tool::shape, Material::acid, {{20, 5}});
    const std::string before = fixture.state();
    const auto [scene, left_out] = under_rules(fixture.editor.scene(), Rules::lab);
    CHECK(left_out == "acid, oil");
    fixture.editor.load(scene);
    CHECK(fixture.editor.scene().count(Material::fire) == 1);
    CHECK(fixture.editor.speed().frames_per_second == 30);
    fixture.editor.undo();
    CHECK(fixture.state() == before);
    CHECK(fixture.editor.speed().frames_per_second == 60);
    Scene drained{{9, 9}, 0, Rules::elements};
    drained.set_emitters({{Shape::disc({4, 4}, 3), Material::lava, 100, Emitter::Mode::erase}});
    CHECK(under_rules(drained, Rules::classic).scene.emitters().size() == 1);
    CHECK(under_rules(Scene{}, Rules::lab).scene.size() == Size{160, 100});
}

TEST_CASE("A new seed holds through the replay of a baked run") {
    EditorFixture fixture;
    fixture.step(3);
    fixture.draw(Tool::shape, Material::sand, {{20, 5}});
    fixture.step(3);
    fixture.editor.load(Recording{fixture.editor.recording().baked()});
    fixture.step(6);
    fixture.editor.set_seed(77);
    fixture.editor.replay();
    fixture.step(6);
    CHECK(fixture.editor.scene().emitters().size() == 1);
    CHECK(fixture.editor.scene().seed() == 77);
}

TEST_CASE("The corners of an unfinished polygon are no part of another shape") {
    EditorFixture fixture;
    fixture.tools.choice().kind = ShapeKind::polygon;
    fixture.draw(Tool::shape, Material::sand, {{2, 2}});
    fixture.tools.choice().kind = ShapeKind::disc;
    CHECK(cell_count(fixture.tools.preview_shape({40, 30})) == 1);
}

TEST_CASE("Undo, the timeline and a bake hold what is in flight, with every force and the eraser") {
    EditorFixture fixture{GENERATE(Rules::lab, Rules::elements)};
    fixture.tools.choice().reach = 9;
    fixture.draw(Tool::fill, Material::water, {{0, 0}});
    fixture.editor.act([](Scene& scene) { scene.stamp(Shape::rectangle({0, 0, 60, 28}), {Material::empty}); });
    std::vector<std::string> states;
    const auto play = [&](int steps) {
        for (; steps > 0; --steps) {
            states.push_back(fixture.state());
            fixture.editor.step();
            fixture.tools.hold();
        }
    };
    fixture.draw(Tool::blast, Material::sand, {{30, 32}});
    play(5);
    REQUIRE(mentions(fixture.state(), "flying"));
    const std::string in_mid_air = fixture.state();
    fixture.draw(Tool::line, Material::empty, {{0, 20}, {59, 20}});
    REQUIRE(fixture.state() != in_mid_air);
    fixture.editor.undo();
    CHECK(fixture.state() == in_mid_air);
    fixture.editor.redo();
    for (const Tool tool : {Tool::drag, Tool::blow}) {
        fixture.tools.choice().tool = tool;
        fixture.tools.press({10, 34}, false, 0);
        fixture.tools.drag({40, 10});
        play(20);
        fixture.tools.release();
    }
    fixture.editor.act([](Scene& scene) { scene.set_physics(false); });
    play(5);

    Recording baked = recording_from_json(recording_to_json(fixture.editor.recording()));
    for (Scene scene = baked.begin(); const std::string& state : states) {
        REQUIRE(scene_to_json(scene) == state);
        baked.step(scene);
    }
    for (const std::size_t step : {3U, 41U, 12U}) {
        fixture.editor.scrub(step);
        CHECK(fixture.state() == states[step]);
    }
}
