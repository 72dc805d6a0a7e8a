#include "support/catch.hpp"
#include "support/effects.hpp"

#include <sandglyph/show.hpp>

#include <atomic>
#include <thread>

using namespace test;

namespace {

constexpr Size small_show{160, 90};
constexpr Size threaded_show{480, 270};
constexpr Colour backdrop_blue{20, 60, 200};

Pixels drawn_by(Show& show) {
    const Picture picture = show.draw();
    return {picture.pixels.begin(), picture.pixels.end()};
}

Pixels drawn_at(Show& show, Seconds time) {
    show.seek(time);
    return drawn_by(show);
}

void play_show(Show& show, int tenths) {
    for (; tenths > 0; --tenths) show.update(Seconds{0.1});
}

/// Has a blue picture for every file but missing.png, and counts its calls.
ShowHost blue_host(std::atomic<int>& calls) {
    return {.load_picture = [&calls](const Settings::Slide& slide, Size /*canvas*/) {
        ++calls;
        if (slide.logo == "missing.png") throw Error{"no such file"};
        return std::make_shared<Logo>(Logo{{4, 3}, Pixels(12, backdrop_blue)});
    }};
}

Settings show_settings(std::vector<Settings::Slide> slides) {
    Settings settings = default_settings(Preset::dune);
    settings.slides = std::move(slides);
    return settings;
}

}  // namespace

TEST_CASE("A Show of plain texts plays the film of their Effect") {
    Settings settings = show_settings({{"ONE"}, {"TWO"}});
    // Left alone, a Show's blur would follow its frame rate.
    settings.pinned.insert("streak");
    Show show{settings, small_show};
    Effect effect{sequence_from_slides({{"ONE"}, {"TWO"}}, small_show, settings.options), settings.options};
    play_show(show, 40);
    CHECK(show.effect().phase() == Phase::releasing);
    CHECK(drawn_by(show) == pixels_at(effect, Seconds{4}));
}

TEST_CASE("A slide whose picture cannot be had is an Error that names it") {
    std::atomic<int> calls = 0;
    const Settings settings = show_settings({{"HI"}, {.logo = "missing.png"}});
    check_refused("'missing.png': the Show's host has no load_picture", [&] { return Show{settings, small_show}; });
    check_refused("'missing.png': no such file", [&] { return Show{settings, small_show, blue_host(calls)}; });
    const ShowHost has_none{.load_picture = [](const Settings::Slide& /*slide*/, Size /*canvas*/) { return nullptr; }};
    check_refused("'missing.png': the picture cannot be read", [&] { return Show{settings, small_show, has_none}; });
    check_refused("no slides", [] { return Show{Settings{}, small_show}; });
}

TEST_CASE("A still backdrop lies behind the sand, and one that cannot be had is a warning") {
    std::atomic<int> calls = 0;
    Settings settings = show_settings({{"HI"}});
    settings.film.backdrop = "sky.png";
    Show show{settings, small_show, blue_host(calls)};
    const Pixels standing = drawn_by(show);
    CHECK(standing.front() == backdrop_blue);
    CHECK(std::ranges::count(standing, backdrop_blue) < std::ssize(standing) - 500);
    CHECK(show.draw().changed.empty());
    Show fresh{settings, small_show, blue_host(calls)};
    CHECK(drawn_at(show, Seconds{4}) == drawn_at(fresh, Seconds{4}));

    settings.film.backdrop = "missing.png";
    show.set_settings(settings);
    REQUIRE(show.warnings().size() == 1);
    CHECK(mentions(show.warnings().front(), "backdrop is left out"));
    CHECK(mentions(show.warnings().front(), "'missing.png': no such file"));
    CHECK(drawn_by(show).front() == transparent);
}

TEST_CASE("With reduced motion no grain lands, whatever a slide's preset") {
    Settings settings = show_settings({{"A"}, {.text = "B", .preset = Preset::sandstone}});
    settings.reduced_motion = true;
    Show show{settings, small_show};
    for (; show.effect().cycles_played() == 0; show.update(Seconds{0.1})) {
        if (show.effect().phase() != Phase::falling) continue;
        const Pixels pixels = drawn_by(show);
        REQUIRE(std::ranges::none_of(pixels.end() - 3200, pixels.end(), [](Colour pixel) { return pixel.r > 150; }));
    }
}

TEST_CASE("After set_options each slide keeps its own style, and no picture is read again") {
    std::atomic<int> calls = 0;
    Settings settings =
        show_settings({{"A"}, {.text = "B", .colour = Colour{20, 200, 90}}, {.logo = "a", .photo = true}});
    if (GENERATE(false, true)) settings.slides[1].preset = Preset::embers;
    Show show{settings, small_show, blue_host(calls)};
    settings.options.wind = -200;
    if (GENERATE(false, true)) settings.options.top_colour = {255, 0, 0};
    show.set_options(settings.options);
    CHECK(calls == 1);
    CHECK(show.settings() == settings);

    Show fresh{settings, small_show, blue_host(calls)};
    for (const PhaseSpan span : fresh.effect().phases()) {
        const Seconds middle = (span.start + span.end) / 2;
        REQUIRE(count_differences(drawn_at(show, middle), drawn_at(fresh, middle)) == 0);
    }
}

