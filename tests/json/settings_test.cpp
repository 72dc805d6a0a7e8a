#include "base/values.hpp"
#include "options/option_table.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/effects.hpp"

#include <sandglyph/settings.hpp>

using namespace test;

namespace {

Settings with_keys(const std::string& keys) {
    return settings_from_json(R"({"format": "sandglyph-settings", "version": 1, )" + keys + "}");
}

template <typename Value>
void scramble_value(Value& value, Range range, Dice& dice) {
    const double number = std::lerp(range.min, range.max, dice.between(0, 9973) / 9973.0);
    if constexpr (Optional<Value>)
        scramble_value(value.emplace(), range, dice);
    else if constexpr (std::is_same_v<Value, std::string>)
        value = "auto";
    else if constexpr (std::is_same_v<Value, bool>)
        value = !value;
    else if constexpr (std::is_same_v<Value, Colour>)
        value.g = static_cast<std::uint8_t>(dice.between(0, 255));
    else if constexpr (std::is_same_v<Value, std::uint64_t>)
        value = ~static_cast<std::uint64_t>(dice.between(0, 9));
    else if constexpr (std::is_enum_v<Value>)
        value = static_cast<Value>(dice.between(0, static_cast<int>(names_of(value).size()) - 1));
    else
        value = static_cast<Value>(number);
}

}  // namespace

TEST_CASE("Every option comes back exactly as it was saved", "[portable]") {
    const int seed = GENERATE(range(0, 24));
    Dice dice{seed};
    Settings settings{.slides = {{"two\nlines \"é\" 👍"}, {"", "a b/c.svg"}, {"caption", "d.png"}},
                      .preset = all_presets.at(static_cast<std::size_t>(seed) % all_presets.size())};
    settings.options = preset(settings.preset);
    for (const OptionInfo& row : option_table()) {
        if (dice.chance(60))
            std::visit([&](auto member) { scramble_value(settings.options.*member, row.range, dice); }, row.member);
    }
    const Settings read = settings_from_json(settings_to_json(settings));
    CHECK((read.slides == settings.slides));
    CHECK(read.preset == settings.preset);
    for (const OptionInfo& row : option_table()) {
        CAPTURE(seed, row.name);
        CHECK_FALSE(row.differs(read.options, settings.options));
    }
}

TEST_CASE("The keys of the film come back as they were saved") {
    const Settings film{.film = {.backdrop = "a.mp4", .sound = "auto", .max_size = 5'242'880, .quality = 60}};
    CHECK(settings_from_json(settings_to_json(film)).film == film.film);
}

TEST_CASE("The file holds the changes to its preset") {
    Settings settings{.slides = {{"HI"}}, .preset = Preset::snow, .options = preset(Preset::snow)};
    settings.options.drag = 0.03F;
    CHECK(settings_to_json(settings) == R"({
  "format": "sandglyph-settings",
  "version": 3,
  "preset": "snow",
  "slides": [
    "HI"
  ],
  "draw_background": false,
  "drag": 0.03
}
)");
}

TEST_CASE("Settings as people write them are understood") {
    const Options options =
        with_keys(R"("gravity": "400", "grain": 3.0, "wrap": "off", "align": "Center", "preset": "Snow",
                                         "top_color": "Red", /* a note */ "weight": null, "text_size": "auto")")
            .options;
    CHECK(options.gravity == 400);
    CHECK(options.grain == 3);
    CHECK_FALSE(options.wrap);
    CHECK(options.top_colour == Colour{255, 0, 0});
    CHECK(options.swirl == preset(Preset::snow).swirl);
    CHECK(settings_from_json("\xef\xbb\xbf{\r\n\"format\": \"sandglyph-settings\", \"version\": 1}\r\n") ==
          default_settings(Preset::dune));
}

