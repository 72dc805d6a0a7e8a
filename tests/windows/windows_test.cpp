#include "platform/atomic_file.hpp"
#include "storage/settings_file.hpp"
#include "support/player_window.hpp"
#include "support/scene_files.hpp"
#include "support/screen.hpp"
#include "support/text_search.hpp"
#include "windows/unpacked_zip.hpp"

#include <thread>

using namespace test;
using namespace std::chrono_literals;

namespace {

constexpr Rect whole_screen{0, 0, 1600, 1000};
constexpr Colour navy{0, 0, 128};

/// Returns the player's folder in the user's application data, which it empties.
std::filesystem::path emptied_data_folder() {
    for (const auto& user : std::filesystem::directory_iterator{wine_prefix() / "drive_c/users"}) {
        if (user.path().filename() == "Public") continue;
        std::filesystem::path folder = user.path() / "AppData/Roaming/Sandglyph";
        remove_all(folder);
        return folder;
    }
    throw std::runtime_error{"Wine has no user"};
}

/// Has the screensaver show a white word that stands on navy.
std::filesystem::path choose_standing_word() {
    std::filesystem::path data = emptied_data_folder();
    create_directories(data);
    player::write_file(data / "screensaver.json", R"({"format": "sandglyph-settings", "version": 1, "preset": "classic",
        "slides": ["HELLO"], "formed_hold": 3600, "top_colour": "white", "bottom_colour": "white", "glow": 0,
        "draw_background": true, "background_top": "navy", "background_bottom": "navy"})");
    return data;
}

/// Whether an area of the screen has the background all round its edge, and sand inside.
bool shows_word(Rect area) {
    const Image shot = screenshot_of_screen();
    int sand = 0;
    bool framed = true;
    detail::for_each_point(area, [&](Point pixel) {
        sand += shot[pixel].r > 200 ? 1 : 0;
        framed &= shot[pixel] == navy || detail::contains(detail::grown(area, -2), pixel);
    });
    return framed && sand > 300;
}

void check_ends(Process& process) {
    REQUIRE(eventually([&] { return !process.running(); }));
    CAPTURE(process.wait().errors);
    CHECK(process.wait().status == 0);
}

/// A screensaver ignores the keys at first.
void press_until_it_ends(Process& process, const std::string& key) {
    CHECK(eventually([&] { return Process{{"xdotool", "key", key}}.wait().status == 0 && !process.running(); }));
}

/// Wine reads the monitors and their density as it starts.
void restart_wine() {
    run_to_success({"wineserver", "--kill"});
    run_to_success({"wineserver", "--wait"});
    run_to_success({"wineserver", "--persistent"});
    run_to_success({"wineboot"});
}

void set_in_registry(const std::string& key, const std::string& name, const std::string& type,
                     const std::string& value) {
    run_to_success({"wine", "reg", "add", "HKCU\\" + key, "/v", name, "/t", type, "/d", value, "/f"});
}

/// The processor time that a process has used, in hundredths of a second.
long busy_time(const Process& process) {
    std::istringstream status{read_text("/proc/" + std::to_string(process.id()) + "/stat")};
    std::string skipped;
    for (int field = 1; field < 14; ++field) status >> skipped;
    long user = 0;
    long system = 0;
    status >> user >> system;
    return user + system;
}

}  // namespace

TEST_CASE("The window shows the word, takes a dropped file, and keeps the sandbox's scene in the application data") {
    const std::filesystem::path data = emptied_data_folder();
    const Folder folder;
    PlayerWindow window{windows_command({"HELLO", "--background", "navy", "--formed-hold", "3600"})};
    const auto shows = [&](Point at, auto is_wanted) {
        return eventually([&] {
            const Image shot = window.screenshot();
            return detail::contains(shot.bounds(), at) && is_wanted(shot[at]);
        });
    };
    REQUIRE(shows({20, 300}, [](Colour pixel) { return pixel == navy; }));
    window.press({"t"});
    CHECK(shows({1270, 500}, [](Colour pixel) { return pixel != navy; }));

    player::save_scene(folder / "сцена.json", Scene{{33, 22}});
    REQUIRE(window.drop({"file://" + folder / "%D1%81%D1%86%D0%B5%D0%BD%D0%B0.json"}, false));
    REQUIRE(shows({20, 300}, [](Colour pixel) { return pixel != navy; }));
    window.drag({400, 300}, {500, 300});
    const auto is_painted = [&] {
        if (!exists(data / "working.json")) return false;
        const Scene scene = player::load_scene(data / "working.json");
        return scene.size() == Size{33, 22} && scene.count(Material::sand) > 0;
    };
    CHECK(eventually(is_painted));
    const Outcome outcome = window.quit();
    CHECK(outcome.status == 0);
    CHECK(is_painted());
}

TEST_CASE("The screensaver's Settings keep what is chosen, even after settings that cannot be shown") {
    const std::filesystem::path data = emptied_data_folder();
    create_directories(data);
    const std::string broken = R"({"format": "sandglyph-settings", "version": 1, "slides": [{"logo": "gone.png"}]})";
    player::write_file(data / "screensaver.json", broken);
    PlayerWindow window{windows_command(GENERATE(Words{}, Words{"/C:65552"}), "sandglyph.scr")};
    window.click_on("Text");
    CHECK(read_text(data / "screensaver.old.json") == broken);
    window.send({"key", "ctrl+a", "type", "back soon"});
    window.click_on("Saver tab");
    window.click_on("Show the time");
    CHECK(eventually([&] { return read_text(data / "screensaver-flags.txt") == "--clock\n"; }));
    CHECK(window.quit().status == 0);
    CHECK(player::load_settings(data / "screensaver.json").slides.at(0).text == "back soon");
}

