#include "conversions.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/own_text.hpp"
#include "support/render_target.hpp"

#include <sandglyph/sand_dialogue.hpp>
#include <sandglyph/sand_text.hpp>
#include <sandglyph/sandbox.hpp>

#include <SFML/Graphics/RectangleShape.hpp>

using namespace test;

namespace {

const sf::Vector2u small_window{160, 90};

bool shows_nothing(const sf::Drawable& drawable) {
    const Pixels pixels = Canvas{small_window}.show(drawable, {90, 90, 90});
    return count_differences(pixels, Pixels(pixels.size(), {90, 90, 90}), 1) == 0;
}

void play_seconds(auto& playing, int seconds) {
    for (int step = 0; step < 10 * seconds; ++step) playing.update(sf::milliseconds(100));
}

}  // namespace

TEST_CASE("SFML's colours, vectors and rectangles are taken where the library's own are") {
    const Options options{.top_colour = sf::Color::Red, .bottom_colour = sf::Color{1, 2, 3, 4}};
    CHECK(options.top_colour == Colour{255, 0, 0});
    const sf::Color back = options.bottom_colour;
    CHECK(back == sf::Color{1, 2, 3, 4});

    Sandbox box{Scene{sf::Vector2u{40, 30}}, sf::Color::Transparent};
    CHECK(box.background() == transparent);
    CHECK(box.getLocalBounds() == sf::FloatRect{{0, 0}, {40, 30}});
    box.scene().stamp(Shape::rectangle(sf::IntRect{{30, 20}, {4, 3}}), {Material::wall});
    CHECK(box.scene().count(Material::wall) == 12);
    CHECK(box.scene().at(sf::Vector2f{33.9F, 22.9F}) == Material::wall);
    CHECK(Point{sf::Vector2f{-0.5F, 2}} == Point{-1, 2});
}

TEST_CASE("Every kind of string gives the same text") {
    const std::string bytes = "\u00e9t\u00e9 \u03a9";
    SandLabel label{"", small_window};
    for (const Utf8String& text : std::vector<Utf8String>{
             bytes, std::string_view{bytes}, u8"\u00e9t\u00e9 \u03a9", L"\u00e9t\u00e9 \u03a9",
             std::wstring{L"\u00e9t\u00e9 \u03a9"}, sf::String::fromUtf8(bytes.begin(), bytes.end())}) {
        label.set_text("");
        label.set_text(text);
        CHECK(label.text() == bytes);
    }
}

TEST_CASE("A rectangle whose corners are the wrong way round is an error") {
    const sf::FloatRect backward{{50, 50}, {-20, 10}};
    SandText title{"HI", small_window};
    check_refused("wrong way round", [&] { title.set_obstacles({backward}); });
    CHECK(title.obstacles().empty());
    check_refused("wrong way round", [&] { return SandText::from_drawable(sf::RectangleShape{}, backward); });
    check_refused("wrong way round", [] { return Shape::rectangle({60, 90, 20, 10}); });
}

TEST_CASE("A tint and an opacity act as a sprite's colour does") {
    Scene scene{small_window};
    scene.stamp_image({0, 0, 1, 1}, Pixels{{200, 100, 50}}, {Material::wall});
    Sandbox box{scene, transparent};
    SandText title{"HI", small_window};
    SandLabel label{"HI", small_window};
    const auto blending = GENERATE(sf::BlendAlpha, sf::BlendAdd);
    for (SandDrawable* sand : std::initializer_list<SandDrawable*>{&box, &title, &label}) {
        Canvas canvas{small_window};
        const auto shown = [&] {
            canvas.target().clear();
            canvas.target().draw(*sand, blending);
            return canvas.pixels();
        };
        Pixels expected = shown();
        for (Colour& pixel : expected)
            pixel = {static_cast<std::uint8_t>(pixel.r / 2), static_cast<std::uint8_t>(pixel.g / 4), 0};
        sand->set_tint({255, 128, 0});
        sand->set_opacity(0.5F);
        CHECK(count_differences(shown(), expected, 2) == 0);
        sand->set_opacity(-3);
        CHECK(sand->opacity() == 0);
        CHECK(shows_nothing(*sand));
    }
}

TEST_CASE("An empty title shows nothing, and takes a text later") {
    // A bed shows its sand with no text in it.
    const Options options =
        preset(GENERATE(filter([](Preset name) { return name != Preset::buried; }, from_range(all_presets))));
    SandText title{GENERATE("", " \n"), small_window, options};
    for (int second = 0; second < 8; ++second) {
        REQUIRE(shows_nothing(title));
        play_seconds(title, 1);
    }
    title.set_text("HI");
    title.reform();
    CHECK(frames_to_finish(title) < 60 * (options.flight_time + options.reform_delay).count() * 1.5);
    CHECK_FALSE(shows_nothing(title));

    title.set_text("");
    CHECK_FALSE(shows_nothing(title));
    frames_to_finish(title);
    play_seconds(title, 3);
    CHECK(shows_nothing(title));
    CHECK(nearest(title.word_bounds()).empty());
    CHECK(title.warnings().empty());
}

TEST_CASE("No drawable throws in a window of any size") {
    const sf::Vector2u size = GENERATE(values<sf::Vector2u>({{0, 0}, {800, 1}, {1, 600}, {3, 2}, {17, 16}, {900, 20}}));
    const Options options = preset(GENERATE(Preset::dune, Preset::pixels, Preset::sandstone));
    const GameText game{"Score"};
    Canvas canvas{small_window};
    const auto survives = [&](auto sand, sf::Vector2u first) {
        for (const sf::Vector2u next : {first, size, small_window}) {
            sand.resize(next);
            CHECK(sand.size() == next);
            for (const char* text : {"A much longer text than the first", "", "I"}) {
                sand.set_text(text);
                sand.update(sf::milliseconds(100));
                canvas.target().draw(sand);
            }
        }
    };
    for (const sf::Vector2u first : {size, small_window}) {
        survives(SandText{"HELLO", first, options}, first);
        survives(SandText::sequence({{"ONE"}, {"TWO"}}, first, options), first);
        survives(SandText{game.text, first, options}, first);
        survives(SandLabel{"HELLO", first, options}, first);
        survives(SandLabel{game.text, first, options}, first);
        survives(SandDialogue{"HELLO", first, options}, first);
        survives(SandDialogue{game.text, first, options}, first);
    }
}

TEST_CASE("A title is as it was once its window has been minimised and restored") {
    SandText title{"HI", small_window};
    title.seek(sf::seconds(4));
    Canvas canvas{small_window};
    const Pixels before = canvas.show(title);
    title.resize({160, 0});
    CHECK(shows_nothing(title));
    title.resize(small_window);
    CHECK(canvas.show(title) == before);
}

TEST_CASE("A value that is out of range counts as the nearest that is not, and its getter says so") {
    SandText title{"HI", small_window};
    title.set_speed(100);
    CHECK(title.speed() == 16);
    title.set_speed(-1);
    CHECK(title.speed() == 0);
    title.set_progress(1.2F);
    CHECK(title.progress() == 1);

    Sandbox box{Scene::box({8, 8}, 8)};
    box.set_view({.size = {80, 0}, .pitch = 120, .zoom = 0});
    CHECK(box.view() == BoxView{.size = {80, 1}, .pitch = 89, .zoom = 0.25F});
    CHECK(box.getGlobalBounds() == sf::FloatRect{{0, 0}, {80, 1}});
    box.scene() = Scene{};
    box.setPosition({-5000, 5000});
    CHECK(shows_nothing(box));
}
