#include "app/options/settings.hpp"
#include "cli/word_flags.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"
#include "storage/settings_file.hpp"
#include "support/failures.hpp"
#include "ui/window/wide_characters.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

using namespace test;
using namespace sandglyph;
using player::write_file;

namespace {

const std::string disc =
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>)";

std::string sheet(const Words& arguments) {
    const Outcome outcome = run_player(Words{"render", "--size", "96x54", "--sheet", "-o", "-"} + arguments);
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
    return outcome.output;
}

}  // namespace

TEST_CASE("Several texts play in turn, and the timeline says which") {
    std::istringstream lines{run_player({"timeline", "I", "WIDE", "--size", "160x90", "--fps", "5"}).output};
    std::vector<int> grains;
    for (std::string line; std::getline(lines, line);) {
        const auto frame = nlohmann::json::parse(line);
        if (frame["phase"] == "formed" && frame["slide"] == grains.size()) grains.push_back(frame["word"]);
    }
    REQUIRE(grains.size() == 2);
    CHECK(grains[1] > 3 * grains[0]);
}

TEST_CASE("A text file is one text a line, as people save it") {
    const Folder folder;
    write_file(folder / "words.txt",
               GENERATE("ONE\nTWO É", "\xef\xbb\xbfONE\r\n\r\n  TWO É \r\n", "ONE\rTWO\tÉ\r\u00a0\r"));
    CHECK((sheet({"--text-file", folder / "words.txt", "SIX"}) == sheet({"ONE", "TWO É", "SIX"})));
}

TEST_CASE("A text file may be in UTF-16, as Notepad and PowerShell write it") {
    const Folder folder;
    write_file(folder / "words.txt", std::string{"\xff\xfeO\0\r\0\n\0\xc9\0\r\0\n\0", 14});
    CHECK((sheet({"--text-file", folder / "words.txt"}) == sheet({"O", "É"})));
}

TEST_CASE("A text file that cannot be used says why") {
    const Folder folder;
    const auto refused = [&](const std::string& bytes, const std::string& cause) {
        write_file(folder / "words.txt", bytes);
        check_failure(run_player({"timeline", "--text-file", folder / "words.txt"}), "words.txt': " + cause);
    };
    refused(" \n\n", "the file has no text");
    refused("ONE\r\ncaf\xe9", "line 2: the text is not valid UTF-8 at byte 4: save it as UTF-8");
    refused("{\\rtf1\\ansi Hello}", "it is rich text (RTF), not plain text: save its words as plain text");
    refused({"PK\3\4\24\0", 6}, "it is a document such as Word's");
    refused("%PDF-1.4\n", "it is a PDF");
    refused("\xef\xbb\xbf<!DOCTYPE HTML>\n<p>Hello", "it is a web page");
    refused({"O\0N\0", 4}, "not text in UTF-8");
    std::string many;
    for (int line = 0; line <= 1000; ++line) many += "A\n";
    refused(many, "the sequence is past the limit of 1000");
}

TEST_CASE("Saved settings give the film that the flags do, from any folder, and flags override them") {
    const Folder folder;
    player::make_folder(folder / "kit/art");
    write_file(folder / "kit/art/disc.svg", disc);
    Settings settings = default_settings();
    change_preset(settings, Preset::snow);
    settings.slides = {{"A"}, {"Disc", folder / "kit/art/disc.svg"}, {"B"}, {"", folder / "kit/art/disc.svg"}};
    settings.options.gravity = 2000;
    player::save_settings(folder / "kit/show.json", settings);
    std::filesystem::rename(folder / "kit", folder / "moved");

    const Words config{"--config", folder / "moved/show.json"};
    const std::string logo = folder / "moved/art/disc.svg";
    const Words slides{"A", "--logo", logo, "--caption", "Disc", "B", "--logo=" + logo};
    CHECK((sheet(config) == sheet(slides + Words{"--preset", "snow", "--gravity", "2000"})));
    CHECK((sheet(config + Words{"--gravity", "900", "Z"}) == sheet({"Z", "--preset", "snow", "--gravity", "900"})));
    CHECK((sheet(Words{"--preset", "pixels"} + config) ==
           sheet(slides + Words{"--preset", "pixels", "--gravity", "2000"})));
}

