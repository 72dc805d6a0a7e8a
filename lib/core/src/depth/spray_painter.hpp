#pragma once

#include "base/thread_pool.hpp"
#include "depth/shot.hpp"
#include "paint/band_bins.hpp"

#include <vector>

namespace sandglyph::detail {

/// Paints the grains in the air. Each stands for a column of sand as deep as the solid, so it is drawn as a spray of
/// finer ones. Those are smeared along their path, and out of focus they are discs with the same total cover.
class SprayPainter {
public:
    static constexpr int band_height = 40;

    SprayPainter(Grid grid, const Options& options, std::size_t grains);

    /// Lights the grains, and sorts them from far to near into the bands of the picture.
    void prepare(const Shot& shot, const SandView& sand, const ThreadPool& pool);
    void paint(const Shot& shot, std::size_t band) const;

private:
    /// A grain as the camera sees it, in pixels.
    struct Spray {
        Vec3 centre;  ///< with its distance as z
        Vec2 move;    ///< in one tick
        float spread;
        std::uint32_t colour;  ///< with straight alpha
        std::uint32_t bits;
    };
    struct Specks;

    void expose(const Shot& shot, const SandView& sand, const AirborneGrains& air, std::size_t first,
                std::span<Spray> out) const;
    void sort(const Shot& shot);
    void scatter(Specks& specks, const Shot& shot, std::span<const std::uint32_t> indices) const;
    [[nodiscard]] float radius_at(const Viewpoint& view, float distance) const {
        return speck_radius_ * view.focal_length / distance;
    }

    float point_;                  ///< cells in a pt
    std::size_t speck_count_ = 1;  ///< in each spray
    float speck_radius_ = 0;       ///< in cells
    float variety_;
    float streak_;  ///< in ticks
    float shutter_ = 0;
    std::vector<Spray> sprays_;
    std::vector<std::uint32_t> order_;
    BandBins<std::uint32_t> bins_;
};

}  // namespace sandglyph::detail
