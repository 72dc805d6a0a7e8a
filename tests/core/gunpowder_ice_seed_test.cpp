#include "support/catch.hpp"
#include "support/physics_scenes.hpp"

using namespace test;

TEST_CASE("Gunpowder explodes along a fuse and from heap to heap, and throws debris") {
    Scene scene = with_physics({240, 160}, {{Material::sand, {90, 135, 130, 160}},
                                            {Material::gunpowder, {10, 159, 100, 160}},
                                            {Material::gunpowder, {100, 146, 120, 160}},
                                            {Material::gunpowder, {138, 152, 150, 160}},
                                            {Material::lava, {9, 159, 10, 160}}});
    const std::size_t sand = scene.count(Material::sand);
    scene = after(scene, 10);
    CHECK(bounds_of_all(scene, Material::sand).top >= 135);
    int highest = 160;
    for (int step = 0; step < 200; step += 5) {
        scene = after(scene, 5);
        highest = std::min(highest, bounds_of_all(scene, Material::sand).top);
    }
    CHECK(highest < 40);
    CHECK(scene.count(Material::gunpowder) < 10);
    CHECK(scene.count(Material::sand) + scene.count(Material::glass) == sand);
}

TEST_CASE("One flame on top of gunpowder always lights it") {
    const auto seed = GENERATE(range(0U, 8U));
    const Scene scene = with_physics(
        {30, 30}, {{Material::gunpowder, {0, 25, 30, 30}}, {Material::fire, {15, 24, 16, 25}}}, Rules::elements, seed);
    CHECK(after(scene, 30).count(Material::gunpowder) < 10);
}

TEST_CASE("No tree grows through a lid of glass or a diagonal wall") {
    const bool is_diagonal = GENERATE(false, true);
    const auto lid_at = [&](int x) { return is_diagonal ? 170 + std::abs(x - 60) : 215; };
    Scene scene =
        with_physics({120, 240}, {{Material::water, {0, 236, 120, 240}}, {Material::seed, {0, 239, 120, 240}}});
    for (int x = 0; x < 120; ++x) {
        const Point cell{x, lid_at(x)};
        scene.paint(cell, cell, {is_diagonal ? Material::wall : Material::glass});
    }
    scene = after_seconds(scene, 10);
    REQUIRE(scene.count(Material::wood) > 30);
    for (const Material material : {Material::wood, Material::plant})
        CHECK(std::ranges::all_of(places_of(scene, material), [&](Point cell) { return cell.y > lid_at(cell.x); }));
}

TEST_CASE("Without physics gunpowder only burns, in a box too") {
    Scene box = Scene::box({20, 10}, 4);
    box.stamp(Shape::cuboid({0, 7, 0}, {19, 9, 3}), {Material::gunpowder});
    box.stamp(Shape::cuboid({0, 8, 0}, {0, 9, 0}), {Material::fire});
    CHECK(after(box, 60).count(Material::gunpowder) == 0);
}

TEST_CASE("Gunpowder that flies through a flame bursts into sparks at the top of its flight") {
    Scene scene = with_physics({100, 200}, {{Material::fire, {40, 185, 60, 195}}});
    SceneInternals::physics(scene).projectiles.launch({50, 199}, pack_of(Rules::elements)->fresh(Material::gunpowder),
                                                      {0, -7 * subcells});
    CHECK(after(scene, 30).count(Material::gunpowder) == 1);
    scene = after(scene, 45);
    CHECK(scene.count(Material::gunpowder) == 0);
    CHECK(std::ranges::count_if(in_flight(scene), [](const Projectile& spark) { return spark.cell().y < 130; }) > 100);
    CHECK(after_seconds(scene, 5).count(Material::fire) == 0);
}

TEST_CASE("Ice freezes the water that it touches, and melts by heat") {
    Scene pond = with_physics({30, 20}, {{Material::water, {0, 10, 30, 20}}, {Material::ice, {14, 9, 16, 11}}});
    pond.set_physics(GENERATE(false, true));
    pond = after_seconds(pond, 20);
    CHECK(pond.count(Material::ice) == 302);
    pond.set_emitters({{Shape::rectangle({0, 6, 30, 10}), Material::fire, 500}});
    CHECK(after_seconds(pond, 1).count(Material::water) > 0);
}

TEST_CASE("Seeds stay as they are where it is dry, and grow into plants and trees where it is wet") {
    Scene scene = with_physics({200, 150}, {{Material::sand, {0, 146, 200, 150}}});
    scene.set_physics(GENERATE(false, true));
    for (int x = 4; x < 200; x += 4) scene.paint({x, 140}, {x, 140}, {Material::seed});
    scene = after_seconds(scene, 3);
    CHECK(scene.count(Material::seed) == 49);
    CHECK(is_asleep(scene));

    scene.stamp(Shape::rectangle({0, 140, 200, 146}), {Material::water, 1, false});
    scene = after_seconds(scene, 12);
    CHECK(scene.count(Material::seed) == 0);
    CHECK(scene.count(Material::plant) > 300);
    CHECK(bounds_of_all(scene, Material::wood).height() > 20);
    CHECK(bounds_of_all(scene, Material::plant).top < bounds_of_all(scene, Material::wood).top);
}
