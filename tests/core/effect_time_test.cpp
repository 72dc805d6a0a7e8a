#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/effects.hpp"

#include <limits>

using namespace test;

TEST_CASE("The picture is the same at 24, 60 and 144 frames a second", "[replay]") {
    const Options options = preset(GENERATE(from_range(all_presets)));
    std::vector<Pixels> at_24;
    for (const int fps : {24, 60, 144}) {
        Effect effect = ring_effect(options);
        for (std::size_t quarter = 0; quarter < 56; ++quarter) {
            for (int frame = 0; frame < fps / 4; ++frame) {
                effect.update(Seconds{1.0 / fps});
                effect.draw();
            }
            if (fps == 24) at_24.push_back(pixels_of(effect));
            REQUIRE(count_differences(pixels_of(effect), at_24[quarter]) == 0);
        }
    }
    CHECK(count_differences(at_24[0], at_24[16]) > 1000);
}

TEST_CASE("The film is the same with any number of threads, also once it is struck", "[threads]") {
    const auto [name, grain] = GENERATE(std::pair{Preset::dune, 1}, std::pair{Preset::embers, 2},
                                        std::pair{Preset::pixels, 5}, std::pair{Preset::sandstone, 2});
    Options options = preset(name);
    options.grain = grain;
    Effect alone = ring_effect(options, {640, 360});
    options.threads = 3;
    Effect shared = ring_effect(options, {640, 360});
    for (int frame = 0; frame < 26; ++frame) {
        for (Effect* effect : {&alone, &shared}) {
            if (frame == 24) effect->blast({320, 200}, 200, 600);
            frame < 24 ? effect->seek(Seconds{frame * 0.47}) : effect->update(Seconds{0.1});
        }
        REQUIRE(count_differences(pixels_of(alone), pixels_of(shared)) == 0);
    }
}

TEST_CASE("Grains move between ticks") {
    Effect effect = ring_effect({}, {640, 360});
    const Pixels early = pixels_at(effect, one_tick * 240.25);
    CHECK(count_differences(early, pixels_at(effect, one_tick * 240.75)) > 500);
}

TEST_CASE("Seeking equals playing, forward, back and across loops", "[replay]") {
    Options options = preset(GENERATE(from_range(all_presets)));
    options.mode = GENERATE(Mode::loop, Mode::reveal, Mode::dissolve);
    struct Frame {
        Seconds time;
        GrainCounts counts;
        Pixels pixels;
    };
    Dice dice{7};
    std::vector<Frame> frames;
    Effect played = ring_effect(options);
    for (int frame = 1; frame <= 400; ++frame) {
        played.update(Seconds{dice.between(1, 99) / 1000.0});
        if (frame % 16 == 0) frames.push_back({played.time(), played.counts(), pixels_of(played)});
    }
    Effect sought = ring_effect(options);
    for (int jump = 0; jump < 25; ++jump) {
        const Frame& frame = frames[static_cast<std::size_t>(dice.between(0, 24))];
        CAPTURE(frame.time.count());
        CHECK(count_differences(pixels_at(sought, frame.time), frame.pixels) == 0);
        CHECK(sought.counts() == frame.counts);
    }
}

TEST_CASE("A seek a million loops ahead lands on the same moment") {
    Effect near = ring_effect();
    Effect far = ring_effect();
    CHECK(count_differences(pixels_at(far, near.duration() * 1e6 + Seconds{4}), pixels_at(near, Seconds{4})) == 0);
    CHECK(far.cycles_played() == 1'000'000);
}

TEST_CASE("A stall is cut short, and a senseless step does nothing") {
    Effect effect = ring_effect();
    effect.update(Seconds{-1});
    effect.update(Seconds{std::numeric_limits<double>::quiet_NaN()});
    CHECK(effect.time() == Seconds{0});
    effect.update(Seconds{30});
    effect.update(Seconds{std::numeric_limits<double>::infinity()});
    CHECK(effect.time() == 2 * Effect::longest_update);
    effect.seek(Seconds{std::numeric_limits<double>::infinity()});
    effect.seek(Seconds{std::numeric_limits<double>::quiet_NaN()});
    CHECK(effect.time() == Seconds{0});
}

TEST_CASE("The seed decides the film") {
    const auto falling = [](std::uint64_t seed) {
        Effect effect = ring_effect({.seed = seed});
        return pixels_at(effect, Seconds{4});
    };
    CHECK(count_differences(falling(5), falling(5)) == 0);
    CHECK(count_differences(falling(5), falling(6)) > 500);
    CHECK(count_differences(falling(5), falling(5 + (std::uint64_t{1} << 32U))) > 500);
}

// `./dev test` runs this under both GCC and Clang. A deliberate change of the look changes these numbers.
TEST_CASE("The film is the same under every compiler", "[pinned]") {
    const auto film_hash = [](Preset name, Entrance enter = {}, Exit exit = {}) {
        Options options = preset(name);
        options.enter = enter;
        options.exit = exit;
        if (exit != Exit::fall) options.in = options.out = Seconds{2.71};
        options.glints = 0;
        options.grain = 2;
        options.draw_background = true;
        Effect effect = ring_effect(options, {481, 271});
        std::uint64_t hash = 0;
        for (int frame = 0; frame < 32; ++frame) {
            effect.seek(Seconds{frame * 0.37});
            hash = hash_of(std::as_bytes(effect.draw().pixels), hash);
        }
        return hash;
    };
    CHECK(film_hash(Preset::dune) == 0x2f6606586a29eb90U);
    CHECK(film_hash(Preset::dust) == 0xf5a2a81e692fc1d9U);
    CHECK(film_hash(Preset::embers) == 0xe2533775b415e6c5U);
    CHECK(film_hash(Preset::snow) == 0x8f73ab5c9a6bf90aU);
    CHECK(film_hash(Preset::pixels) == 0x5bd322218eb4a1d3U);
    CHECK(film_hash(Preset::sandstone) == 0x430edebfc0ae80ceU);
    CHECK(film_hash(Preset::desert) == 0x90975857d8affb50U);
    CHECK(film_hash(Preset::buried) == 0x3426605d77f0d2fdU);
    CHECK(film_hash(Preset::classic) == 0x913be4121aab9a40U);
    CHECK(film_hash(Preset::sandstone, Entrance::vortex, Exit::burst) == 0xea467740c65e993fU);
    CHECK(film_hash(Preset::dune, Entrance::left, Exit::right) == 0xb9718250ef5373bdU);
}
