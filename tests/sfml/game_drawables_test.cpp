#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/render_target.hpp"
#include "support/scenes.hpp"
#include "tiled_texture.hpp"

#include <sandglyph/debris.hpp>
#include <sandglyph/sand_label.hpp>
#include <sandglyph/sand_text.hpp>
#include <sandglyph/sandbox.hpp>

#include <SFML/Graphics.hpp>

using namespace test;

namespace {

const sf::Time frame_time = sf::microseconds(16'667);
const sf::Vector2u game_screen{160, 120};

sf::CircleShape make_enemy() {
    sf::CircleShape enemy{15, 5};
    enemy.setPosition({60, 20});
    enemy.setFillColor({40, 200, 90, 200});
    enemy.setOutlineThickness(-3);
    return enemy;
}

template <typename Playing>
void play_frames(Playing& playing, int frames) {
    for (int frame = 0; frame < frames; ++frame) playing.update(frame_time);
}

/// A window's pixels, before they are shown.
Pixels pixels_in_window(sf::RenderWindow& window, const sf::Drawable& drawable) {
    window.clear();
    window.draw(drawable);
    sf::Texture texture;
    REQUIRE(create_texture(texture, window.getSize(), encodes_srgb(window)));
    texture.update(window);
    const sf::Image image = texture.copyToImage();
    return pixels_in(
        {reinterpret_cast<const char*>(image.getPixelsPtr()), std::size_t{4} * image.getSize().x * image.getSize().y});
}

}  // namespace

TEST_CASE("Debris starts as the sprite looks, differs each time, and is gone in about a second") {
    const sf::CircleShape enemy = make_enemy();
    Canvas canvas{game_screen};
    Debris debris{7};
    std::vector<Pixels> clouds;
    for (int time = 0; time < 2; ++time) {
        debris.dissolve(enemy, {.gravity = 200});
        CHECK(count_differences(canvas.show(debris, sf::Color::Blue), canvas.show(enemy, sf::Color::Blue), 2) < 4);
        play_frames(debris, 30);
        clouds.push_back(canvas.show(debris));
        CHECK(debris.count() == 1);
        play_frames(debris, 35);
        CHECK(debris.count() == 0);
    }
    CHECK(count_differences(clouds[0], clouds[1]) > 200);

    Debris replay{7};
    replay.dissolve(enemy, {.gravity = 200});
    play_frames(replay, 30);
    CHECK(canvas.show(replay) == clouds[0]);
}

TEST_CASE("Debris lands where the terrain is drawn, on a picture that was stamped there") {
    Sandbox terrain{Scene{{70, 50}}, transparent};
    terrain.setPosition({10, 20});
    terrain.setScale({2, 2});
    Canvas ledge{{70, 2}};
    static_cast<void>(ledge.show(sf::RectangleShape{}, sf::Color::Red));
    terrain.stamp(ledge.image(), {0, 40}, {.material = Material::wall});
    Debris debris{1};
    debris.dissolve(make_enemy());
    while (debris.count() > 0) {
        terrain.update(frame_time);
        debris.update(frame_time, terrain);
    }
    const Pixels shown = Canvas{game_screen}.show(terrain);
    const auto at = [&](Point pixel) { return shown[offset_in({0, 0, 160, 120}, pixel)]; };
    CHECK(at({75, 101}) == Colour{255, 0, 0});
    CHECK(at({75, 99}).g > 140);
    CHECK(at({75, 110}) == Colour{});
    CHECK(at({15, 99}) == Colour{});
}

TEST_CASE("A picture that is larger than a texture is shown whole, and only what is new in view is uploaded") {
    Dice dice{4};
    constexpr Size size{500, 300};
    Pixels pixels(area_of(rect_of(size)));
    const auto scribble_on = [&](Rect area) {
        for_each_point(area, [&](Point pixel) {
            pixels[offset_in(rect_of(size), pixel)].r = static_cast<std::uint8_t>(dice.between(0, 255));
        });
    };
    scribble_on(rect_of(size));
    TiledTexture texture{GENERATE(64, 512)};
    Canvas canvas{game_screen};
    for (int frame = 0; frame < 60; ++frame) {
        const Point corner{frame < 30 ? 5 * frame : dice.between(0, 340), frame < 30 ? 40 : dice.between(0, 180)};
        const std::array changed{moved_by({0, 0, 20, 20}, any_cell(dice, {480, 280}))};
        scribble_on(changed[0]);
        const std::size_t before = texture.uploaded();
        texture.draw({size, pixels, changed}, canvas.target(),
                     sf::Transform{}.translate(-sf::Vector2f{sf::Vector2i{corner.x, corner.y}}));
        if (frame > 0 && frame < 30) CHECK(texture.uploaded() - before < 1500);
        Pixels wanted;
        for_each_point(moved_by({0, 0, 160, 120}, corner),
                       [&](Point pixel) { wanted.push_back(pixels[offset_in(rect_of(size), pixel)]); });
        REQUIRE(count_differences(canvas.pixels(), wanted) == 0);
    }
}

TEST_CASE("A Sandbox seen through a view that moves and zooms looks as one that is drawn for the first time") {
    Dice dice{5};
    Sandbox terrain{random_scene(dice, {400, 200})};
    Canvas canvas{game_screen};
    for (int frame = 0; frame < 20; ++frame) {
        sf::View view{{static_cast<float>(dice.between(0, 400)), 100},
                      sf::Vector2f{game_screen} * (frame % 2 == 0 ? 0.5F : 1.5F)};
        if (frame % 3 == 0) view.setSize({-80, 60});
        canvas.target().setView(view);
        terrain.update(frame_time);
        REQUIRE(count_differences(canvas.show(terrain), canvas.show(Sandbox{terrain.scene()})) == 0);
    }
}

TEST_CASE("An sRGB window shows the same colours") {
    sf::ContextSettings settings;
    settings.sRgbCapable = true;
#if SFML_VERSION_MAJOR >= 3
    sf::RenderWindow window{sf::VideoMode{game_screen}, "sRGB", sf::State::Windowed, settings};
#else
    sf::RenderWindow window{{game_screen.x, game_screen.y}, "sRGB", sf::Style::Default, settings};
#endif
    REQUIRE(encodes_srgb(window));
    const auto check_same = [&](const sf::Drawable& drawable) {
        const Pixels plain = Canvas{game_screen}.show(drawable);
        CHECK(count_differences(pixels_in_window(window, drawable), plain, 1) == 0);
    };
    check_same(SandText{"HI", game_screen});
    check_same(SandLabel{"12", game_screen});
    check_same(Sandbox{after(scene_of({160, 120}, 1, [](Point cell) { return cell.y > 60 ? 's' : 'w'; }), 1)});

    // A copy must look as its drawable does in that window.
    sf::RectangleShape enemy{{30, 30}};
    enemy.setFillColor({40, 120, 90});
    Debris debris{1};
    debris.dissolve(enemy);
    const Pixels drawn = pixels_in_window(window, enemy);
    CHECK(count_differences(pixels_in_window(window, debris), drawn, 1) == 0);
    CHECK(count_differences(pixels_in_window(window, SandText::from_drawable(enemy, {{0, 0}, {50, 50}})), drawn, 1) ==
          0);
    Sandbox terrain{Scene{{160, 120}}, transparent};
    while (debris.count() > 0) debris.update(frame_time, terrain);
    // Each grain has its own shade, so the bottom row's are averaged.
    const Pixels landed = pixels_in_window(window, terrain);
    int green = 0;
    for (int x = 5; x < 25; ++x) green += landed[offset_in({0, 0, 160, 120}, {x, 119})].g;
    CHECK(std::abs(green / 20 - drawn.front().g) < 25);
}

TEST_CASE("A SandLabel follows its transform, and takes other options") {
    SandLabel label{"1", {80, 40}};
    label.setPosition({80, 80});
    label.set_text("2");
    CHECK_FALSE(label.finished());
    play_frames(label, 20);
    CHECK(label.finished());
    const Options red{.top_colour = {255, 0, 0}};
    label.set_options(red);
    check_refused("grain", [&] { label.set_options({.grain = 0}); });
    SandLabel fresh{"2", {80, 40}, red};
    fresh.setPosition({80, 80});
    Canvas canvas{game_screen};
    CHECK(canvas.show(label) == canvas.show(fresh));
    CHECK(label.getGlobalBounds() == sf::FloatRect{{80, 80}, {80, 40}});
    CHECK(label.word_bounds().contains({120, 100}));
    CHECK_FALSE(label.word_bounds().contains({90, 100}));
    label.set_text_at_once("");
    CHECK(canvas.show(label) == canvas.show(sf::RectangleShape{}));
}

TEST_CASE("A SandText takes other colours, sizes of text and grains as it plays") {
    Options options = GENERATE(Options{.top_colour = {255, 0, 0}}, Options{.text_size = 30}, Options{.grain = 3},
                               preset(Preset::sandstone));
    options.glints = 0;  // They would differ between the two moments that are compared.
    const sf::Vector2u size = GENERATE(sf::Vector2u{160, 120}, sf::Vector2u{480, 270});
    SandText title{"HI", size};
    title.reform();
    title.set_options(options);
    CHECK(title.options().grain == options.grain);
    check_refused("cannot be read", [&] { title.set_options({.font = "/no/such.ttf"}); });
    check_refused("no time", [&] { title.set_options({.duration = Seconds{1}, .hold = Seconds{2}}); });
    static_cast<void>(title.effect());
    play_frames(title, 400);
    CHECK(title.finished());
    Canvas canvas{size};
    CHECK(count_differences(canvas.show(title), canvas.show(SandText{"HI", size, options})) == 0);
}

TEST_CASE("A large resize plays on stretched, and ends as the film at that size, with the orders given meanwhile",
          "[threads]") {
    const sf::Vector2u size{640, 360};
    SandText title{"HI", {320, 180}};
    SandText fresh{"HI", size};
    title.seek(sf::seconds(4));
    title.resize({500, 500});
    title.resize(size);
    CHECK(title.word_bounds() == fresh.word_bounds());
    play_frames(title, 20);
    fresh.seek(sf::seconds(4) + frame_time * 20.0F);
    Canvas canvas{size};
    const Pixels wanted = canvas.show(fresh);
    // Drawing alone must see the resize through, since a paused title is never updated.
    for (const sf::Clock clock; canvas.show(title) != wanted;) REQUIRE(clock.getElapsedTime() < sf::seconds(60));

    title.resize({700, 400});
    title.set_text("YO");
    title.set_progress(1);
    static_cast<void>(title.effect());
    play_frames(title, 40);
    CHECK(title.finished());
    Canvas larger{title.size()};
    CHECK(count_differences(larger.show(title), larger.show(SandText{"YO", title.size()})) == 0);
}

TEST_CASE("What follows a resize acts as it would on a text of that size", "[threads]") {
    SandText title = SandText::sequence({{"A"}, {"B"}, {"C"}}, {320, 180});
    Canvas{game_screen}.show(title);
    title.resize({640, 360});
    CHECK(title.effect().needs_draw());

    title.seek(sf::seconds(4));
    title.resize({600, 360});
    title.set_obstacles({{{0, 300}, {600, 9}}});
    CHECK(title.effect().phase() == Phase::releasing);

    title.seek({});
    title.resize({640, 360});
    title.crumble();
    CHECK(title.effect().counts().pile == 0);

    title.set_progress(0.5F);
    const std::size_t slide = title.effect().slide();
    title.resize({600, 360});
    CHECK(title.effect().slide() == slide);
}

TEST_CASE("A resize keeps the moment of sand that the host has touched", "[threads]") {
    const std::vector<std::function<void(SandText&)>> orders{[](SandText& title) { title.crumble(); },
                                                             [](SandText& title) { title.set_progress(0.7F); },
                                                             [](SandText& title) { title.set_options({.wind = -1}); },
                                                             [](SandText& title) {
                                                                 title.set_obstacles({{{0, 130}, {400, 5}}});
                                                             },
                                                             [](SandText& title) {
                                                                 title.seek(sf::seconds(7.6F));
                                                                 title.reform();
                                                             }};
    const auto& order = orders.at(static_cast<std::size_t>(GENERATE(range(0, 5))));
    const int frames = GENERATE(100, 230, 430);
    std::array titles{SandText{"HI", {320, 180}}, SandText{"HI", {322, 180}}};
    for (SandText& title : titles) {
        order(title);
        play_frames(title, frames);
        title.resize({322, 180});
    }
    for (int look = 0; look < 2; ++look) {
        const auto standing = [&](std::size_t i) { return static_cast<double>(titles.at(i).effect().counts().word); };
        CHECK(std::abs(standing(0) - standing(1)) < 250);
        CHECK(titles[0].effect().phase() == titles[1].effect().phase());
        CHECK(titles[0].finished() == titles[1].finished());
        for (SandText& title : titles) play_frames(title, 400);
    }
}

TEST_CASE("A resize keeps what stands of a shape whose order has just been turned round") {
    SandText title{"HI", {320, 180}};
    if (GENERATE(true, false)) {
        title.crumble();
        play_frames(title, 40);
        title.reform();
    } else {
        title.set_progress(0.2F);
        play_frames(title, 240);
        title.crumble();
    }
    play_frames(title, 3);
    const auto standing = static_cast<double>(title.effect().counts().word);
    title.resize({322, 180});
    CHECK(std::abs(static_cast<double>(title.effect().counts().word) / standing - 1) < 0.1);
}

TEST_CASE("A copy of a drawable may be blank, and a resize scales it") {
    SandText blank = SandText::from_drawable(sf::RectangleShape{}, {{0, 0}, {40, 40}});
    Canvas canvas{game_screen};
    CHECK(count_differences(canvas.show(blank), canvas.show(sf::RectangleShape{}), 1) == 0);
    play_frames(blank, 600);
    CHECK(blank.finished());

    sf::RectangleShape right_half{{100, 40}};
    right_half.setPosition({100, 0});
    SandText copy = SandText::from_drawable(right_half, {{0, 0}, {200, 40}});
    copy.resize({100, 20});
    CHECK(std::abs(copy.effect().word_bounds().left - 50) <= 1);
    CHECK(copy.effect().word_bounds().right == 100);
}
