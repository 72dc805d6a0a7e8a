#pragma once

#include "paint/atmosphere.hpp"
#include "paint/bloom.hpp"
#include "paint/damage.hpp"
#include "paint/glints.hpp"
#include "paint/grain_painter.hpp"
#include "paint/pile_painter.hpp"
#include "paint/standing_painter.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// Paints a word's sand over a backdrop. Every picture of a word comes from here, a scene's too. From back to front,
/// its layers are the shadows, the dark between crowded grains, the word, the pile, the dust, any clean artwork, the
/// grains in the air, their bloom, and the glints.
class SandPainter {
public:
    /// Painting allocates nothing while the word is no larger than `bounds`, and has no more than `grains`.
    SandPainter(Grid grid, const Options& options, Rect bounds, std::size_t grains, const ThreadPool& pool);

    /// How many pixels from a grain its light, its shade or its smear may be painted, if there is no floor or dust.
    [[nodiscard]] static int reach(Grid grid) { return 24 * grid.grain + round_to_int(70 * point_size(grid.canvas)); }

    /// Whether the picture that was last painted shows this view too.
    [[nodiscard]] bool shows(const SandView& sand) const;
    /// Repaints the cells of `damage` and those that have changed, which it adds to `damage`. `backdrop` has a colour
    /// for each pixel, and may be `pixels` itself if all is damaged. One with no pixels is transparent.
    void paint(Array2D<Colour>& pixels, Damage& damage, const Array2D<Colour>& backdrop, const SandView& sand);
    /// Paints the backdrop alone, as it looks where there is no sand.
    void paint_bare(Array2D<Colour>& pixels, const Array2D<Colour>& backdrop) const;

private:
    enum class Layers { backdrop, all_but_the_word, all };

    [[nodiscard]] bool sand_changed(const SandView& sand) const;
    void update_layers(Damage& damage, const SandView& sand);
    /// Paints what lies behind the grains in the air.
    void paint_cells(Array2D<Colour>& pixels, const Array2D<Colour>& backdrop, Rect cells, Layers layers) const;

    /// The same, with the artwork in place of what stands, as far as the view says.
    void paint_band(Array2D<Colour>& pixels, const Array2D<Colour>& backdrop, Rect cells, const SandView& sand);

    Grid grid_;
    ThreadPool pool_;
    Bevel bevel_;
    Atmosphere atmosphere_;
    StandingPainter standing_;
    PilePainter pile_;
    GrainPainter grains_;
    Bloom bloom_;
    Glints glints_;
    Damage air_damage_;             ///< what the grains in the air, their bloom and the glints were last painted over
    Array2D<Colour> clean_pixels_;  ///< the picture with the artwork, while that is mixed with the one with sand
    Rect artwork_cells_;            ///< where those two differ
    std::pair<Weight, Weight> cleanness_{};
    float tick_fraction_ = 0;
    std::optional<float> glint_time_;
};

}  // namespace sandglyph::detail
