#include "app/sandbox/orbit_camera.hpp"
#include "platform/atomic_file.hpp"
#include "support/effects.hpp"
#include "support/failures.hpp"
#include "support/player_window.hpp"
#include "support/scene_files.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/settings.hpp>

#include <csignal>
#include <thread>

using namespace test;
using player::load_scene;

namespace {

const Words fixed_layout{"--size", "1280x720", "--ui-scale", "1"};

/// The player on a blank scene of 240 by 160, paused, whose cells are 4 pixels.
struct BlankSandbox {
    Folder data;
    PlayerWindow window{Words{"sandbox", blank(), "--reduced-motion"} + fixed_layout, data};

    [[nodiscard]] std::string blank() const {
        player::save_scene(data / "blank.json", Scene{{240, 160}, 11});
        return data / "blank.json";
    }

    [[nodiscard]] std::string working_file() const { return data / "sandglyph/working.json"; }

    /// Waits for the autosave to hold a scene of which `condition` is true.
    template <typename Condition>
    [[nodiscard]] bool comes_to(Condition&& condition) const {
        return eventually(
            [&] { return std::filesystem::exists(working_file()) && condition(load_scene(working_file())); });
    }

    [[nodiscard]] bool comes_to_equal(const Scene& expected) const {
        return comes_to([&](const Scene& scene) { return scene_to_json(scene) == scene_to_json(expected); });
    }

    void point_at(Point cell) const { window.move_pointer({cell.x * 4 + 2, 46 + cell.y * 4 + 2}); }
    /// Works a control by the keyboard alone.
    void use(const std::string& control) const {
        window.tab_to(control);
        window.press({"Return"});
    }
    void enter(const std::string& text) const {
        window.send({"type", "--", text});
        window.press({"Return"});
    }
};

Pixels grid_pixels(const PlayerWindow& window) {
    const Image shot = window.screenshot();
    Pixels pixels;
    for_each_point(overlap({0, 46, 960, 600}, shot.bounds()), [&](Point pixel) { pixels.push_back(shot[pixel]); });
    return pixels;
}

}  // namespace

TEST_CASE("Paint by mouse and by keyboard, save, quit, reopen, and all is as it was") {
    BlankSandbox sandbox;
    PlayerWindow& window = sandbox.window;
    Scene expected{{240, 160}, 11};
    REQUIRE(sandbox.comes_to_equal(expected));

    // One jump of the pointer is a whole stroke.
    window.press({"3"});
    sandbox.point_at({20, 100});
    window.send({"mousedown", "1"});
    sandbox.point_at({200, 120});
    window.send({"mouseup", "1"});
    expected.paint({20, 100}, {200, 120}, {Material::wall, 6});
    REQUIRE(sandbox.comes_to_equal(expected));

    // The keyboard takes over at the pointer's cell. After Escape, the held Space paints no more.
    window.press(
        {"1", "bracketleft", "bracketleft", "bracketleft", "shift+Up", "shift+Up", "shift+Left", "Return", "Up"});
    expected.paint({190, 100}, {190, 100}, {Material::sand, 3});
    window.send(
        {"keydown", "space", "key", "shift+Left", "shift+Left", "Left", "Escape", "shift+Up", "keyup", "space"});
    expected.paint({190, 99}, {169, 99}, {Material::sand, 3});
    REQUIRE(sandbox.comes_to_equal(expected));

    window.press({"2", "s"});
    sandbox.point_at({60, 10});
    window.send({"click", "1"});
    expected.set_sources({{{60, 10}, Material::water, 100}});
    window.press({"Delete", "ctrl+z", "n", "n", "n", "b", "ctrl+s"});
    expected = after(expected, 3);
    sandbox.enter("My quiet scene");
    REQUIRE(eventually([&] { return std::filesystem::exists(sandbox.data / "sandglyph/saves/My quiet scene.png"); }));
    CHECK(scene_to_json(load_scene(sandbox.data / "sandglyph/saves/My quiet scene.json")) == scene_to_json(expected));
    sandbox.point_at({0, 0});
    window.send({"mousemove", "1599", "999"});
    std::this_thread::sleep_for(std::chrono::milliseconds{500});
    const Pixels before = grid_pixels(window);
    CHECK(window.quit().status == 0);

    PlayerWindow reopened{Words{"sandbox"} + fixed_layout, sandbox.data};
    CHECK(eventually([&] { return count_differences(grid_pixels(reopened), before) == 0; }));
    reopened.press({"n"});
    CHECK(reopened.quit().status == 0);
    CHECK(sandbox.comes_to_equal(after(expected, 1)));
}

