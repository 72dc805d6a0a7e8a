#include "playback/effect_internals.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/effects.hpp"

// A touch is an event in the film's own machine, so all that the film does goes on after one.

using namespace test;

namespace {

enum class Touch { blast, hover, obstacle, options };
constexpr std::array all_touches{Touch::blast, Touch::hover, Touch::obstacle, Touch::options};

// On the second canvas, each shape is planned over several updates.
constexpr std::array touched_canvases{Size{161, 91}, Size{400, 240}};

Sequence growing_blocks(Size size, std::size_t count) {
    return {count, [size](std::size_t index) { return block(size, {20, 10, 60 + 20 * static_cast<int>(index), 30}); }};
}

std::size_t grains_of_block(std::size_t index) {
    return (40 + 20 * index) * 20;
}

Options brisk(Options options) {
    options.formed_hold = options.release_time = options.flight_time = Seconds{0.6};
    options.reform_delay = options.piled_hold = Seconds{0.3};
    return options;
}

void apply(Touch touch, Effect& effect, Options options) {
    options.texture = 0.2F;
    switch (touch) {
        case Touch::blast: return effect.blast({40, 20}, 8, 200);
        case Touch::hover: return effect.push({150, 5}, 2, {50, 0});
        case Touch::obstacle: return effect.set_obstacles(std::array{Rect{30, 60, 50, 64}});
        case Touch::options: return effect.set_options(options);
    }
}

int max_alpha(Effect& effect) {
    return std::ranges::max(pixels_of(effect), {}, &Colour::a).a;
}

}  // namespace

TEST_CASE("Morphs go on after a touch in any phase, and every shape comes to stand whole") {
    const Touch touch = GENERATE(from_range(all_touches));
    const Size size = GENERATE(from_range(touched_canvases));
    const Options options = brisk({.transition = ShapeTransition::morph});
    Effect effect{growing_blocks(size, 3), options};
    // Early in a morph's reform, its grains are still taking off.
    const Seconds taking_off = effect.phases().at(1).start + 3 * one_tick;
    const std::array moments{middle_of(effect, Phase::formed), taking_off, middle_of(effect, Phase::reforming)};
    effect.seek(moments.at(GENERATE(0U, 1U, 2U)));
    apply(touch, effect, options);

    std::vector<std::size_t> shown;
    for (int tick = 0; effect.cycles_played() < 2; ++tick) {
        REQUIRE(tick < 1500);
        const Phase before = effect.phase();
        effect.update(one_tick);
        REQUIRE(effect.phase() != Phase::falling);
        if (before != Phase::reforming || effect.phase() != Phase::formed) continue;
        CHECK(effect.counts().word == grains_of_block(effect.slide()));
        shown.push_back(effect.slide());
    }
    CHECK(shown == std::vector<std::size_t>{1, 2, 0, 1, 2, 0});
    CHECK(effect.counts() == GrainCounts{grains_of_block(0), 0, 0});
}

TEST_CASE("Options that change on every frame do not hold a morph up") {
    Options options = brisk({.transition = ShapeTransition::morph});
    Effect effect{growing_blocks(touched_canvases[1], 2), options};
    for (int tick = 0; effect.cycles_played() == 0; ++tick) {
        REQUIRE(tick < 400);
        options.texture = static_cast<float>(tick % 10) / 50;
        effect.set_options(options);
        effect.update(one_tick);
        REQUIRE(effect.counts().pile == 0);
    }
}

TEST_CASE("Fades go on after a touch, and no frame pops") {
    const Touch touch = GENERATE(from_range(all_touches));
    const Mode mode = GENERATE(Mode::loop, Mode::reveal, Mode::dissolve);
    const Options options = brisk({.mode = mode, .fade_in = Seconds{0.5}, .fade_out = Seconds{0.5}});
    Effect effect{growing_blocks(touched_canvases[0], 2), options};
    apply(touch, effect, options);
    CHECK(max_alpha(effect) == 0);

    int alpha = 0;
    int brightest = 0;
    for (int tick = 0; effect.cycles_played() == 0; ++tick) {
        REQUIRE(tick < 1500);
        effect.update(one_tick);
        const int next = max_alpha(effect);
        REQUIRE(std::abs(next - alpha) < 30);
        alpha = next;
        brightest = std::max(brightest, alpha);
    }
    CHECK(brightest == 255);
    CHECK(alpha < 20);
    for (int tick = 0; tick < 32; ++tick) effect.update(one_tick);
    CHECK(max_alpha(effect) == (mode == Mode::loop ? 255 : 0));
}

TEST_CASE("Sand that the host has taken charge of does not fade out") {
    Effect effect = ring_effect({.mode = Mode::reveal, .fade_out = Seconds{1}});
    effect.seek(effect.duration());
    REQUIRE(max_alpha(effect) == 0);
    effect.reform();
    for (int tick = 0; tick < 30; ++tick) effect.update(one_tick);
    CHECK(max_alpha(effect) == 255);
}

