#include "export/png.hpp"
#include "platform/atomic_file.hpp"
#include "support/effects.hpp"
#include "support/failures.hpp"
#include "support/player_window.hpp"
#include "support/screen.hpp"

#include <csignal>
#include <thread>

using namespace test;
using namespace std::chrono_literals;

namespace {

constexpr Rect whole_screen{0, 0, 1600, 1000};
constexpr Colour ground{0, 0, 128};
const Words standing{"HELLO",    "--formed-hold", "3600",     "--background", "navy",
                     "--colour", "white",         "--preset", "classic"};

void run(const Words& command) {
    const Outcome outcome = Process{command}.wait();
    CAPTURE(command, outcome.errors);
    REQUIRE(outcome.status == 0);
}

/// Whether an area of the screen has the background all round its edge, and sand inside.
bool is_filled(Rect area) {
    const Image shot = screenshot_of_screen();
    int sand = 0;
    bool framed = true;
    for_each_point(area, [&](Point pixel) {
        sand += shot[pixel].r > 200 ? 1 : 0;
        framed &= shot[pixel] == ground || contains(grown(area, -2), pixel);
    });
    return framed && sand > 500;
}

void check_ends_cleanly(Process& process) {
    REQUIRE(eventually([&] { return !process.running(); }));
    CHECK(process.wait().status == 0);
    CHECK(process.wait().errors.empty());
}

}  // namespace

TEST_CASE("The screensaver fits each monitor, follows a change of them, and ends on SIGTERM") {
    Process saver{player_command(Words{"saver"} + standing)};
    REQUIRE(eventually([] { return is_filled(whole_screen); }));
    run({"xrandr", "--setmonitor", "wide", "1100/300x620/170+0+0", "screen"});
    run({"xrandr", "--setmonitor", "tall", "500/140x900/250+1100+100", "none"});
    CHECK(eventually([] { return is_filled({0, 0, 1100, 620}) && is_filled({1100, 100, 1600, 1000}); }));
    ::kill(saver.id(), SIGTERM);
    check_ends_cleanly(saver);
    run({"xrandr", "--delmonitor", "wide", "--delmonitor", "tall"});
}

TEST_CASE("A key, a click or a real move ends the screensaver; a tremble or a loss of focus does not") {
    const Words stir = GENERATE(Words{"key", "shift"}, Words{"click", "1"}, Words{"mousemove_relative", "40", "0"});
    const HostWindow other{{0, 0, 50, 50}};
    run({"xdotool", "mousemove", "800", "900"});
    Process saver{player_command(Words{"saver"} + standing)};
    REQUIRE(eventually([] { return is_filled(whole_screen); }));
    std::this_thread::sleep_for(1100ms);
    run({"xdotool", "windowfocus", other.id(), "mousemove_relative", "2", "1", "sleep", "0.3"});
    REQUIRE(saver.running());
    run(Words{"xdotool"} + stir);
    check_ends_cleanly(saver);
}

TEST_CASE("As a hack it draws in the window that it is given, follows its size, and ends with it", "[threads]") {
    const Folder folder;
    std::filesystem::create_symlink(player_command({}).front(), folder / "sandglyph-saver");
    std::optional<HostWindow> host{std::in_place, Rect{100, 100, 500, 400}};
    const Words hack{folder / "sandglyph-saver", "-root"};
    const Words by_environment = Words{"env", "XSCREENSAVER_WINDOW=" + host->id()} + hack;
    Process saver{(GENERATE(true, false) ? by_environment : hack + Words{"--window-id", host->id()}) + standing};
    REQUIRE(eventually([] { return is_filled({100, 100, 500, 400}); }));
    CHECK(screenshot_of_screen()[{50, 50}] != ground);
    run({"xdotool", "windowsize", host->id(), "300", "600", "key", "a"});
    CHECK(eventually([] { return is_filled({100, 100, 400, 700}); }));
    run({"xdotool", "windowunmap", "--sync", host->id(), "windowmap", "--sync", host->id()});
    CHECK(eventually([] { return is_filled({100, 100, 400, 700}); }));
    host.reset();
    check_ends_cleanly(saver);
    check_failure(run_player({"saver", "--window-id", "0x7ffffff"}), "no window with the id");
}

TEST_CASE("A hack that cannot use its settings shows the default word, and tells only its standard error why") {
    const HostWindow host{{0, 0, 600, 400}};
    const auto bright_pixels = [&] {
        const Image shot = screenshot_of(std::stoul(host.id(), nullptr, 0));
        return std::ranges::count_if(shot.values(), [](Colour pixel) { return pixel.r > 150; });
    };
    const auto watch = [&](const Words& flags, const std::function<bool()>& condition) {
        REQUIRE(eventually([&] { return bright_pixels() == 0; }));
        Process saver{Words{"env", "HOME=/nowhere"} +
                      player_command(Words{"saver", "--root", "--window-id", host.id()} + flags)};
        CHECK(eventually(condition));
        ::kill(saver.id(), SIGTERM);
        std::string errors = saver.wait().errors;
        run({"xdotool", "windowunmap", "--sync", host.id(), "windowmap", "--sync", host.id()});
        return errors;
    };
    std::ptrdiff_t word = 0;
    watch({"--formed-hold", "600"}, [&] {
        word = bright_pixels();
        return word > 2000 && word == bright_pixels();
    });
    // This word stands only for a part of each loop.
    const auto shows_the_word = [&] { return 10 * std::abs(bright_pixels() - word) < word; };
    CHECK(mentions(watch({"--logo", "~/gone.svg"}, shows_the_word), "'/nowhere/gone.svg': cannot be read"));
}

