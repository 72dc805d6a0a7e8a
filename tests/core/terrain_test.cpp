#include "base/thread_pool.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/scene_painter.hpp>

// A scene as a game's terrain: seen through a view, with pictures in it, and a word that takes options.
using namespace test;

namespace {

constexpr Colour moss{40, 120, 60};

Pixels painted_afresh(const Scene& scene) {
    ScenePainter painter;
    const Picture picture = painter.draw(scene);
    return {picture.pixels.begin(), picture.pixels.end()};
}

int differences_within(Rect view, Size size, std::span<const Colour> a, std::span<const Colour> b) {
    int count = 0;
    for_each_point(overlap(view, rect_of(size)), [&](Point pixel) {
        count += a[offset_in(rect_of(size), pixel)] != b[offset_in(rect_of(size), pixel)] ? 1 : 0;
    });
    return count;
}

void stamp_moss(Scene& scene, Rect area, Material material) {
    scene.stamp_image(area, Pixels(area_of(area), moss), {.material = material});
}

Scene with_word_of(const Options& options) {
    Scene scene{{80, 90}, 3};
    scene.set_word_options(options);
    scene.place_word(block({80, 90}, {0, 0, 20, 10}, {.grain = 1}), {40, 12});
    return scene;
}

}  // namespace

TEST_CASE("A view has the whole picture's pixels, wherever it has been before") {
    Dice dice{GENERATE(range(0, 16))};
    const Size size{dice.between(100, 200), dice.between(60, 120)};
    Scene scene = random_scene(dice, size);
    if (dice.chance(50)) scene.set_rules(Rules::elements);
    if (dice.chance(40)) scene.place_word(ring({60, 60}), any_cell(dice, size));
    ScenePainter painter;
    Pixels copy(area_of(rect_of(size)));
    for (int frame = 0; frame < 40; ++frame) {
        scene = after(scene, dice.between(0, 12));
        scribble(scene, dice);
        const Point corner = any_cell(dice, size);
        if (dice.chance(30))
            stamp_moss(scene, grown(rect_of(any_cell(dice, size)), 6),
                       dice.chance(50) ? Material::sand : Material::wall);
        const Rect view{corner.x - 9, corner.y - 9, corner.x + dice.between(-9, 40), corner.y + dice.between(-9, 30)};
        const Picture picture = painter.draw(scene, view);
        for (const Rect area : picture.changed) copy_straight(copy, picture, area);
        REQUIRE(differences_within(view, size, copy, painted_afresh(scene)) == 0);
        CHECK(painter.needs_draw(scene) == scene.word_phase().has_value());
    }
}

TEST_CASE("A grain that passes just outside a view leaves no trace for the next view") {
    Scene scene{{64, 8}};
    ScenePainter painter;
    stamp_moss(scene, {20, 0, 21, 1}, Material::sand);
    painter.draw(scene, {0, 0, 4, 1});
    scene.step();
    const Picture picture = painter.draw(scene);
    CHECK(count_differences(picture.pixels, painted_afresh(scene)) == 0);
}

TEST_CASE("What moves or burns out of view is not painted, and two changes far apart are painted apart") {
    Scene scene{{2000, 200}, 0, Rules::elements};
    ScenePainter near_painter;
    ScenePainter whole_painter;
    constexpr Rect view{900, 20, 1220, 200};
    near_painter.draw(scene, view);
    whole_painter.draw(scene);
    for (const int x : {50, 1950}) scene.stamp(Shape::disc({x, 100}, 20), {.material = Material::water});
    std::size_t repainted = 0;
    for (const Rect area : whole_painter.draw(scene).changed) repainted += area_of(area);
    CHECK(repainted < 4000);

    scene.stamp(Shape::disc({300, 100}, 20), {.material = Material::lava});
    scene.place_word(ring({60, 60}), {1700, 50});
    scene.step();
    CHECK(near_painter.draw(scene, view).changed.empty());
}

TEST_CASE("A fire beside a view lights it as it does the whole picture") {
    Scene scene{{300, 120}, 0, Rules::elements};
    scene.stamp(Shape::rectangle({80, 110, 99, 120}), {.material = Material::lava});
    constexpr Rect view{100, 90, 160, 120};
    ScenePainter painter;
    const Picture picture = painter.draw(scene, view);
    CHECK(differences_within(view, scene.size(), picture.pixels, painted_afresh(scene)) == 0);
    CHECK(differences_within(view, scene.size(), picture.pixels, painted_afresh(Scene{scene.size()})) > 50);
}

TEST_CASE("A picture keeps its colours as it falls, through a save, and whatever a living word does") {
    const Rules rules = GENERATE(Rules::classic, Rules::lab, Rules::elements);
    Scene scene{{60, 60}, 1, rules};
    stamp_moss(scene, {-5, 50, 20, 52}, Material::wall);
    stamp_moss(scene, {10, 5, 20, 15}, Material::sand);
    scene.paint({30, 2}, {50, 2}, {.material = Material::sand});
    scene.paint({0, 58}, {60, 58}, {.material = Material::water});
    scene.place_word(block({60, 60}, {0, 0, 10, 6}, {.grain = 1}), {15, 25});
    for (int round = 0; round < 8; ++round) {
        const std::string saved = scene_to_json(scene = after(scene, 100));
        REQUIRE(mentions(saved, R"("colours")"));
        REQUIRE(scene_to_json(after(scene_from_json(saved), 20)) == scene_to_json(after(scene, 20)));
    }
    scene.remove_word();
    CHECK(std::ranges::count(painted_afresh(scene), moss) == 140);

    for (const Material material : {Material::empty, Material::wall})
        scene.stamp(Shape::rectangle({0, 0, 60, 60}), {.material = material});
    CHECK(std::ranges::count(painted_afresh(scene), moss) == 0);
    CHECK_FALSE(mentions(scene_to_json(scene), R"("colours")"));
}

