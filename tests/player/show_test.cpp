#include "app/base/progress.hpp"
#include "app/show/slideshow.hpp"
#include "app/show/ticker.hpp"
#include "app/show/wake_detector.hpp"
#include "cli/feed_flags.hpp"
#include "platform/atomic_file.hpp"
#include "support/effects.hpp"
#include "support/failures.hpp"

#include <malloc.h>

#include <set>

using namespace test;
using namespace player;
using namespace std::chrono_literals;

namespace {

constexpr Size canvas{160, 90};

Rect sand_in(const Picture& picture) {
    Rect bounds;
    for_each_point(rect_of(picture.size), [&](Point pixel) {
        if (picture.pixels[offset_in(rect_of(picture.size), pixel)].a > 100) bounds = joined(bounds, rect_of(pixel));
    });
    return bounds;
}

Options brisk(Preset name) {
    Options options = preset(name);
    options.formed_hold = Seconds{1.5};
    options.release_time = options.reform_delay = options.flight_time = options.piled_hold = options.vanish_time =
        Seconds{0.1};
    options.gravity = 8000;
    return options;
}

/// Plays through the hold that it is in, and on until it can sleep in the next.
void play_a_loop(Show& show) {
    show.update(show.idle_time() + Seconds{0.1});
    for (int frame = 0; frame < 1000 && show.idle_time() <= Seconds{0}; ++frame) {
        show.update(Seconds{0.1});
        static_cast<void>(show.draw());
    }
    REQUIRE(show.idle_time() > Seconds{0});
}

/// A time in the past, which `parse_time` reads in the same zone as the clock does.
Time at(const std::string& text) {
    return parse_time("", text, std::chrono::system_clock::now());
}

}  // namespace

TEST_CASE("A slide show's word stands whole in a new place each loop, and paints nothing while it does") {
    Slideshow slideshow{{{.text = "HI"}}, brisk, {1, Preset::dune, {}, 5}, canvas};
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

TEST_CASE("A slide show passes over a slide that cannot be drawn, even the first") {
    Slideshow slideshow{{{.text = " "}, {.text = "HI"}}, brisk, {2, Preset::dune, {}, 5}, canvas};
    play_a_loop(slideshow);
    CHECK_FALSE(sand_in(slideshow.draw()).empty());
}

TEST_CASE("A slide show holds no more memory after 1,000 loops than after 100") {
    Slideshow slideshow{
        {{.text = "A"}, {.text = "B"}}, brisk, {2, Preset::dune, {.slides = true, .presets = true}, 5}, {64, 36}};
    std::array<std::size_t, 10> peaks{};
    for (std::size_t loop = 0; loop < 1000; ++loop) {
        play_a_loop(slideshow);
        peaks.at(loop / 100) = std::max(peaks.at(loop / 100), ::mallinfo2().uordblks);
    }
    CHECK(peaks.back() < peaks.front() + 50'000);
}

TEST_CASE("A shuffle shows everything in each round, and nothing twice running") {
    SlidePicker picker{3, Preset::dune, {.slides = true, .presets = true}, 9};
    SlideChoice last{.slide = 3};
    std::set<std::size_t> openers;
    for (int round = 0; round < 50; ++round) {
        std::multiset<std::size_t> slides;
        std::set<Preset> presets;
        for (int i = 0; i < 6; ++i) {
            const SlideChoice choice = picker.next();
            REQUIRE(choice.slide != last.slide);
            if (i == 0) openers.insert(choice.slide);
            slides.insert(choice.slide);
            presets.insert(choice.preset);
            last = choice;
        }
        REQUIRE(slides == std::multiset<std::size_t>{0, 0, 1, 1, 2, 2});
        REQUIRE(presets.size() == 6);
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
    CHECK(at("2020-01-11") == noon + 12h);
    CHECK(at("2020-01-10T12:00:07") == noon + 7s);
    for (const char* bad : {"", "noon", "25:00", "2021-02-30", "9999-01-01"}) CHECK_THROWS_AS(at(bad), Error);
}

TEST_CASE("A clock follows its format, and a countdown keeps its width") {
    const Time start = at("2020-01-10 12:00");
    CHECK(clock_feed("%H:%M%n100%%").text(start + 61s) == "12:01\n100%");
    CHECK(clock_feed("100%!").text(start) == "100%!\n12:00");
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

TEST_CASE("A watched file's text stays while the file is being rewritten, or is broken") {
    const Folder folder;
    write_file(folder / "a.txt", "one");
    Words warnings;
    const TextFeed feed = file_feed(folder / "a.txt", [&](const std::string& line) { warnings.push_back(line); });
    Time now{};
    const auto after = [&](const std::string& bytes) {
        write_file(folder / "a.txt", bytes);
        return feed.text(now += 1s);
    };
    CHECK(after("") == "one");

    CHECK(after("two") == "two");
    CHECK(after("\xff") + after("\xff") == "twotwo");
    CHECK(warnings.size() == 1);
    CHECK(after("\r\n") + after("\r\n") == "two");
}

TEST_CASE("A clock's new minute stands when it is due, and between changes it sleeps") {
    Time now = at("2020-01-10 12:00:50");
    Ticker ticker{clock_feed("%M"), preset(Preset::classic), canvas, {}, [](const std::string& line) { FAIL(line); }};
    const auto play = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) ticker.update(20ms, now += 20ms);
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

TEST_CASE("The time that is left follows from the pace so far") {
    CHECK(progress_caption(0.25, 25s) == "25%, 1 min 15 s left");
    CHECK(progress_caption(0, 25s) == "0%");
}

TEST_CASE("A show's bad flags are named before a display is needed") {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"saver"}, "no display"},
        {{"saver", "--window-id", "big"}, "--window-id: 'big'"},
        {{"saver", "--clock", "--countdown", "5"}, "cannot be used together"},
        {{"saver", "--clock", "--font", "missing.ttf"}, "missing.ttf"},
        {{"saver", "--countdown", "soon"}, "--countdown: 'soon'"},
        {{"saver", "--clock", "A", "B"}, "one text at most"},
        {{"--watch", "missing.txt"}, "'missing.txt': cannot be read"},
        {{"--watch", "/dev/zero"}, "not a plain file"},
        {{"--clock", "--once"}, "needs something that ends"},
    };
    for (const auto& [arguments, cause] : cases) check_failure(run_player(arguments), cause);
}
