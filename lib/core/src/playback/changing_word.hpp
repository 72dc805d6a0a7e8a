#pragma once

#include "paint/painter.hpp"
#include "simulation/fall.hpp"
#include "simulation/planned_flights.hpp"

#include <sandglyph/phase.hpp>

#include <optional>

namespace sandglyph::detail {

/// A shape that changes part by part, as a clock's digits do. What goes crumbles onto a pile that stays, while what
/// comes is lifted from that pile's top. Sand is made only when the pile has none, so it never holds more than once
/// stood and flew at one time.
class ChangingWord {
public:
    /// Starts empty. The stencil gives the canvas, the grain, and the glow of the background.
    ChangingWord(const Stencil& stencil, const Options& options);

    /// Whether the last change is over, but for sand that is still falling.
    [[nodiscard]] bool ready() const { return !release_ && !reform_; }
    /// Once `ready`: starts the change to `next`, leaving the cells of `kept` as they are. With no next
    /// shape, the pile drains away too.
    void change(const std::optional<Stencil>& next, const std::optional<Stencil>& kept);
    void update(Seconds elapsed);

    [[nodiscard]] GrainCounts counts() const;
    /// While this is false, `update` does nothing.
    [[nodiscard]] bool moving() const { return !ready() || falling_.count > 0 || slumping_; }
    Picture draw();

private:
    /// The cells as a shape, if there are any.
    [[nodiscard]] std::optional<Stencil> stencil_of(const Array2D<Colour>& cells) const;
    void step();
    void drain();

    Options options_;
    Size grid_;
    StandingGrains standing_;
    StandingGrains leaving_;
    StandingGrains arriving_;
    AirborneGrains falling_{0};
    AirborneGrains flying_{0};
    Pile pile_;
    Fall fall_;
    std::optional<ReleaseOrder> release_;
    std::optional<PlannedFlights> reform_;
    Painter painter_;

    Tick tick_of_change_ = 0;
    std::uint16_t tick_ = 0;  ///< It wraps, so that time stays exact however long the word runs.
    double lead_ = 0;         ///< ticks
    bool slumping_ = false;
    bool draining_ = false;
    bool stale_ = true;
};

}  // namespace sandglyph::detail
