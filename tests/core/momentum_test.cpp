#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/physics_scenes.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/scene_painter.hpp>

using namespace test;

TEST_CASE("A grain, a drop and a block fall 900 cells within two seconds, under all rules") {
    const Rules rules = GENERATE(Rules::classic, Rules::lab, Rules::elements);
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Scene grain = after_seconds(with_physics({41, 901}, {{Material::sand, {20, 0, 21, 1}}}, rules, seed), 2);
        CHECK(in_flight(grain).empty());
        CHECK(bounds_of_all(grain, Material::sand).top == 900);
    }
    const Scene drop = after_seconds(with_physics({41, 901}, {{Material::water, {20, 0, 21, 1}}}, rules), 2);
    CHECK(bounds_of_all(drop, Material::water).top > 890);
    const Scene block = after_seconds(with_physics({60, 920}, {{Material::sand, {20, 0, 40, 20}}}, rules), 2);
    CHECK(bounds_of_all(block, Material::sand).top > 895);
    CHECK(block.count(Material::sand) == 400);
}

TEST_CASE("Nothing passes a wall of one cell, level, upright or diagonal, at any speed") {
    const Rules rules = GENERATE(Rules::classic, Rules::lab, Rules::elements);
    const int shape = GENERATE(0, 1);
    Dice dice{shape};
    const auto distance = [&](Point cell) {
        const Point away{std::abs(cell.x - 45), std::abs(cell.y - 45)};
        return shape == 0 ? away.x + away.y : std::max(away.x, away.y);
    };
    Scene scene = scene_of(
        {91, 91}, 3,
        [&](Point cell) { return distance(cell) == 40 ? '#' : (distance(cell) < 40 ? any_of(dice, "sw...") : '.'); },
        rules);
    scene.set_physics(true);
    for (int step = 0; step < 150; ++step) {
        if (step % 3 == 0) scene.exert(any_force(dice, scene.size()));
        scene.step();
        for (const Projectile& projectile : in_flight(scene)) {
            if (distance(projectile.cell()) >= 40) FAIL("a projectile is outside at step " << step);
        }
    }
    for (const Material material : {Material::sand, Material::water})
        CHECK(std::ranges::all_of(places_of(scene, material), [&](Point cell) { return distance(cell) < 40; }));
}

TEST_CASE("Debris that has landed against a wall opens no way through it") {
    const auto seed = GENERATE(range(0U, 4U));
    const Rect inside{11, 11, 49, 49};
    Scene scene = with_physics({60, 60},
                               {{Material::wall, grown(inside, 1)},
                                {Material::empty, inside},
                                {Material::water, {11, 30, 49, 49}},
                                {Material::wood, {20, 25, 40, 40}}},
                               Rules::elements, seed);
    scene.exert({.centre = {30, 35}});
    scene = after_seconds(scene, 2);
    CHECK(encloses(inside, joined(bounds_of_all(scene, Material::water), bounds_of_all(scene, Material::wood))));
}

TEST_CASE("A fill leaves room for what is in flight") {
    Scene scene = after(with_physics({20, 60}, {{Material::sand, {5, 0, 8, 1}}}), 5);
    scene.fill({}, Material::water);
    scene = after_seconds(scene, 5);
    CHECK(scene.count(Material::sand) == 3);
    CHECK(is_asleep(scene));
}

TEST_CASE("Sand scatters as it lands, and throws up a splash where it meets water") {
    const Patch block{Material::sand, {95, 0, 105, 10}};
    CHECK(bounds_of_all(after_seconds(with_physics({200, 200}, {block}), 3), Material::sand).width() > 50);

    Scene pool = with_physics({200, 200}, {block, {Material::water, {0, 170, 200, 200}}});
    int highest = 170;
    for (int step = 0; step < 70; ++step) {
        pool.step();
        highest = std::min(highest, bounds_of_all(pool, Material::water).top);
    }
    CHECK(highest < 145);
}

