#pragma once

#include "base/maths.hpp"
#include "base/units.hpp"

#include <sandglyph/types.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace sandglyph::detail {

/// One grain that is not standing in the word, in cells and ticks.
struct Grain {
    Vec2 position;
    Vec2 velocity;
    Colour colour;
    std::uint32_t tag = 0;  ///< random bits, from which the grain's own drag and drift follow
    /// Random bits that a grain keeps for as long as it is in the air, from which its size and glint follow. They are
    /// the bits that decide its drag, so the finest grains fall slowest.
    std::uint16_t look = static_cast<std::uint16_t>(tag >> 16U);
    float depth = 0;  ///< its z, in three dimensions
    float depth_speed = 0;
};

/// Grains in the air, as one array for each property. Only the first `count` entries of each are in use.
struct AirborneGrains {
    AirborneGrains() = default;
    explicit AirborneGrains(bool with_depth) : has_depth{with_depth} {}

    /// Makes room for this many grains more than are in use.
    void reserve_more(std::size_t grains) {
        if (count + grains <= capacity()) return;
        const std::size_t space = std::max(count + grains, count + count / 2);
        const auto grow = [&](auto&... arrays) { (arrays.resize(space), ...); };
        grow(x, y, dx, dy, drift, colour, tag, look, timestamp);
        if (has_depth) grow(z, dz);
    }

    /// Swaps memory with `other` if that has more, and neither holds a grain.
    void borrow_capacity(AirborneGrains& other) {
        if (count + other.count == 0 && other.capacity() > capacity()) std::swap(*this, other);
    }

    [[nodiscard]] std::size_t capacity() const { return x.size(); }
    [[nodiscard]] Grain at(std::size_t i) const {
        return {{x[i], y[i]}, {dx[i], dy[i]}, colour[i], tag[i], look[i], has_depth ? z[i] : 0, has_depth ? dz[i] : 0};
    }
    /// The cells that hold every grain, now and before its last move.
    [[nodiscard]] Rect bounds() const {
        if (count == 0) return {};
        const auto extent = [&](const std::vector<float>& positions, const std::vector<float>& moves) {
            int min = std::numeric_limits<int>::max();
            int max = std::numeric_limits<int>::min();
            for (std::size_t i = 0; i < count; ++i) {
                min = std::min(min, static_cast<int>(std::min(positions[i], positions[i] - moves[i])));
                max = std::max(max, static_cast<int>(std::max(positions[i], positions[i] - moves[i])));
            }
            return std::pair{min - 1, max + 2};
        };
        const auto [left, right] = extent(x, dx);
        const auto [top, bottom] = extent(y, dy);
        return {left, top, right, bottom};
    }
    /// For how many ticks a falling grain has been loose.
    [[nodiscard]] Tick age(std::size_t i, Tick now) const { return static_cast<std::uint16_t>(now - timestamp[i]); }

    void add(const Grain& grain, Tick tick) {
        reserve_more(1);
        set_motion(count, grain.position, grain.velocity);
        drift[count] = 0;
        colour[count] = grain.colour;
        tag[count] = grain.tag;
        look[count] = grain.look;
        timestamp[count] = static_cast<std::uint16_t>(tick);
        if (has_depth) {
            z[count] = grain.depth;
            dz[count] = grain.depth_speed;
        }
        ++count;
    }

    void set_motion(std::size_t i, Vec2 position, Vec2 velocity) {
        x[i] = position.x;
        y[i] = position.y;
        dx[i] = velocity.x;
        dy[i] = velocity.y;
    }

    void move_to(std::size_t i, Vec2 position) {
        dx[i] = position.x - x[i];
        dy[i] = position.y - y[i];
        x[i] = position.x;
        y[i] = position.y;
    }

    /// Calls `visit(index)` for one grain in every `stride`, which is a power of two. They are the same grains on every
    /// tick.
    template <typename Visit>
    void for_each_sample(unsigned stride, Visit&& visit) const {
        constexpr std::size_t at_once = 256;
        for (std::size_t first = 0; first < count; first += at_once) {
            // The samples are listed first, since a branch on each grain would often be mispredicted.
            std::array<std::uint8_t, at_once> samples;
            std::size_t found = 0;
            const std::uint16_t* const looks = &look[first];
            for (std::size_t i = 0, end = std::min(at_once, count - first); i < end; ++i) {
                samples[found] = static_cast<std::uint8_t>(i);
                found += (looks[i] & (stride - 1)) == 0 ? 1U : 0U;
            }
            for (std::size_t sample = 0; sample < found; ++sample) visit(first + samples[sample]);
        }
    }

    /// Keeps the grains for whose index `stays` is true. It asks from the last grain to the first.
    template <typename Stays>
    void keep_if(Stays&& stays) {
        for (std::size_t i = count; i-- > 0;) {
            if (!stays(i)) remove(i);
        }
    }

    /// The last grain in use takes the index.
    void remove(std::size_t i) {
        const auto fill = [i, last = --count](auto&... arrays) { ((arrays[i] = arrays[last]), ...); };
        fill(x, y, dx, dy, drift, colour, tag, look, timestamp);
        if (has_depth) fill(z, dz);
    }

    std::size_t count = 0;
    std::vector<float> x;  ///< in cells; a whole number is exactly on a cell
    std::vector<float> y;
    std::vector<float> dx;  ///< the last tick's move
    std::vector<float> dy;
    bool has_depth = false;  ///< Without it, the next two arrays are empty.
    std::vector<float> z;
    std::vector<float> dz;
    std::vector<float> drift;  ///< a falling grain's sideways push, in cells a tick squared
    std::vector<Colour> colour;
    std::vector<std::uint32_t> tag;
    std::vector<std::uint16_t> look;
    /// The low bits of the tick on which a falling grain came loose, or on which a flying one arrives.
    std::vector<std::uint16_t> timestamp;
};

}  // namespace sandglyph::detail
