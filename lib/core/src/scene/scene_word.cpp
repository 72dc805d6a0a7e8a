#include "scene/scene_word.hpp"

namespace sandglyph::detail {
namespace {

constexpr Tick longest_rest = 20 * ticks_per_second;
constexpr Tick between_looks = ticks_per_second * 3 / 4;

/// Cells are large in a scene, so the air is calm, for the sand to fall where it is aimed.
Options scene_options() {
    return {.grain = 1, .threshold = 0, .release_time = Seconds{3}, .gravity = 1000, .turbulence = 60, .bounce = 0.15F};
}

SharedPlan plan_of(const Array2D<Colour>& shape, Size grid) {
    const Stencil stencil{grid, shape.bounds(), shape.values(), scene_options()};
    return plan_word(stencil, scene_options());
}

LivingWord::Moment whole(const WordPlan& plan) {
    LivingWord::Moment moment;
    moment.word.make_whole(plan);
    return moment;
}

}  // namespace

SceneWord::SceneWord(const Array2D<Colour>& shape, Size grid)
    : grid_{grid},
      shape_{std::make_shared<Array2D<Colour>>(shape)},
      plan_{plan_of(shape, grid)},
      word_{plan_, grid, scene_options(), whole(*plan_)} {}

void SceneWord::become(const Array2D<Colour>& shape) {
    plan_ = plan_of(shape, grid_);
    shape_ = std::make_shared<Array2D<Colour>>(shape);
    word_.aim_at(plan_);
    word_.reform();
}

void SceneWord::resume(LivingWord::Moment moment) {
    StandingGrains standing;
    standing.make_way(plan_->colours.bounds());
    for_each_point(overlap(standing.standing().bounds(), moment.word.standing().bounds()), [&](Point cell) {
        if (moment.word.standing()[cell].a != 0 && plan_->colours[cell].a != 0)
            standing.put(cell, plan_->colours[cell]);
    });
    moment.word = std::move(standing);
    word_ = LivingWord{plan_, grid_, scene_options(), std::move(moment)};
}

void SceneWord::step(World& world) {
    const bool held = word_.moment().tick_in_phase >= to_ticks(scene_options().formed_hold);
    if (word_.phase() == Phase::formed && held) word_.crumble();
    if (word_.phase() == Phase::piled && pile_has_rested(world)) word_.reform();
    Terrain terrain{world};
    word_.step(terrain);
}

bool SceneWord::pile_has_rested(const World& world) {
    const Tick waited = word_.moment().tick_in_phase;
    if (waited % between_looks != 0) return waited >= longest_rest;
    std::uint32_t pile = 1;
    world.for_each_coloured(
        [&](Point cell) { pile = hash32(pile + static_cast<std::uint32_t>(cell.y * grid_.width + cell.x)); });
    return std::exchange(last_pile_, pile) == pile && waited > 0;
}

}  // namespace sandglyph::detail
