#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/plain_elements.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/scene_painter.hpp>

#include <climits>

// Seeded sequences of calls, with arguments both likely and absurd. The sanitizers do most of the checking.
using namespace test;

namespace {

int any_number(Dice& dice) {
    constexpr std::array extremes{INT_MIN, INT_MAX, -40'000, 70'000, 0, -1};
    return dice.chance(6) ? extremes.at(static_cast<std::size_t>(dice.between(0, 5))) : dice.between(-4, 36);
}

Point any_point(Dice& dice) {
    return {any_number(dice), any_number(dice)};
}

Voxel any_voxel(Dice& dice) {
    return {any_number(dice), any_number(dice), dice.between(-2, 6)};
}

Shape any_shape(Dice& dice) {
    const std::array points{any_point(dice), any_point(dice), any_point(dice)};
    switch (dice.between(0, 5)) {
        case 0: return Shape::disc(points[0], any_number(dice));
        case 1: return Shape::polygon(points).extruded(dice.between(-1, 4));
        case 2: return Shape::rectangle({points[0].x, points[0].y, points[1].x, points[1].y});
        case 3: return Shape::tube(std::array{any_voxel(dice), any_voxel(dice)}, dice.between(-1, 6));
        case 4: return Shape::cuboid(any_voxel(dice), any_voxel(dice)).moved_by(any_voxel(dice));
        default: return Shape::from_stencil(ring({30, 30}), points[0]);
    }
}

Options any_preset(Dice& dice) {
    Options options = preset(all_presets.at(static_cast<std::size_t>(dice.between(0, all_presets.size() - 1))));
    options.draw_background = true;
    options.mode = static_cast<Mode>(dice.between(0, 3));
    return options;
}

void call_any(Scene& scene, Dice& dice) {
    const auto material = static_cast<Material>(dice.between(0, dice.chance(50) ? 3 : 15));
    const Brush brush{material, any_number(dice), dice.chance(50)};
    switch (dice.between(0, 15)) {
        case 0: return scene.paint(any_point(dice), any_point(dice), brush);
        case 1: return scene.stamp(any_shape(dice), brush);
        case 2: return scene.fill(any_point(dice), material, dice.between(-1, 2));
        case 3: return scene.set_sources({{any_point(dice), material, any_number(dice), dice.between(0, 1)}});
        case 4:
            return scene.set_emitters(
                {{any_shape(dice), material, any_number(dice), static_cast<Emitter::Mode>(dice.between(0, 2)),
                  5 * dice.between(-37, 37), any_number(dice)}});
        case 5: return scene.set_rules(static_cast<Rules>(dice.between(0, 2)));
        case 6: return scene.set_edges(dice.chance(50) ? Edges::open : Edges::closed);
        case 7: return dice.chance(70) ? scene.place_word(ring({30, 30}), any_point(dice)) : scene.remove_word();
        case 8: return scene.set_word_options(any_preset(dice));
        case 9: {
            const Point corner{dice.between(-9, 40), dice.between(-9, 30)};
            return scene.stamp_image(moved_by({0, 0, 8, 5}, corner), Pixels(40, ochre), brush);
        }
        case 10: return scene.set_physics(dice.chance(80));
        case 11:
            return scene.exert(
                {static_cast<Force::Kind>(dice.between(0, 2)), any_point(dice), any_number(dice), any_point(dice)});
        default: scene = after(scene, dice.between(1, 25));
    }
}

void call_any(Effect& effect, Dice& dice, const Options& options) {
    switch (dice.between(0, 10)) {
        case 0: return effect.seek(Seconds{any_number(dice) / 3.0});
        case 1: return effect.crumble();
        case 2: return effect.reform(static_cast<float>(any_number(dice)) / 20);
        case 3: return effect.blast(any_point(dice), any_number(dice), any_number(dice));
        case 4: return effect.push(any_point(dice), any_number(dice), any_point(dice));
        case 5: {
            const Point a = any_point(dice);
            const Point b = any_point(dice);
            return effect.set_obstacles(
                std::array{Rect{std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)}});
        }
        case 6: return effect.become({1, [options](std::size_t) { return block({48, 40}, {4, 4, 30, 12}, options); }});
        case 7: return effect.set_progress(static_cast<float>(any_number(dice)) / 20);
        case 8: return effect.set_options(any_preset(dice));
        default:
            for (int frames = dice.between(1, 12); frames > 0; --frames)
                effect.update(Seconds{any_number(dice) / 300.0});
    }
}

}  // namespace

TEST_CASE("After any calls a scene has true counts, and a call that is refused changes nothing") {
    Dice dice{GENERATE(range(0, 16))};
    const Size size{dice.between(1, 40), dice.between(1, 30)};
    Scene scene =
        dice.chance(30) ? Scene::box(size, dice.between(1, 4)) : Scene{size, 1, static_cast<Rules>(dice.between(0, 2))};
    ScenePainter painter;
    painter.set_view({.size = {61, 37}, .yaw = static_cast<float>(dice.between(-180, 180)), .zoom = 2});
    for (int call = 0; call < 80; ++call) {
        const std::string before = scene_to_json(scene);
        try {
            call_any(scene, dice);
        } catch (const Error&) {
            REQUIRE(scene_to_json(scene) == before);
        }
        painter.draw(scene);
        const Scene read = scene_from_json(scene_to_json(scene));
        REQUIRE(bytes_in(read) == bytes_in(scene));
        for (const MaterialRow& row : elements_rows()) REQUIRE(scene.count(row.material) == read.count(row.material));
    }
}

TEST_CASE("After any calls, an effect's changed rectangles are all that changed") {
    const Preset name = GENERATE(from_range(all_presets));
    Dice dice{static_cast<int>(name)};
    Options options = preset(name);
    options.grain = dice.between(1, 3);
    options.draw_background = true;
    options.threads = dice.between(1, 2);
    Effect effect = ring_effect(options, {48, 40});
    Pixels copy(area_of({0, 0, 48, 40}));
    for (int call = 0; call < 120; ++call) {
        call_any(effect, dice, options);
        const Picture picture = effect.draw();
        for (const Rect area : picture.changed) copy_straight(copy, picture, area);
        REQUIRE(count_differences(copy, picture.pixels) == 0);
    }
}
