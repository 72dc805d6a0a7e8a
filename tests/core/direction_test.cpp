#include "grains/stencil_internals.hpp"
#include "grains/turns.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

#include <sandglyph/error.hpp>

// Exact times, entrances, exits and order.

using namespace test;

namespace {

constexpr Size stage{320, 180};

Options shot(Preset name, double in, double hold, double out) {
    Options options = preset(name);
    options.mode = Mode::in_out;
    options.in = Seconds{in};
    options.hold = Seconds{hold};
    options.out = Seconds{out};
    options.grain = 2;
    return options;
}

/// Four separate bars in the middle of the frame, which count as letters.
constexpr Rect bar(int index) {
    return {100 + 32 * index, 70, 124 + 32 * index, 110};
}

Stencil bars_stencil(const Options& options) {
    Array2D<Colour> pixels{joined(bar(0), bar(3)), transparent};
    for (int index = 0; index < 4; ++index) pixels.fill(bar(index), ochre);
    return {stage, pixels.bounds(), pixels.values(), options};
}

Effect bars_effect(const Options& options) {
    return Effect{bars_stencil(options), options};
}

std::size_t standing_at(Effect& effect, double time) {
    effect.seek(Seconds{time});
    return effect.counts().word;
}

/// The mean alpha of an area, from 0 to 1.
double cover_of(Effect& effect, double time, Rect area) {
    const Pixels pixels = pixels_at(effect, Seconds{time});
    double sum = 0;
    for_each_point(area, [&](Point pixel) { sum += pixels[offset_in(rect_of(stage), pixel)].a; });
    return sum / 255 / static_cast<double>(area_of(area));
}

constexpr Rect left_side{0, 0, 60, 180};
constexpr Rect right_side{260, 0, 320, 180};
constexpr Rect top_side{0, 0, 320, 35};
constexpr Rect bottom_side{0, 145, 320, 180};

}  // namespace

TEST_CASE("A shape is whole on the frame of its in, and breaks on that of its hold's end, at any rate") {
    const Preset name = GENERATE(from_range(all_presets));
    const double fps = GENERATE(24.0, 30000.0 / 1001, 240.0);
    const auto frame = [&](int number) { return number / fps; };
    Options options = shot(name, frame(37), frame(11), frame(29));
    options.seed = static_cast<std::uint64_t>(fps);
    CAPTURE(name, fps);
    Effect effect = bars_effect(options);
    CHECK(std::abs(effect.duration().count() - frame(77)) < 1e-9);
    const std::size_t whole = 4 * area_of(bar(0)) / 4;
    const double empty = options.stage == ShapeStage::bed ? 1 : 0;
    CHECK(cover_of(effect, 0, rect_of(stage)) == empty);
    CHECK(standing_at(effect, frame(36)) < whole * 9 / 10);
    CHECK(standing_at(effect, frame(37)) == whole);
    CHECK(effect.phase() == Phase::formed);
    CHECK(standing_at(effect, frame(47)) == whole);
    CHECK(effect.phase() == Phase::formed);
    CHECK(standing_at(effect, frame(48)) < whole);
    CHECK(effect.phase() == Phase::releasing);
    CHECK(cover_of(effect, frame(77), rect_of(stage)) == empty);
}

TEST_CASE("In, hold and out give the length in every mode, and a duration gives the one that is left out") {
    Options options = shot(Preset::sandstone, 1.3, 0.45, 2.1);
    const auto length_in = [&](Mode mode, std::size_t shapes) {
        options.mode = mode;
        const Sequence sequence{shapes,
                                [](std::size_t index) { return block(stage, bar(static_cast<int>(index % 4))); }};
        return Approx(Effect{sequence, options}.duration().count());
    };
    CHECK(3.85 == length_in(Mode::loop, 1));
    CHECK(1.75 == length_in(Mode::reveal, 1));
    CHECK(2.55 == length_in(Mode::dissolve, 1));
    CHECK(6 * 3.85 == length_in(Mode::in_out, 6));
    options.transition = ShapeTransition::morph;
    CHECK(3 * 1.75 + 2.1 == length_in(Mode::in_out, 3));

    options.duration = Seconds{3};
    CHECK_THROWS_WITH(bars_effect(options),
                      Catch::Matchers::StartsWith("duration: the times that are set (in, hold, out) come to 3.85 s"));
    options.out.reset();
    CHECK(span_of(bars_effect(options), Phase::releasing).start.count() == Approx(1.75));
    options.duration = Seconds{1.75};
    CHECK_THROWS_AS(bars_effect(options), Error);
}

