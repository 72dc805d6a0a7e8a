#include "playback/dissolve.hpp"
#include "base/pixels.hpp"
#include "ground/scene_ground.hpp"
#include "scene/internals.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

using namespace test;

namespace {

using Role = Dissolve::Role;

constexpr float dissolve_frame = 1.0F / 60;
constexpr Colour teal{70, 190, 170};

Dissolve dissolving_square(int side, Dissolve::Launch launch) {
    return {Array2D<Colour>{{0, 0, side / launch.grain, side / launch.grain}, teal}, launch};
}

void play_for(Dissolve& sand, float seconds) {
    for (int frame = 0; frame < round_to_int(seconds * 60); ++frame) sand.update(dissolve_frame);
}

std::size_t cells_standing(const Dissolve& sand) {
    std::size_t cells = 0;
    for (const Rect run : sand.standing()) cells += area_of(run);
    return cells;
}

/// The mean of what is painted, each pixel weighed by its alpha.
struct Cloud {
    Vec2 middle;  ///< in pixels, from the middle of the square
    float red = 0;
    float green = 0;
    float blue = 0;
};

Cloud cloud_after(float seconds, int side, Dissolve::Launch launch) {
    Dissolve sand = dissolving_square(side, launch);
    play_for(sand, seconds);
    Array2D<Colour> canvas{sand.bounds(), transparent};
    Cloud cloud;
    float total = 0;
    for_each_point(sand.paint(canvas), [&](Point cell) {
        const auto alpha = static_cast<float>(canvas[cell].a);
        if (alpha == 0) return;
        total += alpha;
        const Colour colour = straightened(canvas[cell]);
        cloud = {mix(cloud.middle, centre_of(cell) * static_cast<float>(launch.grain), alpha / total),
                 mix(cloud.red, colour.r, alpha / total), mix(cloud.green, colour.g, alpha / total),
                 mix(cloud.blue, colour.b, alpha / total)};
    });
    cloud.middle = cloud.middle - to_vec2(side, side) / 2;
    return cloud;
}

/// Lands grains in a scene whose cells have this side, from a picture with this corner.
Dissolve::Landing landing_in(Scene& scene, Vec2 corner, float cell = 1) {
    return [ground = SceneGround{SceneInternals::world(scene)}, corner, cell](Vec2 from, Vec2 to, Colour colour,
                                                                              float area) mutable {
        return ground.land((from + corner) / cell, (to + corner) / cell, colour, area / (cell * cell));
    };
}

void play_into(Scene& scene, Dissolve& sand, const Dissolve::Landing& landing) {
    while (!sand.finished()) {
        sand.update(dissolve_frame, landing);
        scene.step();
    }
}

auto any_kind() {
    return Catch::Generators::values({DebrisKind::sand, DebrisKind::embers, DebrisKind::dust, DebrisKind::snow});
}

}  // namespace

TEST_CASE("A picture is whole at one end of its duration and gone at the other, and changes one way between") {
    const Role role = GENERATE(Role::dissolving, Role::forming, Role::screen);
    const float duration = GENERATE(0.3F, 1.0F, 3.0F);
    Dissolve sand = dissolving_square(40, {.role = role, .kind = GENERATE(any_kind()), .duration = duration});
    std::vector<std::size_t> standing;
    for (; !sand.finished(); sand.update(dissolve_frame)) standing.push_back(cells_standing(sand));
    CHECK(static_cast<int>(standing.size()) == round_to_int(60 * duration));
    if (role == Role::forming) std::ranges::reverse(standing);
    CHECK(standing.front() == 1600);
    CHECK(standing[standing.size() / 3] < 1600);
    CHECK(standing.back() == 0);
    CHECK(std::ranges::is_sorted(standing, std::greater{}));
}

TEST_CASE("Every grain is within the bounds, and within what was reported as painted") {
    const Role role = GENERATE(Role::dissolving, Role::forming);
    const Vec2 blow = GENERATE(Vec2{}, Vec2{-200, 90});
    Dissolve sand = dissolving_square(
        GENERATE(5, 48),
        {.role = role, .kind = GENERATE(any_kind()), .heading = blow, .velocity = blow, .gravity = 600});
    for (; !sand.finished(); sand.update(0.1F)) {
        Array2D<Colour> canvas{grown(sand.bounds(), 30), transparent};
        const Rect painted = sand.paint(canvas);
        REQUIRE(encloses(overlap(painted, sand.bounds()), visible_bounds(canvas, 0)));
    }
}

