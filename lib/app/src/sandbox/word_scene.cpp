#include "app/sandbox/word_scene.hpp"

#include "base/maths.hpp"
#include "scene/internals.hpp"
#include "scene/run.hpp"

namespace sandglyph::app {

using namespace detail;

namespace {

constexpr int steps_before_attack = 90;
constexpr int steps_of_run = 1320;

/// Returns the emitters of a flame that runs from the left, under every part of the shape.
std::vector<Emitter> torch(const Shape& word, int step) {
    constexpr int steps_across = 260;
    constexpr int steps_per_spot = 30;
    const Rect bounds = ShapeInternals::bounds(word).face;
    const auto column_at = [&](int time) { return bounds.left + time * bounds.width() / steps_across; };
    const Rect lit{column_at(step - steps_per_spot), bounds.top, column_at(step), bounds.bottom + 1};
    const Shape undersides = ShapeInternals::where({overlap(lit, grown(bounds, 1))}, [&](Voxel cell) {
        return !word.contains(cell) && word.contains(cell - Voxel{0, 1, 0});
    });
    if (lit.left >= bounds.right) return {};
    return {{undersides, Material::fire, 700}};
}

/// Returns emitters that swing to and fro above the shape, each over its own part.
std::vector<Emitter> spouts(const Shape& word, Material opponent, int step) {
    const int steps_of_pouring = opponent == Material::acid ? 900 : 330;
    constexpr int count = 6;
    if (step >= steps_of_pouring) return {};
    const Rect bounds = ShapeInternals::bounds(word).face;
    const float part = static_cast<float>(bounds.width()) / count;
    const int width = std::max(2, round_to_int(part / 11));
    std::vector<Emitter> emitters;
    for (int spout = 0; spout < count; ++spout) {
        const auto number = static_cast<float>(spout);
        const float swing = 0.5F + 0.55F * sine(static_cast<float>(step) / (420 + 37 * number) + 0.37F * number);
        const int left = bounds.left + round_to_int((number + swing) * part) - width / 2;
        emitters.push_back({Shape::rectangle({left, 0, left + width, 2}), opponent, 800});
    }
    return emitters;
}

Stencil stencil_of_cells(const Slide& slide, Options options, Size canvas, const Warn& warn) {
    const auto cell = static_cast<float>(material_cell_size(options, canvas));
    const Size grid = material_grid(options, canvas);
    options.grain = 1;
    options.threshold = 127;
    if (options.text_size) options.text_size = std::max(1.0F, *options.text_size / cell);
    return sequence_from_slides({slide}, grid, options, warn).stencil(0);
}

}  // namespace

int material_cell_size(const Options& options, Size canvas) {
    constexpr int default_rows = 270;
    return options.grain.value_or(std::max(1, std::min(canvas.width, canvas.height) / default_rows));
}

Size material_grid(const Options& options, Size canvas) {
    const int cell = material_cell_size(options, canvas);
    return {std::max(1, canvas.width / cell), std::max(1, canvas.height / cell)};
}

Stencil material_stencil(const Slide& slide, Options options, Size canvas, const Warn& warn) {
    options.logo_colours = LogoColours::exact;  // A halo would become material too.
    return stencil_of_cells(slide, options, canvas, warn);
}

Scene living_word_scene(const Slide& slide, const Options& options, Size canvas, const Warn& warn) {
    const Stencil stencil = stencil_of_cells(slide, options, canvas, warn);
    const Voxel middle = Cuboid{stencil.bounds()}.middle();
    Scene scene{stencil.grid(), options.seed, Rules::elements};
    scene.set_physics(true);
    scene.place_word(stencil, {middle.x, middle.y});
    return scene;
}

Recording word_scene(const Stencil& stencil, Material material, std::optional<Material> against, std::uint64_t seed) {
    const Material opponent = against.value_or(row_of(material).attacker);
    constexpr int steps_between_moves = 2;
    const Voxel middle = Cuboid{stencil.bounds()}.middle();
    const Shape word = Shape::from_stencil(stencil, {middle.x, middle.y});
    Run run{Scene{stencil.grid(), seed, Rules::elements}, {}, steps_of_run};
    run.start.stamp(word, {.material = material});
    World& world = SceneInternals::world(run.start);
    // A seed that is held is a growing tip, so seeds fall instead.
    if (!row_of(material).fixed() && material != Material::seed) {
        ShapeInternals::for_each_cell(word, world.bounds(), [&](Voxel cell) {
            const unsigned state = row_of(material).rolls() ? world.at(cell).state() : Cell::full_life;
            world.set(cell, Cell{material, Cell::held_state | state});
        });
    }
    if (opponent == Material::empty) return Recording{std::move(run)};
    // Open edges drain the opponent away. A liquid word keeps them closed, so that the two meet on the floor.
    if (!is_liquid(material)) run.start.set_edges(Edges::open);
    Setup setup = Setup::of(run.start);
    for (int step = steps_between_moves; step == steps_between_moves || !setup.emitters.empty();
         step += steps_between_moves) {
        setup.emitters = opponent == Material::fire ? torch(word, step) : spouts(word, opponent, step);
        run.changes.push_back({.step = static_cast<std::uint64_t>(steps_before_attack + step), .setup = setup});
    }
    return Recording{std::move(run)};
}

}  // namespace sandglyph::app
