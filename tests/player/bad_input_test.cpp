#include "platform/atomic_file.hpp"
#include "support/failures.hpp"

using namespace test;

TEST_CASE("Every command names bad input in one line, and leaves no file") {
    const Folder folder;
    const std::vector<std::pair<Words, std::string>> cases{
        {{""}, "text is empty"},
        {{" \t "}, "text is blank"},
        {{"\xff"}, "UTF-8"},
        {{std::string(10'001, 'a')}, "10000 characters"},
        {{"--font", PROJECT_FOLDER "/LICENSE"}, "LICENSE' is not a font"},
        {{"--font", "two\nlines.ttf"}, "No such file"},
        {{"--size", "0x100"}, "--size: the size 0x100 is empty"},
        {{"--size", "16385x10"}, "--size: the size 16385x10 is past the limit"},
        {{"--size", "16384x16384"}, "33554432 pixels"},
        {{"--size", "99999999999x1"}, "--size: '99999999999' is out of range"},
        {{"--size", "big"}, "--size: 'big' is not a size"},
        {{"--grain", "0"}, "--grain: 0 is out of range (1 to 256)"},
        {{"--grain", "1.5"}, "--grain: '1.5' is not a whole number"},
        {{"--text-size", "12pt"}, "--text-size: '12pt' is not a number"},
        {{"--gravity", "nan"}, "--gravity: nan is out of range"},
        {{"--fps", "0"}, "--fps: 0 is out of range"},
        {{"--seed", "-1"}, "--seed: '-1' is out of range"},
        {{"--preset", "beach"}, "--preset: 'beach' is not one of dune|classic"},
        {{"--background", "#12"}, "--background: '#12' is not a colour"},
        {{"--shape", "round"}, "unknown option --shape (see --help"},
        {{"--gravty=3"}, "unknown option --gravty=3 (did you mean --gravity?)"},
        {{"A", "\u200b"}, "text 2: the text is blank"},
        {{"--logo", "a.png", "--caption", "A", "--caption", "B"}, "'B' is a second one"},
        {{"--logo", "missing.png"}, "'missing.png': cannot be read: No such file"},
        {{"--text-file", "missing.txt"}, "'missing.txt': cannot be read"},
        {{"--config", PROJECT_FOLDER "/demos/scenes/welcome.json"}, "is not \"sandglyph-settings\""},
        {{"--grain"}, "--grain"},
    };
    for (const Words& command :
         {Words{"play"}, Words{"saver"}, Words{"timeline"}, Words{"render", "-o", folder / "out.png"}}) {
        for (const auto& [arguments, cause] : cases) check_failure(run_player(command + arguments), cause);
    }
    CHECK(folder.files().empty());
}

TEST_CASE("With no display, the player says so") {
    check_failure(run_player({"HELLO"}), "no display: DISPLAY is not set");
    check_failure(Process{Words{"env", "DISPLAY=nonsense"} + player_command({})}.wait(), "'nonsense' cannot be opened");
}

TEST_CASE("render names what is wrong with its own flags") {
    const Folder folder;
    const Words render{"render", "--size", "64x64"};
    check_failure(run_player(render), "needs -o");
    check_failure(run_player(render + Words{"-o", folder / "a.jpg"}), "a.jpg' has no known format");
    check_failure(run_player(render + Words{"-o", folder / "missing/a.png"}), "a.png' cannot be written: No such file");
    check_failure(run_player(render + Words{"-o", "-", "--at", "soon"}), "--at: 'soon'");
    check_failure(run_player(render + Words{"-o", "-", "--at", "-1"}), "--at: -1 is out of range");
    check_failure(run_player(render + Words{"-o", "-", "--at", "1", "--sheet"}), "cannot be used together");
    check_failure(run_player(render + Words{"-o", "-", "--at", "falling", "--mode", "reveal"}),
                  "not a phase of this --mode");
}

TEST_CASE("A write that fails half way leaves the old file, and nothing else") {
    const Folder folder;
    player::write_file(folder / "a.png", "old");
    check_failure(Process{Words{"prlimit", "--fsize=4096"} + player_command({"render", "-o", folder / "a.png"})}.wait(),
                  "File too large");
    CHECK(read_text(folder / "a.png") == "old");
    CHECK(folder.files() == Words{"a.png"});
}

TEST_CASE("render refuses to write over one of its inputs, by any name") {
    const Folder folder;
    const std::string logo = folder / "f-002.png";
    REQUIRE(run_player({"render", "--size", "64x36", "-o", logo}).status == 0);
    const std::string before = read_text(logo);
    std::filesystem::create_symlink(logo, folder / "link.png");
    for (const char* name : {"f-002.png", "./f-002.png", "link.png", "f-%03d.png"})
        check_failure(run_player({"render", "--logo", logo, "-o", folder / name}), "would replace the input");
    CHECK(read_text(logo) == before);
}

TEST_CASE("A tilde is the home folder in every flag that takes a path") {
    const Folder home;
    const auto run_at_home = [&](const Words& arguments) {
        return Process{Words{"env", "HOME=" + home / ""} + player_command(arguments)}.wait();
    };
    const Words still{"render", "--size=160x90", "--output=~/still.png"};
    REQUIRE(run_at_home(still + Words{"HI"}).status == 0);
    CHECK(std::filesystem::exists(home / "still.png"));
    const std::string flag =
        GENERATE("--backdrop", "--sound", "--font", "--logo", "--config", "--text-file", "--scene");
    check_failure(run_at_home({"render", "--size=160x90", "-o", home / "film.mp4", flag + "=~/absent.x"}),
                  home / "absent.x");
}
