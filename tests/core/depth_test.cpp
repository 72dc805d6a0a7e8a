#include "depth/viewpoint.hpp"
#include "ground/dune.hpp"
#include "ground/floor.hpp"
#include "playback/effect_internals.hpp"
#include "playback/governor.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

#include <numeric>

using namespace test;

namespace {

constexpr Size stage_canvas{320, 180};
constexpr Rect pillar{110, 50, 190, 130};

Effect pillar_effect(const Options& options) {
    return Effect{block(stage_canvas, pillar, options), options};
}

Colour pixel_at(const Pixels& pixels, Point pixel) {
    return pixels[offset_in(rect_of(stage_canvas), pixel)];
}

Options with_background(Preset name) {
    Options options = preset(name);
    options.draw_background = true;
    return options;
}

}  // namespace

TEST_CASE("A moving camera closes a loop's seam, and ends a reveal as a still one does") {
    Options options = with_background(GENERATE(from_range(deep_presets)));
    options.camera = CameraMove::still;
    Effect still = pillar_effect(options);
    const Pixels square_on = pixels_of(still);

    options.camera = GENERATE(CameraMove::push, CameraMove::orbit);
    Effect loop = pillar_effect(options);
    CHECK(pixels_of(loop) == square_on);
    const Seconds piled = middle_of(loop, Phase::piled);
    CHECK(count_differences(pixels_at(loop, piled), pixels_at(still, piled), 8) > 5000);
    CHECK(count_differences(pixels_at(loop, loop.duration() - one_tick), square_on, 12) < 60);

    options.mode = Mode::reveal;
    Effect reveal = pillar_effect(options);
    CHECK(count_differences(pixels_at(reveal, reveal.duration()), square_on) == 0);
}

TEST_CASE("The camera never jumps, on the film or after a touch") {
    Options options = preset(Preset::desert);
    options.transition = GENERATE(ShapeTransition::pile, ShapeTransition::morph);
    const int touched_at = GENERATE(-1, 70, 250, 560);
    CAPTURE(options.transition, touched_at);
    Effect effect{Sequence{2, [&](std::size_t) { return block(stage_canvas, pillar, options); }}, options};
    float swing = 0;
    float widest = 0;
    for (int tick = 0; tick < 1000; ++tick) {
        if (tick == touched_at) effect.blast({150, 90}, 10, 100);
        effect.update(one_tick);
        const float next = EffectInternals::playhead(effect).swing();
        REQUIRE(std::abs(next - swing) < 0.03F);
        widest = std::max(widest, swing = next);
    }
    CHECK(widest > 0.3F);
}

TEST_CASE("Any title-safe shape stays in the picture, in any aspect ratio") {
    const Size canvas = GENERATE(Size{1920, 1080}, Size{1080, 1920}, Size{1000, 1000}, Size{3440, 600});
    Options options = preset(GENERATE(from_range(deep_presets)));
    options.camera = GENERATE(CameraMove::push, CameraMove::orbit);
    options.floor_height = 0.05F;
    const Vec2 size = to_vec2(canvas.width, canvas.height);
    for (const float swing : {0.0F, 0.3F, 0.7F, 1.0F}) {
        const Viewpoint view{{canvas, 1}, options, swing};
        for (const Vec2 corner : {Vec2{0.05F, 0.05F}, Vec2{0.95F, 0.05F}, Vec2{0.05F, 0.95F}, Vec2{0.95F, 0.95F}}) {
            CAPTURE(canvas.width, options.stage, options.camera, swing, corner.x, corner.y);
            const Vec3 seen = view.project({corner.x * size.x, corner.y * size.y, 0});
            CHECK(contains(view.picture, {floor_to_int(seen.x), floor_to_int(seen.y)}));
        }
    }
}

