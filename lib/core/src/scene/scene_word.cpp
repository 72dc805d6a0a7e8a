#include "scene/scene_word.hpp"

#include <utility>

namespace sandglyph::detail {

// Cells are large in a scene, so the air is calm, for the sand to fall where it is aimed.
Options SceneWord::options() {
    return {.snap = true,
            .release_time = Seconds{3},
            .gravity = 1000,
            .turbulence = 60,
            .bounce = 0.15F,
            .surface = Surface::plain,
            .settle = 0,
            .shine = 0};
}

SceneWord::SceneWord(const Array2D<Colour>& shape, Size grid)
    : grid_{grid},
      shape_{std::make_shared<Array2D<Colour>>(shape)},
      script_{options()},
      word_{grid, options(), ThreadPool{options().threads}} {
    word_.reset(plan_cells(shape, grid, options()));
    word_.use_on_demand_flights();
}

void SceneWord::become(const Array2D<Colour>& shape) {
    word_.set_word(plan_cells(shape, grid_, options()));
    shape_ = std::make_shared<Array2D<Colour>>(shape);
    word_.reform();
}

void SceneWord::step(World& world) {
    // Sand may have far to go through a scene, so the pile is held until it rests, and not for a set time.
    if (word_.phase() == Phase::piled ? pile_has_rested(world) : script_.hold_is_over(word_)) word_.next_phase();
    Terrain terrain{world};
    word_.step(terrain);
    script_.end_motion_if_over(word_);
}

bool SceneWord::pile_has_rested(const World& world) {
    constexpr Tick longest_wait = 20 * ticks_per_second;
    constexpr Tick between_checks = ticks_per_second * 3 / 4;
    const Tick waited = word_.ticks_in_phase();
    if (waited % between_checks != 0) return waited >= longest_wait;
    std::uint32_t pile = 1;
    world.for_each_coloured(
        [&](Point cell) { pile = hash32(pile + static_cast<std::uint32_t>(cell.y * grid_.width + cell.x)); });
    return std::exchange(pile_hash_, pile) == pile && waited > 0;
}

}  // namespace sandglyph::detail
