#include "platform/atomic_file.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/films.hpp"
#include "support/player_window.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/settings.hpp>

#include <thread>

using namespace test;

namespace {

const Words hello{"HELLO", "--seed", "3", "--glints", "0"};

Image formed_word(const std::string& size) {
    const Folder folder;
    REQUIRE(run_player(Words{"render", "--size", size, "-o", folder / "word.png"} + hello).status == 0);
    return read_png(folder / "word.png");
}

/// Whether the window shows the image, leaving out the top rows, where the badge and the switch are.
bool shows(const PlayerWindow& window, const Image& image) {
    const Image shot = window.screenshot();
    const std::size_t top = offset_in(image.bounds(), {0, 60});
    return shot.bounds() == image.bounds() &&
           std::ranges::equal(shot.values().subspan(top), image.values().subspan(top));
}

/// A paused window with its panel open, on a settings file that Ctrl+S writes over.
struct TunedFile {
    TunedFile() : window{{"--config", file, "--size", "1280x720", "--ui-scale", "1", "--tune"}, data} {
        window.press({"space", "r"});
    }

    /// Saves until the file holds what is expected, and returns that.
    Settings saved_once(const std::function<bool(const Settings&)>& expected) const {
        Settings saved;
        const bool came = eventually([&] {
            window.press({"ctrl+s"});
            return expected(saved = settings_from_json(read_text(file)));
        });
        CAPTURE(read_text(file));
        REQUIRE(came);
        return saved;
    }

    static std::string write_settings(const std::string& path) {
        player::write_file(path, R"({"format": "sandglyph-settings", "version": 2, "preset": "sandstone"})");
        return path;
    }

    Folder data;
    std::string file = write_settings(data / "tuned.json");
    PlayerWindow window;
};

}  // namespace

TEST_CASE("The window shows the word, crumbles it, pauses and restarts") {
    const Folder data;
    const Image word = formed_word("640x360");
    PlayerWindow window{hello + Words{"--size", "640x360"}, data};
    REQUIRE(eventually([&] { return shows(window, word); }));
    REQUIRE(eventually([&] { return count_differences(window.screenshot().values(), word.values()) > 5000; }));

    window.press({"space"});
    CHECK(eventually([&] {
        const Image paused = window.screenshot();
        std::this_thread::sleep_for(std::chrono::milliseconds{300});
        return shows(window, paused) && !shows(window, word);
    }));
    window.press({"r"});
    CHECK(eventually([&] { return shows(window, word); }));
    std::this_thread::sleep_for(std::chrono::milliseconds{3000});
    CHECK(shows(window, word));

    const Outcome outcome = window.quit();
    CHECK(outcome.status == 0);
    CHECK(outcome.errors.empty());
}

TEST_CASE("Help lies over the word, and a resize or the full screen refits it") {
    const Folder data;
    PlayerWindow window{hello + Words{"--size", "640x360", "--formed-hold", "3600"}, data};
    const auto comes_to_show = [&](const std::string& size) {
        const Image word = formed_word(size);
        return eventually([&] { return shows(window, word); });
    };
    REQUIRE(comes_to_show("640x360"));
    window.press({"h"});
    CHECK(eventually([&, word = formed_word("640x360")] { return !shows(window, word); }));
    window.press({"Escape"});
    CHECK(comes_to_show("640x360"));

    window.resize({1, 1});
    window.resize({400, 700});
    CHECK(comes_to_show("400x700"));
    window.press({"f"});
    CHECK(comes_to_show("1600x1000"));
    window.press({"Escape"});
    CHECK(comes_to_show("400x700"));
}

