#include "app/sandbox/grid_cursor.hpp"
#include "app/sandbox/check_runner.hpp"
#include "app/sandbox/overlay.hpp"
#include "support/catch.hpp"
#include "support/scenes.hpp"

// The sandbox as a front end drives it: by pixels and keys, with no window.
using namespace test;
using namespace app;

namespace {

/// A flat scene of 60 by 40 cells is shown from pixel (20, 30) on, at 10 pixels to a cell.
struct SandboxFixture {
    explicit SandboxFixture(const Scene& scene = Scene{{60, 40}}) {
        model.restore(scene);
        model.toolbox.choice().brush.size = 1;
        model.frame({20, 30, 620, 430});
    }

    [[nodiscard]] std::size_t sand() const { return model.editor.scene().count(Material::sand); }

    SandboxModel model{false};
    GridCursor cursor{model};
};

/// Keeps where the circles and the numbers are drawn, and counts the filled rectangles.
struct RecordingCanvas final : OverlayCanvas {
    [[nodiscard]] Style style() const override { return {}; }
    [[nodiscard]] bool has_space() const override { return runs < max_runs; }

    void line(Vec2 /*from*/, Vec2 /*to*/, Colour /*colour*/, float /*width*/) override {}
    void rectangle(Vec2 /*top_left*/, Vec2 /*bottom_right*/, Colour /*colour*/, float width) override {
        runs += width == filled ? 1 : 0;
    }
    void circle(Vec2 centre, float /*radius*/, Colour /*colour*/, float /*width*/) override {
        circles.push_back(centre);
    }
    void polygon(std::span<const Vec2> /*corners*/, Colour /*fill*/, Colour /*outline*/) override {}
    void number(Vec2 /*top_left*/, int value) override { numbers.push_back(value); }

    std::vector<Vec2> circles;
    std::vector<int> numbers;
    int runs = 0;
    int max_runs = 5;
};

}  // namespace

TEST_CASE("A drag paints the cells under the pointer as one step of undo, and another button erases") {
    SandboxFixture sandbox;
    sandbox.cursor.press(GridCursor::Button::paint, {20, 59}, 0);
    sandbox.cursor.move_pointer({75, 55});
    sandbox.cursor.release(GridCursor::Button::paint, {119, 50});
    sandbox.cursor.move_pointer({300, 300});
    CHECK(rows_of(sandbox.model.editor.scene())[2] == std::string(10, 's') + std::string(50, '.'));
    CHECK(sandbox.sand() == 10);

    sandbox.cursor.press(GridCursor::Button::erase, {35, 55}, 0);
    CHECK(sandbox.sand() == 9);
    sandbox.model.undo();
    sandbox.model.undo();
    CHECK(sandbox.sand() == 0);
}

TEST_CASE("A press outside the grid's area does nothing, and zooming and panning move the cell under the pointer") {
    SandboxFixture sandbox;
    sandbox.cursor.press(GridCursor::Button::paint, {19, 100}, 0);
    CHECK_FALSE(sandbox.cursor.cell().has_value());
    CHECK_FALSE(sandbox.model.editor.can_undo());

    sandbox.cursor.turn_wheel({225, 135}, 4, false);
    CHECK(sandbox.model.cell_size() == 22.5F);
    CHECK(sandbox.cursor.cell() == Voxel{20, 10});
    sandbox.cursor.press(GridCursor::Button::pan, {225, 135}, 0);
    sandbox.cursor.move_pointer({180, 135});
    sandbox.cursor.release(GridCursor::Button::pan, {180, 135});
    sandbox.cursor.move_pointer({225, 135});
    CHECK(sandbox.cursor.cell() == Voxel{22, 10});
    CHECK(sandbox.sand() == 0);
}

TEST_CASE("The keyboard takes over at the pointer's cell, paints while a key is held, and stays on the grid") {
    SandboxFixture sandbox;
    sandbox.cursor.move_pointer({55, 55});
    REQUIRE(sandbox.cursor.press_key(0));
    CHECK_FALSE(sandbox.cursor.press_key(0));
    sandbox.cursor.move_by_key({1, 0}, true);
    sandbox.cursor.release_key();
    sandbox.cursor.move_by_key({0, -1}, true);
    CHECK(sandbox.sand() == 11);
    CHECK(sandbox.cursor.cell() == Voxel{13, 0});
}

TEST_CASE("A tool that cannot be used says why in a notice") {
    SandboxFixture sandbox;
    sandbox.model.toolbox.choice() = {.tool = Tool::source, .brush = {.material = Material::wall}};
    sandbox.cursor.press(GridCursor::Button::paint, {100, 100}, 0);
    CHECK(mentions(sandbox.model.notices.text(), "pours only what moves"));
}