TEST_CASE("Tab reaches the controls, and the keyboard alone works them") {
    BlankSandbox sandbox;
    const PlayerWindow& window = sandbox.window;
    window.tab_to("Step");
    window.press({"Return", "space"});
    CHECK(sandbox.comes_to([](const Scene& scene) { return scene.step_number() == 2; }));

    // Backward from the grid comes the last source's Remove button, and then its chance.
    window.press({"Escape", "s", "space", "shift+Tab", "shift+Tab", "shift+Left", "Left"});
    CHECK(sandbox.comes_to([](const Scene& scene) {
        return scene.sources() == std::vector<Source>{{{120, 80}, Material::sand, 89}};
    }));

    window.press({"Escape"});
    sandbox.use("World tab");
    sandbox.use("Open");
    CHECK(sandbox.comes_to([](const Scene& scene) { return scene.edges() == Edges::open; }));
    window.tab_to("Or type one, such as 400x300");
    window.press({"9", "9", "BackSpace", "BackSpace"});
    sandbox.enter("320x200");
    window.tab_to("Seed");
    sandbox.enter("4242");
    CHECK(sandbox.comes_to([](const Scene& scene) { return scene.size() == Size{320, 200} && scene.seed() == 4242; }));
}

TEST_CASE("Files are opened, saved and exported anywhere, and a broken one changes nothing") {
    BlankSandbox sandbox;
    const PlayerWindow& window = sandbox.window;
    const Scene other = scene_of({"s.w", "###"});
    player::save_scene(sandbox.data / "other.json", other);
    player::write_file(sandbox.data / "broken.json", "{");
    for (const char* name : {"other.json", "broken.json"}) {
        window.press({"ctrl+o"});
        sandbox.enter(sandbox.data / name);
    }

    // Saving the scene asks before it replaces a file.
    window.press({"Tab", "Tab", "Return", "Tab", "Return"});
    REQUIRE(eventually([&] { return std::filesystem::exists(sandbox.data / "broken.png"); }));
    CHECK(read_png(sandbox.data / "broken.png").bounds() == Rect{0, 0, 1620, 1080});
    CHECK(read_text(sandbox.data / "broken.json") == "{");
    window.press({"shift+Tab"});
    CHECK(eventually([&] {
        window.press({"Return"});
        return read_text(sandbox.data / "broken.json") == scene_to_json(other);
    }));
}

TEST_CASE("A save is replaced by a second Enter, opened by its tile, and deleted by a second press") {
    BlankSandbox sandbox;
    const PlayerWindow& window = sandbox.window;
    const std::string file = sandbox.data / "sandglyph/saves/Mine.json";
    window.press({"ctrl+s"});
    sandbox.enter("Mine");
    REQUIRE(window.has("Mine: Delete"));
    window.press({"n", "ctrl+s", "Return"});
    REQUIRE(window.has("Save"));
    CHECK(load_scene(file).step_number() == 0);
    CHECK(eventually([&] {
        window.press({"Return"});
        return window.has("Save") && load_scene(file).step_number() == 1;
    }));

    window.click_on("Step");
    REQUIRE(sandbox.comes_to([](const Scene& scene) { return scene.step_number() == 2; }));
    window.click_on("Scene Mine");
    CHECK(sandbox.comes_to([](const Scene& scene) { return scene.step_number() == 1; }));
    window.click_on("Mine: Delete");
    CHECK(window.has("Mine: Delete"));
    CHECK(eventually([&] {
        window.click_on("Mine: Delete");
        return !window.has("Mine: Delete");
    }));
    CHECK_FALSE(std::filesystem::exists(file));
}

TEST_CASE("When the last save fails, the player quits only if asked again, and says why") {
    BlankSandbox sandbox;
    REQUIRE(sandbox.comes_to([](const Scene& /*scene*/) { return true; }));
    std::filesystem::remove(sandbox.working_file());
    std::filesystem::create_directory(sandbox.working_file());
    sandbox.window.press({"p", "space", "q"});
    std::this_thread::sleep_for(std::chrono::seconds{2});
    REQUIRE(sandbox.window.process().running());
    check_failure(sandbox.window.quit(), "working.json' cannot be written");
}

