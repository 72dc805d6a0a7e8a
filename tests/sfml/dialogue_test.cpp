#include "conversions.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/own_text.hpp"
#include "support/render_target.hpp"

#include <sandglyph/sand_dialogue.hpp>

using namespace test;

namespace {

const sf::Vector2u dialogue_box{360, 120};
const std::string speech = "The desert keeps what it takes, traveller. Fill your flask.";

SandDialogue any_dialogue(bool is_own, const GameText& game, const Options& options = {}) {
    if (!is_own) return {speech, dialogue_box, options};
    sf::Text text = game.text;
    text.setString(speech);
    text.setCharacterSize(22);
    text.setPosition({5, 5});
    return {text, dialogue_box, options};
}

/// Writes so many letters, and returns where they stand once they have landed.
Rect ink_after(SandDialogue& dialogue, std::size_t letters) {
    dialogue.set_letters_per_second(60);
    while (dialogue.letters_written() < letters) dialogue.update(sf::milliseconds(10));
    dialogue.set_letters_per_second(0);
    for (int step = 0; step < 5; ++step) dialogue.update(sf::milliseconds(100));
    const Pixels pixels = Canvas{dialogue_box}.show(dialogue);
    Rect ink;
    for_each_point(rect_of(Size{dialogue_box}), [&](Point pixel) {
        if (pixels[offset_in(rect_of(Size{dialogue_box}), pixel)] != Colour{}) ink = joined(ink, rect_of(pixel));
    });
    return ink;
}

}  // namespace

TEST_CASE("Dialogue is written at its rate, and ends as it would have been shown at once") {
    const GameText game{""};
    const bool is_own = GENERATE(false, true);
    const Options options = GENERATE(Options{}, Options{.grain = 2}, preset(Preset::sandstone));
    SandDialogue dialogue = any_dialogue(is_own, game, options);
    dialogue.set_letters_per_second(40);
    CHECK(dialogue.letters_written() == 0);
    for (int frame = 0; frame < 25; ++frame) dialogue.update(sf::milliseconds(20));
    CHECK(std::abs(static_cast<int>(dialogue.letters_written()) - 20) <= 1);
    const int frames = frames_to_finish(dialogue);
    CHECK((frames > 50 && frames < 86));

    SandDialogue skipped = any_dialogue(is_own, game, options);
    skipped.update(sf::milliseconds(100));
    skipped.skip();
    CHECK(skipped.finished());
    CHECK(skipped.letters_written() == dialogue.letters_written());
    CHECK(skipped.effect().counts().word == dialogue.effect().counts().word);
    Canvas canvas{dialogue_box};
    const Pixels written = canvas.show(dialogue);
    CHECK(count_differences(written, canvas.show(skipped), 3) == 0);
}

TEST_CASE("Dialogue fills each line from the left before the next") {
    const GameText game{""};
    SandDialogue dialogue = any_dialogue(GENERATE(false, true), game, {.text_size = 26});
    const Rect first = ink_after(dialogue, 3);
    const Rect more = ink_after(dialogue, 15);
    const Rect all = ink_after(dialogue, 50);
    CHECK((first.left < 12 && first.right < 70));
    CHECK((more.right > 140 && more.bottom < 45));
    CHECK((all.bottom > 50 && all.right <= 360));
}

TEST_CASE("Dialogue in the game's own text starts just as that text would") {
    GameText game{"Well met"};
    game.text.setScale({GENERATE(1.0F, 1.5F), GENERATE(1.0F, 2.0F)});
    SandDialogue dialogue{game.text, {300, 110}};
    CHECK(nearest(dialogue.getGlobalBounds()).width() == 300);
    frames_to_finish(dialogue);
    Canvas canvas{dialogue_box};
    const Pixels written = canvas.show(dialogue);
    CHECK(count_differences(written, canvas.show(game.text), 3) == 0);
}

TEST_CASE("Dialogue writes on at its rate while it is resized") {
    const GameText game{""};
    SandDialogue dialogue = any_dialogue(GENERATE(false, true), game);
    for (unsigned frame = 0; frame < 25; ++frame) {
        dialogue.update(sf::milliseconds(20));
        dialogue.resize({360 + frame, 120});
    }
    CHECK(std::abs(static_cast<int>(dialogue.letters_written()) - 15) <= 1);
    CHECK(dialogue.effect().counts().word > 300);
    CHECK_FALSE(dialogue.finished());
}

TEST_CASE("A word that is longer than a line is broken, and does not shrink the dialogue") {
    const SandDialogue dialogue{"Hi. " + std::string(45, 'A'), dialogue_box};
    CHECK(nearest(dialogue.word_bounds()).height() > 35);
}

#if SHAPING
TEST_CASE("Dialogue in Hebrew starts on the right") {
    SandDialogue dialogue{U"\u05e9\u05dc\u05d5\u05dd \u05e2\u05d5\u05dc\u05dd", dialogue_box};
    const Rect first = ink_after(dialogue, 2);
    CHECK((first.right > 350 && first.left > 320));
    CHECK(ink_after(dialogue, 9).left < first.left - 40);
}
#endif

TEST_CASE("Dialogue that is too long for its box is shrunk, and a new text leaves nothing of the old") {
    const GameText game{""};
    SandDialogue dialogue = any_dialogue(GENERATE(false, true), game);
    std::string long_speech = std::string(90, 'm') + "\n\n";
    for (int time = 0; time < 8; ++time) long_speech += speech + " ";
    dialogue.set_text(long_speech);
    dialogue.set_letters_per_second(1000);
    CHECK(frames_to_finish(dialogue) < 70);
    CHECK(dialogue.letters_written() > 530);
    CHECK(nearest(dialogue.word_bounds()).bottom < 121);

    // Some letters are in flight, and others are still leaving, as each of these comes.
    for (const int milliseconds : {100, 100, 20, 50, 100, 100, 100}) {
        dialogue.set_text(milliseconds == 100 ? speech : long_speech);
        dialogue.update(sf::milliseconds(milliseconds));
    }
    dialogue.set_text("");
    CHECK(frames_to_finish(dialogue) < 40);
    CHECK(dialogue.effect().counts().word == 0);
    CHECK(ink_after(dialogue, 0).empty());
}
