#include "playback/effect_internals.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/effects.hpp"

using namespace test;
using enum Phase;

namespace {

constexpr Size canvas{200, 120};

Sequence sequence_from(const std::vector<Stencil>& stencils) {
    return {stencils.size(), [stencils](std::size_t index) { return stencils.at(index); }};
}

/// A small one, one twenty times as large, and a ring.
std::vector<Stencil> three_shapes(const Options& options = {}) {
    return {block(canvas, {20, 20, 32, 32}, options), block(canvas, {60, 10, 150, 42}, options), ring(canvas, options)};
}

Pixels whole(const Stencil& stencil, const Options& options = {}) {
    Effect alone{stencil, options};
    return pixels_of(alone);
}

using Played = std::vector<std::pair<Phase, std::size_t>>;

Played played_by(const Effect& effect) {
    Played played;
    for (const PhaseSpan span : effect.phases()) played.emplace_back(span.phase, span.slide);
    return played;
}

}  // namespace

TEST_CASE("Each shape stands in turn, just as it would alone, and the last becomes the first", "[replay]") {
    Options options = preset(GENERATE(from_range(all_presets)));
    options.camera = CameraMove::still;
    // The solids of a sequence share one ground, which is not where each would stand alone.
    if (options.stage == ShapeStage::ground) options.stage = ShapeStage::flat;
    const auto shapes = three_shapes(options);
    Effect effect{sequence_from(shapes), options};
    std::size_t stood = 0;
    for (const PhaseSpan span : effect.phases()) {
        effect.seek(span.start);
        CHECK(std::pair{effect.phase(), effect.slide()} == std::pair{span.phase, span.slide});
        effect.seek(span.end - one_tick);
        CHECK(std::pair{effect.phase(), effect.slide()} == std::pair{span.phase, span.slide});
        if (span.phase == formed) CHECK(span.slide == stood++);
        if (span.phase == formed || span.phase == reforming)
            CHECK(count_differences(pixels_of(effect), whole(shapes[span.slide], options)) == 0);
    }
    CHECK(stood == 3);
    CHECK(count_differences(pixels_at(effect, effect.duration()), whole(shapes[0], options)) == 0);
    CHECK(effect.cycles_played() == 1);
}

TEST_CASE("A reveal ends on the last shape, and a dissolve on its pile") {
    auto shapes = three_shapes();
    shapes.pop_back();
    Effect reveal{sequence_from(shapes), {.mode = Mode::reveal}};
    CHECK(played_by(reveal) == Played{{piled, 0},
                                      {reforming, 0},
                                      {formed, 0},
                                      {releasing, 0},
                                      {falling, 0},
                                      {piled, 0},
                                      {reforming, 1},
                                      {formed, 1}});
    CHECK(count_differences(pixels_at(reveal, Seconds{1000}), whole(shapes[1])) == 0);

    Effect dissolve{sequence_from(shapes), {.mode = Mode::dissolve}};
    dissolve.seek(Seconds{1000});
    CHECK(played_by(dissolve).size() == 9);
    CHECK(dissolve.counts() == GrainCounts{0, 0, shapes[1].grain_count()});
    CHECK(dissolve.time() == dissolve.duration());
}

TEST_CASE("Grains split and merge a few at a time, only in flight, and unseen", "[replay]") {
    // Soft grains and a round heap change their light as they move, so the sand is flat.
    const Options options{.pile_light = 0,
                          .streak = Seconds{0},
                          .reform_pattern = static_cast<ReformPattern>(GENERATE(0, 1, 2, 3)),
                          .grain_variety = 0};
    const auto shapes = three_shapes();
    Effect effect{sequence_from(shapes), options};
    const auto max = static_cast<long>(shapes[1].grain_count());
    auto before = static_cast<long>(shapes[0].grain_count());
    int worst_jump = 0;
    for (int tick = 0; effect.cycles_played() == 0; ++tick) {
        const Pixels shown = pixels_at(effect, one_tick * tick);
        const Pixels an_instant_later = pixels_at(effect, one_tick * (tick + 1.0 / 240));
        const GrainCounts counts = effect.counts();
        const auto total = static_cast<long>(counts.word + counts.air + counts.pile);
        const long change = std::abs(total - std::exchange(before, total));
        REQUIRE(change <= (effect.phase() == reforming ? max / 10 : 0));
        const bool at_an_end = counts.air < 60;
        if (effect.phase() == reforming && at_an_end)
            worst_jump = std::max(worst_jump, count_differences(shown, an_instant_later, 24));
    }
    CHECK(worst_jump <= 4);
}

