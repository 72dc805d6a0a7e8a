#include "base/units.hpp"
#include "settings/named_values.hpp"
#include "show/ticker.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

#include <sandglyph/show.hpp>

// Clocks and countdowns, as a Show plays them.

using namespace test;
using namespace std::chrono_literals;

namespace {

using FeedKind = Settings::Feed::Kind;

constexpr Size feed_canvas{320, 180};

/// Reads a date, in the same time zone as a clock shows it.
Time local(const std::string& text) {
    return parse_time("", text, Time{1'600'000'000s});
}

FeedText text_of(FeedKind kind, const std::string& value, Time start, const std::string& final_text = "") {
    return feed_text({kind, value}, final_text, start, {}, [](const std::string& line) { FAIL(line); });
}

Settings countdown(const std::string& length, const Options& options = preset(Preset::classic)) {
    return {.slides = {{.text = "GO"}}, .options = options, .feed = {{FeedKind::countdown, length}}};
}

/// The upper part of the picture, which the pile does not reach.
Pixels text_rows(Show& show) {
    const Picture picture = show.draw();
    return {picture.pixels.begin(),
            picture.pixels.begin() + std::ptrdiff_t{picture.size.width} * picture.size.height * 6 / 10};
}

int strongest_alpha(Show& show) {
    return std::ranges::max(show.draw().pixels, {}, &Colour::a).a;
}

void play_live(Show& show, Seconds time) {
    for (int tick = 0; tick < to_ticks(time); ++tick) show.update(one_tick);
}

}  // namespace

TEST_CASE("A clock follows its format, and a countdown keeps its width") {
    const Time start = local("2020-01-10 12:00");
    const auto clock = [&](const char* format) { return text_of(FeedKind::clock, format, start); };
    CHECK(clock("%H:%M%n100%%").at(start + 61s) == "12:01\n100%");
    CHECK(clock("%-M|%-S|%l|%k|%P|%T|時%é%").at(start + 60s) == "1|0|12|12|pm|12:01:00|時%é%");
    CHECK(clock("%l|%-l|%-I").at(start + 1h) == " 1|1|1");
    CHECK_FALSE(is_time_format("100%!"));
    CHECK(is_time_format("Today is %A"));
    CHECK(clock("%T").changes_every_second);
    CHECK_FALSE(clock("").changes_every_second);

    const FeedText ten = text_of(FeedKind::countdown, "10:00", start, "GO");
    CHECK(ten.at(start + 999ms) == "10:00");
    CHECK(ten.at(start + 1s) == "09:59");
    CHECK(ten.at(start + 10min) == "GO");
    const FeedText long_one = text_of(FeedKind::until, "2020-01-11 13:00", start);
    CHECK(long_one.at(start) == "1d 01:00:00");
    CHECK(long_one.at(start + 30h) == "00:00:00");
}

TEST_CASE("A clock's new minute stands when it is due, and between changes it sleeps") {
    Time now = local("2020-01-10 12:00:50");
    Show show{{.options = preset(Preset::classic), .feed = {{FeedKind::clock, "%M"}}}, {160, 90}, {.now = [&] {
                  return now;
              }}};
    const auto play = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            now += 20ms;
            show.update(20ms);
        }
        return text_rows(show);
    };
    const Pixels old_minute = text_rows(show);
    CHECK(show.effect().counts().word > 100);
    CHECK(count_differences(play(400), old_minute) == 0);
    CHECK(show.idle_time() > 0s);
    const Pixels when_due = play(135);
    CHECK(count_differences(when_due, old_minute) > 20);
    CHECK(count_differences(when_due, play(300)) == 0);
    CHECK(show.warnings().empty());
    CHECK_FALSE(show.finished());
}

TEST_CASE("A countdown counts all the time that it is given, unless it is paused") {
    Show show{countdown("100"), feed_canvas};
    show.update(50s);
    show.set_paused(true);
    show.update(50s);
    CHECK(show.effect().time() == 50s);
    show.set_paused(false);
    show.update(52.9s);
    CHECK_FALSE(show.finished());
    show.update(0.2s);
    CHECK(show.finished());
}

