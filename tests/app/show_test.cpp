#include "app/base/task.hpp"
#include "app/frames/word_frames.hpp"
#include "app/show/frame_pacer.hpp"
#include "app/show/wake_detector.hpp"
#include "base/time_values.hpp"
#include "show/slide_picker.hpp"
#include "support/shows.hpp"

#include <set>

using namespace test;
using detail::format_time;
using detail::parse_span;
using detail::parse_time;
using namespace app;
using namespace std::chrono_literals;

namespace {

constexpr Size canvas{160, 90};

Rect sand_in(
    const Picture& picture, const std::function<bool(Colour)>& is_sand = [](Colour pixel) { return pixel.a > 100; }) {
    Rect bounds;
    for_each_point(rect_of(picture.size), [&](Point pixel) {
        if (is_sand(picture.pixels[offset_in(rect_of(picture.size), pixel)])) bounds = joined(bounds, rect_of(pixel));
    });
    return bounds;
}

/// Reads a date, in the same time zone as a clock shows it.
Time at(const std::string& text) {
    return parse_time("", text, Time{1'600'000'000s});
}

}  // namespace

TEST_CASE("A slide show's word stands whole in a new place each loop, and paints nothing while it does", "[threads]") {
    const AnimationPtr made = app::slideshow(brisk_texts({"HI"}), canvas);
    Animation& slideshow = *made;
    slideshow.update({});
    Rect last = sand_in(slideshow.draw());
    for (int loop = 0; loop < 20; ++loop) {
        play_a_loop(slideshow);
        const Rect now = sand_in(slideshow.draw());
        CHECK(Size{now.width(), now.height()} == Size{last.width(), last.height()});
        CHECK(std::abs(now.left - last.left) > 10);
        slideshow.update(slideshow.idle_time());
        CHECK(slideshow.draw().changed.empty());
        last = now;
    }
}

TEST_CASE("A slide show passes over a slide that cannot be drawn, even the first", "[threads]") {
    const AnimationPtr made = app::slideshow(brisk_texts({" ", "HI"}), canvas);
    Animation& slideshow = *made;
    play_a_loop(slideshow);
    CHECK_FALSE(sand_in(slideshow.draw()).empty());
}

TEST_CASE("A thrifty pacer lowers its rate only while frames keep costing too much") {
    const auto rate_after = [](FramePacer& pacer, int frames, double milliseconds) {
        Seconds interval{};
        for (int frame = 0; frame < frames; ++frame) interval = pacer.interval_after(Seconds{milliseconds / 1000});
        return std::lround(1 / interval.count());
    };
    FramePacer thrifty{60, FramePacer::Budget::thrifty};
    CHECK(rate_after(thrifty, 60, 3) == 60);
    CHECK(rate_after(thrifty, 1, 200) == 60);
    CHECK(rate_after(thrifty, 15, 5) == 30);
    CHECK(rate_after(thrifty, 60, 3.3) == 30);
    CHECK(rate_after(thrifty, 15, 1) == 60);
    CHECK(rate_after(thrifty, 60, 9) == 20);
    CHECK(rate_after(thrifty, 60, 40) == 15);
    CHECK(rate_after(thrifty, 60, 1) == 60);
    FramePacer unlimited{60, FramePacer::Budget::unlimited};
    CHECK(rate_after(unlimited, 60, 12) == 60);
}

TEST_CASE("A shuffle shows everything in each round, and nothing twice running") {
    SlidePicker picker{{{"0"}, {"1"}, {"2"}}, Preset::dune, {.slides = true, .presets = true}, 9};
    SlideChoice last{};
    std::set<std::string> openers;
    for (int round = 0; round < 50; ++round) {
        std::multiset<std::string> slides;
        std::multiset<Preset> presets;
        for (int i = 0; i < 27; ++i) {
            const SlideChoice choice = picker.next();
            REQUIRE(choice.slide != last.slide);
            if (i == 0) openers.insert(choice.slide.text);
            slides.insert(choice.slide.text);
            presets.insert(choice.preset);
            last = choice;
        }
        for (const char* slide : {"0", "1", "2"}) REQUIRE(slides.count(slide) == 9);
        for (const Preset name : all_presets) REQUIRE(presets.count(name) == 3);
    }
    CHECK(openers.size() == 3);
}

TEST_CASE("Only real movement, after the grace, wakes the screensaver") {
    WakeDetector detector{{100, 100}};
    CHECK_FALSE(WakeDetector::pressed(0.1s));
    CHECK(WakeDetector::pressed(0.5s));
    CHECK_FALSE(detector.moved({500, 100}, 0.5s));
    for (int drift = 1; drift < 50; ++drift) CHECK_FALSE(detector.moved({500 + 2 * drift, 100}, drift * 10s));
    CHECK_FALSE(detector.moved({604, 100}, 600.0s));
    CHECK(detector.moved({610, 100}, 600.1s));
}

TEST_CASE("Lengths of time and dates are read as people write them") {
    CHECK(parse_span("", "90") == 90s);
    CHECK(parse_span("", "05:00") == 5min);
    CHECK(parse_span("", "1:30:05") == 1h + 30min + 5s);
    CHECK(parse_span("", "2d1H30m") == 49h + 30min);
    for (const char* bad : {"", "5:", "5:60", "1:2:3:4", "-5", "5x", "1m1h", "99999999999", "999999d"})
        CHECK_THROWS_AS(parse_span("", bad), Error);

    const Time noon = at("2020-01-10 12:00");
    CHECK(parse_time("", "18:30", noon) == noon + 6h + 30min);
    CHECK(parse_time("", "11:59:59", noon) == noon + 24h - 1s);
    CHECK(parse_span("", "5min") == 5min);
    CHECK(parse_time("", "6pm", noon) == noon + 6h);
    CHECK(parse_time("", "12:30 A.M.", noon) == noon + 12h + 30min);
    CHECK(parse_time("", "Tomorrow noon", noon) == noon + 24h);
    CHECK(at("2020/01/10 6 pm") == noon + 6h);
    CHECK(at("2020-01-11") == noon + 12h);
    CHECK(at("2020-01-10T12:00:07") == noon + 7s);
    for (const char* bad : {"", "6", "13pm", "01/02/03", "25:00", "2021-02-30", "9999-01-01"})
        CHECK_THROWS_AS(at(bad), Error);
}

TEST_CASE("A countdown's film starts whole, keeps its logo and heading still, and is the same when it is read again") {
    constexpr Size size{320, 180};
    constexpr Colour blue{0, 0, 255};
    Settings settings{.slides = {{.text = "GO", .logo = "blue"}},
                      .options = preset(Preset::classic),
                      .feed = {{Settings::Feed::Kind::countdown, "3"}}};
    Options& options = settings.options;
    options.heading = "Soon";
    options.logo_background = LogoBackground::keep;
    options.hold = 4s;
    const ShowHost host{.load_picture = [&](const Settings::Slide& /*slide*/, Size /*canvas*/) {
        return std::make_shared<Logo>(Logo{{9, 9}, Pixels(81, blue)});
    }};
    WordFrames film{settings, size, 10, host, [](const std::string& line) { FAIL(line); }};
    REQUIRE(film.info().frames == 70);

    const auto rows_of = [&](std::int64_t frame, int top, int bottom) {
        const Frame pixels = film.frame(frame);
        return Pixels{pixels.begin() + std::ptrdiff_t{top} * size.width,
                      pixels.begin() + std::ptrdiff_t{bottom} * size.width};
    };
    const auto blue_in = [&](const Pixels& pixels) {
        return sand_in({size, pixels, {}}, [&](Colour pixel) { return pixel == blue; });
    };
    const Pixels first = rows_of(0, 0, size.height);
    const Rect logo = blue_in(first);
    REQUIRE(logo.width() > 20);
    CHECK(sand_in({size, first, {}}).bottom < 150);
    const Pixels heading = rows_of(0, logo.bottom, logo.bottom + 20);
    CHECK(std::ranges::count(heading, options.top_colour) > 50);

    const Pixels later = rows_of(14, 0, size.height);
    CHECK(count_differences(first, later) > 200);
    CHECK(rows_of(24, logo.bottom, logo.bottom + 20) == heading);
    const Pixels last = rows_of(69, 0, size.height);
    CHECK(blue_in(last) == logo);
    CHECK(sand_in({size, last, {}}).bottom == size.height);
    CHECK(rows_of(0, 0, size.height) == first);
    CHECK(rows_of(14, 0, size.height) == later);

    settings.feed->value = "7h";
    check_refused("6 hours", [&] { static_cast<void>(WordFrames{settings, size, 10, host}.info()); });
}

TEST_CASE("An inset stands at the foot of a slide show, and the show sleeps only while both do") {
    Settings clock{.options = preset(Preset::classic), .feed = Settings::Feed{}};
    clock.options.mode = Mode::in_out;
    const ShowHost host{.now = [] { return at("2020-01-10 12:00:10"); }};
    Seconds time{};
    const AnimationPtr made =
        with_inset(slideshow(brisk_texts({"HI"}), canvas),
                   live_feed(clock, {canvas.width, 24}, host, {[&] { return std::exchange(time, time + one_tick); }}));
    Animation& show = *made;
    show.update({});
    CHECK(show.idle_time() == 0s);
    CHECK(sand_in(show.draw()).bottom < canvas.height - 24);
    play_a_loop(show);
    CHECK(sand_in(show.draw()).bottom > canvas.height - 20);
    CHECK(sand_in(show.draw()).top < canvas.height / 2);
}

TEST_CASE("A screensaver's clock moves every few minutes") {
    Seconds time{};
    const AnimationPtr clock =
        live_feed({.options = {.text_box_width = 0.3F}, .feed = {{Settings::Feed::Kind::clock, "%Y"}}}, canvas, {},
                  {.stopwatch = [&] { return time; }, .wanders = true});
    const auto place_after = [&](Seconds wait) {
        time += wait;
        for (int frame = 0; frame < 60; ++frame, time += 0.1s) clock->update({});
        const Picture picture = clock->draw();
        return sand_in({{canvas.width, 70}, picture.pixels.first(std::size_t{160} * 70), {}});
    };
    const Rect first = place_after(0s);
    CHECK(place_after(200s) == first);
    CHECK(std::abs(place_after(200s).left - first.left) > 10);
}

TEST_CASE("The time that is left follows from the pace so far") {
    CHECK(progress_caption(0.25, 25s) == "25%, 1 min 15 s left");
    CHECK(progress_caption(0, 25s) == "0%");
}

TEST_CASE("A date may lack its leading zeros, but not any of its parts") {
    CHECK(at("2020-1-9 7:05") == at("2020-01-09 07:05:00"));
    CHECK(at("2020-01-09   07:05") == at("2020-01-09T07:05"));
    for (const char* bad :
         {"2020-01", "2020-01-09 7", "2020-13-01", "2020-01-09 07:60", "20200-01-09", "17:05pm", "-7:05"})
        check_refused("is not a time", [&] { return at(bad); });
}
