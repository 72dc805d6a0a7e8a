#include "run_json.hpp"
#include "sandbox/rescale.hpp"
#include "support/catch.hpp"
#include "support/desk.hpp"

using namespace test;
using namespace player;

namespace {

/// Plays 200 steps with every kind of edit, and returns the state that each step was left in.
std::vector<std::string> busy_run(Desk& desk) {
    std::vector<std::string> states;
    for (int step = 0; step <= 200; ++step) {
        if (step > 0) desk.editor.step();
        if (step % 30 == 0)
            desk.draw(Tool::brush, step % 60 == 0 ? Material::wood : Material::sand, {{step / 4, 20}, {30, 25}});
        if (step == 11) desk.draw(Tool::shape, Material::lava, {{10, 3}, {12, 3}});
        if (step > 40 && step < 50) desk.draw(Tool::move, Material::sand, {{step - 30, 3}, {step - 29, 3}});
        if (step == 70) desk.editor.set_seed(77);
        if (step == 95) desk.draw(Tool::source, Material::water, {{50, 2}});
        if (step == 120) desk.editor.act([](Scene& scene) { scene.set_edges(Edges::open); });
        states.push_back(desk.state());
    }
    return states;
}

}  // namespace

TEST_CASE("Scrubbing reaches every step as it was played, edits included, also in a baked run") {
    Desk desk{Rules::elements};
    const std::vector<std::string> states = busy_run(desk);
    if (GENERATE(false, true)) desk.editor.load(Recording{run_from_json(run_to_json(desk.editor.recording().baked()))});
    CHECK(desk.editor.recording().length() == 200);
    Dice dice{1};
    for (int jump = 0; jump < 40; ++jump) {
        const auto step = static_cast<std::size_t>(jump < 8 ? 30 * (jump % 7) : dice.between(0, 200));
        desk.editor.scrub(step);
        REQUIRE(desk.state() == states[step]);
    }
    desk.editor.scrub(65);
    Recording rest = desk.editor.recording().rest_after(desk.editor.scene());
    Scene exported = rest.begin();
    while (rest.step_of(exported) < rest.length()) rest.step(exported);
    CHECK(scene_to_json(exported) == states.back());
    desk.step(135);
    CHECK(desk.state() == states.back());
}

TEST_CASE("An edit after scrubbing back starts a new future, and undo brings back the old one") {
    Desk desk{Rules::elements};
    const std::vector<std::string> states = busy_run(desk);
    desk.editor.scrub(55);
    CHECK(scene_to_json(desk.editor.scene_to_keep()) == states.back());
    desk.draw(Tool::line, Material::glass, {{0, 10}, {59, 12}});
    CHECK(desk.editor.recording().length() == 55);
    desk.step(100);
    const std::string branched = desk.state();
    desk.editor.scrub(20);
    desk.editor.scrub(999);
    CHECK(desk.state() == branched);
    desk.editor.undo();
    desk.editor.scrub(155);
    CHECK(desk.state() == states[155]);
    desk.editor.redo();
    desk.editor.scrub(100);
    desk.editor.scrub(155);
    CHECK(desk.state() == branched);
}

