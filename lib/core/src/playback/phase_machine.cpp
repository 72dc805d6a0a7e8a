#include "playback/phase_machine.hpp"

namespace sandglyph::detail {

PhaseMachine::PhaseMachine(const Playlist& playlist, TransitionPlan plan)
    : plan_{std::move(plan)},
      formed_hold_{to_ticks(playlist.options().formed_hold)},
      piled_hold_{to_ticks(playlist.options().piled_hold)},
      air_{0},
      pile_{playlist.grid(), playlist.options()},
      fall_{playlist.grid(), playlist.options(), playlist.pool()} {
    restart();
}

void PhaseMachine::open(TransitionPlan plan) {
    plan_ = std::move(plan);
    restart();
}

bool PhaseMachine::phase_is_over() const {
    switch (phase()) {
        case Phase::formed: return tick_in_phase_ + 1 >= formed_hold_;
        case Phase::releasing: return word_.count() == 0;
        case Phase::falling: return air_.count == 0;
        case Phase::piled: return tick_in_phase_ + 1 >= piled_hold_;
        case Phase::reforming: return air_.count + pile_.count() == 0;
    }
    return true;
}

void PhaseMachine::play_tick() {
    switch (phase()) {
        case Phase::formed: break;
        case Phase::releasing:
            for (const PackedPoint cell : plan_.from->release.due(tick_in_phase_)) {
                fall_.drop(air_, cell.unpacked(), word_.take(cell.unpacked()), fall_tick_, tick_in_phase_);
            }
            [[fallthrough]];
        case Phase::falling: fall_.step(air_, pile_, fall_tick_++); [[fallthrough]];
        case Phase::piled: pile_.slump(); break;
        case Phase::reforming:
            if (tick_in_phase_ == 0) {
                word_.make_way(plan_.to->colours.bounds());
                pile_.relight();
                plan_.reform.pair_with(pile_);
            }
            plan_.reform.step(pile_, air_, word_, tick_in_phase_, tick_in_phase_);
            break;
    }
}

void PhaseMachine::step() {
    if (phase_is_over()) {
        ++place_;
        tick_in_phase_ = 0;
    } else {
        ++tick_in_phase_;
    }
    play_tick();
}

bool PhaseMachine::advance() {
    if (place_ + 1 == plan_.turn.phase_count && phase_is_over()) return false;
    step();
    ++tick_;
    return true;
}

void PhaseMachine::restart() {
    word_.make_whole(*plan_.from);
    air_.count = 0;
    air_.make_room(std::max(plan_.from->grains, plan_.to->grains));
    pile_.clear();
    place_ = -static_cast<int>(plan_.turn.first_phase);
    tick_ = tick_in_phase_ = fall_tick_ = 0;
    if (place_ == 0) return;

    // A reveal starts from the pile that a dissolve ends on.
    while (place_ < 0 || !phase_is_over()) step();
    tick_in_phase_ = 0;
}

std::optional<Timing> PhaseMachine::timing() const {
    if (static_cast<int>(plan_.turn.first_phase) + place_ < static_cast<int>(Phase::piled)) return std::nullopt;
    const Tick release = plan_.from->release.ticks();
    const std::array lengths{formed_hold_, release, fall_tick_ - release, piled_hold_, plan_.reform.ticks()};
    Timing timing{};
    for (int place = 0; place < plan_.turn.phase_count; ++place) {
        timing[static_cast<std::size_t>(place)] = lengths[static_cast<std::size_t>(plan_.turn.phase_at(place))];
    }
    return timing;
}

}  // namespace sandglyph::detail