TEST_CASE("Matter is conserved, what flies included, whatever forces act") {
    const int seed = GENERATE(range(0, 9));
    Dice dice{seed};
    const auto rules = static_cast<Rules>(seed % 3);
    Scene scene = scribbled_scene(dice, {dice.between(20, 130), dice.between(20, 70)}, rules,
                                  rules == Rules::elements ? "swodxgp." : "sww.");
    const auto census = [&] {
        std::vector<std::size_t> counts;
        for (const MaterialRow& row : elements_rows().subspan(1)) {
            counts.push_back(places_of(scene, row.material).size());
            REQUIRE(scene.count(row.material) == counts.back());
        }
        return counts;
    };
    const auto before = census();
    for (int step = 1; step <= 160; ++step) {
        if (dice.chance(15)) scene.exert(any_force(dice, scene.size()));
        scene.step();
        if (step % 40 == 0) REQUIRE(census() == before);
    }
    scene.set_physics(false);
    CHECK(in_flight(scene).empty());
    CHECK(census() == before);
}

// A scene that has been read is awake all over, so this also shows that sleeping changes no result.
TEST_CASE("A scene that is saved at any step, with what is in flight, runs on exactly") {
    const int seed = GENERATE(range(0, 9));
    Dice dice{seed + 100};
    const auto rules = static_cast<Rules>(seed % 3);
    const Size size{dice.between(40, 140), dice.between(30, 60)};
    Scene scene = scribbled_scene(dice, size, rules,
                                  std::array{"sww.", "swwvfp.", "swwoflxxiedka."}.at(static_cast<std::size_t>(rules)));
    scene.set_edges(seed > 5 ? Edges::open : Edges::closed);
    scene.set_emitters({{Shape::disc(any_cell(dice, size), 2), Material::water, 200, Emitter::Mode::add, 40, 300}});
    const std::vector<Colour> picture(100, Colour{200, 30, 90});
    scene.stamp_image({5, 0, 15, 10}, picture, {Material::sand});
    if (seed % 2 == 0) scene.place_word(block(size, {10, 5, 30, 15}, {.grain = 1}), {size.width / 2, 12});
    for (int round = 0; round < 8; ++round) {
        if (round == 5) scene.set_sources_on(false);
        if (round < 5) scene.exert(any_force(dice, size));
        const int steps = dice.between(1, 70);
        const Scene reopened = after(scene_from_json(scene_to_json(scene)), steps);
        scene = after(scene, steps);
        CAPTURE(seed, round);
        REQUIRE(scene_to_json(reopened) == scene_to_json(scene));
    }
}

TEST_CASE("Neither side is favoured, in a fall, a splash, a dam break or a blast") {
    const Rules rules = GENERATE(Rules::classic, Rules::elements);
    const Material material = GENERATE(Material::sand, Material::water);
    const int kind = GENERATE(0, 1, 2);
    double offset = 0;
    constexpr int seeds = 16;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        Scene scene =
            with_physics({161, 70}, {{material, kind == 0 ? Rect{72, 0, 89, 17} : Rect{70, 40, 91, 70}}}, rules, seed);
        if (kind == 2) scene.exert({.centre = {80, 62}, .radius = 14});
        const std::vector<Point> places = places_of(after(scene, kind == 1 ? 15 : 45), material);
        for (const Point place : places) offset += (place.x - 80.0) / static_cast<double>(places.size()) / seeds;
    }
    CAPTURE(rules, material, kind);
    CHECK(std::abs(offset) < 1);
}

TEST_CASE("A blast throws what is loose and shatters wood, and a wall shields from it") {
    Scene scene = with_physics({120, 120}, {{Material::sand, {0, 100, 120, 120}},
                                            {Material::wall, {70, 60, 71, 120}},
                                            {Material::wood, {50, 90, 54, 100}}});
    scene.exert({.centre = {60, 105}, .radius = 25});
    scene.step();
    CHECK(std::ranges::none_of(in_flight(scene), [](const Projectile& thrown) { return thrown.cell().x >= 70; }));
    scene = after(scene, 15);
    CHECK(bounds_of_all(scene, Material::sand).top < 50);
    CHECK(bounds_of_all(scene, Material::wood).top < 70);
    CHECK(scene.count(Material::wall) == 60);
}

