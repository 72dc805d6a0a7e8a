#include "app/base/notices.hpp"
#include "app/sandbox/examples.hpp"
#include "app/sandbox/flat_camera.hpp"
#include "app/sandbox/orbit_camera.hpp"
#include "app/sandbox/rescale.hpp"
#include "app/sandbox/sandbox_model.hpp"
#include "support/catch.hpp"
#include "support/editor_fixture.hpp"
#include "support/plain_elements.hpp"

#include <sandglyph/scene_painter.hpp>

using namespace test;
using namespace app;

TEST_CASE("Undo and redo cover strokes, fills, sources, clearing, loading, the seed and replay") {
    EditorFixture fixture;
    std::vector<std::string> states{fixture.state()};
    const std::vector<std::function<void()>> actions{
        [&] {
            fixture.draw(Tool::brush, Material::wall, {{0, 20}, {30, 25}, {59, 20}});
        },
        [&] {
            fixture.draw(Tool::fill, Material::water, {{5, 35}});
        },
        [&] {
            fixture.draw(Tool::source, Material::sand, {{5, 5}});
        },
        [&] {
            fixture.draw(Tool::word, Material::sand, {{30, 8}});
        },
        [&] { fixture.editor.set_seed(9); },
        [&] { fixture.editor.clear(); },
        [&] { fixture.editor.load(examples().front().scene()); },
        [&] {
            fixture.draw(Tool::line, Material::wall, {{0, 0}, {9, 9}, {20, 1}});
        },
    };
    for (const auto& action : actions) {
        action();
        REQUIRE(fixture.state() != states.back());
        states.push_back(fixture.state());
    }
    for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
        fixture.editor.undo();
        CHECK(fixture.state() == *state);
    }
    CHECK_FALSE(fixture.editor.can_undo());
    for (auto state = states.begin() + 1; state != states.end(); ++state) {
        fixture.editor.redo();
        CHECK(fixture.state() == *state);
    }
    fixture.step(5);
    const std::string played = fixture.state();
    fixture.editor.replay();
    fixture.editor.undo();
    CHECK(fixture.state() == played);
    fixture.editor.clear();
    CHECK_FALSE(fixture.editor.can_redo());
}

TEST_CASE("A replay repeats the run with each edit at its step, but none that was undone") {
    EditorFixture fixture;
    fixture.draw(Tool::line, Material::wall, {{10, 20}, {50, 30}});
    const std::string start = fixture.state();
    fixture.step(7);
    fixture.draw(Tool::source, Material::water, {{20, 2}});
    fixture.step(10);
    fixture.draw(Tool::fill, Material::wall, {{0, 0}});
    fixture.editor.undo();
    fixture.draw(Tool::brush, Material::sand, {{15, 3}, {40, 3}});
    fixture.step(30);
    const std::string end = fixture.state();

    fixture.editor.replay();
    CHECK(fixture.state() == start);
    CHECK(scene_to_json(fixture.editor.scene_to_keep()) == end);
    fixture.step(47);
    CHECK(fixture.state() == end);
    CHECK(&fixture.editor.scene_to_keep() == &fixture.editor.scene());

    // An edit during a replay starts a new future.
    fixture.editor.replay();
    fixture.draw(Tool::brush, Material::wall, {{0, 0}});
    fixture.step(47);
    CHECK(fixture.editor.scene().count(Material::water) == 0);
}

TEST_CASE("A line is drawn when it is let go, and not at all if it is cancelled") {
    EditorFixture fixture;
    fixture.tools.choice() = {.tool = Tool::line, .brush = {}};
    fixture.tools.press({0, 0}, false, 0);
    fixture.tools.drag({9, 0});
    CHECK(fixture.editor.scene().count(Material::sand) == 0);
    fixture.tools.cancel();
    fixture.tools.release();
    CHECK_FALSE(fixture.editor.can_undo());
    fixture.draw(Tool::line, Material::sand, {{0, 0}, {30, 30}, {9, 0}});
    CHECK(fixture.editor.scene().count(Material::sand) == 10);
}

TEST_CASE("A click that paints nothing leaves the history as it was") {
    EditorFixture fixture;
    fixture.draw(Tool::brush, Material::sand, {{5, 5}});
    fixture.editor.undo();
    for (const Tool tool : {Tool::brush, Tool::line, Tool::fill, Tool::word}) {
        fixture.draw(tool, Material::sand, {{-500, 5}});
        fixture.draw(tool, Material::empty, {{5, 5}});
    }
    CHECK(fixture.editor.can_redo());
}

TEST_CASE("A question is confirmed by a second press, but not by a double click") {
    Notices notices;
    CHECK_FALSE(notices.confirmed("Sure?"));
    for (int frame = 0; frame < 10; ++frame) notices.update(Seconds{0.02});
    CHECK_FALSE(notices.confirmed("Sure?"));
    notices.update(Seconds{1});
    CHECK(notices.confirmed("Sure?"));
    CHECK_FALSE(notices.confirmed("Sure?"));
}

