#include "changing_text.hpp"
#include "playback/effect_internals.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/effects.hpp"

#include <sandglyph/error.hpp>
#include <sandglyph/show.hpp>

using namespace test;

namespace {

constexpr Size live_canvas{240, 135};

struct Clock {
    Clock(Size size, const Options& options) : text{size, options, ChangingText::Fit::slide}, effect{text.start()} {}
    void show(std::string_view next) { text.show(effect, next); }

    ChangingText text;
    Effect effect;
};

Pixels pixels_of(Clock& text) {
    const Picture picture = text.effect.draw();
    return {picture.pixels.begin(), picture.pixels.end()};
}

std::size_t all_sand(Clock& text) {
    const GrainCounts counts = text.effect.counts();
    return counts.word + counts.air + counts.pile;
}

bool is_moving(Clock& text) {
    return text.effect.phase() != Phase::formed || EffectInternals::playhead(text.effect).machine().moving();
}

void settle(Clock& text) {
    for (int tick = 0; tick < 6000 && is_moving(text); ++tick) text.effect.update(one_tick);
    REQUIRE_FALSE(is_moving(text));
}

Options quick(Preset name) {
    Options options = preset(name);
    options.release_time = options.reform_delay = Seconds{0.1};
    options.flight_time = Seconds{0.3};
    return options;
}

}  // namespace

TEST_CASE("Only the characters that change crumble") {
    Clock text{live_canvas, quick(Preset::classic)};
    text.show("12:31");
    settle(text);
    const Pixels before = pixels_of(text);
    const std::size_t standing = text.effect.counts().word;
    text.show("12:38");
    std::size_t fewest = standing;
    while (is_moving(text)) {
        text.effect.update(one_tick);
        fewest = std::min(fewest, text.effect.counts().word);
        const Pixels now = pixels_of(text);
        int disturbed = 0;
        for_each_point({0, 0, live_canvas.width / 2, live_canvas.height * 6 / 10}, [&](Point pixel) {
            const std::size_t at = offset_in(rect_of(live_canvas), pixel);
            disturbed += now[at] != before[at] ? 1 : 0;
        });
        REQUIRE(disturbed == 0);
    }
    CHECK(fewest < standing * 9 / 10);
    CHECK(fewest > standing * 7 / 10);
    CHECK(text.effect.counts().word > standing);
}

TEST_CASE("However often the text changes, the sand stays bounded and the text is whole") {
    const Preset name = GENERATE(Preset::dune, Preset::embers, Preset::pixels);
    Clock widest{live_canvas, quick(name)};
    widest.show("8888");
    settle(widest);

    Clock text{live_canvas, quick(name)};
    Dice dice{7};
    for (int change = 0; change < 80; ++change) {
        text.show(std::to_string(dice.between(1000, 9999)));
        for (int tick = 0; tick < 60; ++tick) text.effect.update(one_tick);
        REQUIRE(text.effect.phase() == Phase::formed);
        REQUIRE(all_sand(text) < 4 * all_sand(widest));
    }
    text.show("8888");
    settle(text);
    CHECK(text.effect.counts().word == widest.effect.counts().word);
    text.show(" \n");
    settle(text);
    CHECK(text.effect.counts().word == 0);
    CHECK(std::ranges::max(pixels_of(text), {}, &Colour::a).a == 0);
}

TEST_CASE("Changing text says all that it repaints, and at rest repaints nothing") {
    Clock text{live_canvas, quick(GENERATE(Preset::dune, Preset::embers))};
    Pixels copy(area_of(rect_of(live_canvas)));
    for (const char* words : {"09:59", "10:00", "Far more words than would fit on a line"}) {
        text.show(words);
        while (is_moving(text)) {
            text.effect.update(Seconds{0.07});
            const Picture picture = text.effect.draw();
            for (const Rect area : picture.changed) {
                for_each_point(area, [&](Point pixel) {
                    copy[offset_in(rect_of(live_canvas), pixel)] =
                        picture.pixels[offset_in(rect_of(live_canvas), pixel)];
                });
            }
            REQUIRE(count_differences(copy, picture.pixels) == 0);
        }
    }
    CHECK_THROWS_AS(text.show("\xff"), Error);
    text.effect.update(one_tick);
    CHECK(text.effect.draw().changed.empty());
}

TEST_CASE("A clock's shot keeps its times, and does not jump as its entrance ends or its exit begins") {
    Settings settings{.slides = {{}}, .options = preset(Preset::dune), .feed = {{Settings::Feed::Kind::clock, "%Y"}}};
    settings.options.transition = GENERATE(ShapeTransition::pile, ShapeTransition::morph);
    settings.options.draw_background = true;
    settings.options.in = Seconds{1.2};
    settings.options.hold = Seconds{0.6};
    settings.options.out = Seconds{1};
    settings.options.exit = Exit::burst;
    Show show{settings, {320, 180}};
    const auto frame_at = [&](double time) { return (show.seek(Seconds{time}), pixels_of(show.effect())); };
    const Pixels empty = frame_at(0);
    CHECK(show.effect().duration().count() == Approx(2.8));
    const Pixels nearly = frame_at(1.199);
    CHECK(show.effect().phase() == Phase::reforming);
    const Pixels whole = frame_at(1.2);
    CHECK(show.effect().phase() == Phase::formed);
    CHECK(count_differences(whole, empty, 40) > 2000);
    CHECK(count_differences(whole, nearly, 60) < 500);
    CHECK(frame_at(1.799) == whole);
    CHECK(count_differences(frame_at(1.8), whole, 60) < 1500);
    CHECK(show.effect().phase() == Phase::releasing);
    CHECK(frame_at(2.8) == empty);
    CHECK(show.finished());
}
