#include "effect/reform.hpp"

#include "base/blend.hpp"
#include "base/counting_sort.hpp"
#include "base/noise.hpp"

#include <array>

namespace sandglyph::detail {
namespace {

// Waves that travel upward with the sand. They are strong enough to fold its sheet over itself, into veils.
constexpr auto gust_waves = std::to_array<Wave>({
    {.length = 820, .heading = 0.77F, .rate = 0.30F, .push = {1.0F, 0.1F}},
    {.length = 470, .heading = 0.91F, .rate = 0.34F, .push = {0.62F, 0.25F}},
    {.length = 310, .heading = 0.58F, .rate = 0.42F, .push = {0.45F, -0.2F}},
    {.length = 170, .heading = 0.96F, .rate = 0.50F, .push = {0.22F, 0.1F}},
    {.length = 110, .heading = 0.55F, .rate = 0.60F, .push = {0.12F, -0.06F}},
});

/// The share of the longest delay that a grain waits, given its place in the ranking.
float wait(Pairing pairing, Vector place, Random random, float chance) {
    if (pairing == Pairing::rows) return chance;
    const float unevenness = 0.5F + 0.5F * noise(random, 9 * place.x, 0);
    return 0.5F * place.x + 0.4F * place.y + 0.07F * unevenness + 0.03F * chance;
}

}  // namespace

Reform::Reform(const Word& word, Size grid, const Options& options)
    : ranking_{options.pairing, word.count(), grid},
      flights_(word.count()),
      random_{options.seed, Stream::flight},
      gusts_{grid, gust_waves, {options.seed, Stream::gust}},
      last_cell_{to_vector({grid.width - 1, grid.height - 1})},
      arc_{options.arc * static_cast<float>(grid.height)},
      wobble_{options.wobble * point_size(grid)},
      gust_{options.gust * point_size(grid)} {
    const Random waits = random_.fork(1);
    const Random lengths = random_.fork(2);
    const auto longest_wait = static_cast<float>(options.reform_delay.count() * ticks_per_second);
    const auto mean_length = static_cast<float>(to_ticks(options.flight_time));

    std::vector<std::uint16_t> starts(word.count());
    for (std::uint32_t rank = 0; rank < starts.size(); ++rank) {
        const float share = wait(options.pairing, ranking_.place_of(rank), waits, unit(waits.bits(rank)));
        starts[rank] = static_cast<std::uint16_t>(round_to_int(share * longest_wait));
    }
    flight_of_rank_ = sorted_places(starts);

    const Plane<Colour>& colours = word.whole();
    ranking_.rank(
        colours.bounds(), [&](Point cell) { return colours[cell].a != 0; },
        [&](Point cell, std::uint32_t rank) {
            const float length = mean_length * (1 + options.flight_spread * signed_unit(lengths.bits(rank)));
            Flight& flight = flights_[flight_of_rank_[rank]];
            flight.to = PackedPoint{cell};
            flight.to_colour = colours[cell];
            flight.start = starts[rank];
            flight.length = static_cast<std::uint16_t>(std::max(2, round_to_int(length)));
        });
}

void Reform::pair_with(const Pile& pile) {
    const World& world = pile.world();
    ranking_.rank(
        world.used(), [&](Point cell) { return world.cells()[cell].is(Material::sand); },
        [&](Point cell, std::uint32_t rank) { flights_[flight_of_rank_[rank]].from = PackedPoint{cell}; });
    lifted_ = 0;
}

void Reform::step(Pile& pile, Air& air, Word& word, Tick tick) {
    for (; lifted_ < flights_.size() && flights_[lifted_].start <= tick; ++lifted_) {
        Flight& flight = flights_[lifted_];
        flight.from_colour = pile.take(flight.from.unpacked());
        air.add(flight.from.unpacked(), flight.from_colour, lifted_);
    }
    if (gust_ > 0) gusts_.set_time(tick);
    air.keep_if([&](std::size_t i) {
        const Flight& flight = flights_[air.tag[i]];
        const Tick flown = tick + 1 - flight.start;
        if (flown >= flight.length) {
            word.put_back(flight.to.unpacked());
            return false;
        }
        const float progress = static_cast<float>(flown) / static_cast<float>(flight.length);
        const Vector now = position(air.tag[i], progress);
        air.dx[i] = now.x - air.x[i];
        air.dy[i] = now.y - air.y[i];
        air.x[i] = now.x;
        air.y[i] = now.y;
        // It leaves the pile's shade early.
        air.colour[i] = blend(flight.from_colour, flight.to_colour, weight_of(smoothstep(saturate(1.8F * progress))));
        return true;
    });
}

Vector Reform::position(std::uint32_t flight, float progress) const {
    const float eased = ease_cubic(progress);
    const float swell = 4 * eased * (1 - eased);  // zero at either end
    const Vector direct =
        mix(to_vector(flights_[flight].from.unpacked()), to_vector(flights_[flight].to.unpacked()), eased);
    const Vector gust = gusts_.at(direct.x, direct.y);
    const std::uint32_t bits = random_.bits(flight);
    const float sway = unit(bits << 16U) * sine(1.5F * progress + unit(bits));
    return {std::clamp(direct.x + swell * (gust_ * gust.x + wobble_ * sway), 0.0F, last_cell_.x),
            std::min(direct.y + swell * (gust_ * gust.y - arc_), last_cell_.y)};
}

}  // namespace sandglyph::detail
