#include "support/own_text.hpp"
#include "conversions.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/render_target.hpp"

#include <sandglyph/sand_label.hpp>
#include <sandglyph/sand_text.hpp>

#include <thread>

using namespace test;

namespace {

const sf::Vector2u own_screen{400, 140};

/// How many pixels differ by more than the rounding of alpha.
int differences_on_screen(const sf::Drawable& a, const sf::Drawable& b) {
    Canvas canvas{own_screen};
    const Pixels first = canvas.show(a, {20, 40, 30});
    return count_differences(first, canvas.show(b, {20, 40, 30}), 3);
}

Rect bounds_of_word(const auto& sand) {
    return nearest(sand.word_bounds());
}

}  // namespace

TEST_CASE("A title looks just like the game's own text, and keeps that style for another string") {
    GameText game{L"Caf\u00e9 1"};
    if (GENERATE(false, true)) game.text.setScale({1.5F, 2});
    SandText title{game.text, own_screen, {.mode = Mode::reveal}};
    REQUIRE(frames_to_finish(title) < 3600);
    CHECK(title.text() == "Caf\u00e9 1");
    CHECK(differences_on_screen(title, game.text) == 0);

    title.set_text("GAME OVER");
    game.text.setString("GAME OVER");
    CHECK(differences_on_screen(title, game.text) > 500);
    REQUIRE(frames_to_finish(title) < 3600);
    CHECK(differences_on_screen(title, game.text) == 0);
    CHECK(title.warnings().empty());
}

TEST_CASE("A title of the game's own text stays centred, is never cut off, and follows a resize") {
    GameText game{"GO"};
    game.text.setPosition({static_cast<float>(400 - nearest(game.text.getLocalBounds()).width()) / 2, 30});
    SandText title{game.text, own_screen, {.mode = Mode::reveal}};
    const auto becomes = [&](const char* text) {
        title.set_text(text);
        frames_to_finish(title);
        return bounds_of_word(title);
    };
    const Rect longer = becomes("GAME OVER");
    CHECK(std::abs(longer.left + longer.right - 400) < 16);
    const Rect shrunk = becomes("THIS IS FAR TOO LONG FOR THE CANVAS");
    CHECK(shrunk.height() < longer.height() * 2 / 3);
    becomes("GAME OVER");
    title.resize({800, 280});
    CHECK(std::abs(bounds_of_word(title).width() - 2 * longer.width()) < 4);
}

TEST_CASE("A label stands where the game's own text did, and changes as that would") {
    GameText game{"Score 9"};
    game.text.setScale({GENERATE(1.0F, 0.7F), GENERATE(1.0F, 1.6F)});
    game.text.move({0, GENERATE(0.0F, 0.5F)});
    SandLabel label{game.text, {300, 90}};
    CHECK(label.getPosition() == game.text.getPosition());
    CHECK(nearest(label.getGlobalBounds()).width() == 300);
    CHECK(differences_on_screen(label, game.text) == 0);
    label.set_text(sf::String{"Score 1250"});
    game.text.setString("Score 1250");
    CHECK_FALSE(label.finished());
    CHECK(frames_to_finish(label) <= 20);
    CHECK(differences_on_screen(label, game.text) == 0);
    CHECK(std::abs(bounds_of_word(label).right - nearest(game.text.getGlobalBounds()).right) < 5);
    CHECK(encloses(nearest(label.getGlobalBounds()), bounds_of_word(label)));
}

TEST_CASE("A label keeps the side that its text's origin is on") {
    GameText game{"9"};
    game.text.setOrigin({static_cast<float>(nearest(game.text.getLocalBounds()).right), 0});
    game.text.setPosition({380, 30});
    SandLabel label{game.text, {300, 60}};
    const Rect first = bounds_of_word(label);
    label.set_text_at_once("99999");
    CHECK(bounds_of_word(label).width() > 3 * first.width());
    CHECK(std::abs(bounds_of_word(label).right - first.right) <= 1);
}

TEST_CASE("A copy of the game's own text leaves the game's targets working, even with no window") {
    int lit = 0;
    // A new thread has no context yet.
    std::thread{[&] {
        const GameText game{"Score"};
        std::optional<SandLabel> label{std::in_place, game.text, own_screen};
        Canvas canvas{own_screen};
        canvas.show(*label);
        label.reset();
        const Pixels pixels = canvas.show(game.text);
        lit = count_differences(pixels, Pixels(pixels.size()));
    }}.join();
    CHECK(lit > 500);
}

TEST_CASE("The game's own text may be empty, and says which options it has no use for") {
    const GameText game{""};
    SandLabel label{game.text, {300, 60}, {.text_size = 20}};
    CHECK(bounds_of_word(label).empty());
    REQUIRE(label.warnings().size() == 1);
    CHECK(mentions(label.warnings().front(), "text_size"));
    label.set_text_at_once("A");
    CHECK_FALSE(bounds_of_word(label).empty());
    check_refused("UTF-8", [&] { label.set_text("caf\xe9"); });
    CHECK(label.text() == "A");

    SandText title{game.text, own_screen};
    CHECK(bounds_of_word(title).empty());
    CHECK(title.warnings().empty());
}