TEST_CASE("A wind carries sand off a heap, and a drag carries it through the air") {
    const Rules rules = GENERATE(Rules::lab, Rules::elements);
    const int rate = describe(rules).steps_per_second;
    const Scene heap = after_seconds(with_physics({200, 100}, {{Material::sand, {40, 88, 56, 100}}}, rules), 2);
    Scene blown = heap;
    Scene dragged = heap;
    for (int step = 0; step < rate; ++step) {
        blown.exert({Force::Kind::blow, {48, 92}, 20, {400, 0}});
        blown.step();
        dragged.exert({Force::Kind::drag, {48 + 60 * step / rate, 95 - 60 * step / rate}, 30, {60, -60}});
        dragged.step();
    }
    const std::vector<Point> grains = places_of(blown, Material::sand);
    CHECK(std::ranges::count_if(grains, [](Point grain) { return grain.x > 80; }) > 100);
    const std::vector<Point> held = places_of(dragged, Material::sand);
    CHECK(std::ranges::count_if(held, [](Point grain) { return contains({80, 20, 136, 45}, grain); }) > 180);
}

TEST_CASE("An emitter shoots in its direction, as far as its speed carries") {
    const int direction = GENERATE(-45, 45);
    Scene scene = with_physics({401, 100}, {});
    scene.set_edges(Edges::open);
    scene.set_emitters(
        {{Shape::rectangle({200, 99, 201, 100}), Material::water, 1000, Emitter::Mode::add, direction, 330}});
    const Rect jet = bounds_of_all(after_seconds(scene, 2), Material::water);
    // At 5.5 cells a tick, a throw at 45 degrees goes 149 cells, and rises a quarter of that.
    CHECK(std::abs(jet.width() - 160) < 20);
    CHECK(std::abs(jet.height() - 42) < 8);
    CHECK((direction < 0 ? jet.right <= 201 : jet.left >= 200));
}

TEST_CASE("A brush that is held pours a stream and no flood, and an eraser takes what is in flight") {
    Scene scene = with_physics({60, 400}, {});
    for (int step = 0; step < 30; ++step) {
        scene.paint({30, 20}, {30, 20}, {Material::sand, 20, false});
        scene.step();
    }
    CHECK(scene.count(Material::sand) < 30 * 314 / 2);
    scene.stamp(Shape::rectangle({0, 60, 60, 400}), {Material::empty});
    CHECK(bounds_of_all(scene, Material::sand).bottom == 60);
}

TEST_CASE("A living word is thrown by a force, and comes back whole") {
    const auto kind = GENERATE(Force::Kind::blast, Force::Kind::blow, Force::Kind::drag);
    Scene scene = with_physics({120, 80}, {{Material::wall, {20, 55, 60, 56}}});
    scene.place_word(block({120, 80}, {0, 0, 30, 10}, {.grain = 1}), {60, 30});
    const auto standing = [&] { return SceneInternals::word(scene)->sand().standing().count(); };
    scene.exert({kind, {55, 32}, 12, {300, -200}});
    scene.step();
    CHECK(standing() < 220);
    // A second blow meets it as it is being rebuilt.
    for (int step = 0; step < 3000 && (scene.word_phase() != Phase::reforming || standing() < 150); ++step)
        scene.step();
    scene.exert({kind, {55, 32}, 20, {300, -200}});
    for (int step = 0; step < 3000 && scene.word_phase() != Phase::formed; ++step) scene.step();
    CHECK(standing() == 300);
    CHECK(scene.count(Material::sand) == 0);
}

TEST_CASE("A jet and an explosion each knock grains out of a living word") {
    Scene scene = with_physics({120, 80}, {});
    scene.place_word(block({120, 80}, {0, 0, 30, 10}, {.grain = 1}), {60, 40});
    if (GENERATE(false, true)) {
        scene.set_emitters({{Shape::disc({20, 38}, 3), Material::water, 1000, Emitter::Mode::add, 90, 600}});
    } else {
        scene.stamp(Shape::rectangle({45, 70, 75, 80}), {Material::gunpowder});
        scene.paint({60, 69}, {60, 69}, {Material::fire});
    }
    scene = after(scene, 20);
    CHECK(SceneInternals::word(scene)->sand().standing().count() < 260);
}

