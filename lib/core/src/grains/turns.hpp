#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/options.hpp>
#include <sandglyph/stencil.hpp>

#include <cstdint>

namespace sandglyph::detail {

/// The parts of a shape that come and go one after another, numbered in reading order with no number left out.
struct Turns {
    /// The turn of each grain's cell. It is empty if the whole shape has one turn.
    Array2D<std::uint16_t> cells{};
    int count = 1;
    /// A caption that is to come late has the turns from this one on. With none, it equals `count`.
    int caption = 1;

    [[nodiscard]] int of(Point cell) const { return count > 1 ? cells[cell] : 0; }
};

/// Cuts a shape into the parts that `order` and `caption_delay` ask for.
[[nodiscard]] Turns turns_of(const Stencil& stencil, const Options& options);

}  // namespace sandglyph::detail