TEST_CASE("A folder of photographs may be on a server and have a long path, and what is hidden in it is left out") {
    const std::filesystem::path data = emptied_data_folder();
    const Folder folder;
    const std::filesystem::path deep =
        std::filesystem::path{folder / "写真"} / std::string(200, 'a') / std::string(90, 'b');
    create_directories(deep);
    run_to_success({"convert", "-size", "300x200", "xc:red", deep / "red.png"});
    run_to_success({"convert", "-size", "300x200", "xc:lime", folder / "hidden.png"});
    run_to_success({"wine", "attrib", "+h", on_drive_z(folder / "hidden.png")});
    create_directories(wine_prefix() / "dosdevices/unc/nas");
    create_directory_symlink(folder / "", wine_prefix() / "dosdevices/unc/nas/photos");
    const auto shows_red = [](const Image& shot, Point at) { return shot[at] == Colour{255, 0, 0}; };

    PlayerWindow window{windows_command({"/c"}, "sandglyph.scr")};
    for (const char* control : {"Saver tab", "Show a folder of photographs…", "The path of a file"})
        window.click_on(control);
    window.send({"key", "ctrl+a", "type", "//nas/photos/"});
    window.click_on("Use this folder");
    CHECK(eventually([&] { return shows_red(window.screenshot(), {465, 300}); }));
    window.quit();
    CHECK(mentions(read_text(data / "screensaver.json"), R"("//nas)"));

    Process saver{windows_command({"/s"}, "sandglyph.scr")};
    CHECK(eventually([&] { return shows_red(screenshot_of_screen(), {800, 450}); }));
    press_until_it_ends(saver, "shift");
}

TEST_CASE("A clock has a window of its own, which Esc closes") {
    PlayerWindow window{windows_command({"--clock", "--background", "navy", "--size", "640x240"})};
    CHECK(eventually([&] {
        return window.screenshot().bounds() == Rect{0, 0, 640, 240} && window.screenshot()[{3, 3}] == navy;
    }));
    window.move_pointer({50, 50});
    press_until_it_ends(window.process(), "Escape");
}

TEST_CASE("The screensaver covers the screen, sleeps while the word stands, and ends on a key, a click or a move") {
    choose_standing_word();
    const auto [start, stir] = GENERATE(table<std::string, Words>(
        {{"/s", {"key", "shift"}}, {"/S", {"click", "1"}}, {"-s", {"mousemove_relative", "40", "0"}}}));
    run_to_success({"xdotool", "mousemove", "800", "900"});
    Process saver{windows_command({start}, "sandglyph.scr")};
    REQUIRE(eventually([] { return shows_word(whole_screen); }));
    // This also outlasts the second in which the saver ignores the pointer.
    CHECK(eventually([&] {
        const long before = busy_time(saver);
        std::this_thread::sleep_for(1100ms);
        return busy_time(saver) - before <= 2;
    }));
    run_to_success({"xdotool", "mousemove_relative", "2", "1", "sleep", "0.3"});
    REQUIRE(saver.running());
    run_to_success(Words{"xdotool"} + stir);
    check_ends(saver);
}

TEST_CASE("The preview fills the window that it is given, and ends with it") {
    choose_standing_word();
    Process host{{"wine", windows_build / "bin/preview_host.exe", on_drive_z(unpacked("sandglyph.scr")),
                  GENERATE("/p ", "/P:")}};
    CHECK(eventually([] { return shows_word({100, 100, 404, 324}); }));
    run_to_success({"xdotool", "mousemove", "470", "370", "click", "1"});
    check_ends(host);
}

TEST_CASE("The screensaver fits each monitor by itself, and the window is drawn at a scaled monitor's density") {
    choose_standing_word();
    run_to_success({"xrandr", "--setmonitor", "*wide", "1100/300x620/170+0+0", "screen"});
    run_to_success({"xrandr", "--setmonitor", "tall", "500/140x900/250+1100+100", "none"});
    // Wine's RandR driver knows only real outputs, where its Xinerama driver knows these monitors.
    for (const char* driver : {"UseXRandR", "UseXVidMode"})
        set_in_registry(R"(Software\Wine\X11 Driver)", driver, "REG_SZ", "N");
    set_in_registry(R"(Control Panel\Desktop)", "LogPixels", "REG_DWORD", "144");
    restart_wine();
    {
        Process saver{windows_command({"/s"}, "sandglyph.scr")};
        CHECK(eventually([] { return shows_word({0, 0, 1100, 620}) && shows_word({1100, 100, 1600, 1000}); }));
        press_until_it_ends(saver, "shift");

        // The panel is 349 pixels wide at the usual density.
        PlayerWindow window{windows_command({"--tune", "--background", "navy", "--size", "1090x560"})};
        CHECK(eventually([&] {
            const Image shot = window.screenshot();
            return shot.bounds().width() == 1090 && shot[{1090 - 540, 200}] == navy && shot[{1090 - 505, 200}] != navy;
        }));
        window.quit();
    }
    run_to_success({"xrandr", "--delmonitor", "wide", "--delmonitor", "tall"});
    set_in_registry(R"(Control Panel\Desktop)", "LogPixels", "REG_DWORD", "96");
    restart_wine();
}