TEST_CASE("Rest under a still camera is free") {
    Options options = with_background(GENERATE(from_range(deep_presets)));
    options.camera = GENERATE(CameraMove::still, CameraMove::orbit);
    Effect effect = pillar_effect(options);
    effect.draw();
    effect.seek(options.formed_hold * 0.9);
    effect.draw();
    effect.update(one_tick);
    CHECK(effect.needs_draw() == (options.camera != CameraMove::still));

    effect.reform();
    for (int tick = 0; tick < 600; ++tick) effect.update(one_tick);
    effect.draw();
    effect.update(one_tick);
    CHECK(effect.draw().changed.empty());
}

TEST_CASE("A flat background is a studio floor, and a transparent one keeps the same shadow") {
    constexpr Colour blue{40, 90, 200};
    Options options = preset(Preset::desert);
    options.background_top = options.background_bottom = blue;
    Effect bare = pillar_effect(options);
    const Pixels over_nothing = pixels_of(bare);
    options.draw_background = true;
    Effect studio = pillar_effect(options);
    const Pixels over_blue = pixels_of(studio);

    for (const Point clear : {Point{5, 5}, Point{5, 175}, Point{315, 175}, Point{60, 127}}) {
        CHECK(pixel_at(over_blue, clear) == blue);
        CHECK(pixel_at(over_nothing, clear) == transparent);
    }
    // The sun is on the left.
    constexpr Point shaded{215, 127};
    const Colour shadow = pixel_at(over_nothing, shaded);
    CHECK(shadow.a > 50);
    CHECK(opaque(shadow) == Colour{0, 0, 0});
    CHECK(std::abs(pixel_at(over_blue, shaded).b - blue.b * (255 - shadow.a) / 255) <= 2);
}

TEST_CASE("A bed shows the shape in its own colour, and then keeps no trace of it") {
    constexpr Colour green{20, 160, 60};
    const Options options = preset(Preset::buried);
    Effect one{Stencil{stage_canvas, pillar, Pixels(area_of(pillar), green), options}, options};
    const Colour face = pixel_at(pixels_of(one), {150, 90});
    CHECK(count_differences({&face, 1}, {&green, 1}, 25) == 0);

    Effect other{ring(stage_canvas, options), options};
    const auto covered = [](Effect& effect) {
        effect.crumble();
        for (int tick = 0; tick < 900; ++tick) effect.update(one_tick);
        return pixels_of(effect);
    };
    CHECK(count_differences(covered(one), covered(other)) == 0);
}

TEST_CASE("With a clean finish, a solid's face is its artwork, pixel for pixel") {
    Options options = with_background(GENERATE(from_range(deep_presets)));
    options.finish = ShapeFinish::clean;
    options.grain = 3;
    Array2D<Colour> artwork{pillar};
    for_each_point(pillar, [&](Point pixel) {
        artwork[pixel] = (pixel.x + pixel.y) % 2 == 0 ? ochre : Colour{0, 40, 255};
    });
    Effect effect{Stencil{stage_canvas, pillar, artwork.values(), options}, options};
    const Pixels pixels = pixels_of(effect);
    int wrong = 0;
    for_each_point(pillar, [&](Point pixel) { wrong += pixel_at(pixels, pixel) == artwork[pixel] ? 0 : 1; });
    CHECK(wrong == 0);
}

TEST_CASE("A dune keeps its grains' volume, and slides until it is no steeper than sand can lie") {
    const Options options = preset(Preset::desert);
    Dune dune{{960, 540}, options};
    constexpr float depth = 40;
    dune.expect_grains(depth);
    const auto volume_of_a_grain = [&] {
        while (dune.settle()) continue;
        const std::span<const float> heights = dune.heights().values();
        return std::accumulate(heights.begin(), heights.end(), 0.0F) * dune.node_size() * dune.node_size() /
               static_cast<float>(dune.count());
    };
    float most_sliding = 0;
    for (std::uint32_t grain = 0; grain < 6000; ++grain) {
        dune.deposit({{480, 0}, {}, ochre, grain});
        if (grain % 60 != 0) continue;
        dune.settle();
        most_sliding = std::max(most_sliding, std::ranges::max(dune.sliding().values()));
    }
    const float volume = volume_of_a_grain();
    CHECK(volume == Approx(0.85 * depth).epsilon(0.01));
    CHECK(most_sliding > 0.5F);
    float steepest = 0;
    for_each_point(dune.used(), [&](Point node) {
        for (const Point side : sides_of(node))
            steepest = std::max(steepest, dune.heights()[node] - dune.heights()[side]);
    });
    CHECK(steepest < dune.node_size());
    // This is the slope of a cone with the same height and volume, so a round top lowers it. The tangent of 32 degrees
    // is 0.62.
    const float peak = std::ranges::max(dune.heights().values());
    CHECK(std::sqrt(3.1416F * peak * peak * peak / (3 * 6000 * volume)) == Approx(0.62).margin(0.12));

    for (std::uint32_t grain = 0; grain < 2000; ++grain)
        dune.take(dune.peek(0.3F * unit(hash32(grain)), hash32(~grain)));
    CHECK(volume_of_a_grain() == Approx(volume).epsilon(0.01));
}

