#pragma once

#include "paint/heap_shape.hpp"
#include "paint/sand_density.hpp"

#include <vector>

namespace sandglyph::detail {

/// How much light reaches each part of the air, past the word and the grains that are nearer to the light. The light
/// comes from the upper left. The nodes are those of a canvas's Lattice.
class AirLight {
public:
    /// A node's low bits are its light, up to this.
    static constexpr std::uint8_t full_level = 127;
    /// A node has this bit if it is on the heap, or a little above it or the floor.
    static constexpr std::uint8_t by_heap = 0x80;

    AirLight(Grid grid, const Options& options);

    /// `heap` may be null.
    void update(const SandDensity& density, const HeapShape* heap);

    [[nodiscard]] int spacing() const { return spacing_; }
    [[nodiscard]] const Array2D<std::uint8_t>& levels() const { return levels_; }
    /// For each column, the row of the heap's outline, in nodes. It is past every row if there is no heap.
    [[nodiscard]] std::span<const float> heap_tops() const { return heap_tops_; }

private:
    void find_heap(const HeapShape& heap);

    Grid grid_;
    int spacing_;
    float strength_;
    Array2D<std::uint8_t> levels_;
    Array2D<float> depths_;  ///< two rows of optical depth, used in turn
    std::vector<float> heap_tops_;
};

}  // namespace sandglyph::detail
