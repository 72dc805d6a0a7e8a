#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/player_window.hpp"

#include <sandglyph/scene_json.hpp>

#include <array>
#include <thread>

using namespace test;

namespace {

template <typename Choices>
std::string one_of(Dice& dice, const Choices& choices) {
    return choices[static_cast<std::size_t>(dice.between(0, static_cast<int>(choices.size()) - 1))];
}

/// Makes one random xdotool command. No key quits, opens a new window or can type a path to elsewhere.
Words any_event(Dice& dice, sandglyph::Size window) {
    static const Words keys{"Tab",    "Tab",       "Tab",    "shift+Tab", "Return",     "space",  "Left",
                            "Right",  "Up",        "Down",   "ctrl+Left", "shift+Down", "Prior",  "Next",
                            "Delete", "BackSpace", "ctrl+z", "ctrl+y",    "ctrl+s",     "ctrl+o", "bracketleft",
                            "plus",   "minus",     "comma",  "F1",        "End",        "Home",   "bracketright"};
    static const std::string letters = "0123456789bdeglmnoprstvw";
    static const Words buttons{"1", "1", "1", "1", "2", "3"};
    const auto number = [&](int min, int max) { return std::to_string(dice.between(min, max)); };
    const int panel = std::max(0, window.width - 330);
    const Words anywhere{"mousemove", number(0, window.width), number(0, window.height)};
    const Words on_panel{"mousemove", number(panel, window.width), number(0, window.height)};
    const Words on_tabs{"mousemove", number(panel, window.width), number(10, 80)};
    const Words click{"mousedown", "1", "mouseup", "1"};
    const int kind = dice.between(0, 99);
    if (kind < 30) return on_panel + click;
    if (kind < 36) return on_tabs + click;
    if (kind < 50) return anywhere + Words{"mousedown", one_of(dice, buttons)};
    if (kind < 64) return anywhere + Words{"mouseup", one_of(dice, buttons)};
    if (kind < 68) return anywhere + Words{"click", "--delay", "0", number(4, 5)};
    const std::string key =
        kind < 84 ? one_of(dice, keys) : letters.substr(static_cast<std::size_t>(dice.between(0, 23)), 1);
    return {"key", "--delay", "0", key, "sleep", "0.005"};
}

void play_at_random(int seed, int bursts) {
    const std::array<Words, 4> starts{{{"sandbox", PROJECT_FOLDER "/demos/scenes/volcano.json"},
                                       {"--tune", "ONE", "TWO"},
                                       {"sandbox", PROJECT_FOLDER "/demos/scenes/word_box.json"},
                                       {"sandbox"}}};
    CAPTURE(seed);
    Dice dice{seed};
    const Folder data;
    // The working folder is so deep that no run of clicks in a list of files climbs out.
    std::filesystem::path working_folder = data / "";
    for (int depth = 0; depth < 100; ++depth) create_directory(working_folder /= "a");
    PlayerWindow window{starts.at(static_cast<std::size_t>(seed) % starts.size()) + Words{"--ui-scale", "1"}, data,
                        working_folder};
    for (int burst = 0; burst < bursts; ++burst) {
        const sandglyph::Size size = dice.chance(20) ? sandglyph::Size{dice.between(1, 400), dice.between(1, 300)}
                                                     : sandglyph::Size{dice.between(700, 1300), dice.between(500, 800)};
        window.resize(size);
        Words events;
        for (int event = 0; event < 50; ++event) events = events + any_event(dice, size);
        window.send(events + Words{"mouseup", "1", "mouseup", "2", "mouseup", "3", "sleep", "0.1"});
    }
    for (int tries = 0; tries < 200 && window.process().running(); ++tries)
        Process{{"xdotool", "key", "Escape", "q", "sleep", "0.6"}}.wait();
    REQUIRE_FALSE(window.process().running());
    const Outcome outcome = window.process().wait();
    INFO(outcome.errors);
    CHECK(outcome.errors.empty());
    CHECK(outcome.status == 0);
    if (const std::string kept = data / "sandglyph/working.json"; std::filesystem::exists(kept))
        CHECK_NOTHROW(sandglyph::scene_from_json(read_text(kept)));
}

}  // namespace

TEST_CASE("Random clicks, keys and sizes leave the player able to quit, with a scene that opens") {
    play_at_random(GENERATE(0, 1, 2), 4);
}

TEST_CASE("The same at length, for `./dev fuzz window`", "[.long]") {
    play_at_random(GENERATE(range(3, 23)), 20);
}
