#include "effect/reform.hpp"

#include "base/blend.hpp"
#include "effect/weather.hpp"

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

}  // namespace

Reform::Reform(std::size_t pile_grains, const WordPlan& word, Size grid, const Options& options)
    : plan_{pile_grains, word, grid, options},
      random_{options.seed, Stream::flight},
      gusts_{grid, gust_waves, {options.seed, Stream::gust}},
      heat_{options},
      fades_{fades(options)},
      last_cell_{to_vector({grid.width - 1, grid.height - 1})},
      word_{word.colours.bounds()},
      arc_{options.arc * static_cast<float>(grid.height)},
      wobble_{options.wobble * point_size(grid)},
      gust_{options.gust * point_size(grid)},
      swirl_{options.swirl} {}

void Reform::pair_with(const Pile& pile) {
    plan_.pair_with(pile);
    lifted_ = 0;
}

void Reform::step(Pile& pile, Air& air, Word& word, Tick tick) {
    lift(pile, air, tick);
    if (gust_ > 0) gusts_.set_time(tick);
    const std::span<const Flight> flights = plan_.flights();
    air.keep_if([&](std::size_t i) {
        const Flight& flight = flights[air.tag[i]];
        const Tick flown = tick + 1 - flight.start;
        if (flown >= flight.length) {
            if (flight.role != Flight::Role::merges) word.put(flight.to.unpacked(), flight.to_colour);
            return false;
        }
        const float progress = static_cast<float>(flown) / static_cast<float>(flight.length);
        const Vector now = position(flight, air.tag[i], progress);
        air.dx[i] = now.x - air.x[i];
        air.dy[i] = now.y - air.y[i];
        air.x[i] = now.x;
        air.y[i] = now.y;
        air.colour[i] = colour(flight, progress);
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

Vector Reform::position(const Flight& flight, std::uint32_t number, float progress) const {
    // A grain that fades in is already under way.
    const float eased = fades_ ? 2 * ease_cubic(0.5F + 0.5F * progress) - 1 : ease_cubic(progress);
    const float swell = 4 * eased * (1 - eased);  // zero at either end
    Vector direct = mix(to_vector(flight.from.unpacked()), to_vector(flight.to.unpacked()), eased);
    if (swirl_ > 0) direct = whirled(direct, flight, progress);
    const Vector gust = gusts_.at(direct.x, direct.y);
    const std::uint32_t bits = random_.bits(number);
    const float sway = unit(bits << 16U) * sine(1.5F * progress + unit(bits));
    const Vector place{direct.x + swell * (gust_ * gust.x + wobble_ * sway),
                       direct.y + swell * (gust_ * gust.y - arc_)};
    return fades_ ? place : Vector{std::clamp(place.x, 0.0F, last_cell_.x), std::min(place.y, last_cell_.y)};
}

// Draws the sand into a funnel under the word, seen from a little above. Each side of the word is one arm of it.
Vector Reform::whirled(Vector direct, const Flight& flight, float progress) const {
    const auto width = static_cast<float>(word_.width());
    const float axis = static_cast<float>(word_.left) + width / 2;
    const float across = (static_cast<float>(flight.to.unpacked().x) - axis) / width;
    const float height = saturate(1 - direct.y / (last_cell_.y + 1));
    const float radius = width * mix(0.12F, 0.62F, height) * (0.45F + 1.1F * std::abs(across));
    const float turns = swirl_ * (progress - 1) + across * 0.7F;
    const float hold = saturate(swirl_) * smoothstep(saturate(2.2F * std::min(progress, 1 - progress)));
    return mix(direct, {axis + radius * sine(turns), direct.y + 0.22F * radius * cosine(turns)}, hold);
}

Colour Reform::colour(const Flight& flight, float progress) const {
    // A grain that fades in must show early; one from the pile keeps its colour until it is under way.
    const float changed = smoothstep(saturate(1.8F * progress - (fades_ ? 0 : 0.2F)));
    Colour colour = blend(flight.from_colour, flight.to_colour, weight_of(changed));
    if (heat_.any()) colour = heat_.in_flight(colour, progress);
    if (flight.role == Flight::Role::merges) {
        colour.a = to_channel(static_cast<float>(colour.a) * smoothstep(saturate(2.2F * (0.95F - progress))));
    }
    return colour;
}

}  // namespace sandglyph::detail
