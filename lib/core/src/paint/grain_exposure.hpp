#pragma once

#include "base/grid.hpp"
#include "base/vectorised.hpp"
#include "paint/air_light.hpp"

#include <array>

namespace sandglyph::detail {

/// Up to a batch of grains as a camera sees them: discs, smeared both ways along their paths. Lengths are in pixels.
struct ExposedGrains {
    template <typename Value>
    using Each = std::array<Value, batch_size>;

    void copy_disc(std::size_t from, std::size_t to) {
        const auto copy = [&](auto&... arrays) { ((arrays[to] = arrays[from]), ...); };
        copy(x, y, smear_x, smear_y, radius, colour, looseness);
    }

    std::size_t count = 0;
    Each<float> x;
    Each<float> y;
    Each<float> smear_x;
    Each<float> smear_y;
    Each<float> radius;
    Each<std::uint32_t> colour;       ///< lit, with its opacity as alpha
    Each<std::uint32_t> random_bits;  ///< random bits that a grain keeps
    Each<float>
        looseness;  ///< 0 for a grain at rest, which looks as it would in the word, and 1 for one well under way
};

/// Decides the size, the blur and the light of each grain in the air.
class GrainExposure {
public:
    enum class GrainKind { falling, flying, clumped };

    /// Some grains of one of a view's lists.
    struct Batch {
        const AirborneGrains& air;
        GrainKind kind;
        std::size_t first;
        std::size_t count;
    };

    GrainExposure(Grid grid, const Options& options);

    /// Each grain is the square of a cell, in its own colour.
    void expose_flat(ExposedGrains& out, const Batch& batch, const SandView& sand) const;
    void expose(ExposedGrains& out, const Batch& batch, const SandView& sand, const AirLight& light) const;
    /// Gives each grain a dot that keeps near it, which makes the sand look finer than its cells. The dots have no
    /// smear.
    void expose_companions(ExposedGrains& out, const ExposedGrains& grains, int number) const;

private:
    void locate(ExposedGrains& out, const Batch& batch, float tick_fraction) const;
    /// Gives each grain its random bits, and its node of the light.
    static void read_light(ExposedGrains::Each<int>& levels, ExposedGrains& out, const Batch& batch,
                           const AirLight& light);
    void shape(ExposedGrains& out, ExposedGrains::Each<float>& opacities, const Batch& batch, const SandView& sand,
               const ExposedGrains::Each<int>& levels) const;
    void shade(ExposedGrains& out, const Batch& batch, const ExposedGrains::Each<int>& levels,
               const ExposedGrains::Each<float>& opacities) const;

    Grid grid_;
    bool snap_;
    float variety_;
    float shading_;  ///< from 0 for grains that shine, to 1 for those that are lit
    float shade_at_release_;
    float shutter_;   ///< for how many ticks it is open
    float floor_;     ///< in pixels
    float scatter_;   ///< how far before or behind the pile grains seem to land, in pixels on the screen
    Colour darkest_;  ///< of a grain that no light reaches
};

}  // namespace sandglyph::detail