TEST_CASE("With something to lose on both screens, a second quit is enough") {
    BlankSandbox sandbox;
    REQUIRE(sandbox.comes_to([](const Scene& /*scene*/) { return true; }));
    sandbox.window.press({"m", "t"});
    sandbox.use("Snow");
    sandbox.window.press({"Escape", "m"});
    std::filesystem::remove(sandbox.working_file());
    std::filesystem::create_directory(sandbox.working_file());
    sandbox.window.press({"n", "q"});
    std::this_thread::sleep_for(std::chrono::seconds{2});
    check_failure(sandbox.window.quit(), "working.json' cannot be written");
}

TEST_CASE("M switches from the word to a running example, which is saved when the player is told to stop") {
    const Folder data;
    PlayerWindow window{Words{"HELLO", "--formed-hold", "3600"} + fixed_layout, data};
    window.press({"m"});
    const auto is_blue = [](Colour pixel) { return pixel.b > 200 && pixel.r < 90; };
    REQUIRE(eventually([&] { return std::ranges::any_of(grid_pixels(window), is_blue); }));
    CHECK(eventually([&, first = grid_pixels(window)] { return grid_pixels(window) != first; }));
    ::kill(window.process().id(), SIGTERM);
    CHECK(window.process().wait().status == 0);
    CHECK(load_scene(data / "sandglyph/working.json").step_number() > 0);
}

TEST_CASE("However the player is ended, the drawing and the unsaved tuning are there at the next start") {
    const int signal = GENERATE(SIGTERM, SIGHUP, SIGKILL, 0);
    BlankSandbox sandbox;
    PlayerWindow& window = sandbox.window;
    window.press({"m", "t"});
    window.click_on("Snow");
    window.press({"m", "3", "space"});
    REQUIRE(window.has("Step"));
    const auto has_wall = [](const Scene& scene) { return scene.count(Material::wall) > 0; };
    if (signal == SIGKILL) REQUIRE(sandbox.comes_to(has_wall));
    // With no signal, the server cuts the player off, as at a log-out.
    if (signal == 0) window.send({"getwindowfocus", "windowkill"});
    if (signal != 0) ::kill(window.process().id(), signal);
    CHECK(mentions(window.process().wait().errors, "your tuning is kept as") == (signal != SIGKILL));
    CHECK(has_wall(load_scene(sandbox.working_file())));

    const PlayerWindow next{Words{"--tune"} + fixed_layout, sandbox.data};
    next.click_on("File tab");
    next.click_on("Open the last unsaved tuning");
    next.click_on("The path of a file");
    next.press({"ctrl+a"});
    next.send({"type", "--", sandbox.data / "again.json"});
    next.press({"Return"});
    REQUIRE(eventually([&] { return std::filesystem::exists(sandbox.data / "again.json"); }));
    CHECK(settings_from_json(read_text(sandbox.data / "again.json")).preset == Preset::snow);
}

TEST_CASE("A double click opens one scene though the list moves, and a held Enter deletes nothing") {
    BlankSandbox sandbox;
    const PlayerWindow& window = sandbox.window;
    window.press({"ctrl+s"});
    sandbox.enter("Blank");
    REQUIRE(window.has("Blank: Delete"));
    window.press({"Escape", "3", "space"});
    REQUIRE(sandbox.comes_to([](const Scene& scene) { return scene.count(Material::wall) > 0; }));
    window.move_pointer(window.find("Scene Blank"));
    window.send({"click", "--repeat", "2", "--delay", "30", "1"});
    window.tab_to("Blank: Delete");
    window.send({"keydown", "Return", "sleep", "1.5", "keyup", "Return"});
    CHECK(window.has("Blank: Delete"));
    CHECK(sandbox.window.quit().status == 0);
    CHECK(load_scene(sandbox.working_file()).count(Material::wall) == 0);
}

