#pragma once

#include "base/blend.hpp"
#include "effect/eddies.hpp"
#include "effect/flight_plan.hpp"
#include "effect/heat.hpp"
#include "effect/weather.hpp"

#include <array>

namespace sandglyph::detail {

/// Where a grain is on its way to the word, and how it looks.
class FlightPath {
public:
    FlightPath(Rect word, Size grid, const Options& options)
        : random_{options.seed, Stream::flight},
          gusts_{grid, gust_waves, {options.seed, Stream::gust}},
          heat_{options},
          fades_{fades(options)},
          last_cell_{to_vector({grid.width - 1, grid.height - 1})},
          word_{word},
          arc_{options.arc * static_cast<float>(grid.height)},
          wobble_{options.wobble * point_size(grid)},
          gust_{options.gust * point_size(grid)},
          swirl_{options.swirl} {}

    void set_time(Tick tick) {
        if (gust_ > 0) gusts_.set_time(tick);
    }

    /// `number` picks the grain's own sway.
    [[nodiscard]] Vector position(const Flight& flight, std::uint32_t number, float progress) const;
    [[nodiscard]] Colour colour(const Flight& flight, float progress) const;

private:
    // Waves that travel upward with the sand. They are strong enough to fold its sheet over itself, into veils.
    static constexpr auto gust_waves = std::to_array<Wave>({
        {.length = 820, .heading = 0.77F, .rate = 0.30F, .push = {1.0F, 0.1F}},
        {.length = 470, .heading = 0.91F, .rate = 0.34F, .push = {0.62F, 0.25F}},
        {.length = 310, .heading = 0.58F, .rate = 0.42F, .push = {0.45F, -0.2F}},
        {.length = 170, .heading = 0.96F, .rate = 0.50F, .push = {0.22F, 0.1F}},
        {.length = 110, .heading = 0.55F, .rate = 0.60F, .push = {0.12F, -0.06F}},
    });

    [[nodiscard]] Vector whirled(Vector direct, const Flight& flight, float progress) const;

    Random random_;
    Eddies gusts_;
    Heat heat_;
    bool fades_;
    Vector last_cell_;
    Rect word_;
    float arc_;  ///< in cells, as are the next two
    float wobble_;
    float gust_;
    float swirl_;
};

inline Vector FlightPath::position(const Flight& flight, std::uint32_t number, float progress) const {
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
inline Vector FlightPath::whirled(Vector direct, const Flight& flight, float progress) const {
    const auto width = static_cast<float>(word_.width());
    const float axis = static_cast<float>(word_.left) + width / 2;
    const float across = (static_cast<float>(flight.to.unpacked().x) - axis) / width;
    const float height = saturate(1 - direct.y / (last_cell_.y + 1));
    const float radius = width * mix(0.12F, 0.62F, height) * (0.45F + 1.1F * std::abs(across));
    const float turns = swirl_ * (progress - 1) + across * 0.7F;
    const float hold = saturate(swirl_) * smoothstep(saturate(2.2F * std::min(progress, 1 - progress)));
    return mix(direct, {axis + radius * sine(turns), direct.y + 0.22F * radius * cosine(turns)}, hold);
}

inline Colour FlightPath::colour(const Flight& flight, float progress) const {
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
