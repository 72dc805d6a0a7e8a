#pragma once

#include "paint/bloom.hpp"
#include "physics/projectiles.hpp"

#include <vector>

namespace sandglyph::detail {

/// Paints what is hot or alive in a flat scene: creatures, the cells that flicker, the tongues of flame over fire, and
/// the light they shed.
class Glow {
public:
    explicit Glow(Size grid);

    /// The cells whose glow can be seen in `view`, or none if nothing glows among them.
    [[nodiscard]] Rect sources_for(Rect view, const World& world) const;
    /// The same for the projectiles.
    [[nodiscard]] Rect sources_for(Rect view, const Projectiles& projectiles, const Pack& pack) const;
    /// Holds every pixel that `paint` may change for these sources.
    [[nodiscard]] Rect reach_of(Rect sources) const {
        return sources.empty() ? sources : grown(sources, bloom_.reach());
    }
    /// Gathers the light of the projectiles in some cells, for the next `paint`.
    void gather(const Projectiles& projectiles, const Pack& pack, Rect sources);
    /// Adds the glow of some cells to `pixels`, which must already hold the scene without it.
    void paint(Array2D<Colour>& pixels, Damage& damage, const World& world, Rect sources);

private:
    /// Paints the cells of a run that glow, and gathers their light.
    void flicker(Array2D<Colour>& pixels, const World& world, Rect run);
    /// Carries the heat of the row below up into a run of cells, and paints the flames there.
    void rise(Array2D<Colour>& pixels, const World& world, Rect run);

    Bloom bloom_;
    float flame_height_;  ///< the height of a flame, in cells
    /// The heat of the current row and of the row below, each with a cold cell at both ends.
    std::vector<float> heat_;
    std::vector<float> below_;
};

}  // namespace sandglyph::detail
