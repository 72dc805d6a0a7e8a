#include "settings/named_values.hpp"
#include "app/options/settings.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace sandglyph;
using namespace sandglyph::detail;

namespace {

Settings read_with_no_warning(const std::vector<NamedValue>& values) {
    return settings_from_values(values, [](const std::string& line) { FAIL(line); });
}

}  // namespace

TEST_CASE("The default settings make an empty address") {
    CHECK(values_of(default_settings()).empty());
    CHECK(read_with_no_warning({}) == default_settings());
}

// Links are kept in bookmarks and in streaming software, so every release must read these names.
TEST_CASE("An address of version 1.1 gives its slides, options and film, and is written back the same") {
    const std::vector<NamedValue> address{{"text", "ONE & two"},
                                          {"slide-colour", "#ff0000"},
                                          {"slide-font", "serif"},
                                          {"slide-preset", "dust"},
                                          {"logo", "a.svg"},
                                          {"caption", "Under it"},
                                          {"photo", "b.jpg"},
                                          {"preset", "snow"},
                                          {"top-colour", "#102030"},
                                          {"gravity", "250.5"},
                                          {"sound", "auto"},
                                          {"size", "1080x1080"},
                                          {"fps", "30"}};
    const Settings settings = read_with_no_warning(address);
    CHECK(settings.slides ==
          std::vector<Settings::Slide>{
              {.text = "ONE & two", .colour = Colour{255, 0, 0}, .font = "serif", .preset = Preset::dust},
              {.text = "Under it", .logo = "a.svg"},
              {.logo = "b.jpg", .photo = true}});
    CHECK(settings.options.gravity == 250.5F);
    CHECK(settings.options.swirl == preset(Preset::snow).swirl);
    CHECK(settings.film == Settings::Film{.sound = "auto", .size = Size{1080, 1080}, .fps = 30});
    CHECK(std::ranges::is_permutation(values_of(settings), address));
}

TEST_CASE("A caption belongs to the text or logo before it, in an address and in a file") {
    const std::vector<NamedValue> address{
        {"logo", "a.svg"}, {"caption", "One"}, {"slide-caption", "Two"}, {"text", "B"}, {"caption", "Three"}};
    Settings settings = read_with_no_warning(address);
    CHECK(settings.slides == std::vector<Settings::Slide>{{.text = "One", .logo = "a.svg", .caption = "Two"},
                                                          {.text = "B", .caption = "Three"}});
    CHECK(values_of(settings) == address);
    settings.options.caption_font = "small.ttf";
    CHECK(settings_from_json(settings_to_json(settings)) == settings);
    resolve_paths(settings, "kit");
    CHECK(settings.options.caption_font == "kit/small.ttf");
}

TEST_CASE("An option changes the preset's wherever that is named, and a bare switch is on") {
    const Settings settings = read_with_no_warning({{"topColor", "blue"}, {"snap", ""}, {"preset", "embers"}});
    CHECK(settings.options.top_colour == Colour{0, 0, 255});
    CHECK(settings.options.snap);
    CHECK(settings.options.heat == preset(Preset::embers).heat);
}

TEST_CASE("What an address gets wrong is named, and the rest is kept") {
    std::vector<std::string> warnings;
    const Settings settings = settings_from_values(
        std::vector<NamedValue>{
            {"slide-font", "serif"}, {"text", "KEEP"}, {"gravty", "1"}, {"wind", "?"}, {"drift", "9"}},
        [&](const std::string& line) { warnings.push_back(line); });
    REQUIRE(warnings.size() == 3);
    CHECK(test::mentions(warnings[0], "slide-font must follow a text or a logo"));
    CHECK(test::mentions(warnings[1], "did you mean gravity"));
    CHECK(test::mentions(warnings[2], "wind: '?'"));
    CHECK(settings.slides == std::vector<Settings::Slide>{{.text = "KEEP"}});
    CHECK(settings.options.drift == 9);
}

TEST_CASE("A feed in an address of version 1.1 keeps its text, and is written back") {
    using enum Settings::Feed::Kind;
    const auto check = [](const std::vector<NamedValue>& address, const Settings::Feed& feed, const std::string& text) {
        const Settings settings = read_with_no_warning(address);
        CHECK(settings.feed == feed);
        CHECK(settings.slides == std::vector<Settings::Slide>{{.text = text}});
        CHECK(read_with_no_warning(values_of(settings)) == settings);
    };
    check({{"clock", ""}}, {clock, ""}, "");
    check({{"clock", "%H:%M:%S"}, {"text", "Oslo"}}, {clock, "%H:%M:%S"}, "Oslo");
    check({{"clock", ""}, {"text", "%T"}}, {clock, "%T"}, "");
    check({{"clock", "Oslo"}}, {clock, ""}, "Oslo");
    check({{"countdown", "5:00"}}, {countdown, "5:00"}, "");
    check({{"countdown", "5:00"}, {"text", "SAND"}, {"reduced-motion", ""}}, {countdown, "5:00"}, "SAND");
    check({{"text", "LIVE"}, {"until", "18:30"}}, {until, "18:30"}, "LIVE");
}

TEST_CASE("A value that is asked for has its effect even if it is the preset's own, and is written back") {
    const Options own = default_settings().options;
    const std::string height = option_named("position_y").format(own);
    const std::string width = option_named("logo_width").format(own);
    const std::vector<detail::NamedValue> values{{"photo", "a.jpg"}, {"position-y", height}, {"logo-width", width}};
    Settings settings = detail::settings_from_values(values, {});
    CHECK(detail::values_of(settings) == values);
    CHECK(settings_from_json(settings_to_json(settings)) == settings);

    settings.options.mode = Mode::in_out;
    CHECK(app::options_to_show(settings).position_y == own.position_y);
    CHECK(app::options_to_show(settings).logo_width == own.logo_width);
    settings.pinned.clear();
    CHECK(app::options_to_show(settings).position_y == 0.5F);
    CHECK(app::options_to_show(settings).logo_width > own.logo_width);
}
