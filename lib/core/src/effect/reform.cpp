#include "effect/reform.hpp"

namespace sandglyph::detail {

Reform::Reform(std::size_t pile_grains, const WordPlan& word, Size grid, const Options& options)
    : plan_{pile_grains, word, grid, options},
      random_{options.seed, Stream::flight},
      path_{word.colours.bounds(), grid, options},
      fades_{fades(options)} {}

void Reform::pair_with(const Pile& pile) {
    plan_.pair_with(pile);
    lifted_ = 0;
}

void Reform::step(Pile& pile, Air& air, Word& word, Tick tick) {
    lift(pile, air, tick);
    path_.set_time(tick);
    const std::span<const Flight> flights = plan_.flights();
    air.keep_if([&](std::size_t i) {
        const Flight& flight = flights[air.tag[i]];
        const Tick flown = tick + 1 - flight.start;
        if (flown >= flight.length) {
            if (flight.role != Flight::Role::merges) word.put(flight.to.unpacked(), flight.to_colour);
            return false;
        }
        const float progress = static_cast<float>(flown) / static_cast<float>(flight.length);
        air.move_to(i, path_.position(flight, air.tag[i], progress));
        air.colour[i] = path_.colour(flight, progress);
        return true;
    });
}

void Reform::lift(Pile& pile, Air& air, Tick tick) {
    const std::span<Flight> flights = plan_.flights();
    for (; lifted_ < flights.size() && flights[lifted_].start <= tick; ++lifted_) {
        Flight& flight = flights[lifted_];
        flight.from_colour =
            flight.role == Flight::Role::splits_off ? flights[lifted_ - 1].from_colour : take_grain(pile, flight);
        air.add(flight.from.unpacked(), flight.from_colour, lifted_, tick);
    }
}

Colour Reform::take_grain(Pile& pile, Flight& flight) const {
    const Colour unseen{flight.to_colour.r, flight.to_colour.g, flight.to_colour.b, 0};
    if (fades_) {
        pile.take_faded();
        return unseen;
    }
    if (from_surface_) {
        const int column = flight.to.unpacked().x;
        const auto top = pile.top_near(column, random_.bits(lifted_));
        flight.from = PackedPoint{top.value_or(Point{column, pile.world().size().height - 1})};
        if (!top) return unseen;
    }
    return pile.take(flight.from.unpacked());
}

}  // namespace sandglyph::detail