TEST_CASE("Each shape keeps its own look and motion after a touch") {
    const Touch touch = GENERATE(from_range(all_touches));
    const Size size = GENERATE(from_range(touched_canvases));
    const Options options = brisk({.draw_background = true});
    Options fading = options;
    fading.vanish = true;
    fading.vanish_time = Seconds{0.3};
    fading.background_top = fading.background_bottom = {0, 0, 200};
    fading.glow = 0;
    Effect effect = EffectInternals::styled(growing_blocks(size, 2), options, {options, fading});
    apply(touch, effect, options);

    int piles = 0;
    for (int tick = 0; effect.cycles_played() < 2; ++tick) {
        REQUIRE(tick < 2500);
        const Phase before = effect.phase();
        effect.update(one_tick);
        if (before != Phase::falling || effect.phase() != Phase::piled) continue;
        const std::size_t landed = EffectInternals::playhead(effect).machine().pile().count();
        CHECK(landed == (effect.slide() == 0 ? grains_of_block(0) : 0));
        CHECK((pixels_of(effect).front() == Colour{0, 0, 200}) == (effect.slide() == 1));
        ++piles;
    }
    CHECK(piles == 4);
}

TEST_CASE("A hold lasts its time after new options, whatever the duration") {
    Options options{.duration = Seconds{4}, .hold = Seconds{1}};
    Effect effect = ring_effect(options);
    options.hold = Seconds{2};
    effect.set_options(options);
    int ticks = 0;
    for (; ticks < 600 && effect.phase() == Phase::formed; ++ticks) effect.update(one_tick);
    CHECK(std::abs(ticks - 120) <= 1);
}

TEST_CASE("Whatever events come, in whatever order, another effect can take over and the shape can be made whole") {
    Dice dice{GENERATE(range(0, 60))};
    const Size size = touched_canvases.at(dice.chance(25) ? 1 : 0);
    const auto any_options = [&] {
        Options options = brisk(preset(all_presets.at(static_cast<std::size_t>(dice.between(0, 6)))));
        options.mode = static_cast<Mode>(dice.between(0, 3));
        options.transition = dice.chance(60) ? ShapeTransition::morph : ShapeTransition::pile;
        options.finish = dice.chance(30) ? ShapeFinish::clean : ShapeFinish::sand;
        options.fade_out = Seconds{dice.chance(30) ? 0.5 : 0};
        return options;
    };
    const auto any_styles = [&](const Options& options, std::size_t count) {
        std::vector<Options> styles(dice.chance(50) ? count : 0, options);
        for (Options& style : styles) style.vanish = dice.chance(40);
        return styles;
    };
    std::size_t count = 3;
    Options options = any_options();
    Effect effect = EffectInternals::styled(growing_blocks(size, count), options, any_styles(options, count));
    for (int event = 0; event < 30; ++event) {
        const Point place{dice.between(0, 110), dice.between(0, size.height)};
        switch (dice.between(0, 11)) {
            case 0: effect.crumble(); break;
            case 1: effect.reform(dice.chance(50) ? 1 : 0.4F); break;
            case 2: effect.set_progress(static_cast<float>(dice.between(0, 4)) / 4); break;
            case 3: effect.set_obstacles(std::array{Rect{place.x, place.y, place.x + 30, place.y + 5}}); break;
            case 4: effect.set_options(options = any_options()); break;
            case 5: effect.become(growing_blocks(size, count = static_cast<std::size_t>(dice.between(1, 3)))); break;
            case 6: {
                const auto lower = [=](std::size_t index) {
                    return growing_blocks(size, count).stencil(index).moved_by({event, 5});
                };
                EffectInternals::restyle(effect, {count, lower}, options, any_styles(options, count));
                break;
            }
            case 7: {
                const Cue cue = EffectInternals::playhead(effect).cue();
                effect = Effect{growing_blocks(size, count), options};
                EffectInternals::playhead(effect).start_from(cue);
                break;
            }
            case 8:
            case 9: effect.seek(Seconds{dice.between(0, 80) / 10.0}); break;
            default: effect.blast({place.x, dice.between(10, 30)}, dice.between(3, 30), 300);
        }
        for (int frames = dice.between(0, 20); frames > 0; --frames) effect.update(Seconds{0.05});
        static_cast<void>(effect.draw());
        REQUIRE(effect.slide() < count);
    }
    effect.reform();
    for (int frame = 0;
         frame < 400 && (!effect.finished() || EffectInternals::playhead(effect).machine().sand().moving()); ++frame)
        effect.update(Seconds{0.1});
    REQUIRE(effect.phase() == Phase::formed);
    CHECK(effect.counts().word == grains_of_block(effect.slide()));
}
