#pragma once

#include "ground/pile.hpp"
#include "simulation/flight_plan.hpp"
#include "simulation/flights.hpp"

namespace sandglyph::detail {

/// Launches flights by a plan that was made ahead, so that a tick costs only what it launches.
class PlannedFlights {
public:
    /// Which grain each flight takes.
    enum class Source {
        /// Every cell of the pile is paired with a flight at the start. The pile must not move after that.
        whole_pile,
        /// A grain from the top of a pile that may still move, or a new grain if the pile is empty.
        surface,
        /// Every grain of the shape that stands is paired with a flight at the start. One that is knocked away before
        /// its turn leaves a gap.
        standing,
    };

    /// Nothing is launched until `start`.
    PlannedFlights(std::size_t pile_grains, const ShapePlan& word, Size grid, const Options& options,
                   Source source = Source::whole_pile);

    [[nodiscard]] std::size_t count() const { return plan_.flights().size(); }
    /// How long it takes from the start until the last grain has arrived.
    [[nodiscard]] Tick ticks() const { return plan_.ticks(); }
    [[nodiscard]] Tick ticks_left() const { return ticks() - tick_; }
    /// How long it takes from the start until the last grain has left.
    [[nodiscard]] Tick launch_ticks() const { return plan_.flights().back().start + 1; }
    [[nodiscard]] Source source() const { return source_; }
    /// Whether the plan is still being played.
    [[nodiscard]] bool pending() const { return ticks_left() > 0; }

    /// Whether it has just one flight from a pile to each cell of this word, and no other.
    [[nodiscard]] bool fills_exactly(const ShapePlan& word) const {
        return word_ == &word && !splits_or_merges_ && source_ != Source::standing;
    }
    [[nodiscard]] FlightPlan take_plan() && { return std::move(plan_); }

    void start();
    void cancel() { tick_ = ticks(); }
    /// Launches one tick's flights. Returns how many grains came from nowhere, as faded ones do.
    std::size_t launch_due(Pile& pile, StandingGrains& standing, Flights& flights);

private:
    static constexpr int strip_count = 128;

    void pair_up(Pile& pile, const StandingGrains& standing);
    /// Takes a flight's grain from the pile, if there is one.
    [[nodiscard]] std::optional<Grain> lift(Pile& pile, const Flight& flight);
    [[nodiscard]] std::optional<Grain> lift(Dune& dune, const Flight& flight);
    /// Which upright strip of the canvas a flight goes to.
    [[nodiscard]] std::size_t strip_of(const Flight& flight) const {
        return static_cast<std::size_t>(flight.to.unpacked().x * strip_count / columns_);
    }

    FlightPlan plan_;
    const ShapePlan* word_;  ///< only ever compared
    bool splits_or_merges_;
    Source source_;
    bool fades_;
    Random random_;
    int columns_;
    std::array<std::uint32_t, strip_count> waiting_{};  ///< how many grains each strip has yet to get from a dune
    std::size_t launched_ = 0;
    Tick tick_;
};

}  // namespace sandglyph::detail