TEST_CASE("A longer out lets the sand fall as fast, for longer") {
    const auto fall_of = [](double out) {
        Options options = shot(Preset::dune, 1, 1, out);
        options.mode = Mode::dissolve;
        return length_of(bars_effect(options), Phase::falling);
    };
    CHECK(fall_of(12) < 1.3 * fall_of(4));
}

TEST_CASE("Sand enters from the side that is asked for, and leaves by it") {
    struct Way {
        Entrance enter;
        Rect first;
        Exit exit;
        Rect last;
        Rect never;
    };
    const Way way = GENERATE(Way{Entrance::left, left_side, Exit::left, left_side, right_side},
                             Way{Entrance::right, right_side, Exit::right, right_side, left_side},
                             Way{Entrance::above, top_side, Exit::up, top_side, bottom_side},
                             Way{Entrance::below, bottom_side, Exit::fall, bottom_side, top_side});
    Options options = shot(GENERATE(Preset::sandstone, Preset::classic), 2, 0.5, 1.5);
    options.enter = way.enter;
    options.exit = way.exit;
    CAPTURE(way.enter);
    Effect effect = bars_effect(options);
    CHECK(cover_of(effect, 0.25, way.first) > 0.0005);
    CHECK(cover_of(effect, 0.25, way.never) == 0);
    CHECK(cover_of(effect, 3.5, way.last) > 0.002);
    CHECK(cover_of(effect, 3.5, way.never) == 0);
}

TEST_CASE("An intro gathers from all round unless it is told otherwise, and a burst reaches every side") {
    Options options = shot(Preset::dune, 2, 0.5, 1.5);
    options.exit = GENERATE(Exit::fall, Exit::burst);
    Effect effect = bars_effect(options);
    for (const Rect side : {left_side, right_side, top_side, bottom_side}) {
        CHECK(cover_of(effect, 0.8, side) > 0.0002);
        if (options.exit == Exit::burst) CHECK(cover_of(effect, 3, side) > 0.001);
    }
}

TEST_CASE("Letters come and go one after another, whichever way the sand does") {
    Options options = shot(GENERATE(Preset::sandstone, Preset::classic), 3, 0.5, 3);
    options.order = Order::letters;
    options.enter = Entrance::right;
    options.exit = Exit::up;
    Effect effect = bars_effect(options);
    const auto first_time = [&](int index, double from, bool stands) {
        while ((cover_of(effect, from, bar(index)) > 0.97) != stands) from += 0.1;
        return from;
    };
    for (int index = 1; index < 4; ++index) {
        CHECK(first_time(index, 0, true) > first_time(index - 1, 0, true) + 0.15);
        CHECK(first_time(index, 3.4, false) > first_time(index - 1, 3.4, false) + 0.15);
    }
}

TEST_CASE("The pixels of a text that reads leftward take their turns from the right") {
    const Options options{.grain = 1, .order = Order::letters};
    Stencil stencil = bars_stencil(options);
    StencilInternals::reads_leftward(stencil) = true;
    const Turns turns = turns_of(stencil, options);
    for (int index = 0; index < 4; ++index) CHECK(turns.of({bar(index).left, bar(index).top}) == 3 - index);
}

TEST_CASE("A directed loop is seamless, and seeks to what it plays") {
    Options options = shot(Preset::sandstone, 0.9, 0.3, 0.8);
    options.mode = Mode::loop;
    options.exit = GENERATE(Exit::fall, Exit::right, Exit::burst);
    options.order = Order::letters;
    Effect played = bars_effect(options);
    Effect sought = bars_effect(options);
    const Pixels first = pixels_of(played);
    for (int frame = 1; frame <= 50; ++frame) {
        played.update(Seconds{0.04});
        if (frame % 7 != 0) continue;
        sought.seek(played.time() + Seconds{0.3});
        CHECK(count_differences(pixels_of(played), pixels_at(sought, played.time())) == 0);
    }
    CHECK(count_differences(pixels_at(played, Seconds{2}), first) == 0);
}

TEST_CASE("No film has dead air") {
    Options options = preset(GENERATE(from_range(all_presets)));
    options.mode = GENERATE(Mode::loop, Mode::in_out);
    options.hold = options.piled_hold = Seconds{0};
    options.grain = 1;
    CAPTURE(options.top_colour, options.mode);
    Effect effect = bars_effect(options);
    constexpr Seconds interval{0.1};
    Pixels before = pixels_of(effect);
    int still = 0;
    for (Seconds time = interval; time < effect.duration(); time += interval) {
        const Pixels now = pixels_at(effect, time);
        still = count_differences(before, now, 12) < 10 ? still + 1 : 0;
        CAPTURE(time.count());
        REQUIRE(still <= 3);
        before = now;
    }
}
