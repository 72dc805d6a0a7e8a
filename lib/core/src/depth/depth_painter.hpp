#pragma once

#include "depth/dust_painter.hpp"
#include "depth/ground_painter.hpp"
#include "depth/landscape.hpp"
#include "depth/solid_painter.hpp"
#include "depth/spray_painter.hpp"

namespace sandglyph::detail {

/// Paints a word's sand in three dimensions, with its own backdrop. From back to front, its layers are the landscape,
/// the ground, the solids, the dust, any clean artwork, and the grains in the air.
class DepthPainter {
public:
    /// Painting allocates nothing while the word is no larger than `bounds`, and has no more than `grains`.
    DepthPainter(Grid grid, const Options& options, Rect bounds, std::size_t grains, ThreadPool pool);

    /// Whether the picture that was last painted shows this view too.
    [[nodiscard]] bool shows(const SandView& sand) const;
    /// Paints all of the canvas.
    void paint(Array2D<Colour>& pixels, const SandView& sand);
    /// Paints the stage without its sand, from where the view's camera is.
    void paint_bare(Array2D<Colour>& pixels, const SandView& sand);

private:
    /// What decides the picture, apart from the sand.
    struct Moment {
        float swing;
        float resolution;
        float tick_fraction;
        float cleanness;
        float outer_cleanness;

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    [[nodiscard]] Moment moment_of(const SandView& sand) const;
    void prepare(const Shot& shot, const SandView& sand, const Moment& moment);
    void paint_band(const Shot& shot, const SandView& sand, std::size_t band) const;
    void paint_backdrop(const Shot& shot, Rect area) const;
    void paint_artwork(const Shot& shot, const SandView& sand, Rect area) const;

    Grid grid_;
    Options options_;
    ThreadPool pool_;
    std::optional<Landscape> landscape_;
    ShadowVolume shadows_;
    GroundPainter ground_;
    Solids solids_;
    SolidPainter solid_painter_;
    DustPainter dust_;
    SprayPainter sprays_;
    Array2D<float> distances_;
    Array2D<Colour> small_;  ///< the picture, while it is painted smaller than the canvas
    std::optional<Moment> shown_;
};

}  // namespace sandglyph::detail
