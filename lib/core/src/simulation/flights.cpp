#include "simulation/flights.hpp"

#include "base/blend.hpp"
#include "grains/solid.hpp"

#include <cstring>

namespace sandglyph::detail {

Flights::Flights(Size grid, const Options& options, ThreadPool pool)
    : path_{grid, options},
      depth_motion_{grid, options},
      uncovers_{options.stage == ShapeStage::bed},
      pool_{std::move(pool)},
      air_{has_depth(options)} {}

void Flights::launch(const Flight& flight, std::uint32_t number, float depth) {
    const Vec2 position = to_vec2((uncovers_ ? flight.to : flight.from).unpacked());
    add(flight, {position, {}, flight.from_colour, number, path_.look_of(number), depth});
}

void Flights::launch(Flight flight, std::uint32_t number, const Grain& grain) {
    constexpr float furthest_packed = 30'000;
    const Point cell{round_to_int(grain.position.x),
                     round_to_int(std::clamp(grain.position.y, -furthest_packed, furthest_packed))};
    flight.from = PackedPoint{cell};
    flight.from_colour = grain.colour;
    running_starts_.push_back({number, grain.position - to_vec2(cell), grain.velocity});
    add(flight, grain);
}

void Flights::add(const Flight& flight, const Grain& grain) {
    flights_.from.push_back(flight.from);
    flights_.to.push_back(flight.to);
    flights_.from_colours.push_back(flight.from_colour);
    flights_.to_colours.push_back(flight.to_colour);
    flights_.lengths.push_back(flight.length);
    flights_.roles.push_back(flight.role);
    air_.add(grain, clock_ + flight.length);
}

// The last entry takes the index of the one that goes.
void Flights::remove(std::size_t i) {
    const auto fill = [i](auto& array) {
        array[i] = array.back();
        array.pop_back();
    };
    air_.remove(i);
    flights_.for_each_array(fill);
    if (!running_starts_.empty()) fill(running_starts_);
}

std::span<const std::uint32_t> Flights::find_arrivals(std::span<std::uint32_t, batch_size> space,
                                                      std::size_t end) const {
    const std::size_t first = end - std::min(end, batch_size);
    std::array<std::uint8_t, batch_size> is_due{};
    vectorised([&is_due, count = end - first, arrivals = &air_.timestamp[first], now = clock_] {
        for (std::size_t i = 0; i < count; ++i) is_due[i] = static_cast<std::int16_t>(arrivals[i] - now) <= 0 ? 1 : 0;
    });
    std::size_t found = space.size();
    for (std::size_t i = 0; i < end - first; i += 8) {
        for (std::uint64_t eight = load_eight(&is_due[i]); eight != 0; eight &= eight - 1)
            space[--found] = static_cast<std::uint32_t>(first + i) + static_cast<unsigned>(std::countr_zero(eight)) / 8;
    }
    return space.subspan(found);
}

Tick Flights::ticks_left() const {
    Tick left = 0;
    for (std::size_t i = 0; i < air_.count; ++i) left = std::max(left, ticks_left(i));
    return left;
}

std::vector<SavedFlight> Flights::saved() const {
    std::vector<SavedFlight> saved;
    for (std::size_t i = 0; i < air_.count; ++i) {
        const RunningStart& start = running_starts_[i];
        const Grain launched{to_vec2(flights_.from[i].unpacked()) + start.offset, start.velocity,
                             flights_.from_colours[i]};
        const auto flown = static_cast<std::uint16_t>(flights_.lengths[i] - ticks_left(i));
        saved.push_back({start.number, flights_.roles[i], flown, launched, air_.at(i)});
    }
    return saved;
}

void Flights::restore(Flight flight, const SavedFlight& saved) {
    flight.role = saved.role;
    launch(flight, saved.number, saved.launched);
    --air_.count;
    air_.add(saved.now, clock_ - saved.flown + flight.length);
}

void Flights::cancel(AirborneGrains& falling, Tick now) {
    falling.reserve_more(air_.count);
    for (std::size_t i = 0; i < air_.count; ++i) {
        Grain grain = air_.at(i);
        grain.tag = hash32(grain.tag);
        falling.add(grain, now);
    }
    clear();
}

void Flights::clear() {
    air_.count = 0;
    flights_.for_each_array([](auto& array) { array.clear(); });
    running_starts_.clear();
}

void Flights::fly(Tick wind_tick) {
    if (air_.count == 0) return;
    path_.set_time(wind_tick);
    pool_.parallel_for_chunks(air_.count, [&](std::size_t first, std::size_t count) {
        for (std::size_t done = 0; done < count; done += batch_size)
            fly_batch(first + done, std::min(batch_size, count - done), wind_tick);
    });
}

void Flights::fly_batch(std::size_t first, std::size_t count, Tick wind_tick) {
    FlightBatch batch;
    const auto copy = [&](auto& to, const auto& from) { std::memcpy(to.data(), &from[first], count * sizeof to[0]); };
    copy(batch.from, flights_.from);
    copy(batch.to, flights_.to);
    copy(batch.colour, flights_.from_colours);
    copy(batch.to_colour, flights_.to_colours);
    copy(batch.numbers, air_.tag);
    vectorised([&batch, count, now = clock_, arrivals = &air_.timestamp[first], lengths = &flights_.lengths[first],
                roles = &flights_.roles[first]] {
        for (std::size_t i = 0; i < count; ++i) {
            batch.length[i] = lengths[i];
            batch.flown[i] = static_cast<std::uint16_t>(now - arrivals[i] + lengths[i]);
        }
        for (std::size_t i = 0; i < count; ++i) batch.merges[i] = roles[i] == Flight::Role::merges ? 1 : 0;
    });
    const bool coasts = !running_starts_.empty();
    for (std::size_t i = 0; coasts && i < count; ++i) batch.numbers[i] = running_starts_[first + i].number;
    // The processor's own prefetcher cannot follow this many arrays at once.
    const auto prefetch_next = [next = first + count, ahead = std::min(batch_size, air_.count - first - count)](
                                   auto& array) { prefetch_all(std::span{array}.subspan(next, ahead)); };
    flights_.for_each_array(prefetch_next);
    for (std::vector<float>* array : {&air_.x, &air_.y, &air_.dx, &air_.dy}) prefetch_next(*array);

    path_.evaluate(batch, count);
    if (coasts) coast(batch, first, count);
    if (uncovers_) blow_away(batch, first, count);
    vectorised([&, first, count] {
        for (std::size_t i = 0; i < count; ++i) air_.move_to(first + i, {batch.x[i], batch.y[i]});
    });
    std::memcpy(static_cast<void*>(&air_.colour[first]), batch.colour.data(), count * sizeof(Colour));
    if (air_.has_depth) depth_motion_.fly(air_, first, {batch.progress.data(), count}, solid_depth_, wind_tick);
}

// The path is moved so that it starts on the grain's cell, and leads on downwind.
void Flights::blow_away(FlightBatch& batch, std::size_t first, std::size_t count) const {
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 shift = to_vec2(flights_.to[first + i].unpacked()) - to_vec2(flights_.from[first + i].unpacked());
        const float seen = smoothstep(0, 0.1F, batch.progress[i]) * smoothstep(0.9F, 0.3F, batch.progress[i]);
        batch.x[i] += shift.x;
        batch.y[i] += shift.y;
        batch.colour[i] = with_alpha(batch.colour[i], to_channel(255 * seen));
    }
}

// A grain brakes from its own velocity, and what it gained by that fades away as the flight ends.
void Flights::coast(FlightBatch& batch, std::size_t first, std::size_t count) const {
    constexpr float braking_ticks = 9;
    for (std::size_t i = 0; i < count; ++i) {
        const RunningStart& start = running_starts_[first + i];
        const auto flown = static_cast<float>(batch.flown[i]);
        const float coasted = flown / (1 + flown / braking_ticks);
        const float remaining = 1 - ease_cubic(batch.progress[i]);
        const Vec2 gained = (start.offset + start.velocity * coasted) * remaining;
        const Vec2 position = path_.confined(Vec2{batch.x[i], batch.y[i]} + gained);
        batch.x[i] = position.x;
        batch.y[i] = position.y;
    }
}

}  // namespace sandglyph::detail