TEST_CASE("What is in flight is drawn, and leaves no trace") {
    Dice dice{4};
    Scene scene = scribbled_scene(dice, {100, 70}, Rules::elements, "swxlde.");
    ScenePainter painter;
    for (int step = 0; step < 80; ++step) {
        if (step % 20 == 0) scene.exert({.centre = any_cell(dice, scene.size())});
        scene.step();
        REQUIRE(painter.needs_draw(scene));
        ScenePainter fresh;
        REQUIRE(std::ranges::equal(painter.draw(scene).pixels, fresh.draw(scene).pixels));
    }
    const Scene grain = after(with_physics({9, 90}, {{Material::sand, {4, 0, 5, 1}}}), 15);
    const std::size_t offset = offset_in(rect_of(grain.size()), in_flight(grain).front().cell());
    ScenePainter over_nothing{transparent};
    CHECK(over_nothing.draw(grain).pixels[offset].a == 255);
}

TEST_CASE("Physics needs a flat scene, and what is wrong with it is named") {
    const auto document = [](const std::string& more) {
        return R"({"format":"sandglyph-scene","width":2,"height":1,"rules":"elements","version":2,)" + more + "}";
    };
    CHECK(scene_from_json(document(R"("physics":true,"rows":["xe"])")).physics());
    const auto refuses = [&](const char* cause, const std::string& more) {
        check_refused(cause, [&] { static_cast<void>(scene_from_json(document(more))); });
    };
    refuses("a box cannot", R"("physics":true,"depth":1,"rows":["2."])");
    refuses("flying: nothing can", R"("rows":["2."],"flying":["1 1 0 0 s 0"])");
    for (const std::string line :
         {"512 1 0 0 s 0", "1 1 9999 0 s 0", "1 1 0 0 # 0", "1 1 0 0 s 8", "1 1 0 0 s 0 xyz", ""})
        refuses("flying[0]", R"("physics":true,"rows":["2."],"flying":[")" + line + R"("])");
    check_refused("needs physics", [] { Scene{}.exert({}); });
    check_refused("box", [] { Scene::box().set_physics(true); });
}

TEST_CASE("A force with no radius does nothing, and one past the limits acts as one at them") {
    const auto after_force = [](std::optional<Force> force) {
        Scene scene{{60, 40}};
        scene.set_physics(true);
        scene.stamp(Shape::rectangle({0, 30, 60, 40}), {Material::sand});
        if (force) scene.exert(*force);
        return scene_to_json(after(scene, 3));
    };
    const std::string still = after_force({});
    CHECK(after_force(Force{.centre = {30, 32}, .radius = 0}) == still);
    CHECK(after_force(Force{.centre = {30, 32}, .radius = -4}) == still);
    const std::string dragged = after_force(Force{Force::Kind::drag, {30, 32}, Force::max_radius, {480, -960}});
    CHECK(dragged != still);
    CHECK(after_force(Force{Force::Kind::drag, {30, 32}, 9000, {1920, -3840}}) == dragged);
}

TEST_CASE("A scene with physics steps as pinned", "[pinned]") {
    std::vector<std::uint64_t> hashes;
    for (const Rules rules : {Rules::classic, Rules::lab, Rules::elements}) {
        Dice dice{7};
        Scene scene =
            scribbled_scene(dice, {150, 90}, rules,
                            std::array{"sww.", "swwvfp.", "swwoflxxxiedka."}.at(static_cast<std::size_t>(rules)));
        scene.set_emitters({{Shape::disc({20, 20}, 2), Material::water, 200, Emitter::Mode::add, 40, 300}});
        std::uint64_t hash = 0;
        for (int round = 0; round < 10; ++round) {
            scene.exert(any_force(dice, scene.size()));
            scene = after(scene, 20);
            hash = hash_of(scene_to_json(scene), hash);
        }
        hashes.push_back(hash);
    }
    CHECK(hashes == std::vector<std::uint64_t>{0x7103e0edc2d137a4U, 0x72984eadd4393c36U, 0x18e13e2f4ba6fcb9U});
}
