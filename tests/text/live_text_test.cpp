#include "live_text.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/effects.hpp"

#include <sandglyph/error.hpp>

using namespace test;

namespace {

constexpr Size live_canvas{240, 135};
constexpr Vec2 middle{0.5F, 0.34F};

Pixels pixels_of(LiveText& text) {
    const Picture picture = text.word().draw();
    return {picture.pixels.begin(), picture.pixels.end()};
}

std::size_t all_sand(LiveText& text) {
    const GrainCounts counts = text.word().counts();
    return counts.word + counts.air + counts.pile;
}

void settle(LiveText& text) {
    for (int tick = 0; tick < 6000 && text.word().moving(); ++tick) text.word().update(one_tick);
    REQUIRE_FALSE(text.word().moving());
}

Options quick(Preset name) {
    Options options = preset(name);
    options.release_time = options.reform_delay = Seconds{0.1};
    options.flight_time = Seconds{0.3};
    return options;
}

}  // namespace

TEST_CASE("Only the characters that change crumble") {
    LiveText text{live_canvas, quick(Preset::classic)};
    text.show("12:31", middle);
    settle(text);
    const Pixels before = pixels_of(text);
    const std::size_t standing = text.word().counts().word;
    text.show("12:38", middle);
    std::size_t fewest = standing;
    while (text.word().moving()) {
        text.word().update(one_tick);
        fewest = std::min(fewest, text.word().counts().word);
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
    CHECK(text.word().counts().word > standing);
}

TEST_CASE("However often the text changes, the sand stays bounded and the text is whole") {
    const Preset name = GENERATE(Preset::dune, Preset::embers, Preset::pixels);
    LiveText widest{live_canvas, quick(name)};
    widest.show("8888", middle);
    settle(widest);

    LiveText text{live_canvas, quick(name)};
    Dice dice{7};
    for (int change = 0; change < 80; ++change) {
        text.show(std::to_string(dice.between(1000, 9999)), middle);
        for (int tick = 0; tick < 60; ++tick) text.word().update(one_tick);
        REQUIRE(text.ready());
        REQUIRE(all_sand(text) < 4 * all_sand(widest));
    }
    text.show("8888", middle);
    settle(text);
    CHECK(text.word().counts().word == widest.word().counts().word);
    text.show(" \n", middle);
    settle(text);
    CHECK(text.word().counts().word == 0);
    CHECK(std::ranges::max(pixels_of(text), {}, &Colour::a).a == 0);
}

TEST_CASE("Live text says all that it repaints, and at rest repaints nothing") {
    LiveText text{live_canvas, quick(GENERATE(Preset::dune, Preset::embers))};
    Pixels copy(area_of(rect_of(live_canvas)));
    for (const char* words : {"09:59", "10:00", "Far more words than would fit on a line"}) {
        text.show(words, middle);
        while (text.word().moving()) {
            text.word().update(Seconds{0.07});
            const Picture picture = text.word().draw();
            for (const Rect area : picture.changed) {
                for_each_point(area, [&](Point pixel) {
                    copy[offset_in(rect_of(live_canvas), pixel)] =
                        picture.pixels[offset_in(rect_of(live_canvas), pixel)];
                });
            }
            REQUIRE(count_differences(copy, picture.pixels) == 0);
        }
    }
    CHECK_THROWS_AS(text.show("\xff", middle), Error);
    text.word().update(one_tick);
    CHECK(text.word().draw().changed.empty());
}
