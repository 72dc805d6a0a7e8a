#include "options/option_table.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/effects.hpp"

#include <cmath>

using namespace test;
using enum Phase;

namespace {

std::vector<Phase> phases_played(Effect& effect, Seconds time) {
    std::vector<Phase> seen{effect.phase()};
    for (Seconds played{}; played < time; played += one_tick) {
        effect.update(one_tick);
        if (effect.phase() != seen.back()) seen.push_back(effect.phase());
    }
    return seen;
}

int count_opaque(const Pixels& pixels) {
    return static_cast<int>(std::ranges::count(pixels, 255, &Colour::a));
}

}  // namespace

TEST_CASE("A loop plays the five phases in order, and round again") {
    Effect effect = ring_effect(preset(GENERATE(from_range(all_presets))));
    CHECK(phases_played(effect, effect.duration() + Seconds{3.5}) ==
          std::vector{formed, releasing, falling, piled, reforming, formed, releasing});
    CHECK(effect.cycles_played() == 1);
}

TEST_CASE("A reveal and a dissolve play their phases and stop") {
    Effect loop = ring_effect();
    Effect reveal = ring_effect({.mode = Mode::reveal});
    CHECK(reveal.counts().pile == loop.counts().word);
    CHECK(phases_played(reveal, Seconds{20}) == std::vector{piled, reforming, formed});
    CHECK(reveal.time() == reveal.duration());
    CHECK(reveal.cycles_played() == 1);
    CHECK(count_differences(pixels_of(reveal), pixels_of(loop)) == 0);

    Effect dissolve = ring_effect({.mode = Mode::dissolve});
    CHECK(phases_played(dissolve, Seconds{20}) == std::vector{formed, releasing, falling, piled});
    CHECK(count_differences(pixels_of(dissolve), pixels_at(reveal, Seconds{0})) == 0);
}

TEST_CASE("Each phase holds what its name says, between the times that phases() gives") {
    Effect effect = ring_effect(preset(GENERATE(from_range(all_presets))));
    const std::size_t grains = effect.counts().word;
    for (const PhaseSpan span : effect.phases()) {
        effect.seek(span.start);
        CHECK(effect.phase() == span.phase);
        effect.seek(span.end - one_tick);
        CHECK(effect.phase() == span.phase);
        const GrainCounts last = effect.counts();
        CHECK(last.word == (span.phase == formed || span.phase == reforming ? grains : 0));
        CHECK((last.air > 0) == (span.phase == releasing));
    }
}

TEST_CASE("The classic preset keeps its timing") {
    const Effect effect = ring_effect(preset(Preset::classic), {960, 540});
    CHECK(std::abs(length_of(effect, formed) - 3) < 1e-6);
    CHECK(std::abs(length_of(effect, releasing) - 1.3) < 1e-6);
    CHECK(std::abs(length_of(effect, piled) - 0.8) < 1e-6);
    CHECK(std::abs(length_of(effect, reforming) - (2 * 1.2 + 0.65)) < 0.05);
}

TEST_CASE("Timing is the same at any size and grain count", "[replay]") {
    Options options = preset(GENERATE(from_range(all_presets)));
    options.grain = 1;
    const Effect small = ring_effect(options, {320, 180});
    const Effect large = ring_effect(options, {1280, 720});
    REQUIRE(large.counts().word > 15 * small.counts().word);
    for (const Phase phase : {formed, releasing, piled})
        CHECK(std::abs(length_of(small, phase) - length_of(large, phase)) < 1e-6);
    // These end with their slowest grain, and more grains have a slower one. Only pieces of many grains leave rubble.
    for (const Phase phase : {falling, reforming})
        CHECK(std::abs(length_of(small, phase) - length_of(large, phase)) <
              (options.clumps > 0 && phase == falling ? 0.5 : 0.2));
}

