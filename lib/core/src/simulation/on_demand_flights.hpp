#pragma once

#include "simulation/flight_path.hpp"
#include "simulation/loose_grains.hpp"

namespace sandglyph::detail {

/// Fills the gaps in a word with its loose grains, wherever they have got to.
///
/// Unlike a PlannedFlights, it picks each grain only as its flight starts, so the sand may keep moving, and some may be
/// lost. If there are too many, some merge as they arrive; if too few, some split or fade in.
class OnDemandFlights {
public:
    OnDemandFlights(const WordPlan& word, Size grid, const Options& options);

    /// In the order in which they are filled.
    [[nodiscard]] std::span<const Flight> places() const { return *places_; }
    [[nodiscard]] const AirborneGrains& air() const { return air_; }
    [[nodiscard]] bool busy() const { return waiting_ > 0 || air_.count > 0; }

    /// Calls for the gaps among the first `count` places, and for no others. The earliest is due at once, or all that
    /// a PlannedFlights would have started by `head_start`.
    void call(const StandingGrains& word, std::size_t count, Tick head_start = 0);
    /// Calls, after a moment, for the gaps that have opened since.
    void call_again(const StandingGrains& word);
    /// Calls for nothing, and lets the grains that are flying fall from where they are.
    void cancel(AirborneGrains& falling, Tick now);
    /// Returns how many grains were made out of nothing.
    std::size_t step(Terrain& terrain, AirborneGrains& falling, StandingGrains& word, Tick now);

private:
    /// A place has a number of ticks to wait, or else one of these.
    static constexpr Tick not_called = -1;
    static constexpr Tick on_its_way = -2;

    /// A flight that starts between cells, and maybe at speed.
    struct Glide {
        Flight flight;
        std::uint32_t place = 0;
        Vector offset;
        Vector velocity;
        Tick flown = 0;
    };

    [[nodiscard]] bool is_gap(const StandingGrains& word, std::size_t place) const {
        return waits_[place] != on_its_way && word.standing()[places()[place].to.unpacked()].a == 0;
    }
    std::size_t launch(std::span<const std::uint32_t> due, LooseGrains& loose, const StandingGrains& word);
    void add_glide(std::uint32_t place, const LooseGrains::Grain& grain, Flight::Role role);
    void arrive(StandingGrains& word);
    void fly();

    std::shared_ptr<const std::vector<Flight>> places_;
    FlightPath path_;
    Size grid_;
    bool fades_;
    std::size_t wanted_ = 0;
    std::vector<Tick> waits_;
    std::size_t waiting_ = 0;
    AirborneGrains air_{0};
    std::vector<Glide> glides_;  ///< one for each grain in the air
};

}  // namespace sandglyph::detail