TEST_CASE("A logo that is given to the sandbox is its living word") {
    const Folder data;
    PlayerWindow window{
        Words{"sandbox", "--logo", PROJECT_FOLDER "/demos/player/desktop/sandglyph.svg", "--reduced-motion"} +
            fixed_layout,
        data};
    REQUIRE(window.has("Step"));
    CHECK(window.quit().status == 0);
    const Scene scene = load_scene(data / "sandglyph/working.json");
    CHECK(scene.word_phase() == Phase::formed);
    CHECK(scene.count(Material::water) == 0);
}

TEST_CASE("A living word is placed by keyboard, crumbles into the scene, and is saved with it") {
    BlankSandbox sandbox;
    sandbox.window.press({"w", "space"});
    CHECK(sandbox.comes_to([](const Scene& scene) { return scene.word_phase() == Phase::formed; }));
    sandbox.window.press({"p"});
    CHECK(sandbox.comes_to([](const Scene& scene) { return scene.count(Material::sand) > 100; }));
    sandbox.window.press({"p", "ctrl+z"});
    CHECK(sandbox.comes_to([](const Scene& scene) { return !scene.word_phase() && scene.count(Material::sand) == 0; }));
}

TEST_CASE("The rules are switched, an emitter is drawn and dragged, and the run is scrubbed back, in the window") {
    BlankSandbox sandbox;
    const PlayerWindow& window = sandbox.window;
    sandbox.point_at({0, 0});
    window.send({"click", "1"});
    sandbox.use("World tab");
    sandbox.use("Lab");
    window.press({"Escape"});
    REQUIRE(sandbox.comes_to([](const Scene& scene) { return scene.rules() == Rules::lab; }));

    const auto drag = [&](Point from, Point to) {
        sandbox.point_at(from);
        window.send({"mousedown", "1"});
        sandbox.point_at(to);
        window.send({"mouseup", "1"});
    };
    window.press({"5", "e"});
    drag({100, 100}, {104, 100});
    window.press({"n", "n", "n", "v"});
    drag({100, 100}, {150, 90});
    window.press({"space", "shift+Left", "b", "3", "space"});
    const std::vector<Emitter> moved{{Shape::disc({150, 90}, 9), Material::steam}};
    CHECK(sandbox.comes_to([&](const Scene& scene) {
        // The brush is 6 wide, 5 cells left of where the emitter was dropped.
        return scene.emitters() == moved && scene.at({143, 90}) == Material::wall &&
               scene.at({142, 90}) == Material::empty;
    }));
    window.press({"BackSpace", "BackSpace", "space"});
    CHECK(sandbox.comes_to([](const Scene& scene) {
        return scene.step_number() == 1 && scene.emitters().front().shape == Shape::disc({100, 100}, 9);
    }));
}

TEST_CASE("A box is painted at two heights by mouse and keyboard, turned, stepped and undone, in the window") {
    BlankSandbox sandbox;
    const PlayerWindow& window = sandbox.window;
    sandbox.use("World tab");
    sandbox.use("3D box");
    window.press({"Escape", "3", "shift+Prior", "Right", "Up", "space"});
    Scene expected = Scene::box();
    expected.stamp(Shape::sphere({33, 11, 33}, 6), {Material::wall});
    REQUIRE(sandbox.comes_to_equal(expected));

    app::OrbitCamera orbit;
    orbit.frame({0, 46, 960, 686}, {64, 48, 64});
    const Vec2 pixel = orbit.centre_of({10, 13, 50});
    window.press({"1", "Next", "Next"});
    window.move_pointer({static_cast<int>(pixel.x), static_cast<int>(pixel.y)});
    window.send({"click", "1"});
    window.press({"n", "n"});
    const Scene painted = expected;
    expected.stamp(Shape::sphere({10, 13, 50}, 6), {Material::sand});
    REQUIRE(sandbox.comes_to_equal(after(expected, 2)));

    // A drag beside the box turns it, and paints nothing.
    window.move_pointer({20, 100});
    std::this_thread::sleep_for(std::chrono::milliseconds{500});
    const Pixels before = grid_pixels(window);
    window.send({"mousedown", "1", "mousemove_relative", "200", "0", "mouseup", "1"});
    CHECK(eventually([&] { return count_differences(grid_pixels(window), before, 8) > 5000; }));
    window.press({"ctrl+z"});
    CHECK(sandbox.comes_to_equal(painted));
}
