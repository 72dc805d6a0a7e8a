#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/effects.hpp"

#include <sandglyph/error.hpp>

using namespace test;

namespace {

constexpr Size yard{161, 90};

std::size_t all_grains(const Effect& effect) {
    return effect.counts().word + effect.counts().air + effect.counts().pile;
}

void play_for(Effect& effect, double seconds) {
    for (int tick = 0; tick < seconds * 60; ++tick) effect.update(one_tick);
}

void play_to_the_end(Effect& effect) {
    for (int tick = 0; tick < 3000 && !effect.finished(); ++tick) effect.update(one_tick);
    REQUIRE(effect.finished());
}

int sand_within(Effect& effect, Rect area) {
    const Picture picture = effect.draw();
    int count = 0;
    for_each_point(
        area, [&](Point pixel) { count += picture.pixels[offset_in(rect_of(picture.size), pixel)].a > 0 ? 1 : 0; });
    return count;
}

Sequence only(const Stencil& stencil) {
    return {1, [stencil](std::size_t /*index*/) { return stencil; }};
}

}  // namespace

TEST_CASE("From any moment it crumbles or re-forms on demand, with no jump and no grain lost") {
    const Phase phase = GENERATE(Phase::formed, Phase::releasing, Phase::falling, Phase::piled, Phase::reforming);
    const bool crumbles = GENERATE(true, false);
    Effect effect = ring_effect({.streak = {}}, yard);
    const Pixels whole = pixels_of(effect);
    const std::size_t grains = all_grains(effect);
    const Pixels before = pixels_at(effect, middle_of(effect, phase) - Seconds{0.2});

    crumbles ? effect.crumble() : effect.reform();
    CHECK(count_differences(pixels_of(effect), before) == 0);
    for (int tick = 0; tick < 900; ++tick) {
        effect.update(one_tick);
        REQUIRE(all_grains(effect) == grains);
    }
    CHECK(effect.finished());
    CHECK(effect.counts() == (crumbles ? GrainCounts{0, 0, grains} : GrainCounts{grains, 0, 0}));
    CHECK((count_differences(pixels_of(effect), whole) == 0) == !crumbles);
    effect.update(one_tick);
    CHECK_FALSE(effect.needs_draw());
    CHECK(count_differences(pixels_at(effect, {}), whole) == 0);
}

TEST_CASE("The same sand becomes a larger or a smaller shape") {
    const Rect area = GENERATE(Rect{20, 10, 140, 40}, Rect{70, 20, 80, 30});
    const Options options = preset(GENERATE(Preset::dune, Preset::embers, Preset::sandstone));
    Effect effect = ring_effect(options, yard);
    effect.reform();
    effect.become(only(block(yard, area, options)));
    CHECK_FALSE(effect.finished());
    play_to_the_end(effect);
    Effect fresh{block(yard, area, options), options};
    CHECK(effect.counts() == fresh.counts());
    CHECK(effect.word_bounds() == area);
    CHECK(count_differences(pixels_of(effect), pixels_of(fresh)) == 0);
    CHECK(count_differences(pixels_at(effect, Seconds{4}), pixels_at(fresh, Seconds{4})) == 0);
    CHECK_THROWS_AS(effect.become(only(ring({100, 100}))), Error);
}

TEST_CASE("A seek straight after a new shape shows that shape") {
    Effect effect = ring_effect({}, yard);
    static_cast<void>(effect.draw());
    const Stencil bar = block(yard, {20, 10, 140, 40});
    effect.become(only(bar));
    Effect fresh{bar};
    CHECK(count_differences(pixels_at(effect, {}), pixels_of(fresh)) == 0);
}

TEST_CASE("A touch straight after a seek leaves nothing of the picture before") {
    Effect effect = ring_effect({}, yard);
    const Pixels whole = pixels_of(effect);
    effect.crumble();
    play_to_the_end(effect);
    static_cast<void>(effect.draw());
    effect.seek({});
    effect.crumble();
    CHECK(count_differences(pixels_of(effect), whole) == 0);
}

TEST_CASE("A fraction of the shape stands, and the rest lies in the pile") {
    Effect effect = ring_effect({.mode = Mode::reveal}, yard);
    const std::size_t grains = all_grains(effect);
    for (const float share : {0.0F, 0.25F, 0.8F, 0.5F, 1.0F}) {
        CHECK_FALSE(effect.finished());
        effect.reform(share);
        play_for(effect, 6);
        const auto standing = static_cast<std::size_t>(std::lround(share * static_cast<float>(grains)));
        CHECK(effect.counts() == GrainCounts{standing, 0, grains - standing});
    }
    CHECK(effect.finished());
}

