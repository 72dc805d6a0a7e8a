#include "simulation/planned_flights.hpp"

#include "grains/weather.hpp"

#include <cstring>

namespace sandglyph::detail {

PlannedFlights::PlannedFlights(std::size_t pile_grains, const WordPlan& word, Size grid, const Options& options,
                               ThreadPool pool)
    : plan_{pile_grains, word, grid, options},
      pool_{std::move(pool)},
      random_{options.seed, Stream::flight},
      path_{word.colours.bounds(), grid, options},
      fades_{fades(options)} {
    flying_.reserve(plan_.flights().size());
}

void PlannedFlights::pair_with(const Pile& pile) {
    plan_.pair_with(pile);
    lifted_ = 0;
    flying_.clear();
}

void PlannedFlights::step(Pile& pile, AirborneGrains& air, StandingGrains& word, Tick tick, Tick wind_tick) {
    lift(pile, air, tick);
    path_.set_time(wind_tick);
    air.keep_if([&](std::size_t i) {
        if (air.since[i] > tick + 1) return true;
        if (flying_[i].role != Flight::Role::merges) word.put(flying_[i].to.unpacked(), flying_[i].to_colour);
        flying_[i] = flying_.back();
        flying_.pop_back();
        return false;
    });
    pool_.parallel_for_chunks(air.count, [&](std::size_t first, std::size_t count) {
        for (std::size_t done = 0; done < count; done += batch_size)
            fly(air, first + done, std::min(batch_size, count - done), tick);
    });
}

void PlannedFlights::fly(AirborneGrains& air, std::size_t first, std::size_t count, Tick tick) const {
    FlightBatch batch;
    const Flight* const flights = &flying_[first];
    const std::uint32_t* const numbers = &air.tag[first];
    for (std::size_t i = 0; i < count; ++i) batch.set(i, flights[i], numbers[i], tick + 1 - flights[i].start);
    prefetch_all(std::span{flying_}.subspan(first + count, std::min(batch_size, air.count - first - count)));
    path_.place(batch, count);
    vectorised([&, first, count] {
        for (std::size_t i = 0; i < count; ++i) air.move_to(first + i, {batch.x[i], batch.y[i]});
    });
    std::memcpy(static_cast<void*>(&air.colour[first]), batch.colour.data(), count * sizeof(Colour));
}

void PlannedFlights::lift(Pile& pile, AirborneGrains& air, Tick tick) {
    const std::span<Flight> flights = plan_.flights();
    for (; lifted_ < flights.size() && flights[lifted_].start <= tick; ++lifted_) {
        Flight& flight = flights[lifted_];
        flight.from_colour =
            flight.role == Flight::Role::splits_off ? flights[lifted_ - 1].from_colour : take_grain(pile, flight);
        air.add(flight.from.unpacked(), flight.from_colour, lifted_, flight.start + flight.length);
        flying_.push_back(flight);
    }
}

Colour PlannedFlights::take_grain(Pile& pile, Flight& flight) const {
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
