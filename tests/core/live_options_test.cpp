#include "support/catch.hpp"
#include "support/effects.hpp"

// An Effect as a game drives it: progress, and options that change as it plays.
using namespace test;

namespace {

/// On a canvas this large, a new shape is planned over several updates.
constexpr Size staged_canvas{400, 240};

void play_ticks(Effect& effect, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) effect.update(one_tick);
}

int ticks_until_finished(Effect& effect) {
    int ticks = 0;
    for (; ticks < 3000 && !effect.finished(); ++ticks) effect.update(one_tick);
    return ticks;
}

}  // namespace

TEST_CASE("A reform takes its usual time, though progress was given before it") {
    Effect effect = ring_effect();
    effect.set_progress(1);
    effect.reform();
    CHECK(ticks_until_finished(effect) > 150);
}

TEST_CASE("New forces act on the grains that are falling, and none jumps") {
    Effect effect = ring_effect();
    Effect untouched = ring_effect();
    const Pixels before = pixels_at(effect, middle_of(effect, Phase::releasing));
    untouched.seek(effect.time());
    effect.set_options({.gravity = 20'000});
    CHECK(count_differences(pixels_of(effect), before) == 0);
    play_ticks(effect, 20);
    play_ticks(untouched, 20);
    CHECK(effect.counts().word == untouched.counts().word);
    CHECK(effect.counts().pile > 2 * untouched.counts().pile);
}

TEST_CASE("After new options, the whole shape and the film are those of an effect that was made with them",
          "[replay]") {
    // An Effect keeps its stage.
    const Preset name = GENERATE(from_range(flat_presets));
    const Phase phase = GENERATE(Phase::formed, Phase::releasing, Phase::reforming);
    Options options = preset(name);
    options.glints = 0;
    options.floor_height = 0;
    options.draw_background = true;
    const Stencil shape = ring(staged_canvas);
    Effect effect{shape};
    Effect fresh{shape, options};
    effect.seek(middle_of(effect, phase));
    effect.draw();
    effect.set_options(options);
    play_ticks(effect, 12);
    effect.reform();
    REQUIRE(ticks_until_finished(effect) < 3000);
    play_ticks(effect, 90);
    CHECK(count_differences(pixels_of(effect), pixels_of(fresh)) == 0);
    CHECK(count_differences(pixels_at(effect, Seconds{4}), pixels_at(fresh, Seconds{4})) == 0);
}

TEST_CASE("Options that change on every frame hold nothing up") {
    Effect effect{ring(staged_canvas)};
    const std::size_t grains = effect.counts().word;
    for (int tick = 0; effect.cycles_played() == 0; ++tick) {
        REQUIRE(tick < 900);
        effect.set_options(
            {.texture = static_cast<float>(tick % 10) / 50, .wind = static_cast<float>(tick % 200 - 100)});
        effect.update(one_tick);
    }
    CHECK(effect.counts() == GrainCounts{grains, 0, 0});
}

TEST_CASE("Options that are out of range, or the same, leave the film playing") {
    Effect effect = ring_effect();
    check_refused("gravity", [&] { effect.set_options({.gravity = 1e9F}); });
    effect.set_options({});
    Effect fresh = ring_effect();
    for (Effect* each : {&effect, &fresh}) play_ticks(*each, 620);
    CHECK(count_differences(pixels_of(effect), pixels_of(fresh)) == 0);
}

TEST_CASE("An order to build a large new shape waits for its plan, and is not lost") {
    Effect effect{ring(staged_canvas)};
    const Stencil next = block(staged_canvas, {100, 40, 200, 80});
    effect.become({1, [&](std::size_t /*index*/) { return Stencil{next}; }});
    effect.reform();
    CHECK_FALSE(effect.finished());
    CHECK(ticks_until_finished(effect) < 300);
    CHECK(effect.counts().word == next.grain_count());
}

TEST_CASE("New options keep a part of the shape a part, and the last mode that was given holds") {
    Effect effect{ring(staged_canvas)};
    effect.set_progress(0.3F);
    play_ticks(effect, 300);
    const std::size_t standing = effect.counts().word;
    effect.set_options({.vanish = true});
    play_ticks(effect, 300);
    CHECK(effect.counts().word == standing);

    effect.seek({});
    effect.set_options({.texture = 0.11F});
    effect.update(one_tick);
    effect.set_options({.texture = 0.12F});
    effect.set_options({.mode = Mode::reveal, .texture = 0.12F});
    CHECK(ticks_until_finished(effect) < 130);
}

TEST_CASE("A new look shows while progress keeps rising") {
    Effect effect{ring(staged_canvas)};
    const auto darkest = [&] {
        const Pixels pixels = pixels_of(effect);
        return std::count_if(pixels.begin(), pixels.begin() + std::ssize(pixels) / 2,
                             [](Colour pixel) { return pixel.a == 255 && pixel.r < 60; });
    };
    for (int tick = 0; tick < 260; ++tick) {
        if (tick == 230) CHECK(darkest() == 0);
        if (tick == 230) effect.set_options({.texture = 1});
        effect.set_progress(static_cast<float>(tick) / 400);
        effect.update(one_tick);
    }
    CHECK(darkest() > 30);
}

TEST_CASE("A blast to the last shape of a dissolve does not heal") {
    Effect effect = ring_effect({.mode = Mode::dissolve});
    effect.blast({120, 25}, 14, 200);
    for (std::size_t standing = effect.counts().word; !effect.finished(); standing = effect.counts().word) {
        effect.update(one_tick);
        REQUIRE(effect.counts().word <= standing);
        REQUIRE(effect.time() < Seconds{12});
    }
}
