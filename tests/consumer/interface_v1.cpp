// A program written against version 1, which names everything public. Every later release must build and run it.
#include <sandglyph/box_view.hpp>
#include <sandglyph/effect.hpp>
#include <sandglyph/error.hpp>
#include <sandglyph/material.hpp>
#include <sandglyph/options.hpp>
#include <sandglyph/phase.hpp>
#include <sandglyph/picture.hpp>
#include <sandglyph/sand_text.hpp>
#include <sandglyph/sandbox.hpp>
#include <sandglyph/scene.hpp>
#include <sandglyph/scene_json.hpp>
#include <sandglyph/sequence.hpp>
#include <sandglyph/settings.hpp>
#include <sandglyph/shape.hpp>
#include <sandglyph/stencil.hpp>
#include <sandglyph/text.hpp>
#include <sandglyph/types.hpp>

#include <SFML/Graphics.hpp>

#include <array>
#include <cstdio>
#include <tuple>
#include <vector>

using namespace sandglyph;

namespace {

constexpr Size canvas{.width = 160, .height = 90};

void expect(bool holds, const char* what) {
    if (!holds) throw Error{what};
}

void use_options() {
    const Options all{
        .seed = 1,
        .mode = Mode::loop,
        .duration = Seconds{4},
        .fade_in = Seconds{0},
        .fade_out = Seconds{0},
        .formed_hold = Seconds{2},
        .piled_hold = Seconds{0.9},
        .threads = 1,
        .font = "serif",
        .font_face = 0,
        .weight = 700,
        .letter_spacing = 0,
        .line_spacing = 1,
        .align = Alignment::centre,
        .wrap = true,
        .text_size = 20.0F,
        .max_text_size = 460,
        .max_text_size_of_width = 1,
        .max_text_size_of_height = 1,
        .text_box_width = 0.8F,
        .text_box_height = 0.46F,
        .position_x = 0.5F,
        .position_y = 0.34F,
        .logo_background = LogoBackground::detect,
        .logo_threshold = 30,
        .logo_colours = LogoColours::legible,
        .logo_width = 0.72F,
        .logo_height = 0.5F,
        .caption_size = 96,
        .grain = 2,
        .auto_grain = 2,
        .min_grains_per_em = 36,
        .threshold = 12,
        .smooth_edges = true,
        .snap = false,
        .bevel = 0,
        .top_colour = {245, 207, 148},
        .bottom_colour = {226, 146, 70},
        .gradient_angle = 0,
        .shade_colour = {255, 178, 168},
        .texture = 0.075F,
        .specks = 0.03F,
        .relief = 1,
        .pile_light = 1,
        .streak = Seconds{0.011},
        .bloom = 0,
        .heat = 0,
        .hot_colour = {255, 232, 150},
        .cool_colour = {255, 72, 12},
        .draw_background = false,
        .background_top = {9, 10, 18},
        .background_bottom = {27, 19, 20},
        .glow = 0.06F,
        .release_pattern = ReleasePattern::sweep,
        .release_time = Seconds{3.8},
        .release_ease = 0.8F,
        .edge_bias = 3.3F,
        .release_chance = 0.07F,
        .release_depth = 0.3F,
        .release_noise = 0.55F,
        .gravity = 1300,
        .wind = 0,
        .turbulence = 220,
        .drag = 0.02F,
        .drag_spread = 0.5F,
        .drift = 40,
        .min_drift_interval = Seconds{0.25},
        .max_drift_interval = Seconds{1.2},
        .drift_rate = 2,
        .vanish = false,
        .vanish_time = Seconds{2.2},
        .vanish_spread = 0.6F,
        .bounce = 0.3F,
        .slump_passes = 5,
        .pile_angle = 35,
        .reform_pattern = ReformPattern::sweep,
        .flight_time = Seconds{1.7},
        .flight_spread = 0.08F,
        .reform_delay = Seconds{1.9},
        .arc = 0.03F,
        .wobble = 7,
        .gust = 70,
        .swirl = 0,
    };
    const Settings settings{.slides = {{.text = "A", .logo = "a.svg"}}, .preset = Preset::dune, .options = all};
    expect(settings_from_json(settings_to_json(settings)).slides == settings.slides, "settings");
    for (const Preset name : {Preset::classic, Preset::dust, Preset::embers, Preset::snow, Preset::pixels})
        expect(preset(name).top_colour != all.top_colour, "presets");
    [[maybe_unused]] constexpr std::tuple choices{
        Mode::reveal,           Mode::dissolve,         Alignment::left,        Alignment::right,
        LogoBackground::remove, LogoBackground::keep,   LogoBackground::invert, LogoBackground::outer,
        LogoColours::exact,     LogoColours::sand,      ReleasePattern::edges,  ReleasePattern::top,
        ReleasePattern::bottom, ReleasePattern::centre, ReleasePattern::random, ReformPattern::centre,
        ReformPattern::bottom,  ReformPattern::random};
}

void use_effect() {
    const std::vector<Colour> pixels(400, {.r = 200, .g = 100, .b = 50, .a = 255});
    constexpr Rect area{.left = 10, .top = 10, .right = 30, .bottom = 30};
    const Stencil square = Stencil{canvas, area, pixels, {.grain = 1}}.moved_by({.x = 0, .y = 0});
    expect(square.canvas() == square.grid() && square.grain() == 1 && square.bounds() == area && !area.empty() &&
               area.width() == area.height() && square.grain_count() == 400 && square.at({0, 0}) == transparent,
           "stencil");

    Effect effect{Sequence{.length = 1, .stencil = [&](std::size_t /*index*/) { return Stencil{square}; }}};
    const PhaseSpan first = effect.phases().front();
    expect(first.phase == Phase::formed && first.start < first.end && first.end < effect.duration() &&
               first.slide == effect.slide() && effect.word_bounds() == area && effect.needs_draw(),
           "film");
    const Picture picture = effect.draw();
    std::vector<Colour> straight(picture.pixels.size());
    copy_straight(straight, picture, picture.changed.front());
    expect(picture.size == canvas, "picture");

    effect.set_obstacles(std::array{Rect{0, 60, 50, 64}});
    effect.blast({20, 20}, 5, 100);
    effect.push({20, 20}, 5, {100, 0});
    effect.crumble();
    effect.reform(0.5F);
    effect.reform();
    const Warn warn = [](const std::string& line) { throw Error{line}; };
    const auto logo = std::make_shared<Logo>(Logo{.size = {20, 20}, .pixels = pixels, .name = "square"});
    effect.become(sequence_from_slides({Slide{.text = "A", .logo = logo}}, canvas,
                                       {.logo_background = LogoBackground::keep, .grain = 1}, warn));
    effect = Effect{square, {.mode = Mode::loop}};
    effect.seek(first.end);
    effect.update(Effect::longest_update);
    const GrainCounts counts = effect.counts();
    expect(counts.word + counts.air + counts.pile == 400 && effect.phase() == Phase::releasing &&
               effect.time() > first.end && effect.cycles_played() == 0 && !effect.finished(),
           "time");
    [[maybe_unused]] constexpr std::array later{Phase::falling, Phase::piled, Phase::reforming};
}

void use_scene() {
    const Stencil letter = stencil_from_text("A", canvas, {.grain = 1}, {});
    Scene scene{canvas, 1, Rules::classic};
    scene.set_rules(Rules::lab);
    scene.set_seed(2);
    scene.set_edges(Edges::open);
    scene.fill({0, 0}, Material::plant);
    scene.paint({0, 0}, {9, 9}, Brush{.material = Material::empty, .size = 3, .paint_over = true});
    scene.set_sources({{.cell = {1, 1}, .material = Material::water, .chance = 50, .slice = 0}});
    scene.set_emitters({{.shape = Shape::disc({5, 5}, 3),
                         .material = Material::sand,
                         .rate = Emitter::full_rate,
                         .mode = Emitter::Mode::replace}});
    scene.set_sources_on(true);
    scene.place_word(letter, {80, 40});
    expect(scene.word_phase() == Phase::formed, "living word");
    scene.remove_word();
    scene.step();
    const Scene copy = scene_from_json(scene_to_json(scene));
    expect(copy.size() == canvas && copy.depth() == 0 && copy.rules() == Rules::lab && copy.seed() == 2 &&
               copy.edges() != Edges::closed && copy.step_number() == 1 && copy.at({5, 5}) == Material::sand &&
               copy.sources() == scene.sources() && copy.emitters() == scene.emitters() && copy.sources_on() &&
               Scene::max_sources >= 32 && Scene::max_emitters >= 64,
           "scene");
    [[maybe_unused]] constexpr std::tuple others{
        Material::steam, Material::fire, Material::smoke, Material::lava,     Material::acid,
        Material::wood,  Material::oil,  Material::glass, Emitter::Mode::add, Emitter::Mode::erase};

    const std::array<Point, 3> points{{{1, 1}, {9, 1}, {5, 9}}};
    const std::array voxels{Voxel{.x = 1, .y = 1, .z = 1}, Voxel{4, 4, 4} + Voxel{2, 2, 2} - Voxel{1, 1, 1}};
    const std::array<Triangle, 1> mesh{Triangle{{{0, 0, 0}, {9, 0, 0}, {0, 9, 0}}}};
    for (const Shape& shape :
         {Shape::rectangle({0, 0, 4, 4}).extruded(2), Shape::polygon(points), Shape::stroke(points, 2),
          Shape::from_stencil(letter, {32, 24}), Shape::sphere(voxels[1], 4), Shape::cuboid(voxels[0], voxels[1]),
          Shape::tube(voxels, 2), Shape::mesh(mesh).moved_by(voxels[0])}) {
        Scene box = Scene::box({64, 48}, 16, 3);
        box.stamp(shape, {.material = Material::wall});
        expect(box.rules() == Rules::elements && shape != Shape{} && box.count(Material::wall) == shape.cell_count() &&
                   shape.contains({2, 2, 1}) == (box.at({2, 2}, 1) == Material::wall),
               "shapes");
    }
}

void use_drawables(sf::RenderTarget& target) {
    const sf::Vector2u size{160, 90};
    SandText title{"A", size, {.gravity = 400}};
    bool told = false;
    title.on_phase([&](Phase /*phase*/) { told = true; });
    title.resize({200, 100});
    title.pause();
    title.play();
    title.set_speed(2);
    title.seek(title.duration() / 2.0F);
    title.set_obstacles({title.word_bounds()});
    title.blast({80, 40}, 9);
    title.push({80, 40}, 9, {100, 0});
    title.crumble();
    title.reform();
    title.set_progress(0.5F);
    title.set_text("B");
    title.update(sf::milliseconds(16));
    target.draw(title);
    expect(told && !title.paused() && !title.finished() && title.size() != size && title.warnings().empty() &&
               title.getLocalBounds() == title.getGlobalBounds() && !title.effect().needs_draw(),
           "SandText");

    Sandbox sandbox{Scene::box(), transparent};
    sandbox.set_view(BoxView{.size = canvas, .yaw = 10, .pitch = 20, .zoom = 1, .cut = 0});
    sandbox.set_steps_per_second(10);
    sandbox.update(sf::milliseconds(150), [] {});
    expect(sandbox.scene().step_number() == 1 && sandbox.needs_draw() && sandbox.cell_at({1, 2}) == Point{1, 2},
           "Sandbox");
    target.draw(sandbox);

    title = SandText::from_drawable(SandText::sequence({{"A"}, {"B"}}, size), {{0, 0}, {160, 90}});
    // SFML 2 and 3 have no way in common to make an image.
    [[maybe_unused]] const auto with_image = [&](const sf::Image& image) {
        SandText{image, size}.set_obstacle_mask(image);
    };
}

}  // namespace

int main() {
    try {
        sf::RenderWindow window{sf::VideoMode::getDesktopMode(), "version 1"};
        use_options();
        use_effect();
        use_scene();
        use_drawables(window);
        return 0;
    } catch (const Error& error) {
        std::puts(error.what());
        return 1;
    }
}
