#pragma once

#include "paint/bloom.hpp"
#include "world/cell.hpp"

#include <vector>

namespace sandglyph::detail {

/// Paints what is hot in a flat scene: the cells that flicker, the tongues of flame over fire, and the light they shed.
class Glow {
public:
    explicit Glow(Size grid);

    /// `pixels` has the scene without it.
    void paint(Array2D<Colour>& pixels, Damage& damage, const Array2D<Cell>& cells, std::uint64_t step);

private:
    /// Carries the heat of the row below up into this one.
    void rise(Array2D<Colour>& pixels, const Array2D<Cell>& cells, int y, float time);

    Bloom bloom_;
    float flame_height_;       ///< the height of a flame, in cells
    std::vector<float> heat_;  ///< of a row, with a cold cell at each end
    std::vector<float> below_;
};

}  // namespace sandglyph::detail
