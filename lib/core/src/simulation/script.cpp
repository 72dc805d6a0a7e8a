#include "simulation/script.hpp"

#include "grains/weather.hpp"

namespace sandglyph::detail {

namespace {

Tick ticks_standing(const Options& options, std::optional<Seconds> hold, double pace) {
    if (!hold) return to_ticks(options.formed_hold);
    return to_ticks(std::min(*hold * (pace / ticks_per_second), to_seconds(max_ticks_in_phase / 2)));
}

Seconds time_piled(const Options& options, const ShotTimes& times) {
    const bool starts_piled = options.mode == Mode::reveal && times.in;
    return rest_within(options, starts_piled ? *times.in : times.out.value_or(Seconds::max()));
}

}  // namespace

Script::Script(const Options& options, std::size_t shapes, double pace)
    : mode_{options.mode},
      transition_{options.transition},
      shapes_{shapes},
      times_{times_of(options, shapes)},
      formed_hold_{ticks_standing(options, times_.hold, pace)},
      piled_hold_{to_ticks(time_piled(options, times_))} {}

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