TEST_CASE("In a box a press paints at the brush's level, and a drag beside the box turns it") {
    SandboxFixture sandbox{Scene::box({16, 12}, 16)};
    sandbox.cursor.raise_by_key(-1, true);
    const Vec2 pixel = sandbox.model.orbit.centre_of({3, 9, 11});
    sandbox.cursor.press(GridCursor::Button::paint, {static_cast<int>(pixel.x), static_cast<int>(pixel.y)}, 0);
    CHECK(sandbox.model.editor.scene().at({3, 9}, 11) == Material::sand);

    sandbox.cursor.press(GridCursor::Button::paint, {21, 31}, 0);
    sandbox.cursor.move_pointer({121, 31});
    CHECK(std::lround(sandbox.model.orbit.view().yaw) == 2);
    CHECK(sandbox.sand() == 1);
}

TEST_CASE("The overlay rings the sources, numbers what the tool works on, and stops when the canvas is full") {
    Scene scene{{60, 40}};
    scene.set_sources({{{3, 4}}, {{9, 9}}});
    scene.set_emitters({{Shape::disc({30, 20}, 20)}});
    SandboxFixture sandbox{scene};
    const Tool tool = GENERATE(Tool::source, Tool::move);
    sandbox.model.toolbox.choice().tool = tool;
    RecordingCanvas canvas;
    draw_overlay(canvas, sandbox.model, Voxel{50, 1}, false);
    CHECK(canvas.circles.front() == Vec2{55, 75});
    CHECK(canvas.circles.back() == Vec2{525, 45});
    CHECK(canvas.numbers == (tool == Tool::source ? std::vector{1, 2} : std::vector{1}));
    CHECK(canvas.runs == canvas.max_runs);
}

TEST_CASE("The checks report once, at the step of the scene that they were given") {
    CheckRunner checks;
    checks.start(after(scene_of({"sw.", "...", "#.#"}), 2));
    std::vector<CheckReport> reports;
    while (reports.empty()) reports = checks.poll();
    CHECK(checks.poll().empty());
    CHECK(std::ranges::count(reports, true, &CheckReport::passed) == 3);
}

TEST_CASE("A press on a new box's floor paints there, and leaves the brush's level as it was") {
    SandboxFixture sandbox{Scene::box()};
    const int level = sandbox.model.orbit.level();
    const Vec2 pixel = sandbox.model.orbit.centre_of({32, 47, 10});
    const Point pointer{static_cast<int>(pixel.x), static_cast<int>(pixel.y)};
    sandbox.cursor.press(GridCursor::Button::paint, pointer, 0);
    sandbox.cursor.release(GridCursor::Button::paint, pointer);
    CHECK(sandbox.model.editor.scene().at({32, 47}, 10) == Material::sand);
    CHECK(sandbox.model.orbit.level() == level);
}

TEST_CASE("Fire that is held in oil lights it, and a brush that finds no room says why") {
    Scene pool{{60, 40}, 1, Rules::elements};
    pool.fill({}, Material::oil);
    SandboxFixture sandbox{pool};
    sandbox.cursor.press(GridCursor::Button::paint, {300, 300}, 0);
    CHECK(mentions(sandbox.model.notices.text(), "Paint over"));

    sandbox.model.toolbox.choice().brush = {Material::fire, 4, false};
    sandbox.cursor.press(GridCursor::Button::paint, {300, 300}, 0);
    CHECK(sandbox.model.notices.text().empty());
    CHECK(after(sandbox.model.editor.scene(), 120).count(Material::oil) < 1200);
}

TEST_CASE("No preview lies over a living word that has been placed") {
    SandboxFixture sandbox;
    Toolbox& toolbox = sandbox.model.toolbox;
    toolbox.choice().tool = Tool::living_word;
    const auto has_preview = [&](Voxel cell) { return toolbox.preview_shape(cell) != Shape{}; };
    REQUIRE(has_preview({30, 10}));
    toolbox.press({30, 10}, false, 0);
    CHECK_FALSE(has_preview({31, 10}));
    CHECK(has_preview({30, 30}));
}

TEST_CASE("A new user's grid fills the window, with every material and physics, and the plain game is one step away") {
    SandboxModel model{false};
    for (const auto& [area, cell_size] : {std::pair{Rect{0, 40, 976, 680}, 2}, {Rect{0, 40, 1620, 1040}, 3}}) {
        model.frame(area);
        CHECK(model.cell_size() == static_cast<float>(cell_size));
        CHECK(model.editor.scene().size() == Size{area.width() / cell_size, area.height() / cell_size});
    }
    CHECK(model.editor.scene().rules() == Rules::nature);
    CHECK(model.editor.scene().physics());
    CHECK_FALSE(model.editor.can_undo());
    model.open_plain_game();
    model.frame({0, 40, 976, 680});
    CHECK(model.editor.scene().rules() == Rules::classic);
    CHECK_FALSE(model.editor.scene().physics());
}

TEST_CASE("In any window, the first example's charge has gone off and its seeds have grown within ten seconds",
          "[replay]") {
    for (const Size area : {Size{960, 642}, {704, 500}, {1600, 1002}, {2240, 1360}, {500, 900}}) {
        SandboxModel model{false};
        model.frame(rect_of(area));
        const Scene& start = model.editor.scene();
        const Scene later = after(start, 600);
        CAPTURE(area.width);
        CHECK(later.count(Material::gunpowder) < start.count(Material::gunpowder) / 4);
        CHECK(later.count(Material::plant) > 30);
    }
}
