#include "playback/dissolve.hpp"
#include "scene/internals.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

using namespace test;

namespace {

constexpr Rect everywhere{-4000, -4000, 4000, 4000};
constexpr Colour teal{70, 190, 170};

Dissolve dissolving_square(int side, Dissolve::Launch motion) {
    return {Array2D<Colour>{{0, 0, side, side}, teal}, motion};
}

/// Where the loose grains are on average, from the middle of the square that they were.
Vec2 drift_after(Seconds time, int side, Dissolve::Launch motion) {
    Dissolve sand = dissolving_square(side, motion);
    for (Tick tick = 0; tick < to_ticks(time); ++tick) sand.update(one_tick);
    Array2D<Colour> scratch;
    const Dissolve::Layer loose = sand.paint_loose(scratch, everywhere);
    Vec2 mean;
    float count = 0;
    for_each_point(rect_of(loose.picture.size), [&](Point pixel) {
        if (loose.picture.pixels[offset_in(rect_of(loose.picture.size), pixel)].a != 0)
            mean = mix(mean, loose.placement(to_vec2(pixel)), 1 / ++count);
    });
    return {mean.x - static_cast<float>(side) / 2, mean.y - static_cast<float>(side) / 2};
}

}  // namespace

TEST_CASE("A sprite starts to dissolve at once, and is over when its duration is") {
    const Seconds duration{GENERATE(0.3, 1.0, 3.0)};
    Dissolve sand = dissolving_square(40, {.gravity = 600, .duration = duration});
    CHECK(std::ranges::count(sand.standing().picture.pixels, teal) == 1600);
    sand.update(one_tick);
    CHECK(sand.counts().air > 0);
    CHECK(std::ranges::count(sand.standing().picture.pixels, teal) == static_cast<std::ptrdiff_t>(sand.counts().word));
    Seconds time = one_tick;
    for (; !sand.finished(); time += one_tick) sand.update(one_tick);
    CHECK(std::abs((time - duration).count()) < 0.05 + 0.1 * duration.count());
}

TEST_CASE("Sprites of every size fall at the same rate, and go the way of the blow, with no wall to stop them") {
    const int side = GENERATE(16, 64, 200);
    const float fallen = drift_after(Seconds{0.6}, side, {.gravity = 2000}).y - drift_after(Seconds{0.6}, side, {}).y;
    CHECK(std::abs(fallen - 150) < 25);
    for (const Vec2 blow : {Vec2{3000, 0}, Vec2{-3000, 0}, Vec2{0, -3000}}) {
        const Vec2 drift = drift_after(Seconds{0.6}, side, {.velocity = blow});
        CHECK(length_of({drift.x - 0.21F * blow.x, drift.y - 0.21F * blow.y}) < 170);
    }
}

TEST_CASE("A sprite with nothing to see is over from the start") {
    Dissolve sand{Array2D<Colour>{{0, 0, 9, 9}, transparent}, {}};
    CHECK(sand.finished());
    sand.update(one_tick);
    CHECK(sand.standing().picture.pixels.empty());
}

TEST_CASE("A sprite's grains land in a scene with its area and about its colour, whatever the size of a cell") {
    const float cell = GENERATE(0.5F, 1.0F, 4.0F);
    const int side = GENERATE(48, 100);
    const auto cells = [&](int pixels) { return round_to_int(static_cast<float>(pixels) / cell); };
    Scene scene{{cells(300), cells(260)}};
    const int shelf = cells(220);
    scene.paint({0, shelf}, {scene.size().width, shelf}, {.material = Material::wall});
    Dissolve sand = dissolving_square(side, {.velocity = {-900, 0}, .gravity = 600});
    World& world = SceneInternals::world(scene);
    while (!sand.finished()) {
        sand.update(one_tick, Dissolve::Landing{world, {{1 / cell, 1 / cell}, {60 / cell, 10 / cell}}});
        scene.step();
    }
    const auto area = static_cast<double>(cells(side) * cells(side));
    CHECK(std::abs(static_cast<double>(scene.count(Material::sand)) / area - 1) < 0.15);
    std::size_t as_expected = 0;
    for_each_point({0, 0, scene.size().width, shelf}, [&](Point at) {
        as_expected += world.is_dyed(at) && std::abs(world.colours()[at].g - teal.g) < 45 ? 1U : 0U;
    });
    CHECK(as_expected == scene.count(Material::sand));
}

TEST_CASE("Sand that starts in the ground comes to lie on it, and sand under water stays under it") {
    const bool flooded = GENERATE(false, true);
    Scene scene{{120, 200}};
    if (flooded) scene.stamp(Shape::rectangle({0, 20, 120, 130}), {.material = Material::water});
    scene.stamp(Shape::rectangle({0, 130, 120, 170}), {.material = Material::wall});
    Dissolve sand = dissolving_square(32, {.gravity = 600});
    while (!sand.finished()) {
        sand.update(one_tick, Dissolve::Landing{SceneInternals::world(scene), {.shift = {40, 110}}});
        scene.step();
    }
    std::size_t on_the_ground = 0;
    for_each_point({0, 70, 120, 130}, [&](Point cell) { on_the_ground += scene.at(cell) == Material::sand ? 1U : 0U; });
    CHECK(on_the_ground == 1024);
}

TEST_CASE("Grains that miss the scene, or have no gravity, still come to an end") {
    Scene scene{{40, 40}};
    scene.set_edges(Edges::open);
    Dissolve sand = dissolving_square(20, {.gravity = GENERATE(600.0F, 0.001F, 0.0F, -600.0F)});
    for (int tick = 0; tick < 700; ++tick)
        sand.update(one_tick, Dissolve::Landing{SceneInternals::world(scene), {.shift = {-500, 0}}});
    CHECK(sand.finished());
    CHECK(scene.count(Material::sand) == 0);
}
