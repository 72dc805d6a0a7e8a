#pragma once

#include "paint/bloom.hpp"
#include "world/cell.hpp"

#include <vector>

namespace sandglyph::detail {

/// Paints what is hot in a flat scene: the cells that flicker, the tongues of flame over fire, and the light they shed.
class Glow {
public:
    explicit Glow(Size grid);

    /// Adds the glow to `pixels`, which must already hold the scene without it.
    void paint(Array2D<Colour>& pixels, Damage& damage, const Array2D<Cell>& cells, std::uint64_t step);

private:
    /// Carries the heat of the row below up into row `y`, and paints the flames there.
    void rise(Array2D<Colour>& pixels, const Array2D<Cell>& cells, int y, float time);

    Bloom bloom_;
    float flame_height_;  ///< the height of a flame, in cells
    /// The heat of the current row and of the row below, each with a cold cell at both ends.
    std::vector<float> heat_;
    std::vector<float> below_;
};

}  // namespace sandglyph::detail
