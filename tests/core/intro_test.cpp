#include "support/catch.hpp"
#include "support/effects.hpp"

#include <sandglyph/error.hpp>

using namespace test;

TEST_CASE("A duration makes the same film take just that long") {
    const Mode mode = GENERATE(Mode::loop, Mode::reveal, Mode::dissolve);
    const Seconds duration{GENERATE(0.7, 30.0)};
    Effect own = ring_effect({.mode = mode});
    Effect fitted = ring_effect({.mode = mode, .duration = duration});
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
    const auto most_alpha = [&](Seconds time) { return std::ranges::max(pixels_at(faded, time), {}, &Colour::a).a; };
    CHECK(most_alpha({}) == 0);
    CHECK(std::abs(most_alpha(Seconds{0.25}) - 128) < 4);
    CHECK(count_differences(pixels_at(faded, Seconds{2.5}), pixels_at(plain, Seconds{2.5})) == 0);
    CHECK(most_alpha(faded.duration()) == 0);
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