TEST_CASE("New settings go on from the same moment, or from the start with another number of slides", "[threads]") {
    Show show{show_settings({{"A"}, {"B"}}), GENERATE(small_show, threaded_show)};
    show.seek(Seconds{3});
    Settings settings = show_settings({{.text = "C", .preset = Preset::snow}, {"D"}});
    show.set_settings(settings);
    CHECK(show.effect().time() == Seconds{3});
    Show fresh{settings, show.size()};
    CHECK(drawn_by(show) == drawn_at(fresh, Seconds{3}));

    settings.film.quality = 25;
    show.set_settings(settings);
    CHECK(show.settings() == settings);
    CHECK_FALSE(show.needs_draw());
    // The motion blur follows the rate.
    settings.film.fps = 25;
    show.set_settings(settings);
    CHECK(show.needs_draw());

    check_refused("'a.png'", [&] { show.set_settings(show_settings({{.logo = "a.png"}})); });
    CHECK(show.settings() == settings);
    show.set_settings(show_settings({{"E"}}));
    CHECK(show.effect().time() == Seconds{0});
}

TEST_CASE("A build that fails in the background leaves the old film playing, and says why", "[threads]") {
    std::atomic<bool> may_fail = false;
    const auto load = [&](const Settings::Slide& /*slide*/, Size canvas) {
        if (canvas == small_show) return std::make_shared<Logo>(Logo{{4, 3}, Pixels(12, backdrop_blue)});
        while (!may_fail) std::this_thread::yield();
        throw Error{"the disk has gone"};
    };
    Show show{show_settings({{.logo = "a.png", .photo = true}}), small_show, {.load_picture = load}};
    show.resize(threaded_show);
    play_show(show, 5);
    CHECK(show.size() == threaded_show);
    CHECK(show.draw().size == small_show);
    may_fail = true;
    CHECK(std::abs(show.effect().time().count() - 0.5) < 1e-6);
    CHECK(show.size() == small_show);
    CHECK(show.warnings() == std::vector<std::string>{"'a.png': the disk has gone"});
}

TEST_CASE("Options that come during a resize reach the new film", "[threads]") {
    Settings settings = show_settings({{"A"}, {"B"}});
    Show show{settings, small_show};
    show.resize(threaded_show);
    settings.options.gravity = 300;
    show.set_options(settings.options);
    Show fresh{settings, threaded_show};
    CHECK(drawn_at(show, Seconds{4}) == drawn_at(fresh, Seconds{4}));
}

TEST_CASE("New text has the style of the slide that was shown") {
    const Settings::Slide green{.text = "A", .colour = Colour{20, 200, 90}, .preset = Preset::classic};
    Show show{show_settings({green, {"B"}}), small_show};
    show.effect().reform();
    show.set_text("C");
    play_show(show, 200);
    CHECK(show.finished());
    Settings::Slide wanted = green;
    wanted.text = "C";
    CHECK(show.settings().slides == std::vector{wanted});
    CHECK(std::ranges::count(drawn_by(show), *green.colour) > 50);
}

TEST_CASE("A host can sleep through a hold, and the Show then keeps time") {
    Show show{show_settings({{"HI"}}), small_show};
    show.set_speed(2);
    static_cast<void>(show.draw());
    const Seconds idle = show.idle_time();
    CHECK(std::abs(idle.count() - 1) < 0.02);
    show.update(idle);
    CHECK(std::abs((show.effect().time() - 2 * idle).count()) < 1e-6);
    CHECK(show.draw().changed.empty());
    show.update(Seconds{9});
    CHECK(show.effect().time() < Seconds{2.21});
    CHECK(show.idle_time() == Seconds{0});
    show.set_paused(true);
    CHECK(show.idle_time() > Seconds{60});
}

TEST_CASE("A Show's sound is as long as its film, is silent while the shape stands, and leaves the film where it was") {
    Show show{show_settings({{"HI"}}), small_show};
    show.seek(Seconds{3});
    const std::vector<std::int16_t> samples = show.soundtrack().samples();
    CHECK(show.effect().time() == Seconds{3});
    CHECK(std::ssize(samples) == 2 * std::llround(show.effect().duration().count() * Soundtrack::sample_rate));
    // The hit that a loop starts on has died away by then.
    CHECK(std::ranges::max(std::span{samples}.subspan(140'000, 20'000)) == 0);
    CHECK(std::ranges::max(std::span{samples}.subspan(384'000, 96'000)) > 1000);
}
