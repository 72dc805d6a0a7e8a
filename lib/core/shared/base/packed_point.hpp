#pragma once

#include <sandglyph/types.hpp>

#include <cstdint>

namespace sandglyph::detail {

/// A cell in four bytes, for lists with an entry for every grain.
class PackedPoint {
public:
    PackedPoint() = default;
    explicit PackedPoint(Point point)
        : x_{static_cast<std::int16_t>(point.x)}, y_{static_cast<std::int16_t>(point.y)} {}

    [[nodiscard]] Point unpacked() const { return {x_, y_}; }

private:
    std::int16_t x_ = 0;
    std::int16_t y_ = 0;
};

}  // namespace sandglyph::detail
