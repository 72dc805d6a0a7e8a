#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/render_target.hpp"
#include "support/scenes.hpp"

#include <sandglyph/picture_texture.hpp>
#include <sandglyph/sand_text.hpp>
#include <sandglyph/sandbox.hpp>
#include <sandglyph/scene_painter.hpp>
#include <sandglyph/text.hpp>

#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Sprite.hpp>

using namespace test;

TEST_CASE("What SandText draws is the effect's picture, through a whole loop of partial uploads") {
    const Options options{.draw_background = true};
    SandText title{"HI", {321, 181}, options};
    Effect effect{stencil_from_text("HI", {321, 181}, options), options};
    Canvas canvas{title.size()};
    while (effect.cycles_played() == 0) {
        title.update(sf::milliseconds(93));
        effect.update(std::chrono::milliseconds{93});
        REQUIRE(count_differences(canvas.show(title), pixels_of(effect)) == 0);
    }
}

TEST_CASE("A PictureTexture shows the pictures of one painter after another, whatever their size") {
    PictureTexture texture;
    const auto check_shown = [&](const Picture& picture) {
        Canvas canvas{sf::Vector2u{sf::Vector2i{picture.size.width, picture.size.height}}};
        texture.draw(picture, canvas.target());
        CHECK(count_differences(canvas.pixels(), picture.pixels) == 0);
    };
    for (const Preset name : {Preset::dune, Preset::snow}) {
        Options options = preset(name);
        options.draw_background = true;
        Effect effect = ring_effect(options);
        check_shown(effect.draw());
        effect.seek(middle_of(effect, Phase::releasing));
        check_shown(effect.draw());
    }
    ScenePainter painter;
    check_shown(painter.draw(scene_of({"s.w", "###"})));
}

TEST_CASE("By default it lies over the host's picture with no dark fringe") {
    SandText title{"HI",
                   {320, 180},
                   {.top_colour = {255, 255, 255},
                    .bottom_colour = {255, 255, 255},
                    .texture = 0,
                    .specks = 0,
                    .relief = 0,
                    .pile_light = 0,
                    .self_shadow = 0}};
    title.seek(sf::seconds(4));
    Canvas canvas{title.size()};
    const Pixels white(std::size_t{320} * 180, {255, 255, 255});
    CHECK(count_differences(canvas.show(title, sf::Color::White), white, 1) == 0);
    CHECK(count_differences(canvas.show(title, sf::Color::Black), Pixels(white.size()), 1) > 1000);
}

TEST_CASE("Under a shader or any blending, it looks as a sprite of the same picture does") {
    SandText title{"HI", {160, 90}};
    title.seek(sf::seconds(4));
    Canvas canvas{title.size()};
    canvas.target().draw(title, sf::BlendNone);
    sf::Texture straight;
    REQUIRE(straight.loadFromImage(canvas.image()));
    sf::Shader flash;
    REQUIRE(
        flash.loadFromMemory("uniform sampler2D sand; void main() { gl_FragColor = vec4(1.0, 1.0, 1.0, 0.5 * "
                             "texture2D(sand, gl_TexCoord[0].xy).a); }",
                             sf::Shader::Type::Fragment));
    const auto shown = [&](const sf::Drawable& drawable, const sf::RenderStates& states) {
        canvas.target().clear({20, 60, 90});
        canvas.target().draw(drawable, states);
        return canvas.pixels();
    };
    for (const sf::RenderStates& states : std::array<sf::RenderStates, 3>{sf::BlendAlpha, &flash, sf::BlendAdd})
        CHECK(count_differences(shown(title, states), shown(sf::Sprite{straight}, states), 2) == 0);
}

TEST_CASE("It honours its transform, and can be moved") {
    SandText first{"HI", {100, 100}, {.draw_background = true}};
    Canvas canvas{{200, 100}};
    const Pixels at_left = canvas.show(first);
    first.setPosition({100, 0});
    const SandText moved = std::move(first);
    const Pixels at_right = canvas.show(moved);
    for_each_point({0, 0, 100, 100}, [&](Point pixel) {
        const std::size_t offset = offset_in({0, 0, 200, 100}, pixel);
        REQUIRE(at_right[offset + 100] == at_left[offset]);
        REQUIRE(at_right[offset] == Colour{});
    });
}

TEST_CASE("A resize refits the text at the same moment of the loop, and a failed one changes nothing") {
    SandText title{"HI", {320, 180}};
    title.seek(sf::seconds(static_cast<float>(title.effect().duration().count() * 50 + 4)));
    title.resize({200, 400});
    SandText fresh{"HI", {200, 400}};
    fresh.seek(sf::seconds(4));
    CHECK(title.effect().phase() == Phase::releasing);
    CHECK(
        std::abs(static_cast<double>(title.effect().counts().word) / static_cast<double>(fresh.effect().counts().word) -
                 1) < 0.03);

    check_refused("past the limit", [&] { title.resize({20'000, 100}); });
    CHECK(title.size() == sf::Vector2u{200, 400});
}

TEST_CASE("A SandText plays a sequence, and keeps its warnings") {
    SandText title = SandText::sequence({{"ONE"}, {"TWO\u0378"}}, {320, 180});
    REQUIRE(title.warnings().size() == 1);
    title.seek(sf::seconds(static_cast<float>(title.effect().phases().at(5).start.count()) + 1));
    Canvas canvas{title.size()};
    const Pixels second = canvas.show(title);
    CHECK(count_differences(second, canvas.show(SandText{"TWO\u0378", title.size()})) == 0);
}

TEST_CASE("A Sandbox draws its scene as it runs, and when it is replaced by one of another size") {
    Dice dice{2};
    Sandbox sandbox;
    for (const Size size : {Size{90, 70}, Size{40, 100}}) {
        sandbox.scene() = random_scene(dice, size);
        Canvas canvas{sf::Vector2u{sf::Vector2i{size.width, size.height}}};
        for (int frame = 0; frame < 20; ++frame) {
            sandbox.update(sf::milliseconds(30));
            ScenePainter painter;
            REQUIRE(count_differences(canvas.show(sandbox), painter.draw(sandbox.scene()).pixels) == 0);
            CHECK_FALSE(sandbox.needs_draw());
        }
    }
}

TEST_CASE("A Sandbox keeps its rules' rate, and after a slow frame catches up by one step at most") {
    const auto [rules, rate] = GENERATE(std::pair{Rules::classic, 60}, std::pair{Rules::lab, 30});
    Sandbox sandbox{Scene{{16, 12}, 0, rules}};
    std::uint64_t calls = 0;
    for (int frame = 0; frame < 120; ++frame) sandbox.update(sf::microseconds(16'667), [&] { ++calls; });
    CHECK(sandbox.scene().step_number() == static_cast<std::uint64_t>(2 * rate));
    CHECK(calls == sandbox.scene().step_number());

    sandbox.update(sf::seconds(30));
    sandbox.update(sf::seconds(-5));
    sandbox.update(sf::Time::Zero);
    CHECK(sandbox.scene().step_number() - calls == 2);
}

TEST_CASE("cell_at undoes a Sandbox's transform") {
    Sandbox sandbox;
    sandbox.setPosition({100, 50});
    sandbox.setScale({4, 4});
    CHECK(sandbox.cell_at({109, 53}) == Point{2, 0});
    CHECK(sandbox.cell_at({99, 49}) == Point{-1, -1});
}