TEST_CASE("Sprites of every size fall about as gravity says, and go the way of the blow, with no wall to stop them") {
    const auto [side, grain] = GENERATE(std::pair{16, 1}, std::pair{64, 1}, std::pair{200, 2});
    const float fallen = cloud_after(0.6F, side, {.grain = grain, .gravity = 2000}).middle.y -
                         cloud_after(0.6F, side, {.grain = grain}).middle.y;
    // A larger sprite's sand leaves faster, to get clear of it.
    CHECK(std::abs(fallen - 115 - 0.5F * static_cast<float>(side)) < 25);
    for (const Vec2 blow : {Vec2{1000, 0}, Vec2{-1000, 0}, Vec2{0, -1000}}) {
        const Vec2 drift = cloud_after(0.6F, side, {.grain = grain, .heading = blow, .velocity = blow}).middle;
        CHECK(length_of(drift - blow * 0.24F) < 60);
    }
}

TEST_CASE("Embers glow and rise, dust pales and blows away, and snow is white and falls more slowly than sand") {
    const auto cloud_of = [](DebrisKind kind) { return cloud_after(0.65F, 64, {.kind = kind, .gravity = 600}); };
    const Cloud embers = cloud_of(DebrisKind::embers);
    CHECK(embers.red > 2 * embers.blue + 60);
    CHECK(embers.middle.y < cloud_after(0.65F, 64, {.kind = DebrisKind::embers}).middle.y - 8);
    const Cloud dust = cloud_of(DebrisKind::dust);
    CHECK(dust.middle.x > 8);
    CHECK(dust.green - dust.red < 50);
    const Cloud snow = cloud_of(DebrisKind::snow);
    CHECK(snow.red > 170);
    CHECK(snow.middle.y > 10);
    CHECK(snow.middle.y < cloud_of(DebrisKind::sand).middle.y - 10);
}

TEST_CASE("A sprite's grains land in a scene with its area and about its colour, whatever the size of a cell") {
    const float cell = GENERATE(0.5F, 1.0F, 4.0F);
    const int side = GENERATE(48, 100);
    const auto cells = [&](int pixels) { return round_to_int(static_cast<float>(pixels) / cell); };
    Scene scene{{cells(300), cells(260)}};
    const int shelf = cells(220);
    scene.paint({0, shelf}, {scene.size().width, shelf}, {.material = Material::wall});
    Dissolve sand = dissolving_square(side, {.velocity = {-900, 0}, .gravity = 600});
    play_into(scene, sand, landing_in(scene, {60, 10}, cell));
    const auto area = static_cast<double>(cells(side) * cells(side));
    CHECK(std::abs(static_cast<double>(scene.count(Material::sand)) / area - 1) < 0.15);
    const World& world = SceneInternals::world(scene);
    std::size_t as_expected = 0;
    for_each_point({0, 0, scene.size().width, shelf}, [&](Point at) {
        as_expected += world.is_dyed(at) && std::abs(world.colours()[at].g - teal.g) < 100 ? 1U : 0U;
    });
    CHECK(as_expected == scene.count(Material::sand));
}

TEST_CASE("Snow settles in a scene, and embers and dust leave nothing") {
    const DebrisKind kind = GENERATE(DebrisKind::snow, DebrisKind::embers, DebrisKind::dust);
    Scene scene{{200, 200}};
    Dissolve sand = dissolving_square(64, {.kind = kind, .gravity = 600});
    play_into(scene, sand, landing_in(scene, {60, 10}));
    if (kind == DebrisKind::snow) {
        CHECK(scene.count(Material::sand) > 1000);
        CHECK(SceneInternals::world(scene).colours()[{92, 199}].r > 200);
    } else {
        CHECK(scene.count(Material::sand) == 0);
    }
}

TEST_CASE("Sand that starts in the ground comes to lie on it, and sand under water stays under it") {
    const bool flooded = GENERATE(false, true);
    Scene scene{{120, 200}};
    if (flooded) scene.stamp(Shape::rectangle({0, 20, 120, 130}), {.material = Material::water});
    scene.stamp(Shape::rectangle({0, 130, 120, 170}), {.material = Material::wall});
    Dissolve sand = dissolving_square(32, {.gravity = 600});
    play_into(scene, sand, landing_in(scene, {40, 110}));
    std::size_t on_the_ground = 0;
    for_each_point({0, 70, 120, 130}, [&](Point cell) { on_the_ground += scene.at(cell) == Material::sand ? 1U : 0U; });
    CHECK(on_the_ground == 1024);
}

TEST_CASE("Grains that miss the scene, or have no gravity, still come to an end") {
    Scene scene{{40, 40}};
    scene.set_edges(Edges::open);
    Dissolve sand = dissolving_square(20, {.gravity = GENERATE(600.0F, 0.001F, 0.0F, -600.0F)});
    for (int tick = 0; tick < 700; ++tick) sand.update(dissolve_frame, landing_in(scene, {-500, 0}));
    CHECK(sand.finished());
    CHECK(scene.count(Material::sand) == 0);
}