TEST_CASE("A picture fills only where it is opaque, and is refused where it could not keep its colours") {
    Scene scene = scene_of({"w.."});
    const Pixels pixels{moss, {9, 9, 9, 127}, {9, 9, 9, 128}};
    scene.stamp_image({0, 0, 3, 1}, pixels, {.material = Material::wall, .paint_over = false});
    CHECK(rows_of(scene) == Rows{"w.#"});
    check_refused("never move", [&] { scene.stamp_image({0, 0, 3, 1}, pixels, {.material = Material::water}); });
    check_refused("number of pixels", [&] { scene.stamp_image({0, 0, 4, 1}, pixels, {}); });
    check_refused("a box", [&] { Scene::box().stamp_image({0, 0, 3, 1}, pixels, {}); });
}

TEST_CASE("A living word follows its options") {
    Options options = Scene{}.word_options();
    options.formed_hold = options.release_time = Seconds{0.1};
    options.mode = Mode::dissolve;
    const Scene dissolved = after(with_word_of(options), 1500);
    CHECK(dissolved.word_phase() == Phase::piled);
    CHECK(dissolved.count(Material::sand) == 200);

    options.mode = Mode::reveal;
    CHECK(with_word_of(options).word_phase() == Phase::reforming);
    CHECK(after(with_word_of(options), 1500).word_phase() == Phase::formed);

    Scene blown = after(with_word_of(Scene{}.word_options()), 130);
    options.mode = Mode::dissolve;
    options.wind = 5000;
    blown.set_word_options(options);
    blown = after(blown, 400);
    CHECK(blown.at({79, 89}) == Material::sand);
    CHECK(blown.at({40, 89}) == Material::empty);
    check_refused("wind", [&] { blown.set_word_options({.wind = 1e9F}); });
}

TEST_CASE("A living word's sand fades when its options say so, and is saved whole as it does") {
    Options options = Scene{}.word_options();
    options.formed_hold = options.release_time = Seconds{0.5};
    options.wind = 2000;
    const int way = GENERATE(0, 1, 2);
    options.vanish = way == 0;
    if (way == 1) options.gravity = -300;
    if (way == 2) options.mode = Mode::in_out;
    Scene scene = with_word_of(options);
    CHECK(scene.word_options() == options);
    CHECK(scene.word_phase() == (way == 2 ? Phase::reforming : Phase::formed));
    bool has_gone = false;
    for (int round = 0; round < 60; ++round) {
        const std::string saved = scene_to_json(scene);
        for (int step = 0; step < 13; ++step) {
            scene.step();
            has_gone |= scene.word_phase() == Phase::piled;
            REQUIRE(scene.count(Material::sand) == 0);
        }
        REQUIRE(scene_to_json(after(scene_from_json(saved), 13)) == scene_to_json(scene));
    }
    CHECK(has_gone);
}

TEST_CASE("A living word keeps just the options that apply to it, and obeys hold") {
    Options options = Scene{}.word_options();
    options.hold = Seconds{0.5};
    options.bloom = 2;
    const Options kept = options;
    options.dust = options.cracks = 1;
    options.threads = 4;
    options.font = "serif";
    const Scene scene = with_word_of(options);
    CHECK(scene.word_options() == kept);
    CHECK(after(scene, 29).word_phase() == Phase::formed);
    CHECK(after(scene, 32).word_phase() == Phase::releasing);
}

TEST_CASE("Copies of a living word run on alike on different threads") {
    std::vector<Scene> copies(4, after(with_word_of(Scene{}.word_options()), 150));
    const std::string expected = scene_to_json(after(copies.front(), 600));
    ThreadPool{2}.parallel_for(copies.size(), [&](std::size_t i) { copies[i] = after(copies[i], 600); });
    for (const Scene& copy : copies) CHECK(scene_to_json(copy) == expected);
}

TEST_CASE("A wind that keeps changing does not hold a living word up") {
    Scene scene = with_word_of(Scene{}.word_options());
    while (scene.word_phase() != Phase::reforming) scene.step();
    for (int step = 0; scene.word_phase() == Phase::reforming; ++step) {
        REQUIRE(step < 300);
        Options options = scene.word_options();
        options.wind -= 1;
        scene.set_word_options(options);
        scene.step();
    }
}

TEST_CASE("A living word with any preset's options is saved whole, even just after they change", "[replay]") {
    Scene scene = with_word_of(preset(GENERATE(from_range(all_presets))));
    for (int round = 0; round < 12; ++round) {
        scene = after(scene, 83);
        if (round % 3 == 2) {
            Options options = scene.word_options();
            options.flight_time *= 1.1;
            options.gravity += 0.1F;
            scene.set_word_options(options);
        }
        REQUIRE(scene_to_json(after(scene_from_json(scene_to_json(scene)), 200)) == scene_to_json(after(scene, 200)));
    }
}