TEST_CASE("The player has a thread for each core unless it is told otherwise, and does not save that number") {
    const Folder folder;
    const auto threads_with = [](const Words& flags) {
        player::Arguments arguments{"", ""};
        player::add_word_flags(arguments);
        REQUIRE(arguments.parse(flags));
        return player::read_word_flags(arguments).settings.options.threads;
    };
    const int cores = std::min(8, std::stoi(Process{{"nproc"}}.wait().output));
    CHECK(threads_with({"--preset", "snow"}) == cores);
    CHECK(threads_with({"--threads", "1"}) == 1);
    player::save_settings(folder / "saved.json", player::starting_settings());
    CHECK_FALSE(mentions(read_text(folder / "saved.json"), "threads"));
    CHECK(threads_with({"--config", folder / "saved.json"}) == cores);
    write_file(folder / "one.json", R"({"format": "sandglyph-settings", "version": 1, "threads": 1})");
    CHECK(threads_with({"--config", folder / "one.json"}) == 1);
    player::save_settings(folder / "saved.json", player::load_settings(folder / "one.json"));
    CHECK(threads_with({"--config", folder / "saved.json"}) == 1);
}

TEST_CASE("All that flags say of a film is saved, and the file renders the same film") {
    const Folder folder;
    const Words flags{"--countdown", "2", "GO", "--size", "96x54", "--fps", "2", "--reduced-motion", "--colour", "red"};
    player::Arguments arguments{"", ""};
    player::add_word_flags(arguments);
    player::add_key_flags(arguments, {"countdown"});
    REQUIRE(arguments.parse(flags));
    player::save_settings(folder / "a.json", player::read_word_flags(arguments).settings);
    const Words from_file{"render", "--config", folder / "a.json", "-o", "-"};
    const std::string frames = run_player(from_file).output;
    CHECK(frames.size() == std::size_t{4} * 96 * 54 * 2 * 5);
    CHECK((frames == run_player(Words{"render", "-o", "-"} + flags).output));
    check_failure(run_player(from_file + Words{"--piled-hold", "7"}), "--piled-hold has no effect on a clock");
    CHECK(std::ranges::count(run_player(Words{"timeline"} + flags).output, '\n') == 10);
}

TEST_CASE("A settings file has a background unless it says otherwise") {
    const Folder folder;
    const std::string start = R"({"format": "sandglyph-settings", "version": 1)";
    write_file(folder / "a.json", start + "}");
    CHECK((sheet({"--config", folder / "a.json"}) == sheet({"--preset", "dune"})));
    write_file(folder / "a.json", start + R"(, "draw_background": false})");
    CHECK((sheet({"--config", folder / "a.json"}) == sheet({"--preset", "dune", "--background", "transparent"})));
}

TEST_CASE("With no preset or settings named, the player plays sandstone, and its hold glints") {
    const Folder folder;
    write_file(folder / "a.json", R"({"format": "sandglyph-settings", "version": 2, "preset": "sandstone"})");
    CHECK((sheet({}) == sheet({"--preset", "sandstone"})));
    CHECK((sheet({}) == sheet({"--config", folder / "a.json"})));
    CHECK((sheet({}) != sheet({"--glints", "0"})));
    CHECK((sheet({"--preset", "dune"}) == sheet({"--preset", "dune", "--glints", "0"})));
}

TEST_CASE("A warning is one line, and the picture is still made") {
    const Outcome outcome = run_player({"render", "A\u0378", "B\u0378", "--size", "96x54", "--at", "0", "-o", "-"});
    CHECK(outcome.status == 0);
    CHECK(outcome.errors == "sandglyph: warning: no font has '\u0378' (U+0378)\n");
}

TEST_CASE("Emoji pass through a field of 16-bit characters whole") {
    const std::string text = "aé字 👩‍🚀 \ue000 𠀋";
    CHECK(player::from_16_bit(player::to_16_bit(text)) == text);
    CHECK(std::ranges::none_of(player::to_16_bit(text), [](unsigned char byte) { return byte >= 0xf0; }));
}