TEST_CASE("The panel tunes the film live by keyboard, and saves settings that give the same picture") {
    const Folder data;
    const std::string file = data / "tuned.json";
    PlayerWindow window{Words{"👍", "--seed", "3", "--size", "1280x720", "--reduced-motion", "--ui-scale", "1"}, data};
    window.press({"t"});
    window.tab_to("Text");
    window.press({"End"});
    window.send({"type", "HI"});
    window.tab_to("Snow");
    window.press({"Return", "Escape", "q"});

    window.press({"ctrl+s"});
    window.send({"type", file});
    window.press({"Return"});
    REQUIRE(eventually([&] { return std::filesystem::exists(file); }));
    const Settings saved = settings_from_json(read_text(file));
    CHECK(saved.preset == Preset::snow);
    CHECK(saved.slides.at(0).text == "👍HI");

    REQUIRE(run_player({"render", "--config", file, "--size", "1280x720", "-o", data / "tuned.png"}).status == 0);
    window.press({"t"});
    CHECK(eventually([&, word = read_png(data / "tuned.png")] { return shows(window, word); }));
    CHECK(window.quit().status == 0);
}

TEST_CASE("A click on the timeline scrubs to that phase") {
    const Folder data;
    PlayerWindow window{hello + Words{"--preset", "dune", "--size", "1280x720", "--ui-scale", "1", "--tune"}, data};
    window.press({"space", "r"});
    const auto is_sand = [](Colour pixel) { return pixel.r > 90; };
    const auto sand_in_row = [&](int y) {
        const Image shot = window.screenshot();
        return std::ranges::count_if(shot.row(y, 0, 900), is_sand);
    };
    REQUIRE(eventually([&] { return sand_in_row(215) > 200 && sand_in_row(555) == 0; }));
    window.click_on("Timeline", 0.62);
    CHECK(eventually([&] { return sand_in_row(215) == 0 && sand_in_row(555) > 400; }));
    window.click_on("Timeline", 0.04);
    CHECK(eventually([&] { return sand_in_row(215) > 200 && sand_in_row(555) == 0; }));
}

TEST_CASE("A video plays behind the word, and repeats") {
    const Folder data;
    const Folder films;
    const std::string colours = "color=red:d=1[a];color=blue:d=1[b];[a][b]concat";
    REQUIRE(Process{{"ffmpeg", "-f", "lavfi", "-i", colours, films / "footage.mp4"}}.wait().status == 0);
    PlayerWindow window{{"HI", "--size", "320x180", "--formed-hold", "600", "--backdrop", films / "footage.mp4"}, data};
    for (const auto channel : {&Colour::b, &Colour::r})
        CHECK(eventually([&] { return window.screenshot()[{3, 170}].*channel > 240; }));
}

TEST_CASE("The panel exports while the word plays on, and a quit in the middle leaves no file") {
    const Folder data;
    const Folder films;
    PlayerWindow window{hello + Words{"--size", "1280x720", "--ui-scale", "1", "--duration", "3"}, data};
    const auto start_export = [&](const std::string& size_field, const std::string& size, const std::string& name) {
        window.tab_to(size_field);
        window.send({"type", size});
        window.press({"Return"});
        window.tab_to("The path of a file");
        window.send({"type", films / name});
        window.press({"Return"});
    };
    window.press({"e"});
    start_export("Size: 1920x1080", "160x90", "small.gif");
    REQUIRE(eventually([&] { return films.files() == Words{"small.gif"}; }));
    CHECK(read_text(films / "small.gif").starts_with("GIF89a\xa0"));

    REQUIRE(eventually([&] { return window.has("Export"); }));
    start_export("Size: 960x540", "3840x2160", "large.webm");
    REQUIRE(eventually([&] { return films.files().size() > 1; }));
    CHECK(eventually([&, first = window.screenshot()] {
        return count_differences(window.screenshot().values(), first.values()) > 5000;
    }));
    window.press({"q"});
    REQUIRE(window.has("Stop"));
    std::this_thread::sleep_for(std::chrono::seconds{2});
    CHECK(window.quit().status == 0);
    CHECK(films.files() == Words{"small.gif"});
}

TEST_CASE("A click knocks a hole in the word, which heals") {
    const Folder data;
    const Image word = formed_word("640x360");
    PlayerWindow window{hello + Words{"--size", "640x360", "--formed-hold", "3600"}, data};
    REQUIRE(eventually([&] { return shows(window, word); }));
    window.click({320, 130});
    CHECK(eventually([&] { return !shows(window, word); }));
    CHECK(eventually([&] { return shows(window, word); }));
}

