#include "simulation/planned_flights.hpp"

#include "grains/weather.hpp"

namespace sandglyph::detail {

PlannedFlights::PlannedFlights(std::size_t pile_grains, const ShapePlan& word, Size grid, const Options& options,
                               Source source)
    : plan_{pile_grains, word, grid, options, source == Source::standing},
      word_{&word},
      splits_or_merges_{pile_grains != word.grains},
      source_{source},
      fades_{fades(options)},
      random_{options.seed, Stream::flight},
      tick_{ticks()} {}

void PlannedFlights::start() {
    launched_ = 0;
    tick_ = 0;
}

std::size_t PlannedFlights::launch_due(Pile& pile, StandingGrains& standing, Flights& flights) {
    if (!pending()) return 0;
    const World& world = pile.world();
    if (tick_ == 0 && source_ == Source::whole_pile && world.count(Material::sand) > 0)
        plan_.pair_with(world.used(), [&](Point cell) { return world.cells()[cell].is(Material::sand); });
    if (tick_ == 0 && source_ == Source::standing)
        plan_.pair_with(standing.bounds(), [&](Point cell) { return standing.holds(cell); });
    const std::span<const Flight> planned = plan_.flights();
    std::size_t from_nowhere = 0;
    // The grain that the last leading flight took, which its companions split off.
    Colour lifted;
    bool is_gone = false;
    for (; launched_ < planned.size() && planned[launched_].start <= tick_; ++launched_) {
        Flight flight = planned[launched_];
        flight.from = plan_.origin(launched_);
        if (flight.role != Flight::Role::splits_off && source_ == Source::standing) {
            const Point cell = flight.from.unpacked();
            is_gone = !standing.holds(cell);
            if (!is_gone) lifted = standing.lift(cell);
        } else if (flight.role != Flight::Role::splits_off) {
            const bool has_grain = lift(pile, flight);
            lifted = has_grain ? flight.from_colour : flight.invisible_colour();
            from_nowhere += has_grain ? 0 : 1;
        }
        if (is_gone) continue;
        flight.from_colour = lifted;
        flights.launch(flight, static_cast<std::uint32_t>(launched_));
    }
    ++tick_;
    return from_nowhere;
}

bool PlannedFlights::lift(Pile& pile, Flight& flight) const {
    if (fades_) return false;
    if (source_ == Source::surface) {
        const int column = flight.to.unpacked().x;
        const auto top = pile.top_near(column, random_.bits(static_cast<std::uint32_t>(launched_)));
        flight.from = PackedPoint{top.value_or(Point{column, pile.world().size().height - 1})};
        if (!top) return false;
    }
    flight.from_colour = pile.take(flight.from.unpacked());
    return true;
}

}  // namespace sandglyph::detail
