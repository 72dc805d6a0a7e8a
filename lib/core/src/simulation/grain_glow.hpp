#pragma once

#include "base/blend.hpp"
#include "base/units.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// Makes loose grains flare up and cool, and flying ones do the reverse. Alpha is left as it is.
class GrainGlow {
public:
    explicit GrainGlow(const Options& options)
        : strength_{options.heat}, hot_{options.hot_colour}, cool_{options.cool_colour} {}

    [[nodiscard]] bool any() const { return strength_ > 0; }

    /// A colour one tick on, for a grain that came loose `age` ticks ago.
    [[nodiscard]] Colour aged(Colour colour, Tick age) const {
        constexpr Tick flare = 9;
        constexpr Tick cooling = 60;
        if (age == 0) return colour;
        if (age < flare) return toward(colour, hot_, 0.3F);
        return age < cooling ? toward(colour, cool_, 0.045F) : colour;
    }

    /// The colour of a grain that has flown a fraction of its way home.
    [[nodiscard]] Colour in_flight(Colour colour, float progress) const {
        const Colour glow = blend(cool_, hot_, weight_of(smoothstep(saturate(2.5F * progress - 1))));
        return toward(colour, glow, saturate(5 * std::min(progress, 1 - progress)));
    }

private:
    [[nodiscard]] Colour toward(Colour colour, Colour target, float fraction) const {
        return blend(colour, {target.r, target.g, target.b, colour.a}, weight_of(fraction * strength_));
    }

    float strength_;
    Colour hot_;
    Colour cool_;
};

}  // namespace sandglyph::detail