TEST_CASE("Any number of grains becomes any other") {
    const int seed = GENERATE(range(0, 30));
    CAPTURE(seed);
    Dice dice{seed};
    const Options options{.formed_hold = {},
                          .piled_hold = {},
                          .release_time = Seconds{0.1},
                          .gravity = 9000,
                          .vanish = dice.chance(20),
                          .vanish_time = Seconds{0.2},
                          .reform_pattern = static_cast<ReformPattern>(seed % 4),
                          .flight_time = Seconds{0.1},
                          .reform_delay = Seconds{0.2}};
    const auto any_block = [&] {
        const int longest = dice.chance(30) ? 2 : 40;
        return block({50, 50}, {5, 5, 5 + dice.between(1, longest), 5 + dice.between(1, longest)});
    };
    const std::vector shapes{any_block(), any_block()};
    Effect effect{sequence_from(shapes), options};
    for (const PhaseSpan span : effect.phases()) {
        effect.seek(span.end - one_tick);
        if (span.phase == reforming) CHECK(effect.counts() == GrainCounts{shapes[span.slide].grain_count(), 0, 0});
    }
}

TEST_CASE("Scrubbing a sequence shows what playing it does", "[replay]") {
    const Options options = preset(GENERATE(Preset::dune, Preset::embers));
    Effect played{sequence_from(three_shapes()), options};
    std::vector<Pixels> frames;
    frames.reserve(70);
    constexpr Seconds apart{0.61};
    for (int frame = 0; frame < 70; ++frame) frames.push_back(pixels_at(played, apart * frame));

    Effect scrubbed{sequence_from(three_shapes()), options};
    Dice dice{5};
    for (int move = 0, frame = 30; move < 120; ++move) {
        frame = dice.chance(10) ? dice.between(0, 69) : std::clamp(frame + dice.between(-5, 5), 0, 69);
        CAPTURE(move, frame);
        REQUIRE(count_differences(pixels_at(scrubbed, apart * frame), frames[static_cast<std::size_t>(frame)]) == 0);
    }
}

TEST_CASE("A film can start from a cue without playing the transitions before it") {
    const auto shapes = three_shapes();
    Effect played{sequence_from(shapes)};
    const Pixels expected = pixels_at(played, Seconds{28});
    const Cue cue = EffectInternals::playhead(played).cue();
    REQUIRE(cue.transition == 2);

    Effect cued{sequence_from(shapes)};
    EffectInternals::playhead(cued).start_from(cue);
    CHECK(count_differences(pixels_of(cued), expected) == 0);
    CHECK(cued.time() < Seconds{12});
    CHECK(cued.duration() == played.duration());
}

TEST_CASE("A shape is asked for only as its turn nears, and one that does not fit is refused") {
    std::size_t asked = 0;
    Effect effect{Sequence{1000, [&](std::size_t index) {
                               asked = std::max(asked, index);
                               return ring(index < 3 ? canvas : Size{64, 64});
                           }}};
    CHECK(asked == 1);
    check_refused("shape 3 of the sequence has another canvas", [&] { effect.seek(Seconds{40}); });
    CHECK(count_differences(pixels_at(effect, Seconds{0}), whole(ring(canvas))) == 0);
    check_refused("empty", [] { return Effect{Sequence{}}; });
    check_refused("limit of 1000", [] { return Effect{Sequence{1001, [](std::size_t) { return ring(canvas); }}}; });
}

TEST_CASE("Playing plans the next transition ahead, and a bad shape is refused only when its turn comes") {
    std::vector<int> times_asked(4);
    const Sequence sequence{4, [&](std::size_t index) {
                                ++times_asked.at(index);
                                return ring(index < 3 ? canvas : Size{64, 64});
                            }};
    Effect effect{sequence};
    for (int frame = 0; frame < 20; ++frame) effect.update(one_tick);
    CHECK(times_asked == std::vector{1, 1, 1, 0});
    check_refused("shape 3 of the sequence has another canvas", [&] {
        while (effect.time() < Seconds{60}) effect.update(Seconds{0.1});
    });
    CHECK(times_asked == std::vector{1, 1, 1, 2});
    CHECK(effect.slide() == 2);
}
