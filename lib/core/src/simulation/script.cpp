#include "simulation/script.hpp"

namespace sandglyph::detail {

namespace {

Tick ticks_standing(const Options& options, double pace) {
    if (!options.hold) return to_ticks(options.formed_hold);
    return to_ticks(std::min(*options.hold * (pace / ticks_per_second), to_seconds(max_ticks_in_phase / 2)));
}

}  // namespace

Script::Script(const Options& options, std::size_t shapes, double pace)
    : mode_{options.mode},
      transition_{options.transition},
      shapes_{shapes},
      formed_hold_{ticks_standing(options, pace)},
      // An empty picture is not worth waiting on.
      piled_hold_{mode_ == Mode::in_out ? 1 : to_ticks(options.piled_hold)} {}

bool Script::phase_is_over(const SandSimulation& sand) const {
    switch (sand.phase()) {
        case Phase::formed: return sand.ticks_in_phase() >= formed_hold_;
        case Phase::releasing: return sand.standing().count() == 0;
        case Phase::falling: return sand.air_is_clear();
        case Phase::piled: return sand.ticks_in_phase() >= piled_hold_;
        case Phase::reforming: return sand.is_rebuilt();
    }
    return true;
}

bool Script::ends_with(Phase phase, std::size_t shape) const {
    if (shape + 1 != shapes_) return false;
    return !loops() && phase == (mode_ == Mode::reveal ? Phase::formed : Phase::piled);
}

Transition Script::transition(std::size_t index) const {
    Transition transition{index, shape_after(index)};
    if (starts_unbuilt())
        transition = index == 0 ? Transition{0, 0, Phase::piled} : Transition{index - 1, index % shapes_};

    transition.phases = phase_count - static_cast<int>(transition.first_phase);
    if (ends_with(Phase::formed, transition.to)) ++transition.phases;
    if (transition.first_phase == Phase::formed && ends_with(Phase::piled, transition.from)) {
        --transition.phases;
        transition.to = transition.from;
    }
    transition.morphs = transition.from != transition.to && morphs_from(transition.from);
    return transition;
}

}  // namespace sandglyph::detail
