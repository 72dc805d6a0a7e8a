#pragma once

#include "base/thread_pool.hpp"
#include "grains/airborne_grains.hpp"
#include "simulation/flight_path.hpp"

namespace sandglyph::detail {

/// Flies the pile into the word.
class PlannedFlights {
public:
    PlannedFlights(std::size_t pile_grains, const WordPlan& word, Size grid, const Options& options,
                   ThreadPool pool = ThreadPool{});

    [[nodiscard]] Tick ticks() const { return plan_.ticks(); }

    /// Before the first step. The pile must hold every grain.
    void pair_with(const Pile& pile);
    /// Instead of that: each flight takes a grain from the top of a pile that still moves, or makes one if it is empty.
    void draw_from_surface() { from_surface_ = true; }
    /// Plays one tick, counted from 0: lifts the grains that are due, and moves those in the air.
    void step(Pile& pile, AirborneGrains& air, StandingGrains& word, Tick tick, Tick wind_tick);

private:
    void lift(Pile& pile, AirborneGrains& air, Tick tick);
    void fly(AirborneGrains& air, std::size_t first, std::size_t count, Tick tick) const;
    /// Takes a flight's grain, and returns its colour.
    Colour take_grain(Pile& pile, Flight& flight) const;

    FlightPlan plan_;
    ThreadPool pool_;
    std::vector<Flight> flying_;  ///< one for each grain in the air
    std::uint32_t lifted_ = 0;
    Random random_;
    FlightPath path_;
    bool fades_;
    bool from_surface_ = false;
};

}  // namespace sandglyph::detail