TEST_CASE("Ctrl+S asks before it writes over slides that the command line replaced") {
    const Folder data;
    const std::string file = data / "c.json";
    player::write_file(file, settings_to_json({.slides = {{"A"}, {"B"}}}));
    const PlayerWindow window{{"--config", file, "Other", "--size", "1280x720", "--reduced-motion"}, data};
    const auto slides = [&] { return settings_from_json(read_text(file)).slides.size(); };
    // The full screen shows that the key before it has been handled.
    window.press({"ctrl+s", "F11"});
    REQUIRE(eventually([&] { return window.screenshot().bounds().width() == 1600; }));
    CHECK(slides() == 2);
    CHECK(eventually([&] {
        window.press({"ctrl+s"});
        return slides() == 1;
    }));
}

TEST_CASE("Ctrl+S keeps the size, the frame rate and reduced motion of the flags, and the file's comments") {
    const Folder data;
    const std::string file = data / "c.json";
    player::write_file(file, "// Ours\n" + settings_to_json({.slides = {{"A"}}}));
    const PlayerWindow window{{"--config", file, "--size", "1000x600", "--fps", "25", "--reduced-motion"}, data};
    window.press({"ctrl+s"});
    REQUIRE(eventually([&] { return settings_from_json(read_text(file)).reduced_motion; }));
    const Settings::Film film = settings_from_json(read_text(file)).film;
    CHECK(film.size == Size{1000, 600});
    CHECK(film.fps == 25);
    CHECK(read_text(file).starts_with("// Ours\n"));
}

TEST_CASE("The mouse times a phase, places and sizes the shape, picks a font and a preset, and undoes") {
    const TunedFile tuned;
    const PlayerWindow& window = tuned.window;
    // The timeline goes on for 6% past the film, and the hold comes first.
    const auto frames = timeline_of({"--config", tuned.file, "--fps", "30"});
    const auto along = [&](Seconds time) { return time.count() * 30 / (1.06 * static_cast<double>(frames.size())); };
    window.drag(window.find("Timeline", along(preset(Preset::sandstone).formed_hold)),
                window.find("Timeline", along(Seconds{4})));
    tuned.saved_once(
        [](const Settings& saved) { return saved.options.hold > Seconds{3.5} && saved.options.hold < Seconds{4.5}; });
    window.drag({768, 297}, {616, 255});
    tuned.saved_once([](const Settings& saved) { return std::abs(saved.options.text_box_width - 0.4F) < 0.03F; });
    window.drag({465, 214}, {465, 319});
    tuned.saved_once([](const Settings& saved) { return std::abs(saved.options.position_y - 0.53F) < 0.02F; });

    window.click_on("Font: Font…");
    window.send({"type", "dejavu mono"});
    window.click_on("DejaVu Sans Mono");
    window.click_on("Done");
    window.click_on("Snow");
    const Settings styled = tuned.saved_once([](const Settings& saved) { return saved.preset == Preset::snow; });
    CHECK(styled.options.font == "DejaVu Sans Mono");

    window.click_on("Undo");
    window.press({"ctrl+z"});
    CHECK(tuned.saved_once([](const Settings& saved) { return saved.options.font.empty(); }).preset ==
          Preset::sandstone);
    window.click_on("Redo");
    CHECK(tuned.saved_once([](const Settings& saved) { return !saved.options.font.empty(); }).preset ==
          Preset::sandstone);
}

TEST_CASE("The keyboard times the shot in frames, and turns the guides on and off") {
    const TunedFile tuned;
    const PlayerWindow& window = tuned.window;
    const auto shows_guides = [&] {
        const Image shot = window.screenshot();
        return std::ranges::count_if(shot.row(500, 0, 900), [](Colour pixel) { return pixel.b > pixel.r + 40; }) >= 3;
    };
    window.tab_to("Guides");
    CHECK_FALSE(shows_guides());
    window.press({"Return"});
    CHECK(eventually(shows_guides));
    window.press({"Return"});
    CHECK(eventually([&] { return !shows_guides(); }));

    window.tab_to("In length");
    window.send({"type", "90f"});
    window.press({"Return"});
    const Settings timed = tuned.saved_once([](const Settings& saved) { return saved.options.in == Seconds{1.5}; });
    CHECK(timed.options.hold);
    CHECK(timed.options.out);
}