TEST_CASE("Every grain is seen in the pile, even when a gale drives them into the sides") {
    const Options gale{.grain = 1, .pile_light = 0, .turbulence = 4000, .drift = 3000};
    Effect effect{block({40, 90}, {0, 0, 40, 30}, gale), gale};
    CHECK(count_opaque(pixels_at(effect, span_of(effect, piled).end - one_tick)) == 40 * 30);
}

TEST_CASE("A shape that fills the canvas, or is one grain, still goes round") {
    Options options = preset(GENERATE(from_range(all_presets)));
    const Size canvas = GENERATE(Size{1, 1}, Size{1, 50}, Size{70, 1}, Size{33, 21});
    for (const Rect area : {rect_of(canvas), Rect{0, 0, 1, 1}}) {
        Effect effect{block(canvas, area, options), options};
        CHECK(conserves_grains(effect, area_of(area)));
    }
}

TEST_CASE("Grains are conserved and drawn with options at the ends of their ranges") {
    const int seed = GENERATE(range(0, 40));
    CAPTURE(seed);
    Dice dice{seed};
    Options options{.seed = static_cast<std::uint64_t>(seed),
                    .formed_hold = Seconds{dice.between(0, 1) * 0.1},
                    .piled_hold = Seconds{dice.between(0, 1) * 0.1},
                    .grain = dice.between(1, 5),
                    .snap = dice.chance(30),
                    .release_pattern = static_cast<ReleasePattern>(dice.between(0, 5)),
                    .release_time = Seconds{dice.chance(50) ? 0.05 : 1},
                    .vanish = dice.chance(20),
                    .vanish_time = Seconds{dice.chance(50) ? 0.05 : 1},
                    .reform_pattern = static_cast<ReformPattern>(dice.between(0, 3)),
                    .flight_time = Seconds{dice.chance(50) ? 0.05 : 1},
                    .reform_delay = Seconds{dice.between(0, 1)}};
    for (const OptionInfo& row : option_table()) {
        const auto* member = std::get_if<float Options::*>(&row.member);
        if (member == nullptr || dice.chance(50)) continue;
        options.** member = static_cast<float>(dice.chance(50) ? row.range.min : row.range.max);
    }
    const Stencil stencil = ring({dice.between(20, 90), dice.between(30, 70)}, options);
    Effect effect{stencil, options};
    CHECK(conserves_grains(effect, stencil.grain_count()));
    const Pixels whole = pixels_of(effect);
    for (int step = 1; step < 20; ++step) pixels_at(effect, effect.duration() * step / 20);
    CHECK(count_differences(pixels_at(effect, effect.duration()), whole) == 0);
}

TEST_CASE("The pile lies at the angle asked for") {
    const float angle = GENERATE(25.0F, 35.0F, 45.0F);
    const Options options{.grain = 1, .turbulence = 0, .drift = 0, .bounce = 0, .pile_angle = angle};
    Effect effect{block({401, 300}, {194, 0, 206, 200}, options), options};
    const Pixels pixels = pixels_at(effect, span_of(effect, piled).end - one_tick);
    const auto height_at = [&](std::size_t x) {
        double height = 0;
        for (std::size_t y = 0; y < 300; ++y) height += pixels[y * 401 + x].a != 0 ? 1 : 0;
        return height;
    };
    const double slope = (height_at(185) - height_at(160) + height_at(215) - height_at(240)) / 50;
    CHECK(std::abs(std::atan(slope) * 180 / 3.14159 - static_cast<double>(angle)) < 3);
}

TEST_CASE("An option out of range is named") {
    const Stencil stencil = ring({64, 64});
    check_refused("drift: -1 is out of range (0 to 5000)", [&] { Effect{stencil, {.drift = -1}}; });
    check_refused("drag: nan", [&] { Effect{stencil, {.drag = std::nanf("")}}; });
    check_refused("piled_hold", [&] { Effect{stencil, {.piled_hold = Seconds{1e9}}}; });
}
