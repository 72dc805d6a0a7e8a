#include "effect/reform.hpp"

#include "effect/weather.hpp"

#include <cstring>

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
        if (air.since[i] > tick + 1) return true;
        const Flight& flight = flights[air.tag[i]];
        if (flight.role != Flight::Role::merges) word.put(flight.to.unpacked(), flight.to_colour);
        return false;
    });
    FlightBatch batch;
    for (std::size_t first = 0; first < air.count; first += batch_size) {
        const std::size_t count = std::min(batch_size, air.count - first);
        const std::uint32_t* const numbers = &air.tag[first];
        for (std::size_t i = 0; i < count; ++i)
            batch.set(i, flights[numbers[i]], numbers[i], tick + 1 - flights[numbers[i]].start);
        path_.place(batch, count);
        for (std::size_t i = 0; i < count; ++i) air.move_to(first + i, {batch.x[i], batch.y[i]});
        std::memcpy(static_cast<void*>(&air.colour[first]), batch.colour.data(), count * sizeof(Colour));
    }
}

void Reform::lift(Pile& pile, Air& air, Tick tick) {
    const std::span<Flight> flights = plan_.flights();
    for (; lifted_ < flights.size() && flights[lifted_].start <= tick; ++lifted_) {
        Flight& flight = flights[lifted_];
        flight.from_colour =
            flight.role == Flight::Role::splits_off ? flights[lifted_ - 1].from_colour : take_grain(pile, flight);
        air.add(flight.from.unpacked(), flight.from_colour, lifted_, flight.start + flight.length);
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