TEST_CASE("Sand piles on an obstacle, never enters it, and falls when it goes") {
    constexpr Rect shelf{30, 70, 130, 71};
    // Flat squares cover exactly their cells.
    Effect effect{block(yard, {70, 10, 90, 30}),
                  {.pile_light = 0, .streak = Seconds{0}, .turbulence = 0, .bounce = 0, .grain_variety = 0}};
    effect.set_obstacles(std::array{shelf});
    effect.crumble();
    for (int tick = 0; tick < 420; ++tick) {
        effect.update(one_tick);
        REQUIRE(sand_within(effect, {0, shelf.top + 1, yard.width, yard.height}) == 0);
    }
    CHECK(sand_within(effect, {0, 0, yard.width, shelf.top}) == 400);

    effect.set_obstacles(std::array{Rect{30, 66, 130, 71}});
    play_for(effect, 1);
    CHECK(sand_within(effect, {0, 0, yard.width, 66}) == 400);
    effect.set_obstacles({});
    play_for(effect, 3);
    CHECK(sand_within(effect, {0, 72, yard.width, yard.height}) == 400);
}

TEST_CASE("Among obstacles it goes on through the phases and shapes of its mode") {
    const Mode mode = GENERATE(Mode::loop, Mode::reveal, Mode::dissolve);
    const auto shapes = [](std::size_t index) { return block(yard, {40, 10, 60 + 20 * static_cast<int>(index), 20}); };
    Effect effect{Sequence{2, shapes}, {.mode = mode}};
    std::vector<std::pair<Phase, std::size_t>> expected;
    for (const PhaseSpan& span : effect.phases()) expected.emplace_back(span.phase, span.slide);
    effect.set_obstacles(std::array{Rect{50, 50, 70, 60}});
    std::vector<std::pair<Phase, std::size_t>> played;
    for (int tick = 0; tick < 6000 && effect.cycles_played() == 0; ++tick, effect.update(one_tick)) {
        if (played.empty() || played.back().first != effect.phase())
            played.emplace_back(effect.phase(), effect.slide());
    }
    CHECK(played == expected);
    CHECK(effect.finished() == (mode != Mode::loop));
}

TEST_CASE("A blast knocks a hole, which heals") {
    Effect effect{block(yard, {40, 10, 120, 50})};
    const Pixels whole = pixels_of(effect);
    effect.reform();
    effect.push({60, 30}, 10, {-400, 0});
    effect.blast({100, 30}, 10, 400);
    CHECK(effect.counts().air > 350);
    play_for(effect, 0.3);
    CHECK(sand_within(effect, {57, 27, 63, 33}) + sand_within(effect, {97, 27, 103, 33}) < 15);
    CHECK(sand_within(effect, {0, 0, 40, yard.height}) > 50);
    play_for(effect, 4);
    CHECK(count_differences(pixels_of(effect), whole) == 0);
}

TEST_CASE("Whatever the host does, each change is reported, and the shape can be made whole again") {
    Dice dice{GENERATE(range(0, 12))};
    const Options options = preset(all_presets.at(static_cast<std::size_t>(dice.between(0, 5))));
    const Stencil shape = ring(yard, options);
    Effect effect{shape, options};
    const Pixels whole = pixels_of(effect);
    Pixels copy = whole;
    const auto anywhere = [&] { return Point{dice.between(-20, 180), dice.between(-20, 110)}; };
    const auto wild = [&] { return dice.chance(10) ? std::numeric_limits<int>::max() : dice.between(-50, 900); };
    for (int act = 0; act < 40; ++act) {
        const Point corner = anywhere();
        switch (dice.between(0, 7)) {
            case 0: effect.crumble(); break;
            case 1: effect.reform(static_cast<float>(dice.between(-2, 12)) / 10); break;
            case 2: effect.blast(corner, wild() / 20, wild()); break;
            case 3: effect.push(corner, dice.between(1, 40), {wild(), -wild()}); break;
            case 4:
                effect.set_obstacles(
                    std::array{Rect{corner.x, corner.y, std::max(corner.x, wild()), corner.y + dice.between(0, 60)}});
                break;
            case 5: effect.become(only(dice.chance(50) ? shape : block(yard, {5, 60, 60, 90}, options))); break;
            case 6: effect.seek(Seconds{dice.between(0, 90) / 10.0}); break;
            default: effect.update(Seconds{dice.chance(50) ? std::numeric_limits<double>::quiet_NaN() : -1});
        }
        for (int frames = dice.between(0, 12); frames > 0; --frames) effect.update(Seconds{0.07});
        const Picture picture = effect.draw();
        for (const Rect area : picture.changed) {
            for_each_point(area, [&](Point pixel) {
                copy[offset_in(rect_of(yard), pixel)] = picture.pixels[offset_in(rect_of(yard), pixel)];
            });
        }
        REQUIRE(count_differences(copy, picture.pixels) == 0);
    }
    effect.become(only(shape));
    effect.reform();
    play_to_the_end(effect);
    play_for(effect, 5);
    CHECK(effect.counts() == GrainCounts{shape.grain_count(), 0, 0});
    CHECK(count_differences(pixels_of(effect), whole) == 0);
}
