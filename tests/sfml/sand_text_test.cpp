#include "sfml_versions.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/render_target.hpp"

#include <sandglyph/sand_text.hpp>
#include <sandglyph/text.hpp>

using namespace test;

TEST_CASE("What SandText draws is the effect's picture, through a whole loop of partial uploads") {
    const Options options{.draw_background = true};
    SandText title{"HI", {321, 181}, options};
    Effect effect{text_stencil("HI", {321, 181}, options), options};
    Canvas canvas{title.size()};
    while (effect.cycles_played() == 0) {
        title.update(sf::milliseconds(93));
        effect.update(std::chrono::milliseconds{93});
        REQUIRE(count_differences(canvas.show(title), pixels_of(effect)) == 0);
    }
}

TEST_CASE("By default it lies over the host's picture with no dark fringe") {
    SandText title{"HI",
                   {320, 180},
                   {.top_colour = {255, 255, 255},
                    .bottom_colour = {255, 255, 255},
                    .texture = 0,
                    .specks = 0,
                    .relief = 0,
                    .pile_light = 0}};
    title.seek(sf::seconds(4));
    Canvas canvas{title.size()};
    const Pixels white(std::size_t{320} * 180, {255, 255, 255});
    CHECK(count_differences(canvas.show(title, sf::Color::White), white, 1) == 0);
    CHECK(count_differences(canvas.show(title, sf::Color::Black), Pixels(white.size()), 1) > 1000);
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

    check_refused("is empty", [&] { title.resize({0, 0}); });
    CHECK(title.size() == sf::Vector2u{200, 400});
}