TEST_CASE("The Design page sets a countdown, which is saved and undone") {
    using Feed = Settings::Feed;
    const TunedFile tuned;
    const PlayerWindow& window = tuned.window;
    window.click_on("Start from: Countdown");
    window.tab_to("How long, such as 5:00 or 1h30m");
    window.send({"type", "1h30m"});
    window.press({"Return"});
    tuned.saved_once([](const Settings& saved) { return saved.feed == Feed{Feed::Kind::countdown, "1h30m"}; });
    CHECK_FALSE(window.has("Timeline"));

    window.click_on("Undo");
    window.click_on("Undo");
    CHECK(tuned.saved_once([](const Settings& saved) { return !saved.feed; }).slides == default_settings().slides);
    CHECK(window.has("Timeline"));
}

TEST_CASE("The preview and the settings take the Export page's size, length and transparency") {
    const TunedFile tuned;
    const PlayerWindow& window = tuned.window;
    const auto is_black_at = [&](Point pixel) { return window.screenshot()[pixel] == Colour{0, 0, 0}; };
    REQUIRE(eventually([&] { return !is_black_at({100, 500}); }));
    window.click_on("Export tab");
    window.click_on("Duration: 5");
    window.click_on("Size: 9:16");
    CHECK(eventually([&] { return is_black_at({100, 500}) && !is_black_at({465, 20}); }));

    window.click_on("29.97");
    const Settings opaque = tuned.saved_once([](const Settings& saved) { return saved.film.fps.has_value(); });
    CHECK(opaque.film.fps == 30'000.0 / 1001);
    CHECK(opaque.film.size == Size{720, 1280});
    CHECK(opaque.options.duration == Seconds{5});
    CHECK(opaque.options.draw_background);

    // An MP4 cannot be transparent, so the format gives way.
    window.click_on("Transparent");
    tuned.saved_once([](const Settings& saved) { return !saved.options.draw_background; });
    CHECK(eventually([&] { return window.screenshot()[{465, 20}].g > 50; }));
}

TEST_CASE("Files that are dropped become the logos, the font, the settings or the scene that they are") {
    const TunedFile tuned;
    const Folder folder;
    const std::string logo = folder / "é 1.svg";
    player::write_file(
        logo,
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="red"/></svg>)");
    const std::string uri = "file://" + folder / "%C3%A9%201.svg";
    const std::string font = "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf";
    CHECK_FALSE(tuned.window.drop({"mailto:nobody"}));
    REQUIRE(tuned.window.drop({uri, "file://" + font, uri}));
    const Settings saved = tuned.saved_once([](const Settings& now) { return now.slides.size() == 2; });
    CHECK(saved.slides.front() == Settings::Slide{.logo = logo});
    CHECK(saved.options.font == font);

    player::write_file(folder / "navy.json", settings_to_json({.options = {.draw_background = true,
                                                                           .background_top = {0, 0, 128},
                                                                           .background_bottom = {0, 0, 128},
                                                                           .glow = 0}}));
    REQUIRE(tuned.window.drop({"file://" + folder / "navy.json"}));
    CHECK(eventually([&] { return tuned.window.screenshot()[{20, 300}] == Colour{0, 0, 128}; }));

    player::write_file(folder / "scene.json", scene_to_json(Scene{{33, 22}}));
    REQUIRE(tuned.window.drop({"file://" + folder / "scene.json"}));
    CHECK(eventually([&] { return tuned.window.screenshot()[{20, 300}] != Colour{0, 0, 128}; }));
    tuned.window.press({"m"});
    CHECK(eventually([&] { return tuned.window.screenshot()[{20, 300}] == Colour{0, 0, 128}; }));
}