TEST_CASE("A slide's own style, and an export's size and rate, are kept") {
    const Settings settings = with_keys(R"("size": "1080p", "fps": 29.97, "slides": [
        {"text": "A", "color": "red", "font": "Serif", "preset": "Snow"}, {"photo": "a.jpg"}])");
    const std::vector<Settings::Slide> slides{
        {.text = "A", .colour = Colour{255, 0, 0}, .font = "Serif", .preset = Preset::snow},
        {.logo = "a.jpg", .photo = true}};
    const Settings again = settings_from_json(settings_to_json(settings));
    CHECK(again.slides == slides);
    CHECK(again.film == Settings::Film{.size = Size{1920, 1080}, .fps = 30'000.0 / 1001});
}

TEST_CASE("A misspelt key or a wrong value is named") {
    const auto refused = [](const std::string& keys, std::string_view cause) {
        check_refused(cause, [&] { return with_keys(keys); });
    };
    refused(R"("gravty": 1)", "gravty: this key is unknown (did you mean gravity?)");
    refused(R"("top-colr": "red")", "did you mean top_colour?");
    refused(R"("top_color": "red", "top_colour": "blue")", "given twice");
    refused(R"("text": "A")", R"(text: this key is unknown here: it belongs in "slides")");
    refused(R"("slides": ["A", {"txt": "B"}])", "slides[1].txt: this key is unknown");
    refused(R"("slides": [{"text": "A", "colour": "rde"}])", "slides[0].colour: 'rde'");
    refused(R"("slides": [{"logo": "a", "photo": "b"}])", "not both");
    refused(R"("size": "big")", "size: 'big' is not a size");
    refused(R"("slides": [true])", "slides[0]: true is no slide");
    refused(R"("slides": [{"logo": "a\u0000b"}])", "null character");
    refused(R"("drag": 0.5)", "drag: 0.5 is out of range (0 to 0.1)");
    refused(R"("grain": 1.5)", "grain: '1.5' is not a whole number");
    refused(R"("gravity": [1])", "gravity: an array is not a number");
    refused(R"("gravity": "1,5")", "gravity: '1,5' is not a number");
    refused(R"("font": 3)", "font: 3 is not a string");
    refused(R"("preset": "beach")", "preset: 'beach' is not one of dune|");
    check_refused("version: 4 is newer",
                  [] { return settings_from_json(R"({"format": "sandglyph-settings", "version": 4})"); });
    check_refused("it should be \"sandglyph-settings\"", [] { return settings_from_json("{}"); });
    check_refused("UTF-8", [] { return settings_to_json({.slides = {{"\xff"}}}); });
}

TEST_CASE("A number is read no further than its text, and a huge one is out of range") {
    const std::vector<char> unended{'I', 'N', ' '};
    const std::string_view text{unended.data(), unended.size()};
    check_refused("is not a number", [&] { return detail::parse_number<float>("a", text); });
    check_refused("is out of range", [] { return detail::parse_number<float>("a", "1e99999"); });
}

TEST_CASE("A clock or a countdown is read as its flag is, and comes back") {
    using enum Settings::Feed::Kind;
    const auto check = [](const std::string& keys, const std::optional<Settings::Feed>& feed, const std::string& text) {
        CAPTURE(keys);
        const Settings settings = with_keys(keys);
        CHECK(settings.feed == feed);
        CHECK(settings.slides == std::vector<Settings::Slide>{{.text = text}});
        CHECK(settings_from_json(settings_to_json(settings)) == settings);
    };
    check(R"("countdown": "5:00")", {{countdown, "5:00"}}, "");
    check(R"("countdown": 90, "clock": false, "slides": ["GO"])", {{countdown, "90"}}, "GO");
    check(R"("until": "2030-01-01 6pm")", {{until, "2030-01-01 6pm"}}, "");
    check(R"("clock": true)", {{clock, ""}}, "");
    check(R"("clock": "%H:%M:%S", "slides": ["Oslo"])", {{clock, "%H:%M:%S"}}, "Oslo");
    check(R"("clock": false, "reduced_motion": true)", std::nullopt, "SAND");
    check(R"("watch": "live.txt")", {{watch, "live.txt"}}, "");
    CHECK(mentions(settings_to_json(with_keys(R"("clock": "on")")), R"("clock": true)"));

    check_refused("clock and countdown cannot be used together",
                  [] { return with_keys(R"("clock": true, "countdown": 5)"); });
    check_refused("countdown: 'soon'", [] { return with_keys(R"("countdown": "soon")"); });
    check_refused("countdown: '-5'", [] { return with_keys(R"("countdown": -5)"); });
    check_refused("until: '2030-02-30' is no day", [] { return with_keys(R"("until": "2030-02-30")"); });
    check_refused("did you mean countdown?", [] { return with_keys(R"("countdwn": 5)"); });
    check_refused("until: 'later'", [] { return settings_to_json({.feed = {{until, "later"}}}); });
}

TEST_CASE("One thread is saved only if it was asked for") {
    CHECK_FALSE(mentions(settings_to_json(with_keys(R"("wind": 1)")), "threads"));
    CHECK(mentions(settings_to_json(with_keys(R"("threads": 1)")), R"("threads": 1)"));
}

TEST_CASE("A file's relative paths are taken from its folder") {
    Settings settings = with_keys(R"("watch": "a.txt", "sound": "auto", "backdrop": "/b.png", "font": "Serif",
        "slides": [{"logo": "art/c.svg", "font": "d.ttf"}, {"photo": "C:\\e.jpg"}])");
    resolve_paths(settings, "kit");
    CHECK(settings == with_keys(R"("watch": "kit/a.txt", "sound": "auto", "backdrop": "/b.png", "font": "Serif",
        "slides": [{"logo": "kit/art/c.svg", "font": "kit/d.ttf"}, {"photo": "C:\\e.jpg"}])"));
}
