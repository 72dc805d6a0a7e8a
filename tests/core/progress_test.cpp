#include "support/catch.hpp"
#include "support/effects.hpp"

#include <cmath>
#include <functional>
#include <limits>

// A loading screen: how closely the sand follows `set_progress`.
using namespace test;

namespace {

constexpr double allowed_lag = 0.3;

using Load = std::function<double(double seconds)>;

/// Plays a load as a game would. After every frame, what stands must lie between the least and the most of the progress
/// that was given in the last 0.3 s, and never above the latest.
void check_keeps_up(Effect& effect, std::size_t grains, const Load& load, double length, double frame) {
    const auto frames_of_lag = static_cast<std::size_t>(std::ceil(allowed_lag / frame - 1e-6));
    std::vector<float> given;
    for (int index = 0; index * frame < length + allowed_lag + frame; ++index) {
        given.push_back(static_cast<float>(std::min(1.0, load(index * frame))));
        effect.set_progress(given.back());
        effect.update(Seconds{frame});
        if (given.size() < frames_of_lag) continue;
        const float least = std::ranges::min(std::span{given}.last(frames_of_lag));
        const auto standing = static_cast<double>(effect.counts().word);
        CAPTURE(index, frame);
        REQUIRE(standing > least * static_cast<double>(grains) - 1);
        REQUIRE(standing <= given.back() * static_cast<double>(grains));
        if (least == 1 || given.back() < 1) REQUIRE(effect.finished() == (least == 1));
    }
    CHECK(effect.finished());
    CHECK(effect.counts() == GrainCounts{grains, 0, 0});
}

Load steady_load(double length) {
    return [length](double time) { return time / length; };
}

/// It starts late, jumps, goes back while grains are in flight, and wavers.
double uneven_load(double time) {
    if (time < 0.5) return 0;
    if (time < 0.6) return 0.8;
    if (time < 1.2) return 0.3;
    if (time < 2) return 0.6 + 0.05 * std::sin(100 * time);
    return time < 2.5 ? 0.9999 : 1;
}

}  // namespace

TEST_CASE("What stands is within 0.3 s of the progress, at any rate of frames") {
    Options options = preset(GENERATE(from_range(all_presets)));
    options.glints = 0;
    const double frame = GENERATE(1.0 / 144, 1.0 / 60, 0.1, 0.5);
    const auto [load, length] =
        GENERATE(table<Load, double>({{steady_load(0.5), 0.5}, {steady_load(2), 2}, {uneven_load, 2.5}}));
    Effect effect = ring_effect(options);
    const Pixels whole = pixels_of(effect);
    check_keeps_up(effect, effect.counts().word, load, length, frame);
    effect.update(Seconds{0.05});
    CHECK(count_differences(pixels_of(effect), whole) == 0);
}

TEST_CASE("A long load is followed as closely, by a shape of few grains or many") {
    Effect effect = ring_effect({}, GENERATE(Size{32, 18}, Size{400, 240}));
    check_keeps_up(effect, effect.counts().word, steady_load(20), 20, 1.0 / 30);
}

TEST_CASE("Progress is followed from any phase of the film") {
    Effect effect = ring_effect(preset(GENERATE(from_range(all_presets))));
    const std::size_t grains = effect.counts().word;
    const Phase phase = GENERATE(Phase::formed, Phase::releasing, Phase::falling, Phase::piled, Phase::reforming);
    effect.seek(middle_of(effect, phase));
    check_keeps_up(
        effect, grains, [](double time) { return 0.2 + time; }, 0.8, 1.0 / 60);
}

TEST_CASE("Progress is followed however slow or quick the film is") {
    Effect effect = ring_effect(GENERATE(Options{.duration = Seconds{120}}, Options{.duration = Seconds{1}},
                                         Options{.flight_time = Seconds{10}}, Options{.flight_time = Seconds{0.1}}));
    check_keeps_up(effect, effect.counts().word, steady_load(1), 1, 1.0 / 60);
}

TEST_CASE("The 0.3 s of a loading screen include the planning of a large new shape") {
    constexpr Size canvas{400, 240};
    const Options options = preset(Preset::sandstone);
    const Stencil next = block(canvas, {100, 40, 300, 120}, options);
    Effect effect = ring_effect(options, canvas);
    effect.become({1, [&](std::size_t /*index*/) { return Stencil{next}; }});
    effect.update(one_tick);
    const Load load = GENERATE(Load{[](double /*time*/) { return 1; }}, Load{[](double time) { return 0.5 + time; }});
    check_keeps_up(effect, next.grain_count(), load, 0.5, GENERATE(1.0 / 60, 0.1));
}

TEST_CASE("A loading screen starts from a pile, and its sand flies into place") {
    Effect effect = ring_effect();
    const std::size_t grains = effect.counts().word;
    effect.set_progress(0.5F);
    CHECK(effect.counts() == GrainCounts{0, 0, grains});
    effect.update(Seconds{0.1});
    CHECK(effect.counts().air > grains * 2 / 5);
}

TEST_CASE("Progress that is out of range is the nearest end, and not a number is none") {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    const auto [progress, is_whole] = GENERATE_COPY(table<float, bool>(
        {{-1.0F, false}, {-infinity, false}, {std::nanf(""), false}, {7.0F, true}, {infinity, true}}));
    Effect effect = ring_effect();
    const std::size_t grains = effect.counts().word;
    effect.set_progress(progress);
    effect.update(Seconds{1});
    CHECK(effect.counts().word == (is_whole ? grains : 0));
}

TEST_CASE("Only a loading screen plays more than 0.1 s in one update") {
    Effect effect = ring_effect();
    effect.set_progress(0.5F);
    effect.update(Seconds{5});
    CHECK(effect.time() == Seconds{0.3});
    effect.crumble();
    effect.update(Seconds{5});
    CHECK(effect.time() == Seconds{0.3} + Effect::longest_update);
}

TEST_CASE("A reform of a part leaves just that part standing, though more was in flight") {
    Effect effect = ring_effect();
    const std::size_t grains = effect.counts().word;
    effect.seek(middle_of(effect, Phase::reforming));
    effect.reform(0.25F);
    for (int frame = 0; frame < 60; ++frame) effect.update(Effect::longest_update);
    CHECK(effect.counts().word == (grains + 2) / 4);
}
