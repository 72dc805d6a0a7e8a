#include "support/catch.hpp"
#include "support/effects.hpp"

#include <sandglyph/error.hpp>

using namespace test;

TEST_CASE("A duration makes the same film take just that long") {
    const Mode mode = GENERATE(Mode::loop, Mode::reveal, Mode::dissolve);
    const Seconds duration{GENERATE(0.7, 30.0)};
    Effect own = ring_effect({.mode = mode, .streak = {}});
    Effect fitted = ring_effect({.mode = mode, .duration = duration, .streak = {}});
    CHECK(fitted.duration() == duration);
    CHECK(count_differences(pixels_at(fitted, duration / 2), pixels_at(own, own.duration() / 2)) == 0);
    fitted.seek(duration * 0.999);
    CHECK(fitted.cycles_played() == 0);
    fitted.seek(duration);
    CHECK(fitted.cycles_played() == 1);
}

TEST_CASE("With fades, a one-shot begins and ends empty, and is unchanged between them") {
    const Mode mode = GENERATE(Mode::reveal, Mode::dissolve);
    Effect plain = ring_effect({.mode = mode});
    Effect faded = ring_effect({.mode = mode, .fade_in = Seconds{0.5}, .fade_out = Seconds{0.5}});
    const auto max_alpha = [&](Seconds time) { return std::ranges::max(pixels_at(faded, time), {}, &Colour::a).a; };
    CHECK(max_alpha({}) == 0);
    CHECK(std::abs(max_alpha(Seconds{0.25}) - 128) < 4);
    CHECK(count_differences(pixels_at(faded, Seconds{2.5}), pixels_at(plain, Seconds{2.5})) == 0);
    CHECK(max_alpha(faded.duration()) == 0);
}

TEST_CASE("A stencil moves whole, or not at all") {
    const Stencil stencil = block({100, 50}, {10, 10, 30, 20}, {.grain = 1});
    const Stencil moved = stencil.moved_by({70, -10});
    CHECK(moved.bounds() == Rect{80, 0, 100, 10});
    CHECK(moved.at({99, 0}) == ochre);
    CHECK(moved.at({10, 10}) == transparent);
    CHECK_THROWS_AS(stencil.moved_by({71, 0}), Error);
    CHECK_THROWS_AS(stencil.moved_by({0, -11}), Error);
}

namespace {

/// Bars of many sizes and heights, whose falls differ in length. `asked` counts the shapes that are made.
Sequence many_bars(std::size_t length, std::size_t& asked) {
    return {length, [&asked](std::size_t index) {
                ++asked;
                const int top = 4 + 9 * static_cast<int>(index % 5);
                return block({100, 60}, {20, top, 30 + 7 * static_cast<int>(index % 7), top + 6});
            }};
}

}  // namespace

TEST_CASE("However long a sequence is, a duration or a fade makes only a few of its shapes before it starts") {
    std::size_t asked = 0;
    const Mode mode = GENERATE(Mode::loop, Mode::reveal, Mode::dissolve);
    Effect fitted{many_bars(1000, asked), {.mode = mode, .duration = Seconds{3000}}};
    CHECK(fitted.duration() == Seconds{3000});
    fitted.seek(Seconds{2999});
    CHECK(fitted.slide() % 999 == 0);
    CHECK(asked <= 6);

    asked = 0;
    const Effect fading{many_bars(1000, asked), {.mode = mode, .fade_out = Seconds{1}}};
    CHECK(asked <= 4);
}

TEST_CASE("A long sequence fills its duration exactly, follows its own phases, and seeks to what it plays") {
    std::size_t asked = 0;
    const Options options{.mode = GENERATE(Mode::loop, Mode::reveal, Mode::dissolve), .duration = Seconds{14}};
    Effect played{many_bars(7, asked), options};
    Effect sought{many_bars(7, asked), options};
    const std::vector<PhaseSpan> phases = sought.phases();
    const std::vector<PhaseSpan> unfitted = Effect{many_bars(7, asked), {.mode = options.mode}}.phases();
    REQUIRE(phases.size() == unfitted.size());
    CHECK(phases.front().start == Seconds{0});
    CHECK(phases.back().end == Seconds{14});

    for (std::size_t i = 0; i < phases.size(); ++i) {
        CAPTURE(i);
        if (i > 0) CHECK(phases[i].start == phases[i - 1].end);
        const double evenly_fitted = (unfitted[i].end - unfitted[i].start) * 14 / unfitted.back().end;
        CHECK(std::abs((phases[i].end - phases[i].start).count() / evenly_fitted - 1) < 0.17);
        const Seconds middle = (phases[i].start + phases[i].end) / 2;
        while (played.time() < middle) played.update(Seconds{0.02});
        CHECK(std::pair{played.phase(), played.slide()} == std::pair{phases[i].phase, phases[i].slide});
        CHECK(count_differences(pixels_of(played), pixels_at(sought, played.time())) == 0);
    }
    played.seek(Seconds{14});
    CHECK(played.cycles_played() == 1);
    CHECK(played.counts().air == 0);
}

TEST_CASE("A sequence fades out at its end, and nowhere before") {
    std::size_t asked = 0;
    Effect fading{many_bars(3, asked), {.mode = Mode::reveal, .fade_out = Seconds{1}}};
    Effect plain{many_bars(3, asked), {.mode = Mode::reveal}};
    for (Seconds time{}; time < plain.duration() - Seconds{1}; time += Seconds{1.3})
        CHECK(count_differences(pixels_at(fading, time), pixels_at(plain, time)) == 0);
    const Seconds nearly_over = plain.duration() - Seconds{0.5};
    CHECK(count_differences(pixels_at(fading, nearly_over), pixels_at(plain, nearly_over)) > 100);
    CHECK(std::ranges::max(pixels_at(fading, plain.duration()), {}, &Colour::a).a == 0);
}