TEST_CASE("A piece that lands shatters into rubble, which bounces") {
    Options options = preset(GENERATE(Preset::sandstone, Preset::desert));
    options.clumps = 1;
    options.grain = 1;
    Effect effect{block({640, 360}, {220, 60, 380, 220}, options), options};
    bool has_bounced = false;
    while (effect.phase() != Phase::piled) {
        effect.update(one_tick);
        for (const Clumps::Body& body : EffectInternals::playhead(effect).view().bodies.bodies())
            has_bounced |= body.grains > 0 && body.is_rubble && body.age > 2 && body.velocity.y < 0;
    }
    CHECK(has_bounced);
}

TEST_CASE("A burst throws grains past the lens") {
    Options options = preset(Preset::desert);
    options.exit = Exit::burst;
    Effect effect = pillar_effect(options);
    const Viewpoint view{{stage_canvas, 1}, options, 0};
    float nearest = 0;
    while (effect.phase() != Phase::piled && effect.cycles_played() == 0) {
        effect.update(one_tick);
        const AirborneGrains& falling = *EffectInternals::playhead(effect).view().loose[0];
        for (std::size_t i = 0; i < falling.count; ++i) nearest = std::min(nearest, falling.z[i]);
    }
    CHECK(nearest < view.eye.z);
}

TEST_CASE("Round letters sink until flat ones stand on the ground, but a descender does not") {
    const auto foot_with = [](Rect below) {
        Array2D<Colour> pixels{{0, 0, 300, 170}, transparent};
        pixels.fill({20, 10, 280, 160}, ochre);
        pixels.fill(below, ochre);
        return foot_row(Stencil{stage_canvas, pixels.bounds(), pixels.values(), {.grain = 1}});
    };
    CHECK(foot_with({40, 160, 90, 162}) == 160);
    CHECK(foot_with({40, 160, 43, 163}) == 163);
}

TEST_CASE("A budget shrinks only a picture that moves") {
    const Options options = with_background(Preset::desert);
    Effect full = pillar_effect(options);
    Effect hurried = pillar_effect(options);
    hurried.set_draw_budget(Seconds{1e-9});
    for (int frame = 0; frame < 10; ++frame) pixels_at(hurried, Seconds{3 + frame * 0.1});
    const Pixels sharp = pixels_at(full, hurried.time() + one_tick);
    hurried.update(one_tick);
    const Pixels soft = pixels_of(hurried);
    CHECK(count_differences(soft, sharp, 4) > 2000);
    CHECK(count_differences(soft, sharp, 90) < 600);

    REQUIRE(hurried.needs_draw());
    CHECK(pixels_of(hurried) == sharp);
    CHECK_FALSE(hurried.needs_draw());
}

TEST_CASE("The governor settles on the largest picture within its budget") {
    Governor governor;
    governor.set_budget(Seconds{0.02});
    const auto settled_for = [&](double full_time) {
        for (int frame = 0; frame < 300; ++frame)
            governor.record(Seconds{full_time * governor.resolution() * governor.resolution()});
        return governor.resolution();
    };
    CHECK(settled_for(0.075) == 0.5F);
    CHECK(settled_for(10) == 0.25F);
    CHECK(settled_for(0.015) == 1);
}
