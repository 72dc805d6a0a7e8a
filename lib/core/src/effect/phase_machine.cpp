#include "effect/phase_machine.hpp"

#include "effect/grain_colours.hpp"

namespace sandglyph::detail {
namespace {

Phase after(Phase phase) {
    return phase == Phase::reforming ? Phase::formed : static_cast<Phase>(static_cast<int>(phase) + 1);
}

Phase last_phase(Mode mode) {
    switch (mode) {
        case Mode::reveal: return Phase::formed;
        case Mode::dissolve: return Phase::piled;
        case Mode::loop: break;
    }
    return Phase::reforming;
}

}  // namespace

PhaseMachine::PhaseMachine(const Stencil& stencil, const Options& options)
    : PhaseMachine{stencil, measure_depth(stencil), options} {}

PhaseMachine::PhaseMachine(const Stencil& stencil, const ShapeDepth& shape, const Options& options)
    : mode_{options.mode},
      formed_hold_{to_ticks(options.formed_hold)},
      piled_hold_{to_ticks(options.piled_hold)},
      word_{grain_colours(stencil, shape, options), stencil.grain_count()},
      air_{stencil.grain_count()},
      pile_{stencil.grid(), options},
      release_{stencil, shape, options},
      fall_{stencil.grid(), options},
      reform_{word_, stencil.grid(), options} {
    restart();
}

bool PhaseMachine::phase_is_over() const {
    switch (phase_) {
        case Phase::formed: return tick_in_phase_ + 1 >= formed_hold_;
        case Phase::releasing: return word_.count() == 0;
        case Phase::falling: return air_.count == 0;
        case Phase::piled: return tick_in_phase_ + 1 >= piled_hold_;
        case Phase::reforming: return air_.count + pile_.count() == 0;
    }
    return true;
}

void PhaseMachine::play_tick() {
    switch (phase_) {
        case Phase::formed: break;
        case Phase::releasing:
            for (const PackedPoint cell : release_.due(tick_in_phase_)) {
                fall_.drop(air_, cell.unpacked(), word_.take(cell.unpacked()), fall_tick_);
            }
            [[fallthrough]];
        case Phase::falling: fall_.step(air_, pile_, fall_tick_++); [[fallthrough]];
        case Phase::piled: pile_.slump(); break;
        case Phase::reforming:
            if (tick_in_phase_ == 0) reform_.pair_with(pile_);
            reform_.step(pile_, air_, word_, tick_in_phase_);
            break;
    }
}

void PhaseMachine::step() {
    if (phase_is_over()) {
        phase_ = after(phase_);
        tick_in_phase_ = 0;
    } else {
        ++tick_in_phase_;
    }
    play_tick();
}

bool PhaseMachine::advance() {
    if (phase_ == last_phase(mode_) && phase_is_over()) return false;
    step();
    ++tick_;
    return true;
}

void PhaseMachine::restart() {
    word_.make_whole();
    air_.count = 0;
    pile_.clear();
    phase_ = Phase::formed;
    tick_ = tick_in_phase_ = fall_tick_ = 0;
    if (mode_ != Mode::reveal) return;

    // A reveal starts from the pile that a dissolve ends on.
    while (phase_ != Phase::piled || !phase_is_over()) step();
    tick_in_phase_ = 0;
}

}  // namespace sandglyph::detail
