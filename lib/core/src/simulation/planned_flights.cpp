#include "simulation/planned_flights.hpp"

#include "grains/weather.hpp"

#include <numeric>

namespace sandglyph::detail {

PlannedFlights::PlannedFlights(std::size_t pile_grains, const ShapePlan& word, Size grid, const Options& options,
                               Source source)
    : plan_{pile_grains, word, grid, options, source == Source::standing},
      word_{&word},
      splits_or_merges_{pile_grains != word.grains},
      source_{source},
      fades_{fades(options)},
      random_{options.seed, Stream::flight},
      columns_{grid.width},
      tick_{ticks()} {}

void PlannedFlights::start() {
    launched_ = 0;
    tick_ = 0;
}

void PlannedFlights::pair_up(Pile& pile, const StandingGrains& standing) {
    const World& world = pile.world();
    if (source_ == Source::whole_pile && world.count(Material::sand) > 0)
        plan_.pair_with(world.used(), [&](Point cell) { return world.cells()[cell].is(Material::sand); });
    if (source_ == Source::standing)
        plan_.pair_with(standing.bounds(), [&](Point cell) { return standing.holds(cell); });
    if (pile.dune() == nullptr) return;
    waiting_ = {};
    for (const Flight& flight : plan_.flights())
        waiting_[strip_of(flight)] += flight.role == Flight::Role::splits_off ? 0 : 1;
}

std::size_t PlannedFlights::launch_due(Pile& pile, StandingGrains& standing, Flights& flights) {
    if (!pending()) return 0;
    if (tick_ == 0) pair_up(pile, standing);
    const std::span<const Flight> planned = plan_.flights();
    std::size_t from_nowhere = 0;
    // The grain that the last leading flight took, which its companions split off.
    Grain leader;
    bool is_gone = false;
    for (; launched_ < planned.size() && planned[launched_].start <= tick_; ++launched_) {
        Flight flight = planned[launched_];
        flight.from = plan_.origin(launched_);
        if (flight.role != Flight::Role::splits_off && source_ == Source::standing) {
            const Point cell = flight.from.unpacked();
            is_gone = !standing.holds(cell);
            if (!is_gone) leader = {to_vec2(cell), {}, standing.lift(cell)};
        } else if (flight.role != Flight::Role::splits_off) {
            const std::optional<Grain> grain = lift(pile, flight);
            const bool rises = !fades_ && (source_ == Source::surface || pile.dune() != nullptr);
            const Point origin =
                rises ? Point{flight.to.unpacked().x, pile.world().size().height - 1} : flight.from.unpacked();
            leader = grain.value_or(Grain{to_vec2(origin), {}, flight.invisible_colour()});
            from_nowhere += grain ? 0 : 1;
        }
        if (is_gone) continue;
        flight.from = PackedPoint{{round_to_int(leader.position.x), round_to_int(leader.position.y)}};
        flight.from_colour = leader.colour;
        flights.launch(flight, static_cast<std::uint32_t>(launched_), leader.depth);
    }
    ++tick_;
    return from_nowhere;
}

std::optional<Grain> PlannedFlights::lift(Pile& pile, const Flight& flight) {
    if (fades_) return std::nullopt;
    if (pile.dune() != nullptr) return lift(*pile.dune(), flight);
    const std::optional<Point> cell =
        source_ == Source::surface
            ? pile.top_near(flight.to.unpacked().x, random_.bits(static_cast<std::uint32_t>(launched_)))
            : flight.from.unpacked();
    if (!cell) return std::nullopt;
    return Grain{to_vec2(*cell), {}, pile.take(*cell)};
}

// A dune goes on sliding, so it cannot be paired ahead. A flight that is some fraction of the way across those that
// still wait gets a grain from as far across the dune.
std::optional<Grain> PlannedFlights::lift(Dune& dune, const Flight& flight) {
    if (dune.count() == 0) return std::nullopt;
    const std::uint32_t bits = random_.bits(static_cast<std::uint32_t>(launched_));
    const std::size_t strip = strip_of(flight);
    const auto sum_of_first = [&](std::size_t strips) {
        const std::span first = std::span{waiting_}.first(strips);
        return static_cast<float>(std::reduce(first.begin(), first.end()));
    };
    const float before = sum_of_first(strip) + unit(bits) * static_cast<float>(waiting_[strip]);
    const Grain grain = dune.peek(before / sum_of_first(strip_count), hash32(bits));
    --waiting_[strip];
    dune.take(grain);
    return grain;
}

}  // namespace sandglyph::detail
