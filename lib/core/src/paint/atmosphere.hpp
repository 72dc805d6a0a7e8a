#pragma once

#include "paint/air_light.hpp"
#include "paint/veil.hpp"

#include <optional>
#include <vector>

namespace sandglyph::detail {

/// All that is soft in a picture of sand: the light in the air, the shadow on the floor, the dark between crowded
/// grains, and the dust.
class Atmosphere {
public:
    Atmosphere(Grid grid, const Options& options);

    /// Adds the cells that may look different to `damage`. `heap` may be null.
    void update(const SandView& sand, const HeapShape* heap, Damage& damage);

    /// It is up to date only while there are grains in the air.
    [[nodiscard]] const AirLight& light() const { return light_; }
    /// Paints what lies behind the word and the pile.
    void paint_behind(Array2D<Colour>& pixels, Rect area) const {
        floor_shadow_.paint(pixels, area);
        backing_.paint(pixels, area);
    }
    void paint_in_front(Array2D<Colour>& pixels, Rect area) const { haze_.paint(pixels, area); }

private:
    void cast_floor_shadow(Damage& damage);
    void back_dense_sand(Damage& damage);
    void show_dust(const Dust& dust, Damage& damage);

    Grid grid_;
    bool is_soft_;
    float shadows_;
    float backing_light_;
    float heat_;
    Colour tint_;
    int floor_node_;
    std::optional<SandDensity> density_;  ///< unset if nothing needs it
    AirLight light_;
    Veil floor_shadow_;
    Veil backing_;
    Veil haze_;
    std::vector<float> dust_row_;  ///< the dust's own nodes, at the height of one row of the haze's
};

}  // namespace sandglyph::detail
