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
        copy(x, y, smear_x, smear_y, radius, colour, looseness, pieces);
    }

    std::size_t count = 0;
    Each<float> x;
    Each<float> y;
    Each<float> smear_x;
    Each<float> smear_y;
    Each<int> pieces;  ///< how many such smears lie end to end along its path; 0 if it is not drawn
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
    /// Divides each smear into pieces that are short enough to draw, and shares the grain's light among them.
    void divide_smears(ExposedGrains& grains, GrainKind kind, int companions) const;
    /// How many pieces a grain has on average, at most. A game's short shutter has few, and a film's has many.
    [[nodiscard]] float piece_budget() const { return std::clamp(24 * shutter_ * shutter_, 2.0F, 16.0F); }

private:
    /// Gives each grain its position, its smear and its random bits.
    void locate(ExposedGrains& out, const Batch& batch, const SandView& sand) const;
    /// Gives each grain the level of the light where it is.
    static void read_light(ExposedGrains::Each<int>& levels, const ExposedGrains& grains, const AirLight& light);
    void shape(ExposedGrains& out, ExposedGrains::Each<float>& opacities, const Batch& batch, const SandView& sand,
               const ExposedGrains::Each<int>& levels) const;
    void shade(ExposedGrains& out, const Batch& batch, const ExposedGrains::Each<int>& levels,
               const ExposedGrains::Each<float>& opacities) const;

    Grid grid_;
    bool snap_;
    bool squares_;
    float variety_;
    float shading_;  ///< from 0 for grains that shine, to 1 for those that are lit
    float shade_at_release_;
    float shutter_;   ///< for how long it is open, in sixtieths of a second
    float floor_;     ///< in pixels
    float scatter_;   ///< how far before or behind the pile grains seem to land, in pixels on the screen
    Colour darkest_;  ///< of a grain that no light reaches
};

}  // namespace sandglyph::detail
