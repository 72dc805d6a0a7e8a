#pragma once

#include "simulation/flights.hpp"
#include "simulation/loose_grains.hpp"

#include <memory>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// Launches flights into the gaps of a word from its loose grains, wherever those have got to.
///
/// Each grain is picked only as its flight starts, so the sand may keep moving, and some may be lost. If there are too
/// many grains, some merge as they arrive. If there are too few, some split or fade in.
class OnDemandFlights {
public:
    OnDemandFlights(const ShapePlan& word, Size grid, const Options& options)
        : OnDemandFlights{FlightPlan{word.grains, word, grid, options}, grid, options} {}
    /// The plan must have one flight for each cell of its word.
    OnDemandFlights(FlightPlan plan, Size grid, const Options& options);

    /// A flight for each cell of the word, in the order in which the cells are filled.
    [[nodiscard]] std::span<const Flight> slots() const { return *slots_; }
    /// Whether they are for sand that fades, which comes back from upwind.
    [[nodiscard]] bool are_from_nowhere() const { return fades_; }
    /// How many of the first slots are to be filled.
    [[nodiscard]] std::size_t wanted() const { return wanted_; }
    /// Whether a slot is no longer to be filled, as may happen while a grain flies there.
    [[nodiscard]] bool overshoots(std::uint32_t slot) const { return slot >= wanted_; }
    [[nodiscard]] Tick longest_flight() const { return longest_flight_; }
    /// Whether any flight is still to be launched.
    [[nodiscard]] bool pending() const { return pending_ > 0; }
    /// How long it is until the last of those will have arrived.
    [[nodiscard]] Tick ticks_left() const;

    /// Whether the other's flights differ at most in their colours.
    [[nodiscard]] bool has_timing_of(const OnDemandFlights& other) const;
    /// Keeps what is scheduled. The other must have the same timing.
    void take_colours(const OnDemandFlights& other) { slots_ = other.slots_; }

    /// Schedules flights for the gaps among the first `count` slots, and for no others. The earliest is due at once,
    /// as is every one that a plan would have launched within `head_start`.
    void schedule(const StandingGrains& word, std::size_t count, Tick head_start = 0);
    /// Does the same, but launches them all within `ticks`. None is put off, however often this is called.
    void schedule_within(const StandingGrains& word, std::size_t count, Tick ticks);
    /// Schedules flights, after a moment, for the gaps that have opened since `schedule`.
    void schedule_new_gaps(const StandingGrains& word);
    /// Forgets every flight, those in the air included.
    void cancel();

    /// For each slot, how many ticks are left until its launch. The delay is negative if none is scheduled.
    [[nodiscard]] std::span<const Tick> delays() const { return delays_; }
    /// Goes on from saved delays and flights, and puts those into `flights`. Returns false, and changes nothing, unless
    /// they fill each gap of the word just once.
    bool restore(const StandingGrains& word, std::span<const Tick> delays, std::span<const SavedFlight> saved,
                 Flights& flights);

    /// Launches the flights of the next `ticks`. Returns how many grains came from nowhere, as faded ones do.
    std::size_t launch_due(Terrain& terrain, AirborneGrains& falling, const StandingGrains& word, Flights& flights,
                           Tick ticks);
    /// Takes note of a flight that the same plan has launched.
    void on_launch(std::uint32_t slot) { delays_[slot] = in_flight; }
    void on_arrival(std::uint32_t slot) { delays_[slot] = unscheduled; }

private:
    /// A slot's delay is the number of ticks until its launch, or else one of these.
    static constexpr Tick unscheduled = -1;
    static constexpr Tick in_flight = -2;

    [[nodiscard]] bool is_gap(const StandingGrains& word, std::size_t slot) const {
        return delays_[slot] != in_flight && word.colours()[slots()[slot].to.unpacked()].a == 0;
    }
    std::size_t launch(std::span<const std::uint32_t> due, LooseGrains& loose, const StandingGrains& word,
                       Flights& flights, bool hurried);

    std::shared_ptr<const std::vector<Flight>> slots_;
    int columns_;
    bool fades_;
    Tick longest_flight_ = 0;
    std::size_t wanted_ = 0;
    std::vector<Tick> delays_;
    std::size_t pending_ = 0;
};

}  // namespace sandglyph::detail
