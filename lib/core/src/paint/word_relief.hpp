#pragma once

#include "base/array_2d.hpp"
#include "base/random.hpp"
#include "base/thread_pool.hpp"
#include "grains/standing_grains.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// Keeps the colour of each cell of what stands. Gaps between grains are filled with darker sand, so that nothing shows
/// through. A solid shape is also lit by the slopes of what is left of it, and has sides.
///
/// The sides of text recede behind its face, so they reach past its outline. Those of a drawing are carved out of it,
/// so its outline is the artist's, and no gap closes and no stroke grows.
class WordRelief {
public:
    /// Updating allocates nothing while the shape's bounds are no larger than `bounds`.
    WordRelief(Size grid, Rect bounds, const Options& options, ThreadPool pool);

    /// Returns the cells that may look different.
    Rect update(const StandingGrains& word, bool all_changed);

    /// Premultiplied. It reaches two cells past `area`.
    [[nodiscard]] const Array2D<Colour>& cells() const { return cells_; }
    /// Holds every cell that is not transparent.
    [[nodiscard]] Rect area() const { return area_; }
    /// How many cells the sides reach past the whole outline.
    [[nodiscard]] int side_depth() const { return carves() ? 0 : side_depth_; }

private:
    enum class Sides { receding, carved, both };

    [[nodiscard]] Sides sides_for(const StandingGrains& word) const;
    [[nodiscard]] bool carves() const { return sides_ != Sides::receding; }
    void fit(Rect bounds, float stroke, Sides sides);
    template <typename Work>
    void for_each_batch(Rect cells, const Work& work) const;

    // The stages, in their order. Each does up to a batch of cells of one row, and reads round them in earlier results.
    void read_grains(const StandingGrains& word, Point first, int count);
    void fill_gaps(const StandingGrains& word, Point first, int count);
    void carve(const StandingGrains& word, Point first, int count);
    void mould(Point first, int count);
    void light(Point first, int count);
    void shade_carved_sides(Point first, int count);
    void extrude(Point first, int count);

    float point_;  ///< cells in a pt
    float thickness_;
    float texture_;
    bool carves_text_;  ///< A clean finish would make text with deep sides jump to a lighter weight.
    bool fills_gaps_;
    float gap_shade_;
    Colour tint_;
    Random random_;
    ThreadPool pool_;

    Rect bounds_;
    float stroke_ = 0;
    Sides sides_ = Sides::receding;
    Rect area_;
    // These are in cells, and are less for thin strokes.
    int fill_radius_ = 0;
    int bevel_radius_ = 0;
    int wear_radius_ = 0;
    int side_depth_ = 0;
    int carved_depth_ = 0;

    Array2D<std::uint8_t> cover_;
    Array2D<Colour> cells_;
    // Only a solid shape has these.
    Array2D<std::uint8_t> gaps_;
    Array2D<std::uint8_t> cracks_;
    Array2D<std::uint8_t> body_;  ///< the cover, with its gaps filled
    Array2D<Colour> unlit_;
    Array2D<float> heights_;  ///< in bevels
    Array2D<Colour> face_;
    Array2D<Colour> side_;
    // Only a carved shape has these.
    StrokeWidths widths_;
    Array2D<std::uint8_t> carved_;    ///< how much of each cell is side
    Array2D<std::uint8_t> uncarved_;  ///< the body, without those sides
    Array2D<float> side_levels_;      ///< the light on a side that starts at each cell of the face
};

}  // namespace sandglyph::detail
