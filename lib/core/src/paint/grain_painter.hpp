#pragma once

#include "base/thread_pool.hpp"
#include "paint/band_bins.hpp"
#include "paint/grain_exposure.hpp"
#include "paint/sprites.hpp"

namespace sandglyph::detail {

/// Paints the grains in the air.
///
/// They are sorted into the bands of a Damage first. A band then stays in the cache while it is painted, and bands can
/// be painted at once. Within each the grains keep their order, so the picture does not depend on the threads.
class GrainPainter {
public:
    /// Sorting allocates nothing while there are no more than `grains`.
    GrainPainter(Grid grid, const Options& options, std::size_t grains, ThreadPool pool);

    /// Replaces the sorted grains with those of a view. `side_depth` is that of the shape which they leave, in cells.
    void sort(const SandView& sand, const AirLight& light, int side_depth);
    /// Paints one band's grains. Returns the cells that may have changed.
    Rect paint_band(Array2D<Colour>& pixels, std::size_t band) const;

private:
    struct Bins {
        explicit Bins(std::size_t bands) : dots{bands}, specks{bands}, blobs{bands} {}

        BandBins<Dot> dots;
        BandBins<Speck> specks;
        BandBins<Blob> blobs;
    };

    void reset(std::size_t grains);
    void sort_batch(std::size_t share, const GrainExposure::Batch& batch, const SandView& sand, const AirLight& light);
    /// Adds a dot for each grain whose radius is no more than `largest`, and leaves only the others in `grains`.
    void add_dots(Bins& bins, ExposedGrains& grains, float largest) const;
    void add_sides(Bins& bins, const ExposedGrains& grains, const GrainExposure::Batch& batch,
                   const SandView& sand) const;
    void add_discs(Bins& bins, const ExposedGrains& grains) const;
    /// The band that holds a row of pixels. It is out of range for a row that no band holds.
    [[nodiscard]] auto band_finder() const;

    Grid grid_;
    ThreadPool pool_;
    GrainExposure exposure_;
    bool squares_;
    bool snap_;
    int companions_;     ///< for each loose grain
    float largest_dot_;  ///< the radius, in pixels
    float self_shadow_;
    Bevel bevel_;
    int bands_;
    Colour tint_;
    int side_depth_ = 0;
    std::size_t shares_;      ///< Each has a run of the batches. With two to a thread, a slow core holds up less.
    std::vector<Bins> bins_;  ///< for the sides of each share if the shape is solid, and then for its grains
};

}  // namespace sandglyph::detail