TEST_CASE("A brush that is held still pours while the scene runs") {
    EditorFixture fixture;
    fixture.tools.choice().brush = {};
    fixture.tools.press({30, 0}, false, 0);
    for (int i = 0; i < 9; ++i) {
        fixture.step(1);
        fixture.tools.hold();
    }
    CHECK(fixture.editor.scene().count(Material::sand) == 10);
}

TEST_CASE("A second click removes a source, and there are at most 32") {
    EditorFixture fixture;
    for (int x = 0; x < 32; ++x) fixture.draw(Tool::source, Material::water, {{x, 0}});
    check_refused("at most 32", [&] { fixture.draw(Tool::source, Material::water, {{40, 0}}); });
    fixture.tools.press({33, 1}, false, 2);
    CHECK(fixture.editor.scene().sources().back() == Source{{30, 0}, Material::water, 100});
    check_refused("sand or water", [&] { fixture.draw(Tool::source, Material::wall, {{40, 0}}); });
}

TEST_CASE("Two steps a frame double the steps, and a paused scene takes none") {
    EditorFixture fixture;
    fixture.editor.speed() = {.frames_per_second = 120, .steps_per_frame = 2};
    for (const bool running : {false, true}) {
        fixture.editor.set_running(running);
        for (int frame = 0; frame < 60; ++frame) fixture.editor.update(std::chrono::microseconds{16'667});
    }
    CHECK(fixture.editor.scene().step_number() == 240);
}

TEST_CASE("A new grid size scales the scene, and keeps thin walls") {
    Scene scene = scene_of({"s.#.", "w.#."});
    scene.set_sources({{{3, 0}}});
    const Scene larger = rescaled(scene, {10, 4});
    CHECK(rows_of(larger) == Rows{".ss..##...", ".ss..##...", ".ww..##...", ".ww..##..."});
    CHECK(larger.sources().front().cell == Point{8, 1});
    CHECK(rows_of(rescaled(scene_of({"...#", "...#"}), {2, 2})) == Rows{"..", ".#"});
}

TEST_CASE("A resized scene keeps its pictures' colours and its word's options") {
    constexpr Colour moss{40, 120, 60};
    Scene scene{{2, 2}};
    scene.stamp_image({0, 1, 1, 2}, std::array{moss}, {.material = Material::wall});
    scene.set_word_options({.wind = 77});
    const Scene larger = rescaled(scene, {4, 4});
    CHECK(std::ranges::count(ScenePainter{}.draw(larger).pixels, moss) == 4);
    CHECK(larger.word_options().wind == 77);
}

TEST_CASE("Going to a grid of another shape and back does not shrink the scene") {
    Scene scene{{240, 160}};
    scene.paint({120, 130}, {120, 130}, {Material::water, 50});
    const auto water = static_cast<double>(scene.count(Material::water));
    for (int trip = 0; trip < 3; ++trip) scene = rescaled(rescaled(scene, {480, 480}), {240, 160});
    CHECK(std::abs(static_cast<double>(scene.count(Material::water)) / water - 1) < 0.05);
}

TEST_CASE("Zooming keeps the cell under the pointer there, and the grid cannot be panned away") {
    FlatCamera camera;
    camera.frame({0, 40, 800, 640}, {160, 120});
    CHECK(camera.to_window({0, 0}) == Vec2{0, 40});
    const Vec2 pointer = camera.to_window({50, 70});
    camera.zoom_by(4, pointer);
    CHECK(camera.cell_size() == 20);
    CHECK(camera.to_window({50, 70}) == pointer);
    camera.pan_by({1e6, 1e6});
    CHECK(camera.to_window({0, 0}) == Vec2{0, 40});
    camera.reveal({159, 119});
    CHECK(camera.to_window({160, 120}) == Vec2{800, 640});
}

TEST_CASE("Every example loads, and has something going on") {
    for (const Example& example : examples()) {
        CAPTURE(example.name);
        Recording recording = example.recording();
        Scene scene = recording.begin();
        while (scene.step_number() < 150) recording.step(scene);
        CHECK(bytes_in(scene) != bytes_in(after(scene, 10)));
    }
}

TEST_CASE("However a box is turned, the arrow keys move its brush the way that they point") {
    OrbitCamera orbit;
    orbit.frame({0, 40, 800, 640}, {64, 48, 64});
    for (int turn = 0; turn < 20; ++turn) {
        orbit.turn_by({97, 0});
        for (const Point arrow : {Point{1, 0}, {0, -1}}) {
            const Vec2 moved = orbit.centre_of(orbit.stride_toward(arrow)) - orbit.centre_of({});
            REQUIRE(moved.x * static_cast<float>(arrow.x) + moved.y * static_cast<float>(arrow.y) > 2);
        }
    }
}
