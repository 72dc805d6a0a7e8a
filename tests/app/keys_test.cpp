#include "app/panels/keys.hpp"
#include "support/catch.hpp"

#include <fstream>
#include <set>
#include <sstream>

using namespace test;
using namespace sandglyph;
using namespace app;

namespace {

/// Both screens, in a front end that notes which of its own actions were asked for.
struct KeysFixture {
    KeysFixture() {
        sandbox.restore(Scene{{60, 40}});
        sandbox.frame({0, 0, 600, 400});
    }

    KeyAction noting(const std::string& name) {
        return [this, name] { asked += name; };
    }
    KeyTable sandbox_table() { return sandbox_keys(sandbox, cursor, 0, actions); }
    bool press(const KeyPress& key) { return press_key(sandbox_table(), key); }

    std::string asked;
    FrontEndActions actions{.save = noting("save"),
                            .open = noting("open"),
                            .tune = noting("tune"),
                            .export_film = noting("export"),
                            .back_out = noting("back"),
                            .switch_screen = noting("switch"),
                            .full_screen = noting("full"),
                            .help = noting("help"),
                            .quit = noting("quit")};
    SandboxModel sandbox{true};
    GridCursor cursor{sandbox};
    WordModel word{{.slides = {{"I"}}}, {160, 90}, /*starts_paused=*/false, {}};
};

void check_manual_has(const std::string& page, const KeyTable& keys) {
    std::string table = "\n| Key | Does |\n|---|---|\n";
    for (const KeyRow& row : keys) table += "| " + row.label + " | " + row.help + " |\n";
    std::ostringstream text;
    text << std::ifstream{PROJECT_FOLDER "/docs/" + page}.rdbuf();
    INFO(page << " should have this table:" << table);
    CHECK(mentions(text.str(), table + "\n"));
}

}  // namespace

TEST_CASE("The manual's tables of keys are those that the player dispatches") {
    KeysFixture fixture;
    check_manual_has("sandbox.md", fixture.sandbox_table());
    check_manual_has("command-line.md", word_keys(fixture.word, fixture.actions));
}

TEST_CASE("No key is bound twice on a screen") {
    KeysFixture fixture;
    fixture.actions.speak = fixture.noting("speak");
    for (const KeyTable& table : {fixture.sandbox_table(), word_keys(fixture.word, fixture.actions)}) {
        std::set<std::string> keys;
        for (const KeyRow& row : table) {
            for (const KeyBinding& binding : row.bindings) CHECK(keys.insert(binding.key).second);
        }
    }
}

TEST_CASE("Control makes another key, and Shift does so only where it has a binding") {
    KeysFixture fixture;
    const ToolChoice& choice = fixture.sandbox.toolbox.choice();
    CHECK(fixture.press({.name = "S", .control = true}));
    CHECK(choice.tool == Tool::brush);
    CHECK(fixture.asked == "save");
    CHECK_FALSE(fixture.press({.name = "L", .control = true}));
    CHECK(fixture.press({.name = "L", .shift = true}));
    CHECK(choice.tool == Tool::line);
    CHECK(fixture.press({.name = "3", .shift = true}));
    CHECK(choice.brush.material == Material::wall);
    fixture.press({.name = "Left", .shift = true});
    fixture.press({"Up"});
    CHECK(fixture.cursor.cell() == Voxel{20, 19, 0});
}

TEST_CASE("A held key repeats a step, but neither a toggle nor the answer to a question") {
    KeysFixture fixture;
    for (const char* name : {"N", "N", "P", "Q"}) CHECK(fixture.press({.name = name, .repeat = true}));
    CHECK(fixture.sandbox.editor.scene().step_number() == 2);
    CHECK_FALSE(fixture.sandbox.editor.running());
    CHECK(fixture.asked.empty());
}

TEST_CASE("Esc ends a stroke, and only otherwise backs out") {
    KeysFixture fixture;
    fixture.press({"Space"});
    fixture.press({"Esc"});
    CHECK(fixture.asked.empty());
    fixture.press({"Esc"});
    CHECK(fixture.asked == "back");
}

TEST_CASE("An action that a front end lacks has no key and no help") {
    KeysFixture fixture;
    fixture.actions.quit = {};
    CHECK_FALSE(fixture.press({"Q"}));
    CHECK(std::ranges::count(fixture.sandbox_table(), "Quit", &KeyRow::help) == 0);
}