TEST_CASE("A countdown fades, and starts and ends as its mode says") {
    Options options = preset(Preset::classic);
    options.mode = GENERATE(Mode::loop, Mode::reveal, Mode::dissolve, Mode::in_out);
    options.transition = GENERATE(ShapeTransition::pile, ShapeTransition::morph);
    Show show{countdown("2", options), feed_canvas};
    const bool starts_whole = options.mode == Mode::loop || options.mode == Mode::dissolve;
    CHECK((show.effect().counts().word > 0) == starts_whole);
    show.seek(4s);
    CHECK(show.effect().counts().word > 500);
    show.seek(show.effect().duration());
    CHECK(show.finished());
    CHECK((show.effect().counts().word > 0) == (options.mode == Mode::loop || options.mode == Mode::reveal));
    if (options.mode == Mode::dissolve) CHECK(show.effect().counts().pile > 500);
    if (options.mode == Mode::in_out) CHECK(strongest_alpha(show) == 0);

    options.fade_in = options.fade_out = 0.5s;
    Show faded{countdown("2", options), feed_canvas};
    CHECK(strongest_alpha(faded) == 0);
    play_live(faded, 1.3s);
    CHECK(strongest_alpha(faded) == 255);
    play_live(faded, faded.effect().duration());
    CHECK(strongest_alpha(faded) == 0);
}

TEST_CASE("A countdown's last heap stays") {
    Show show{countdown("2"), feed_canvas};
    show.seek(show.effect().duration());
    CHECK(show.effect().counts().pile > 500);
}

TEST_CASE("A new countdown clears a duration that is left from another film, but not its own") {
    Settings settings = default_settings();
    settings.options.duration = 5s;
    apply_values(settings, std::vector<NamedValue>{{"countdown", "20"}}, {});
    CHECK_FALSE(settings.options.duration);
    apply_values(settings, std::vector<NamedValue>{{"duration", "4"}, {"countdown", "30"}}, {});
    CHECK(settings.options.duration == 4s);
    Show show{settings, feed_canvas};
    show.seek({});
    CHECK(mentions(show.warnings().at(0), "ends before the countdown reaches zero"));
}

TEST_CASE("A feed tells once of a character that no font has") {
    Settings settings = countdown("2");
    settings.options.heading = "\U0010FFFD";
    Show show{settings, feed_canvas};
    show.seek(3s);
    CHECK(show.warnings().size() == 1);
}

TEST_CASE("A feed keeps the motion that the user chose") {
    const auto frames_of = [](const Settings& settings) {
        Show show{settings, feed_canvas};
        Pixels frames;
        for (int frame = 0; frame < 20; ++frame) {
            show.seek(frame * 0.1s);
            const Picture picture = show.draw();
            frames.insert(frames.end(), picture.pixels.begin(), picture.pixels.end());
        }
        CHECK(show.warnings().empty());
        return frames;
    };
    const auto [name, value] = GENERATE(std::pair{"swirl", "2"}, std::pair{"glints", "40"},
                                        std::pair{"release_time", "0.4"}, std::pair{"flight_time", "0.55"});
    CAPTURE(name);
    Settings settings = default_settings();
    set_feed(settings, Settings::Feed{FeedKind::countdown, "5"});
    const Pixels plain = frames_of(settings);
    set_option(settings.options, name, value);
    CHECK(count_differences(frames_of(settings), plain) > 0);
}

TEST_CASE("A feed hurries its preset's flight in silence, but not the same flight once it is pinned") {
    Settings settings = default_settings();
    set_feed(settings, Settings::Feed{FeedKind::countdown, "6"});
    CHECK(Show{settings, feed_canvas}.warnings().empty());
    settings.pinned = {"flight_time"};
    CHECK(mentions(Show{settings, feed_canvas}.warnings().at(0), "flight_time is cut to 0."));
}

TEST_CASE("A feed that morphs names the options that a morph is too short for") {
    const std::string name = GENERATE("swirl", "dust", "shine");
    Settings settings = countdown("10");
    set_option(settings.options, name, "1.25");
    CHECK(Show{settings, feed_canvas}.warnings().empty());
    settings.options.transition = ShapeTransition::morph;
    CHECK(Show{settings, feed_canvas}.warnings().at(0) == name + " has no effect on a feed that morphs");
}

