#pragma once

#include "paint/air_light.hpp"
#include "paint/veil.hpp"

#include <optional>
#include <vector>

namespace sandglyph::detail {

/// All that is soft in a picture of sand: the light in the air, the shadows, the dimming, the dark between crowded
/// grains, and the dust.
class Atmosphere {
public:
    /// `grains` is how many a whole shape has.
    Atmosphere(Grid grid, const Options& options, std::size_t grains);

    /// Adds the cells that may look different to `damage`. `heap` may be null.
    void update(const SandView& sand, const HeapShape* heap, Damage& damage);

    /// It is up to date only while there are grains in the air.
    [[nodiscard]] const AirLight& light() const { return light_; }
    /// Paints what lies behind the word and the pile.
    void paint_behind(Array2D<Colour>& pixels, Rect area) const {
        for (const Veil* veil : {&dimming_, &floor_shadow_, &drop_shadow_, &backing_}) veil->paint(pixels, area);
    }
    void paint_in_front(Array2D<Colour>& pixels, Rect area) const { haze_.paint(pixels, area); }

private:
    void cast_floor_shadow(Damage& damage);
    void cast_drop_shadow(const StandingGrains& word, Damage& damage);
    void dim(const SandView& sand, Damage& damage);
    void back_dense_sand(Damage& damage);
    void show_dust(const Dust& dust, Damage& damage);

    Grid grid_;
    bool is_soft_;
    float shadows_;
    float drop_strength_;
    Colour drop_colour_;
    float dim_;
    float grains_;
    float backing_light_;
    float heat_;
    Colour tint_;
    int floor_node_;
    std::optional<SandDensity> density_;  ///< unset if nothing needs it
    AirLight light_;
    Veil floor_shadow_;
    Veil drop_shadow_;
    Veil dimming_;
    Veil backing_;
    Veil haze_;
    std::vector<float> dust_row_;  ///< the dust's own nodes, at the height of one row of the haze's
};

}  // namespace sandglyph::detail
