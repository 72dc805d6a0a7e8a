#include "simulation/on_demand_flights.hpp"

#include "grains/weather.hpp"

#include <numeric>

namespace sandglyph::detail {
namespace {

std::vector<Flight> places_of(const WordPlan& word, Size grid, const Options& options) {
    FlightPlan plan{word.grains, word, grid, options};
    std::vector<Flight> places{plan.flights().begin(), plan.flights().end()};
    if (fades(options)) return places;
    // A grain that has to be made rises from the floor.
    for (Flight& place : places) place.from = PackedPoint{{place.to.unpacked().x, grid.height - 1}};
    return places;
}

}  // namespace

OnDemandFlights::OnDemandFlights(const WordPlan& word, Size grid, const Options& options)
    : places_{std::make_shared<std::vector<Flight>>(places_of(word, grid, options))},
      path_{word.colours.bounds(), grid, options},
      grid_{grid},
      fades_{fades(options)},
      waits_(word.grains, not_called) {}

void OnDemandFlights::call(const StandingGrains& word, std::size_t count, Tick head_start) {
    wanted_ = count;
    waiting_ = 0;
    for (std::size_t place = 0; place < waits_.size(); ++place) {
        if (!is_gap(word, place)) continue;
        waits_[place] = not_called;
        if (place >= wanted_) continue;
        if (waiting_++ == 0) head_start = std::max<Tick>(head_start, places()[place].start);
        waits_[place] = std::max(0, places()[place].start - head_start);
    }
}

void OnDemandFlights::call_again(const StandingGrains& word) {
    constexpr Tick least_wait = 22;
    for (std::size_t place = 0; place < wanted_; ++place) {
        if (waits_[place] != not_called || !is_gap(word, place)) continue;
        waits_[place] = least_wait + static_cast<Tick>(hash32(static_cast<std::uint32_t>(place)) % least_wait);
        ++waiting_;
    }
}

void OnDemandFlights::cancel(AirborneGrains& falling, Tick now) {
    falling.take_over(air_, now);
    glides_.clear();
    air_.count = wanted_ = waiting_ = 0;
    std::ranges::fill(waits_, not_called);
}

std::size_t OnDemandFlights::step(Terrain& terrain, AirborneGrains& falling, StandingGrains& word, Tick now) {
    std::vector<std::uint32_t> due;
    for (std::uint32_t place = 0; waiting_ > 0 && place < wanted_; ++place) {
        if (waits_[place] == 0) due.push_back(place);
        if (waits_[place] > 0) --waits_[place];
    }
    std::size_t made = 0;
    if (!due.empty()) {
        LooseGrains loose{terrain, falling};
        made = launch(due, loose, word);
        waiting_ -= due.size();
    }
    if (air_.count == 0) return made;
    arrive(word);
    path_.set_time(now);
    fly();
    return made;
}

// A gap that is some way across all the gaps gets a grain from as far across all the loose ones.
std::size_t OnDemandFlights::launch(std::span<const std::uint32_t> due, LooseGrains& loose,
                                    const StandingGrains& word) {
    constexpr std::size_t most_splits = 16;
    const auto column_of = [&](std::size_t place) { return static_cast<std::size_t>(places()[place].to.unpacked().x); };
    std::vector<float> gaps_before(static_cast<std::size_t>(grid_.width) + 1);
    std::size_t gaps = 0;
    for (std::size_t place = 0; place < waits_.size(); ++place) {
        if (!is_gap(word, place)) continue;
        ++gaps_before[column_of(place) + 1];
        ++gaps;
    }
    std::partial_sum(gaps_before.begin(), gaps_before.end(), gaps_before.begin());
    if (gaps == 0) return 0;

    std::size_t made = 0;
    // Each gap is owed the same share of the grains. Chance rounds the shares, so that none is left when all are
    // filled.
    std::size_t owed = hash32(due.front() + 1) % gaps;
    for (const std::uint32_t place : due) {
        waits_[place] = on_its_way;
        const std::size_t column = column_of(place);
        const float across =
            mix(gaps_before[column], gaps_before[column + 1], unit(hash32(place))) / gaps_before.back();
        owed += loose.count();
        if (owed >= gaps) {
            for (auto role = Flight::Role::grain; owed >= gaps; owed -= gaps, role = Flight::Role::merges)
                add_glide(place, loose.take(across), role);
        } else if (!fades_ && loose.count() * most_splits >= gaps) {
            add_glide(place, loose.peek(across), Flight::Role::splits_off);
        } else {
            const Flight& flight = places()[place];
            const Colour unseen{flight.to_colour.r, flight.to_colour.g, flight.to_colour.b, 0};
            add_glide(place, {to_vector(flight.from.unpacked()), {}, unseen, hash32(place)}, Flight::Role::grain);
            ++made;
        }
    }
    return made;
}

void OnDemandFlights::add_glide(std::uint32_t place, const LooseGrains::Grain& grain, Flight::Role role) {
    constexpr float furthest = 30'000;  // that a PackedPoint holds
    const Point cell{round_to_int(grain.place.x), round_to_int(std::clamp(grain.place.y, -furthest, furthest))};
    Flight flight = places()[place];
    flight.from = PackedPoint{cell};
    flight.from_colour = grain.colour;
    flight.role = role;
    const Vector offset{grain.place.x - static_cast<float>(cell.x), grain.place.y - static_cast<float>(cell.y)};
    glides_.push_back({flight, place, offset, grain.velocity});
    air_.make_room(1);
    air_.add(cell, grain.colour, grain.tag, 0);
    air_.x[air_.count - 1] = grain.place.x;
    air_.y[air_.count - 1] = grain.place.y;
}

void OnDemandFlights::arrive(StandingGrains& word) {
    air_.keep_if([&](std::size_t i) {
        Glide& glide = glides_[i];
        if (++glide.flown < glide.flight.length) return true;
        if (glide.flight.role != Flight::Role::merges) {
            word.put(glide.flight.to.unpacked(), glide.flight.to_colour);
            waits_[glide.place] = not_called;
        }
        glide = glides_.back();
        glides_.pop_back();
        return false;
    });
}

void OnDemandFlights::fly() {
    constexpr float braking_ticks = 9;
    FlightBatch batch;
    for (std::size_t first = 0; first < air_.count; first += batch_size) {
        const auto glides = std::span{glides_}.subspan(first, std::min(batch_size, air_.count - first));
        for (std::size_t i = 0; i < glides.size(); ++i)
            batch.set(i, glides[i].flight, glides[i].place, glides[i].flown);
        path_.place(batch, glides.size());
        for (std::size_t i = 0; i < glides.size(); ++i) {
            const Glide& glide = glides[i];
            const auto flown = static_cast<float>(glide.flown);
            const float coasted = flown / (1 + flown / braking_ticks);
            const float left = 1 - ease_cubic(batch.progress[i]);
            Vector now{batch.x[i] + left * (glide.offset.x + coasted * glide.velocity.x),
                       batch.y[i] + left * (glide.offset.y + coasted * glide.velocity.y)};
            if (!fades_)
                now = {std::clamp(now.x, 0.0F, static_cast<float>(grid_.width - 1)),
                       std::min(now.y, static_cast<float>(grid_.height - 1))};
            air_.move_to(first + i, now);
            air_.colour[first + i] = std::bit_cast<Colour>(batch.colour[i]);
        }
    }
}

}  // namespace sandglyph::detail