TEST_CASE("A countdown shows every second however slow a flight is asked for, and says that it is cut") {
    Settings settings = default_settings(GENERATE(Preset::sandstone, Preset::snow, Preset::pixels));
    set_feed(settings, Settings::Feed{FeedKind::countdown, "6"});
    settings.options.flight_time = 5s;
    settings.options.transition = GENERATE(ShapeTransition::pile, ShapeTransition::morph);
    Show show{settings, feed_canvas};
    int changes = 0;
    for (int tick = 0; tick < to_ticks(7s); ++tick) {
        const Phase before = show.effect().phase();
        show.update(one_tick);
        changes += before == Phase::formed && show.effect().phase() != before ? 1 : 0;
    }
    CHECK(changes == 6);
    CHECK(mentions(show.warnings().at(0), "flight_time is cut to 0."));
}

TEST_CASE("A countdown that morphs leaves no pile") {
    Options options = preset(Preset::classic);
    options.transition = ShapeTransition::morph;
    Show show{countdown("10", options), feed_canvas};
    std::size_t most_in_air = 0;
    for (int tick = 0; tick < 200; ++tick) {
        show.update(one_tick);
        most_in_air = std::max(most_in_air, show.effect().counts().air);
        REQUIRE(show.effect().counts().pile == 0);
    }
    CHECK(most_in_air > 100);
}

TEST_CASE("With a clean finish, the digits that stay are their artwork while another changes") {
    const Options options{
        .grain = 3, .top_colour = {200, 100, 50}, .bottom_colour = {200, 100, 50}, .finish = ShapeFinish::clean};
    Show show{countdown("50", options), feed_canvas};
    const auto left_half = [&] {
        Pixels pixels = text_rows(show);
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            if (i % 320 > 120) pixels[i] = transparent;
        }
        return pixels;
    };
    const Pixels whole = text_rows(show);
    CHECK(std::ranges::all_of(whole, [&](Colour pixel) { return pixel.a < 255 || pixel == options.top_colour; }));
    const Pixels minutes = left_half();
    show.seek(0.8s);
    REQUIRE(show.effect().counts().air > 50);
    CHECK(count_differences(left_half(), minutes) == 0);
}

TEST_CASE("A countdown heals after a blast, waits while it is crumbled, and goes on") {
    Options options = preset(Preset::classic);
    options.transition = GENERATE(ShapeTransition::pile, ShapeTransition::morph);
    Show touched{countdown("20", options), feed_canvas};
    Show untouched{countdown("20", options), feed_canvas};
    for (int blast = 0; blast < 12; ++blast) {
        play_live(touched, 0.35s);
        touched.effect().blast({60 + 18 * blast, 60}, 20, 300);
    }
    touched.effect().crumble();
    play_live(touched, 3s);
    CHECK(touched.effect().counts().word == 0);
    touched.effect().reform();
    play_live(touched, Seconds{10.45} - touched.effect().time());
    play_live(untouched, 10.45s);
    CHECK(touched.effect().counts().word == untouched.effect().counts().word);
}

TEST_CASE("A countdown goes on through new options and sizes, and starts again with another length", "[threads]") {
    Settings settings = countdown("30");
    Show show{settings, feed_canvas};
    show.update(10s);
    settings.options.top_colour = {255, 0, 0};
    show.set_options(settings.options);
    show.resize({640, 360});
    show.update(1s);
    CHECK(show.effect().time() == 11s);
    CHECK(show.draw().size == Size{640, 360});
    settings.feed->value = "20";
    show.set_settings(settings);
    CHECK(show.effect().time() == 0s);
    CHECK(show.effect().duration() == 23s);

    show.set_text("END");
    CHECK_FALSE(show.settings().feed);
    CHECK(show.effect().phases().size() == 5);
}

TEST_CASE("A feed says what it cannot show") {
    check_refused("countdown", [] { Show{countdown("soon"), feed_canvas}; });
    check_refused("read_text", [] { Show{{.feed = {{FeedKind::watch, "a.txt"}}}, feed_canvas}; });
    const Show past{{.slides = {{"A"}, {"B"}}, .feed = {{FeedKind::until, "2020-01-01"}}}, feed_canvas};
    CHECK(past.warnings() ==
          std::vector<std::string>{"a clock, a countdown or a watched file shows one slide, and no photographs",
                                   "until: '2020-01-01' has passed"});
}
