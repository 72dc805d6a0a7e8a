#include "app/sandbox/word_scene.hpp"

#include "base/maths.hpp"
#include "packs/packs.hpp"
#include "scene/internals.hpp"
#include "scene/run.hpp"

namespace sandglyph::app {

using namespace detail;

namespace {

constexpr int steps_before_attack = 90;
constexpr int steps_of_run = 1320;
constexpr int steps_between_moves = 2;

/// Returns the emitters of a flame that runs from the left, under every part of the shape.
std::vector<Emitter> torch(const Shape& word, Material flame, int step) {
    constexpr int steps_across = 260;
    constexpr int steps_per_spot = 30;
    const Rect bounds = ShapeInternals::bounds(word).face;
    const auto column_at = [&](int time) { return bounds.left + time * bounds.width() / steps_across; };
    const Rect lit{column_at(step - steps_per_spot), bounds.top, column_at(step), bounds.bottom + 1};
    const Shape undersides = ShapeInternals::where({overlap(lit, grown(bounds, 1))}, [&](Voxel cell) {
        return !word.contains(cell) && word.contains(cell - Voxel{0, 1, 0});
    });
    if (lit.left >= bounds.right) return {};
    return {{undersides, flame, 700}};
}

/// Returns emitters that swing to and fro above the shape, each over its own part.
std::vector<Emitter> spouts(const Shape& word, const MaterialRow& opponent, int step) {
    // What is used up as it works, as acid is, needs longer.
    const int steps_of_pouring =
        opponent.material == Material::water || opponent.look.finish == Finish::molten ? 330 : 900;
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
        emitters.push_back({Shape::rectangle({left, 0, left + width, 2}), opponent.material, 800});
    }
    return emitters;
}

/// Returns the emitter of a tide, which runs in from the left, and then rises until it has covered the shape.
std::vector<Emitter> tide(const Shape& word, Size grid, Material liquid, int step) {
    constexpr int steps_across = 120;
    constexpr int steps_of_flood = 700;
    if (step >= steps_of_flood) return {};
    const Rect bounds = ShapeInternals::bounds(word).face;
    const int depth = bounds.height() * 5 / 4;
    const int surface = bounds.bottom - 1 - step * depth / steps_of_flood;
    const Shape water_line =
        Shape::rectangle({0, surface - 1, std::min(step, steps_across) * grid.width / steps_across, surface});
    return {{water_line, liquid, std::clamp(Emitter::full_rate * depth / steps_of_flood, 1, Emitter::full_rate)}};
}

/// Returns the heat that melts or freezes a shape. It works down from the top, so that nothing is left in the air, and
/// each part of the shape goes at its own pace.
std::vector<Change::Heated> heat_wave(const Shape& word, const MaterialRow& material, bool warms, int step) {
    constexpr int steps_of_wave = 950;
    constexpr int steps_to_melt = 100;
    const Rect bounds = ShapeInternals::bounds(word).face;
    const std::optional<ChangeOfState>& change = warms ? material.hot : material.cold;
    const int needed = change ? std::abs(change->at - material.start_heat) + change->latent : 400 * heat_per_degree;
    const int gain = std::max(1, needed * steps_between_moves / steps_to_melt);
    std::vector<int> fronts;
    for (int x = 0; x < bounds.width(); ++x) {
        const float along = static_cast<float>(x) / static_cast<float>(bounds.height());
        const float pace = 1.1F + 0.14F * sine(1.3F * along) + 0.08F * sine(3.7F * along + 0.3F);
        fronts.push_back(bounds.top + round_to_int(pace * static_cast<float>(step * bounds.height()) / steps_of_wave));
    }
    // The air cools a lone cell quickly, so what is left behind the front gets far more.
    std::vector<Change::Heated> heat;
    for (const int times : {1, 3, 9}) {
        const int lag = (times - 1) * bounds.height() / 48;
        const auto is_reached = [&](Voxel cell) {
            return cell.y + lag <= fronts[static_cast<std::size_t>(cell.x - bounds.left)];
        };
        ShapeInternals::for_each_run(ShapeInternals::where({bounds}, is_reached), {bounds}, [&](CellRun run) {
            heat.push_back({run, std::min<int>(times * gain, max_heat) * (warms ? 1 : -1), material.material});
        });
    }
    return heat;
}

/// Nothing harms nature's stone, and lava that is poured on a word sets before it has done much. So what is poured
/// plays under the elements rules, if they have both materials.
Rules rules_for(Material material, std::optional<Material> against) {
    const Pack& nature = *pack_of(Rules::nature);
    const MaterialTable elements = describe(Rules::elements).materials;
    const MaterialRow& opponent = nature[against.value_or(nature[material].attacker)];
    const bool is_poured = material == Material::wall || opponent.is_liquid();
    return is_poured && elements.has(material) && elements.has(opponent.material) ? Rules::elements : Rules::nature;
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
    Scene scene{stencil.grid(), options.seed, Rules::nature};
    scene.place_word(stencil, {middle.x, middle.y});
    return scene;
}

Recording word_scene(const Stencil& stencil, Material material, std::optional<Material> against, std::uint64_t seed) {
    Run run{Scene{stencil.grid(), seed, rules_for(material, against)}, {}, steps_of_run};
    World& world = SceneInternals::world(run.start);
    const MaterialRow& row = world.pack()[material];
    const MaterialRow& opponent = world.pack()[against.value_or(row.attacker)];
    const Voxel middle = Cuboid{stencil.bounds()}.middle();
    const Shape word = Shape::from_stencil(stencil, {middle.x, middle.y});
    run.start.stamp(word, {.material = material});
    // A seed that is held is a growing tip, so seeds fall instead.
    if (!row.fixed() && !row.grows) {
        ShapeInternals::for_each_cell(word, world.bounds(), [&](Voxel cell) {
            const unsigned state = row.is_powder() ? world.at(cell).state() : Cell::full_life;
            world.put(cell, world.pack().particle(material, Cell::held_state | state));
        });
    }
    if (opponent.material == Material::empty) return Recording{std::move(run)};

    const bool heats = opponent.behaviour == Behaviour::keeps_heat;
    const bool floods =
        world.pack().has_heat() && opponent.is_liquid() && opponent.start_heat == 0 && row.is_powder() && !row.grows;
    const Rect bounds = ShapeInternals::bounds(word).face;
    if (floods)
        run.start.stamp(Shape::rectangle({0, bounds.bottom, stencil.grid().width, stencil.grid().height}),
                        {Material::sand});
    // Open edges drain the opponent away. They stay closed where things are to meet or to gather on the floor.
    if (!row.is_liquid() && !heats && !floods && !opponent.is_flame) run.start.set_edges(Edges::open);
    Setup setup = Setup::of(run.start);
    for (int step = steps_between_moves; step < steps_of_run - steps_before_attack; step += steps_between_moves) {
        Change change{.step = static_cast<std::uint64_t>(steps_before_attack + step)};
        std::vector<Emitter> emitters;
        if (heats) {
            change.heat = heat_wave(word, row, opponent.start_heat > 0, step);
        } else if (floods) {
            emitters = tide(word, stencil.grid(), opponent.material, step);
        } else {
            emitters = opponent.is_flame ? torch(word, opponent.material, step) : spouts(word, opponent, step);
        }
        if (emitters != setup.emitters) {
            setup.emitters = std::move(emitters);
            change.setup = setup;
        }
        if (!change.empty()) run.changes.push_back(std::move(change));
    }
    return Recording{std::move(run)};
}

}  // namespace sandglyph::app
