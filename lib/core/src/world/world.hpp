#pragma once

#include "base/plane.hpp"
#include "base/random.hpp"
#include "world/material.hpp"

#include <cstdint>
#include <vector>

namespace sandglyph::detail {

/// A grid of materials with closed edges, which steps by the classic sand rule.
///
/// Rows are cut into spans that sleep. Sand that could not move stays unable until one of the cells below or beside
/// it changes, and each change wakes the spans that it can affect, so skipping the others changes no result.
class World {
public:
    World(Size size, std::uint64_t seed);

    [[nodiscard]] Size size() const { return size_; }
    /// Reaches one cell past the grid, where it is wall.
    [[nodiscard]] const Plane<Material>& materials() const { return materials_; }
    /// A particle's colour moves with it. It has no meaning in an empty cell.
    [[nodiscard]] const Plane<Colour>& colours() const { return colours_; }
    /// Holds every cell that has been filled since the world was last cleared.
    [[nodiscard]] Rect used() const { return used_; }

    void set(Point cell, Material material, Colour colour = {});
    /// Empties the grid and goes back to step 0.
    void clear();
    /// Visits the rows from the bottom up, left to right on even steps. Returns whether anything moved.
    bool step();

private:
    static constexpr int span_width = 64;

    bool step_span(int span, int y, bool rightward, Random coins);
    void wake(int left, int right, int y);

    Size size_;
    Random random_;
    std::uint64_t step_number_ = 0;
    Plane<Material> materials_;
    Plane<Colour> colours_;
    Rect used_;
    Plane<std::uint8_t> span_awake_;
    std::vector<std::uint8_t> row_awake_;
    bool awake_ = false;
};

}  // namespace sandglyph::detail
