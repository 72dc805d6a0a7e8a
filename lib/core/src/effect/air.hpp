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
struct Air {
    explicit Air(std::size_t grains) { make_room(grains); }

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
    void take_over(const Air& flying, Tick now) {
        make_room(flying.count);
        for (std::size_t i = 0; i < flying.count; ++i) {
            add({}, flying.colour[i], scramble(flying.tag[i]), now);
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

    /// Keeps the grains for whose index `stays` is true. Their order is kept too: it is the order of drawing.
    template <typename Stays>
    void keep_if(Stays&& stays) {
        std::size_t kept = 0;
        // By runs, since most grains stay.
        for (std::size_t start = 0, end = 0; start < count; start = ++end) {
            while (end < count && stays(end)) ++end;
            const auto shift = [&](auto&... arrays) {
                (std::copy(arrays.data() + start, arrays.data() + end, arrays.data() + kept), ...);
            };
            if (kept < start && start < end) shift(x, y, dx, dy, drift, colour, tag, since);
            kept += end - start;
        }
        count = kept;
    }

    std::size_t count = 0;
    std::vector<float> x;  ///< in cells; a whole number is exactly on a cell
    std::vector<float> y;
    std::vector<float> dx;  ///< the last tick's move
    std::vector<float> dy;
    std::vector<float> drift;  ///< a falling grain's sideways push, in cells a tick squared
    std::vector<Colour> colour;
    std::vector<std::uint32_t> tag;    ///< a falling grain's random bits; a flying grain's flight
    std::vector<std::uint16_t> since;  ///< the tick on which it came loose, or on which its flight ends
};

}  // namespace sandglyph::detail
