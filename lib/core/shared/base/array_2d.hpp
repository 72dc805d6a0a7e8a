#pragma once

#include "base/rects.hpp"

#include <algorithm>
#include <cassert>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// One value for each point of a rectangle, stored row by row.
template <typename Value>
class Array2D {
public:
    Array2D() = default;
    explicit Array2D(Rect bounds, Value value = {}) : bounds_{bounds}, values_(area_of(bounds), value) {}

    [[nodiscard]] Rect bounds() const { return bounds_; }

    [[nodiscard]] Value& operator[](Point point) { return values_[offset_in(bounds_, point)]; }
    [[nodiscard]] const Value& operator[](Point point) const { return values_[offset_in(bounds_, point)]; }

    /// The value of a point that may lie outside the array.
    [[nodiscard]] Value value_or(Point point, Value outside) const {
        return contains(bounds_, point) ? (*this)[point] : outside;
    }

    /// The values of row `y` from column `left` up to `right`.
    [[nodiscard]] std::span<Value> row(int y, int left, int right) {
        return values().subspan(offset_in(bounds_, {left, y}), static_cast<std::size_t>(right - left));
    }
    [[nodiscard]] std::span<const Value> row(int y, int left, int right) const {
        return values().subspan(offset_in(bounds_, {left, y}), static_cast<std::size_t>(right - left));
    }

    [[nodiscard]] std::span<Value> values() { return values_; }
    [[nodiscard]] std::span<const Value> values() const { return values_; }

    /// Gives the array new bounds and fills it with `value`. It keeps its memory, if that is enough.
    void reset(Rect bounds, Value value) {
        values_.assign(area_of(bounds), value);
        bounds_ = bounds;
    }

    /// Gives the array new bounds, and values that mean nothing. It never shrinks, so `values` may reach past them.
    void reshape(Rect bounds) {
        if (area_of(bounds) > values_.size()) values_.resize(area_of(bounds));
        bounds_ = bounds;
    }

    /// Sets memory aside for this many values. It is not touched until it is used.
    void reserve(std::size_t count) { values_.reserve(count); }

    void fill(Rect area, Value value) {
        assert(encloses(bounds_, area));
        for (int y = area.top; y < area.bottom; ++y) std::ranges::fill(row(y, area.left, area.right), value);
    }

    void copy(const Array2D& from, Rect area) {
        assert(encloses(bounds_, area) && encloses(from.bounds_, area));
        for (int y = area.top; y < area.bottom && !area.empty(); ++y)
            std::ranges::copy(from.row(y, area.left, area.right), row(y, area.left, area.right).begin());
    }

private:
    Rect bounds_;
    std::vector<Value> values_;
};

}  // namespace sandglyph::detail
