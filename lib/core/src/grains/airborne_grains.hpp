#pragma once

#include "base/maths.hpp"
#include "base/random.hpp"
#include "base/units.hpp"

#include <sandglyph/types.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace sandglyph::detail {

/// The grains in the air: one array for each property, with room for every grain, of which `count` are in use.
struct AirborneGrains {
    explicit AirborneGrains(std::size_t grains) { make_room(grains); }

    /// For this many more than are in use.
    void make_room(std::size_t grains) {
        if (count + grains <= x.size()) return;
        const std::size_t room = std::max(count + grains, count + count / 2);
        const auto grow = [&](auto&... arrays) { (arrays.resize(room), ...); };
        grow(x, y, dx, dy, drift, colour, tag, since);
    }

    [[nodiscard]] Tick age(std::size_t i, Tick now) const { return static_cast<std::uint16_t>(now - since[i]); }

    /// Adds a grain at rest in a cell.
    void add(Point cell, Colour grain_colour, std::uint32_t grain_tag, Tick tick) {
        x[count] = static_cast<float>(cell.x);
        y[count] = static_cast<float>(cell.y);
        dx[count] = dy[count] = drift[count] = 0;
        colour[count] = grain_colour;
        tag[count] = grain_tag;
        since[count] = static_cast<std::uint16_t>(tick);
        ++count;
    }

    /// Adds grains that were flying, as they are, to fall from now on.
    void take_over(const AirborneGrains& flying, Tick now) {
        make_room(flying.count);
        for (std::size_t i = 0; i < flying.count; ++i) {
            add({}, flying.colour[i], hash32(flying.tag[i]), now);
            x[count - 1] = flying.x[i];
            y[count - 1] = flying.y[i];
            dx[count - 1] = flying.dx[i];
            dy[count - 1] = flying.dy[i];
        }
    }

    void move_to(std::size_t i, Vector place) {
        dx[i] = place.x - x[i];
        dy[i] = place.y - y[i];
        x[i] = place.x;
        y[i] = place.y;
    }

    /// Keeps the grains for whose index `stays` is true. It asks from the last to the first, and the last of all takes
    /// the place of each that goes.
    template <typename Stays>
    void keep_if(Stays&& stays) {
        for (std::size_t i = count; i-- > 0;) {
            if (stays(i)) continue;
            const auto fill = [i, last = --count](auto&... arrays) { ((arrays[i] = arrays[last]), ...); };
            fill(x, y, dx, dy, drift, colour, tag, since);
        }
    }

    std::size_t count = 0;
    std::vector<float> x;  ///< in cells; a whole number is exactly on a cell
    std::vector<float> y;
    std::vector<float> dx;  ///< the last tick's move
    std::vector<float> dy;
    std::vector<float> drift;  ///< a falling grain's sideways push, in cells a tick squared
    std::vector<Colour> colour;
    std::vector<std::uint32_t> tag;    ///< a falling grain's random bits; a flying grain's number
    std::vector<std::uint16_t> since;  ///< the tick on which it came loose, or on which its flight ends
};

}  // namespace sandglyph::detail
