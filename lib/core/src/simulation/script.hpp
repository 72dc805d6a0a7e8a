#pragma once

#include "simulation/direction.hpp"
#include "simulation/phases.hpp"
#include "simulation/sand_simulation.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// A run of phases in which one shape crumbles and its sand becomes another, or the same one again.
/// A transition does not depend on those before it, so a film can start from any.
struct Transition {
    /// The last transition of a reveal has all five phases, and then shows its shape formed.
    static constexpr int max_phases = detail::phase_count + 1;

    std::size_t from = 0;  ///< the index of the shape that crumbles
    std::size_t to = 0;    ///< the index of the shape that is built
    Phase first_phase = Phase::formed;
    int phases = 0;
    bool morphs = false;  ///< whether grains fly home as they are released; the falling and piled phases take no time

    [[nodiscard]] Phase phase_at(int index) const { return phase_after(first_phase, index); }
    /// The shape that stands, crumbles or is being built in a phase.
    [[nodiscard]] std::size_t shape_at(int index) const {
        return static_cast<int>(first_phase) + index >= static_cast<int>(Phase::reforming) ? to : from;
    }
};

/// When each of the five phases ends, and where each mode starts and stops in a sequence of shapes.
class Script {
public:
    /// `pace` is how many ticks are played in a second. A `hold` lasts its time at any pace.
    explicit Script(const Options& options, std::size_t shapes = 1, double pace = ticks_per_second);

    [[nodiscard]] bool phase_is_over(const SandSimulation& sand) const;
    /// Whether the word is in a hold that has lasted long enough.
    [[nodiscard]] bool hold_is_over(const SandSimulation& sand) const {
        return is_hold(sand.phase()) && phase_is_over(sand);
    }
    /// The length of the formed or the piled phase.
    [[nodiscard]] Tick hold(Phase phase) const { return phase == Phase::formed ? formed_hold_ : piled_hold_; }

    /// How long before the end of the formed phase a moving camera sets out.
    [[nodiscard]] Tick camera_lead() const { return std::min(formed_hold_ / 2, 2 * ticks_per_second); }

    [[nodiscard]] const ShotTimes& times() const { return times_; }

    [[nodiscard]] bool loops() const { return mode_ == Mode::loop; }
    /// Whether the mode stops when this phase of this shape is over.
    [[nodiscard]] bool ends_with(Phase phase, std::size_t shape) const;
    /// Whether a shape's sand flies straight into the next shape.
    [[nodiscard]] bool morphs_from(std::size_t shape) const {
        return transition_ == ShapeTransition::morph && shapes_ > 1 && !ends_with(Phase::piled, shape);
    }
    [[nodiscard]] std::size_t shape_after(std::size_t shape) const { return (shape + 1) % shapes_; }

    [[nodiscard]] std::size_t shape_count() const { return shapes_; }
    /// Whether the first transition only builds the first shape.
    [[nodiscard]] bool starts_unbuilt() const { return mode_ == Mode::reveal || mode_ == Mode::in_out; }
    /// A cycle has one transition for each shape, and one more if it both builds the first and crumbles the last.
    [[nodiscard]] std::size_t transition_count() const { return shapes_ + (mode_ == Mode::in_out ? 1 : 0); }
    [[nodiscard]] std::size_t transition_after(std::size_t index) const {
        return index + 1 < transition_count() ? index + 1 : 0;
    }
    [[nodiscard]] Transition transition(std::size_t index) const;

private:
    Mode mode_;
    ShapeTransition transition_;
    std::size_t shapes_;
    ShotTimes times_;
    Tick formed_hold_;
    Tick piled_hold_;
};

}  // namespace sandglyph::detail
