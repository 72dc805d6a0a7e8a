#include "platform/atomic_file.hpp"
#include "support/catch.hpp"
#include "support/player_window.hpp"
#include "support/scene_files.hpp"

#include <sandglyph/settings.hpp>

#include <algorithm>
#include <cstdlib>

// A number given to xdotool is the code of a key's place on the keyboard, whatever the layout makes of it.
using namespace test;

namespace {

void use_layout(const std::string& name) {
    REQUIRE(::setenv("LC_ALL", "C.UTF-8", 1) == 0);
    REQUIRE(Process{{"setxkbmap", name}}.wait().status == 0);
}

}  // namespace

TEST_CASE("A dead key composes a letter past Latin-1") {
    use_layout("cz");
    const Folder data;
    const std::string file = data / "typed.json";
    sandglyph::Settings settings;
    settings.slides = {{"A"}};
    player::write_file(file, settings_to_json(settings));
    PlayerWindow window{{"--config", file, "--size", "1280x720", "--ui-scale", "1", "--tune", "--reduced-motion"},
                        data};
    const auto sand_across_word = [&] {
        const Image shot = window.screenshot();
        return std::ranges::count_if(shot.row(250, 0, 900), [](sandglyph::Colour pixel) { return pixel.r > 90; });
    };
    REQUIRE(eventually([&] { return sand_across_word() > 0; }));
    const auto of_one_letter = sand_across_word();

    window.tab_to("Text");
    const std::string caron = "shift+21";
    window.press({"End", caron, "c"});
    // SFML 2.5 reports a composed letter after the other keys of its frame, and saving leaves the field.
    REQUIRE(eventually([&] { return sand_across_word() != of_one_letter; }));
    window.press({"ctrl+s"});
    CHECK(eventually([&] { return sandglyph::settings_from_json(read_text(file)).slides.at(0).text == "Ač"; }));
}

TEST_CASE("A digit that needs Shift chooses a material") {
    use_layout("fr");
    const Folder data;
    player::save_scene(data / "blank.json", sandglyph::Scene{{240, 160}});
    PlayerWindow window{{"sandbox", data / "blank.json", "--reduced-motion"}, data};
    const std::string three = "shift+12";
    window.press({three, "Return"});
    const std::string working = data / "sandglyph/working.json";
    CHECK(eventually([&] {
        return std::filesystem::exists(working) && player::load_scene(working).count(sandglyph::Material::wall) > 0;
    }));
}