TEST_CASE("Photographs that are added to a folder are shown, and it outlasts the removal of them all") {
    const Folder folder;
    const std::array colours{Colour{200, 30, 90}, Colour{30, 160, 220}, Colour{20, 200, 40}};
    const auto add = [&](std::size_t i) {
        player::write_file(folder / (std::to_string(i) + ".png"),
                           player::encode_png(app::Image{{30, 20}, colours.at(i)}));
    };
    const HostWindow host{{0, 0, 320, 180}};
    const auto shows = [&](std::size_t i) {
        return std::ranges::count(screenshot_of(std::stoul(host.id(), nullptr, 16)).values(), colours.at(i)) > 10'000;
    };
    add(0);
    Process saver{player_command({"saver", folder / "", "--preset", "classic", "--window-id", host.id(), "--hold",
                                  "0.7", "--flight-time", "0.3", "--release-time", "0.2"})};
    REQUIRE(eventually([&] { return shows(0); }));
    add(1);
    REQUIRE(eventually([&] { return shows(1); }));
    for (const char* name : {"0.png", "1.png"}) std::filesystem::remove(folder / name);
    REQUIRE(eventually([&] { return !shows(0) && !shows(1); }));
    add(2);
    CHECK(eventually([&] { return shows(2); }));
    ::kill(saver.id(), SIGTERM);
    CHECK(saver.wait().status == 0);
}

TEST_CASE("--root draws on the desktop") {
    const Process saver{player_command(Words{"saver", "--root"} + standing)};
    CHECK(eventually([] { return is_filled(whole_screen); }));
    run({"xrefresh"});
    CHECK(eventually([] { return is_filled(whole_screen); }));
}

TEST_CASE("A window follows a watched file") {
    const Folder data;
    player::write_file(data / "live.txt", "");
    PlayerWindow window{{"--watch", data / "live.txt", "--size", "640x360", "--background", "navy"}, data};
    const auto shows_text = [&] {
        const Image shot = window.screenshot();
        return !shot.bounds().empty() && std::ranges::count(shot.row(122, 0, 640), ground) < 500;
    };
    player::write_file(data / "live.txt", "LIVE\n");
    CHECK(eventually(shows_text));
    player::write_file(data / "live.txt", "");
    CHECK(eventually([&] { return !shows_text(); }));
    CHECK(window.quit().status == 0);
}

TEST_CASE("An intro ends by itself, or at a key") {
    const Folder data;
    PlayerWindow brief{{"--once", "--mode", "reveal", "--duration", "1", "--size", "320x180"}, data};
    check_ends_cleanly(brief.process());
    PlayerWindow endless{{"--once", "--duration", "3600", "--size", "320x180"}, data};
    endless.press({"space"});
    check_ends_cleanly(endless.process());
}

TEST_CASE("The screensaver's sand lies over a picture") {
    const Folder folder;
    run({"convert", "-size", "40x90", "xc:navy", folder / "photo.png"});
    const Process saver{player_command({"saver", "HELLO", "--colour", "white", "--backdrop", folder / "photo.png"})};
    CHECK(eventually([] { return is_filled(whole_screen); }));
}

TEST_CASE("A folder or a list of photographs is shown large and exact, with a clock, and a broken one is passed over") {
    const Folder folder;
    std::filesystem::create_directories(folder / "2019");
    const std::array colours{Colour{200, 30, 90}, Colour{30, 160, 220}};
    player::write_file(folder / "a.png", player::encode_png(app::Image{{30, 20}, colours[0]}));
    player::write_file(folder / "2019/b.PNG", player::encode_png(app::Image{{20, 20}, colours[1]}));
    player::write_file(folder / "broken.jpg", "no picture");
    player::write_file(folder / "notes.txt", "no slide");
    const Words photos = GENERATE(false, true)
                             ? Words{folder / ""}
                             : Words{folder / "2019", folder / "a.png", folder / "broken.jpg", folder / "notes.txt"};
    const HostWindow host{{0, 0, 480, 270}};
    Process saver{player_command(Words{"saver", "--clock", "--colour", "white", "--preset", "classic", "--window-id",
                                       host.id(), "--hold", "1", "--flight-time", "0.3"} +
                                 photos)};
    for (const Colour colour : {colours[0], colours[1], colours[0]}) {
        CHECK(eventually([&] {
            const Image shot = screenshot_of(std::stoul(host.id(), nullptr, 16));
            return std::ranges::count(shot.values(), colour) > 39'000 &&
                   std::ranges::count(shot.values().subspan(offset_in(shot.bounds(), {0, 232})),
                                      Colour{255, 255, 255}) > 100;
        }));
    }
    ::kill(saver.id(), SIGTERM);
    CHECK(saver.wait().status == 0);
    CHECK(std::ranges::count(saver.wait().errors, '\n') <= 1);
}
