#include "simulation/script.hpp"

namespace sandglyph::detail {

Script::Script(const Options& options, std::size_t shapes)
    : mode_{options.mode},
      shapes_{shapes},
      formed_hold_{to_ticks(options.formed_hold)},
      piled_hold_{to_ticks(options.piled_hold)} {}

bool Script::phase_is_over(const WordSimulation& word) const {
    switch (word.phase()) {
        case Phase::formed: return word.ticks_in_phase() >= formed_hold_;
        case Phase::releasing: return word.standing().count() == 0;
        case Phase::falling: return word.air_is_clear();
        case Phase::piled: return word.ticks_in_phase() >= piled_hold_;
        case Phase::reforming: return word.is_rebuilt();
    }
    return true;
}

bool Script::ends_with(Phase phase, std::size_t shape) const {
    if (shape + 1 != shapes_) return false;
    return (mode_ == Mode::reveal && phase == Phase::formed) || (mode_ == Mode::dissolve && phase == Phase::piled);
}

Transition Script::transition(std::size_t index) const {
    Transition transition{index, shape_after(index)};
    // A reveal starts on a pile, and spends its first transition on building the first shape.
    if (mode_ == Mode::reveal) transition = index == 0 ? Transition{0, 0, Phase::piled} : Transition{index - 1, index};

    transition.phases = phase_count - static_cast<int>(transition.first_phase);
    if (ends_with(Phase::formed, transition.to)) ++transition.phases;
    if (ends_with(Phase::piled, transition.from)) {
        --transition.phases;
        transition.to = transition.from;
    }
    return transition;
}

}  // namespace sandglyph::detail
