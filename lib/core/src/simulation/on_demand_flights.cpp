#include "simulation/on_demand_flights.hpp"

#include "grains/weather.hpp"
#include "ground/floor.hpp"

#include <numeric>
#include <tuple>

namespace sandglyph::detail {
namespace {

std::vector<Flight> slots_of(std::vector<Flight> slots, Size grid, const Options& options) {
    if (fades(options)) return slots;
    // A grain that has to be made rises from the floor.
    const int floor = floor_row(grid, options) - 1;
    for (Flight& slot : slots) slot.from = PackedPoint{{slot.to.unpacked().x, floor}};
    return slots;
}

}  // namespace

OnDemandFlights::OnDemandFlights(FlightPlan plan, Size grid, const Options& options)
    : slots_{std::make_shared<std::vector<Flight>>(slots_of(std::move(plan).take_flights(), grid, options))},
      columns_{grid.width},
      fades_{fades(options)},
      delays_(slots_->size(), unscheduled) {
    for (const Flight& slot : slots()) longest_flight_ = std::max<Tick>(longest_flight_, slot.length);
}

bool OnDemandFlights::has_timing_of(const OnDemandFlights& other) const {
    const auto timing = [](const Flight& slot) {
        return std::tuple{slot.from.unpacked(), slot.to.unpacked(), slot.start, slot.length};
    };
    return std::ranges::equal(slots(), other.slots(), {}, timing, timing);
}

void OnDemandFlights::schedule(const StandingGrains& word, std::size_t count, Tick head_start) {
    wanted_ = count;
    pending_ = 0;
    for (std::size_t slot = 0; slot < delays_.size(); ++slot) {
        if (!is_gap(word, slot)) continue;
        delays_[slot] = unscheduled;
        if (slot >= wanted_) continue;
        if (pending_++ == 0) head_start = std::max<Tick>(head_start, slots()[slot].start);
        delays_[slot] = std::max(0, slots()[slot].start - head_start);
    }
}

void OnDemandFlights::schedule_within(const StandingGrains& word, std::size_t count, Tick ticks) {
    wanted_ = count;
    pending_ = 0;
    for (std::uint32_t slot = 0; slot < delays_.size(); ++slot) {
        if (!is_gap(word, slot)) continue;
        const auto delay = static_cast<Tick>(hash32(slot) % static_cast<std::uint32_t>(ticks));
        const Tick soonest = delays_[slot] == unscheduled ? delay : std::min(delay, delays_[slot]);
        delays_[slot] = slot < wanted_ ? soonest : unscheduled;
        if (slot < wanted_) ++pending_;
    }
}

void OnDemandFlights::schedule_new_gaps(const StandingGrains& word) {
    constexpr Tick min_delay = 22;
    for (std::size_t slot = 0; slot < wanted_; ++slot) {
        if (delays_[slot] != unscheduled || !is_gap(word, slot)) continue;
        delays_[slot] = min_delay + static_cast<Tick>(hash32(static_cast<std::uint32_t>(slot)) % min_delay);
        ++pending_;
    }
}

Tick OnDemandFlights::ticks_left() const {
    Tick left = 0;
    for (std::size_t slot = 0; slot < wanted_; ++slot) {
        if (delays_[slot] >= 0) left = std::max(left, delays_[slot] + slots()[slot].length);
    }
    return left;
}

void OnDemandFlights::cancel() {
    wanted_ = pending_ = 0;
    std::ranges::fill(delays_, unscheduled);
}

bool OnDemandFlights::restore(const StandingGrains& word, std::span<const Tick> delays,
                              std::span<const SavedFlight> saved, Flights& flights) {
    if (delays.size() != delays_.size()) return false;
    std::vector<Tick> restored(delays.size());
    std::ranges::transform(delays, restored.begin(), [](Tick delay) { return std::max(delay, unscheduled); });
    for (const SavedFlight& flight : saved) {
        if (flight.number >= restored.size() || flight.flown >= slots()[flight.number].length) return false;
        if (flight.role == Flight::Role::merges) continue;
        if (restored[flight.number] != unscheduled) return false;
        restored[flight.number] = in_flight;
    }
    for (std::size_t slot = 0; slot < restored.size(); ++slot) {
        if (word.holds(slots()[slot].to.unpacked()) != (restored[slot] == unscheduled)) return false;
    }

    delays_ = std::move(restored);
    wanted_ = delays_.size();
    pending_ = static_cast<std::size_t>(std::ranges::count_if(delays_, [](Tick delay) { return delay >= 0; }));
    for (const SavedFlight& flight : saved) flights.restore(slots()[flight.number], flight);
    return true;
}

std::size_t OnDemandFlights::launch_due(Terrain& terrain, AirborneGrains& falling, const StandingGrains& word,
                                        Flights& flights, Tick ticks) {
    std::vector<std::uint32_t> due;
    for (std::uint32_t slot = 0; pending() && slot < wanted_; ++slot) {
        if (delays_[slot] < 0) continue;
        if (delays_[slot] < ticks) due.push_back(slot);
        delays_[slot] = std::max(0, delays_[slot] - ticks);
    }
    if (due.empty()) return 0;
    pending_ -= due.size();
    LooseGrains loose{terrain, falling};
    return launch(due, loose, word, flights, ticks > 1);
}

// A gap that lies some fraction of the way across all the gaps gets a grain from as far across all the loose ones.
std::size_t OnDemandFlights::launch(std::span<const std::uint32_t> due, LooseGrains& loose, const StandingGrains& word,
                                    Flights& flights, bool hurried) {
    constexpr std::size_t max_splits = 16;
    const auto column_of = [&](std::size_t slot) { return static_cast<std::size_t>(slots()[slot].to.unpacked().x); };
    std::vector<float> gaps_before(static_cast<std::size_t>(columns_) + 1);
    std::size_t gaps = 0;
    for (std::size_t slot = 0; slot < delays_.size(); ++slot) {
        if (!is_gap(word, slot)) continue;
        ++gaps_before[column_of(slot) + 1];
        ++gaps;
    }
    std::partial_sum(gaps_before.begin(), gaps_before.end(), gaps_before.begin());

    if (gaps == 0) return 0;
    std::size_t from_nowhere = 0;
    // Each gap is owed loose.count() / gaps grains. The remainder is carried from gap to gap, from a random start, so
    // that no grain is left when all the gaps are filled.
    std::size_t owed = hash32(due.front() + 1) % gaps;
    for (const std::uint32_t slot : due) {
        delays_[slot] = in_flight;
        Flight flight = slots()[slot];
        // At that speed, grains that kept the same pace would fly as one sheet for each tick.
        if (hurried) flight.length -= static_cast<std::uint16_t>(hash32(~slot) % (1U + flight.length / 3U));
        const std::size_t column = column_of(slot);
        const float across = mix(gaps_before[column], gaps_before[column + 1], unit(hash32(slot))) / gaps_before.back();
        owed += loose.count();
        if (owed >= gaps) {
            for (; owed >= gaps; owed -= gaps, flight.role = Flight::Role::merges)
                flights.launch(flight, slot, loose.take(across));
        } else if (!fades_ && loose.count() * max_splits >= gaps) {
            flight.role = Flight::Role::splits_off;
            flights.launch(flight, slot, loose.peek(across));
        } else {
            flights.launch(flight, slot,
                           {to_vec2(flight.from.unpacked()), {}, flight.invisible_colour(), hash32(slot)});
            ++from_nowhere;
        }
    }
    return from_nowhere;
}

}  // namespace sandglyph::detail