TEST_CASE("A long way along the timeline is gone a little in each frame, until something else is done") {
    Desk desk;
    desk.editor.load(Recording{Run{desk.editor.scene(), {}, 1'000'000'000}});
    desk.editor.scrub(20'000);
    CHECK(desk.editor.scene().step_number() < 20'000);
    for (int frame = 0; frame < 20; ++frame) desk.editor.update({});
    CHECK(desk.editor.scene().step_number() == 20'000);
    desk.editor.scrub(999'999'999);
    desk.editor.step();
    const std::string stopped = desk.state();
    desk.editor.update({});
    CHECK(desk.state() == stopped);
}

TEST_CASE("A new seed holds from the start of the next replay") {
    Desk desk;
    desk.step(40);
    desk.editor.set_seed(9);
    desk.editor.scrub(35);
    CHECK(desk.editor.scene().seed() == 5);
    desk.editor.replay();
    desk.editor.scrub(35);
    CHECK(desk.editor.scene().seed() == 9);
}

TEST_CASE("Keyframes thin out to stay within their budget") {
    Recording recording{busy_scenes[1].make({60, 40})};
    Scene scene = recording.begin();
    const std::size_t budget = bytes_of(scene) * static_cast<std::size_t>(GENERATE(0, 5));
    Keyframes keyframes{budget};
    for (int step = 0; step < 2000; ++step) {
        recording.step(scene);
        keyframes.offer(recording, scene);
        REQUIRE(keyframes.bytes() <= budget);
    }
    CHECK(keyframes.bytes() >= budget / 2);
    while (!keyframes.seek(recording, scene, 1234)) REQUIRE(scene.step_number() < 1234);
    CHECK(scene_to_json(scene) == scene_to_json(after(busy_scenes[1].make({60, 40}), 1234)));
}

TEST_CASE("A baked run places and removes its living word") {
    Desk desk;
    desk.step(3);
    desk.draw(Tool::living_word, Material::sand, {{30, 10}});
    desk.step(220);
    const std::string crumbling = desk.state();
    desk.step(1);
    desk.tools.remove_word();
    const std::string removed = desk.state();
    desk.editor.load(Recording{run_from_json(run_to_json(desk.editor.recording().baked()))});
    desk.editor.scrub(223);
    CHECK(desk.state() == crumbling);
    desk.editor.scrub(224);
    CHECK(desk.state() == removed);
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
    Desk desk;
    desk.tools.choice().kind = ShapeKind::polygon;
    for (const Voxel corner : {Voxel{5, 5}, {15, 5}, {5, 15}, {5, 5}})
        desk.draw(Tool::shape, Material::water, {corner});
    const Shape triangle = Shape::polygon(std::to_array<Point>({{5, 5}, {15, 5}, {5, 15}}));
    REQUIRE(desk.editor.scene().emitters() == std::vector<Emitter>{{triangle, Material::water}});
    desk.draw(Tool::move, Material::sand, {{7, 7}, {9, 9}, {27, 8}});
    CHECK(desk.editor.scene().emitters().front().shape == triangle.moved_by({20, 1}));
    desk.tools.press({27, 8}, true, 0);
    CHECK(desk.editor.scene().emitters().empty());
    desk.editor.undo();
    desk.editor.undo();
    CHECK(desk.editor.scene().emitters().front().shape == triangle);
    CHECK(rescaled(desk.editor.scene(), {120, 80}).emitters().front().shape.cell_count() == 4 * triangle.cell_count());

    desk.tools.choice().kind = ShapeKind::rectangle;
    desk.tools.choice().emits = false;
    desk.draw(Tool::shape, Material::wall, {{9, 9}, {50, 30}, {5, 8}});
    CHECK(desk.editor.scene().count(Material::wall) == 10);
    desk.tools.choice().kind = ShapeKind::image;
    check_refused("Choose an image", [&] { desk.draw(Tool::shape, Material::wall, {{9, 9}}); });
}

TEST_CASE("Other rules leave out what they lack, set their own speed, and can be undone") {
    Desk desk{Rules::elements};
    desk.draw(Tool::brush, Material::oil, {{5, 5}});
    desk.draw(Tool::brush, Material::fire, {{9, 9}});
    desk.draw(Tool::shape, Material::acid, {{20, 5}});
    const std::string before = desk.state();
    const auto [scene, left_out] = under_rules(desk.editor.scene(), Rules::lab);
    CHECK(left_out == "acid, oil");
    desk.editor.load(scene);
    CHECK(desk.editor.scene().count(Material::fire) == 1);
    CHECK(desk.editor.speed().frames_per_second == 30);
    desk.editor.undo();
    CHECK(desk.state() == before);
    CHECK(desk.editor.speed().frames_per_second == 60);
    Scene drained{{9, 9}, 0, Rules::elements};
    drained.set_emitters({{Shape::disc({4, 4}, 3), Material::lava, 100, Emitter::Mode::erase}});
    CHECK(under_rules(drained, Rules::classic).scene.emitters().size() == 1);
    CHECK(under_rules(Scene{}, Rules::lab).scene.size() == Size{160, 100});
}

TEST_CASE("A new seed holds through the replay of a baked run") {
    Desk desk;
    desk.step(3);
    desk.draw(Tool::shape, Material::sand, {{20, 5}});
    desk.step(3);
    desk.editor.load(Recording{desk.editor.recording().baked()});
    desk.step(6);
    desk.editor.set_seed(77);
    desk.editor.replay();
    desk.step(6);
    CHECK(desk.editor.scene().emitters().size() == 1);
    CHECK(desk.editor.scene().seed() == 77);
}

TEST_CASE("The corners of an unfinished polygon are no part of another shape") {
    Desk desk;
    desk.tools.choice().kind = ShapeKind::polygon;
    desk.draw(Tool::shape, Material::sand, {{2, 2}});
    desk.tools.choice().kind = ShapeKind::disc;
    CHECK(desk.tools.ghost({40, 30}).cell_count() == 1);
}
