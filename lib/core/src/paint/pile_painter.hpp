#pragma once

#include "base/thread_pool.hpp"
#include "paint/cell_enlarger.hpp"
#include "paint/heap_shape.hpp"
#include "world/world.hpp"

#include <optional>
#include <vector>

namespace sandglyph::detail {

/// Paints landed sand. What lies on the floor is a round heap, unless the pile is unlit. What lies on an obstacle is
/// painted where it is.
class PilePainter {
public:
    PilePainter(Grid grid, const Options& options, ThreadPool pool);

    void update(const World& pile);
    /// The cells that `paint` may change.
    [[nodiscard]] Rect reach() const { return area_.empty() ? area_ : grown(area_, enlarger_.blur()); }
    /// Null if the pile is painted flat.
    [[nodiscard]] const HeapShape* heap() const { return heap_ ? &*heap_ : nullptr; }

    void paint(Array2D<Colour>& pixels, Rect area) const;

private:
    void count_depths(const World& pile);
    void find_column_colours(const World& pile, Rect cells);
    void spread_columns(Rect cells);
    void measure_burial(const World& pile, Rect cells);

    // A run here is one of cells, and not of pixels.
    void colour_heap(PixelRun run, const World& pile) const;
    void find_colours(std::uint32_t* colours, PixelRun run, const World& pile) const;
    /// Returns false if neither the heap nor its shadow covers any.
    bool find_cover(float* cover, PixelRun run) const;
    void colour_in_place(PixelRun run, const World& pile) const;
    [[nodiscard]] float light_in_place(Point cell) const;

    Grid grid_;
    ThreadPool pool_;
    float strength_;
    float texture_;
    float strays_;
    bool floor_is_seen_;
    Colour tint_;
    Random random_;
    CellEnlarger enlarger_;
    std::optional<HeapShape> heap_;
    Array2D<Colour> cells_;  ///< premultiplied; it reaches two cells past `area_`
    Rect area_;
    Array2D<std::uint16_t> burial_;  ///< for sand that is painted where it is, how many cells below its surface each is

    // For each column of cells:
    std::vector<int> depths_;                  ///< how many grains lie below the lowest obstacle
    std::vector<int> ceilings_;                ///< the row of that obstacle, or -1
    std::vector<Colour> column_colours_;       ///< for where the heap is wider than the pile
    std::vector<float> tops_;                  ///< as the heap has them for each column of nodes
    std::vector<float> bulks_;                 ///< likewise
    std::vector<float> squeezes_;              ///< rows of the pile for each row of the heap's face
    std::vector<std::uint32_t> texture_keys_;  ///< random, less the rows by which the column has slid
};

}  // namespace sandglyph::detail
