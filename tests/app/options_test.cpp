#include "app/options/settings.hpp"
#include "app/options/slider_scale.hpp"
#include "base/values.hpp"
#include "support/catch.hpp"

using namespace sandglyph;
using namespace sandglyph::app;

TEST_CASE("Every slider reaches both ends by its arrow keys, and never leaves its range") {
    for (const OptionInfo& option : option_table()) {
        const Range range = option.range;
        if (!range.bounded()) continue;
        CAPTURE(option.name);
        const SliderScale scale{option};
        double number = range.min;
        for (const float step : {0.01F, -0.01F}) {
            for (int press = 0; press < 250; ++press)
                number = scale.number_at(std::clamp(scale.fraction_of(number) + step, 0.0F, 1.0F), number);
            CHECK(number == (step > 0 ? range.max : range.min));
        }
    }
}

TEST_CASE("An option says which control it needs, and that control changes its field") {
    using enum OptionInfo::Kind;
    CHECK(option_named("grain").kind() == integer);
    CHECK(option_named("duration").kind() == real);
    CHECK(option_named("seed").kind() == unbounded);
    CHECK(option_named("font").kind() == text);

    Options options;
    REQUIRE(option_named("draw_background").kind() == toggle);
    CHECK(std::get<bool Options::*>(option_named("draw_background").member) == &Options::draw_background);
    REQUIRE(option_named("top_colour").kind() == colour);
    CHECK(std::get<Colour Options::*>(option_named("top_colour").member) == &Options::top_colour);
    const OptionInfo& mode = option_named("mode");
    REQUIRE(mode.kind() == choice);
    mode.set(options, "Mode", mode.choices()[2]);
    CHECK(options.mode == Mode::dissolve);
    test::check_refused("Mode: 'spin'", [&] { mode.set(options, "Mode", "spin"); });
}

TEST_CASE("A change of paths reaches logos and font files, but not a font's family") {
    const auto in_kit = [](const std::string& path) { return "kit/" + path; };
    Settings settings{.slides = {{.text = "A"}, {.logo = "a.svg"}}, .options = {.font = "Serif"}};
    change_paths(settings, in_kit);
    CHECK(settings.slides == std::vector<Settings::Slide>{{.text = "A"}, {.logo = "kit/a.svg"}});
    CHECK(settings.options.font == "Serif");
    settings.options.font = "b.ttf";
    change_paths(settings, in_kit);
    CHECK(settings.options.font == "kit/b.ttf");
}

TEST_CASE("Sizes, rates and backgrounds are read as people type them") {
    CHECK(detail::parse_size("", "1080p") == Size{1920, 1080});
    CHECK(detail::parse_size("", "480P") == Size{854, 480});
    CHECK(detail::parse_size("", "4K") == Size{3840, 2160});
    CHECK(detail::parse_size("", "192 x 108 px") == Size{192, 108});
    CHECK(detail::parse_fps("", "29.97") == 30000.0 / 1001);
    CHECK(detail::parse_fps("", "23.98 fps") == detail::parse_fps("", "24000/1001"));
    CHECK(detail::parse_fps("", "29.9") == 29.9);
    check_refused("out of range", [] { return detail::parse_fps("", "30/0"); });
    CHECK(detail::parse_background("", "None") == transparent);
}
