#include "app/base/progress.hpp"
#include "app/frames/feed_frames.hpp"
#include "app/show/frame_pacer.hpp"
#include "app/show/show_with_inset.hpp"
#include "app/show/ticker.hpp"
#include "app/show/wake_detector.hpp"
#include "support/shows.hpp"

#include <set>

using namespace test;
using detail::format_time;
using detail::is_time_format;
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
    Slideshow slideshow{brisk_texts({"HI"}), {1, Preset::dune, {}, 5}, canvas};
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
    Slideshow slideshow{brisk_texts({" ", "HI"}), {2, Preset::dune, {}, 5}, canvas};
    play_a_loop(slideshow);
    CHECK_FALSE(sand_in(slideshow.draw()).empty());
}

TEST_CASE("A thrifty pacer halves its rate only while frames keep costing too much") {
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
    FramePacer unlimited{60, FramePacer::Budget::unlimited};
    CHECK(rate_after(unlimited, 60, 12) == 60);
}

TEST_CASE("A shuffle shows everything in each round, and nothing twice running") {
    SlidePicker picker{3, Preset::dune, {.slides = true, .presets = true}, 9};
    SlideChoice last{.slide = 3};
    std::set<std::size_t> openers;
    for (int round = 0; round < 50; ++round) {
        std::multiset<std::size_t> slides;
        std::multiset<Preset> presets;
        for (int i = 0; i < 21; ++i) {
            const SlideChoice choice = picker.next();
            REQUIRE(choice.slide != last.slide);
            if (i == 0) openers.insert(choice.slide);
            slides.insert(choice.slide);
            presets.insert(choice.preset);
            last = choice;
        }
        for (const std::size_t slide : {0U, 1U, 2U}) REQUIRE(slides.count(slide) == 7);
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

TEST_CASE("A clock follows its format, and a countdown keeps its width") {
    const Time start = at("2020-01-10 12:00");
    CHECK(clock_feed("%H:%M%n100%%").text(start + 61s) == "12:01\n100%");
    CHECK(clock_feed("%-M|%-S|%l|%k|%P|%T|時%é%").text(start + 60s) == "1|0|12|12|pm|12:01:00|時%é%");
    CHECK(clock_feed("%l|%-l|%-I").text(start + 1h) == " 1|1|1");
    CHECK_FALSE(is_time_format("100%!"));
    CHECK(is_time_format("Today is %A"));
    CHECK(clock_feed("%T").changes_every_second);
    CHECK_FALSE(clock_feed("%R").changes_every_second);

    const TextFeed ten = countdown_feed(start, start + 10min, "GO");
    CHECK(ten.text(start + 999ms) == "10:00");
    CHECK(ten.text(start + 1s) == "09:59");
    CHECK(ten.text(start + 10min) == "GO");
    const TextFeed long_one = countdown_feed(start, start + 25h, "");
    CHECK(long_one.text(start) == "1d 01:00:00");
    CHECK(long_one.text(start + 30h) == "00:00:00");
}

TEST_CASE("A clock's new minute stands when it is due, and between changes it sleeps") {
    Time now = at("2020-01-10 12:00:50");
    Ticker ticker{clock_feed("%M"),
                  preset(Preset::classic),
                  canvas,
                  {},
                  [&] { return now; },
                  [](const std::string& line) { FAIL(line); }};
    const auto play = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            now += 20ms;
            ticker.update(20ms);
        }
        const Picture picture = ticker.draw();
        return Pixels{picture.pixels.begin(), picture.pixels.begin() + std::ptrdiff_t{160} * 50};
    };
    const Pixels old_minute = play(300);
    CHECK(ticker.idle_time() > 0s);
    CHECK(count_differences(play(100), old_minute) == 0);
    const Pixels when_due = play(135);
    CHECK(count_differences(when_due, old_minute) > 20);
    CHECK(count_differences(when_due, play(300)) == 0);
}

TEST_CASE("A countdown's film starts whole, keeps its logo and heading still, and is the same when it is read again") {
    constexpr Size size{320, 180};
    const Time start = at("2020-01-10 12:00");
    TextFeed feed = countdown_feed(start, start + 3s, "GO");
    constexpr Colour blue{0, 0, 255};
    feed.logo = std::make_shared<Logo>(Logo{{9, 9}, Pixels(81, blue)});
    Options options = preset(Preset::classic);
    options.heading = "Soon";
    options.logo_background = LogoBackground::keep;
    options.hold = 4s;
    FeedFrames film{feed, start, options, size, 10, [](const std::string& line) { FAIL(line); }};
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
    CHECK(sand_in({size, last, {}}).bottom < 150);
    CHECK(rows_of(0, 0, size.height) == first);
    CHECK(rows_of(14, 0, size.height) == later);

    check_refused("6 hours", [&] { FeedFrames{countdown_feed(start, start + 7h, ""), start, {}, size, 10, {}}; });
}

TEST_CASE("An inset stands at the foot of a slide show, and the show sleeps only while both do") {
    Time now = at("2020-01-10 12:00:10");
    Options vanishing = preset(Preset::classic);
    vanishing.vanish = true;
    ShowWithInset show{
        std::make_unique<Slideshow>(brisk_texts({"HI"}), SlidePicker{1, Preset::dune, {}, 5}, canvas),
        std::make_unique<Ticker>(
            clock_feed("%R"), vanishing, Size{canvas.width, 24}, Ticker::Behaviour{}, [&] { return now; }, Warn{})};
    show.update({});
    CHECK(show.idle_time() == 0s);
    CHECK(sand_in(show.draw()).bottom < canvas.height - 24);
    play_a_loop(show);
    CHECK(sand_in(show.draw()).bottom > canvas.height - 20);
    CHECK(sand_in(show.draw()).top < canvas.height / 2);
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
