#include "paint/grain_painter.hpp"

#include "paint/damage.hpp"

#include <limits>

namespace sandglyph::detail {
namespace {

int companions_for(int grain, const Options& options) {
    if (grain == 1 || grain > 4 || options.grain_variety == 0 || has_square_grains(options)) return 0;
    return options.thickness > 0 ? 3 : 2;
}

/// Nothing is drawn smaller than a pixel, so a grain that is smaller is made fainter.
std::uint32_t fainter_if_tiny(std::uint32_t colour, float radius) {
    const float faintness = std::min(1.0F, radius * (1 / Speck::min_radius));
    return with_alpha(colour, static_cast<int>(static_cast<float>(alpha_of(colour)) * faintness));
}

}  // namespace

GrainPainter::GrainPainter(Grid grid, const Options& options, std::size_t grains, ThreadPool pool)
    : grid_{grid},
      pool_{std::move(pool)},
      exposure_{grid, options},
      squares_{has_square_grains(options)},
      companions_{companions_for(grid.grain, options)},
      // Where pixels are large, single ones would flicker as they move.
      largest_dot_{grid.grain == 1 && point_size(grid.canvas) > 0.9F && !squares_ ? 0.67F : 0},
      self_shadow_{options.self_shadow},
      bevel_{grid.grain, options.bevel},
      bands_{divide_up(grid.cells().height, Damage::band_height)},
      bins_by_share_(pool_.size() > 1 ? 2 * pool_.size() : 1, Bins{static_cast<std::size_t>(bands_)}) {
    reset(grains);
}

// A share has up to three batches more than is even, and a disc lies in up to two bands.
void GrainPainter::reset(std::size_t grains) {
    const std::size_t share = grains / bins_by_share_.size() + 4 * batch_size;
    for (Bins& bins : bins_by_share_) {
        bins.dots.reset(share * static_cast<std::size_t>(companions_ + (largest_dot_ > 0 ? 1 : 0)));
        bins.specks.reset(squares_ ? 0 : 2 * share);
        bins.blobs.reset(2 * share);
    }
}

auto GrainPainter::band_finder() const {
    const float lift = 0.5F + static_cast<float>(grid_.overhang());
    const float per_pixel = 1 / static_cast<float>(Damage::band_height * grid_.grain);
    return [=](int y) { return floor_to_int((static_cast<float>(y) + lift) * per_pixel); };
}

void GrainPainter::sort(const SandView& sand, const AirLight& light) {
    using enum GrainExposure::GrainKind;
    reset(sand.airborne_count());
    const std::array lists{std::pair{sand.loose[0], falling}, std::pair{sand.loose[1], flying},
                           std::pair{&sand.clumps, clumped}};
    std::size_t batches = 0;
    for (const auto& list : lists) batches += (list.first->count + batch_size - 1) / batch_size;
    if (batches == 0) return;
    pool_.parallel_for(bins_by_share_.size(), [&](std::size_t share) {
        std::size_t number = 0;
        for (const auto& [air, kind] : lists) {
            for (std::size_t first = 0; first < air->count; first += batch_size) {
                if (number++ * bins_by_share_.size() / batches != share) continue;
                sort_batch(bins_by_share_[share], {*air, kind, first, std::min(batch_size, air->count - first)}, sand,
                           light);
            }
        }
    });
}

void GrainPainter::sort_batch(Bins& bins, const GrainExposure::Batch& batch, const SandView& sand,
                              const AirLight& light) const {
    ExposedGrains grains;
    squares_ ? exposure_.expose_flat(grains, batch, sand) : exposure_.expose(grains, batch, sand, light);
    for (int number = 0; number < companions_ && batch.kind != GrainExposure::GrainKind::clumped; ++number) {
        ExposedGrains companions;
        exposure_.expose_companions(companions, grains, number);
        add_dots(bins, companions, std::numeric_limits<float>::max());
    }
    if (largest_dot_ > 0) add_dots(bins, grains, largest_dot_);
    add_discs(bins, grains);
}

void GrainPainter::add_dots(Bins& bins, ExposedGrains& grains, float largest) const {
    vectorised([&, largest] {
        const std::size_t count = grains.count;
        const auto band_of = band_finder();
        const Rect canvas = rect_of(grid_.canvas);
        constexpr int too_large = -2;  // in place of a band; one that is outside the picture has -1
        ExposedGrains::Each<std::uint32_t> positions;
        ExposedGrains::Each<std::uint32_t> colours;
        ExposedGrains::Each<int> bands;
        for (std::size_t i = 0; i < count; ++i) {
            const Point pixel{floor_to_int(grains.x[i]), floor_to_int(grains.y[i])};
            positions[i] = static_cast<std::uint32_t>(pixel.y) << 16U | static_cast<std::uint32_t>(pixel.x);
            colours[i] = fainter_if_tiny(grains.colour[i], grains.radius[i]);
            const int inside = (static_cast<unsigned>(pixel.x) < static_cast<unsigned>(canvas.right) ? 1 : 0) &
                               (static_cast<unsigned>(pixel.y) < static_cast<unsigned>(canvas.bottom) ? 1 : 0);
            const int large = grains.radius[i] > largest ? 1 : 0;
            // This picks the band, -1 or `too_large` without a branch, so that the loop is vectorised.
            bands[i] = ((band_of(pixel.y) | (inside - 1)) | -large) - large;
        }
        std::size_t left = 0;
        for (std::size_t i = 0; i < count; ++i) {
            if (bands[i] >= 0) [[likely]] {
                bins.dots.add(static_cast<std::size_t>(bands[i]), {positions[i], colours[i]});
            } else if (bands[i] == too_large) {
                grains.copy_disc(i, left++);
            }
        }
        grains.count = left;
    });
}

void GrainPainter::add_discs(Bins& bins, const ExposedGrains& grains) const {
    vectorised([&] {
        const std::size_t count = grains.count;
        const int last_left = squares_ ? -1 : grid_.canvas.width - Speck::side;
        const auto band_of = band_finder();
        ExposedGrains::Each<int> lefts;
        ExposedGrains::Each<int> tops;
        ExposedGrains::Each<std::uint32_t> stamps;
        ExposedGrains::Each<std::uint32_t> colours;
        ExposedGrains::Each<int> top_bands;
        ExposedGrains::Each<int> bottom_bands;  // the top band, or the one below it
        ExposedGrains::Each<int> fits;
        for (std::size_t i = 0; i < count; ++i) {
            const int left = lefts[i] = Speck::corner_for(grains.x[i]);
            const int top = tops[i] = Speck::corner_for(grains.y[i]);
            // A smear that is a little too long for a speck is cut short.
            const float radius = std::min(std::max(grains.radius[i], Speck::min_radius), Speck::max_radius);
            const float smear = std::max(std::abs(grains.smear_x[i]), std::abs(grains.smear_y[i]));
            const float kept = std::min(1.0F, std::min(1.7F - radius, 1.0F) / (smear + 1e-6F));
            stamps[i] =
                Speck::stamp_for({grains.x[i] - static_cast<float>(left), grains.y[i] - static_cast<float>(top)},
                                 radius, {grains.smear_x[i] * kept, grains.smear_y[i] * kept});
            colours[i] = fainter_if_tiny(grains.colour[i], grains.radius[i]);
            fits[i] = static_cast<int>(grains.radius[i] <= Speck::max_radius) & static_cast<int>(smear <= 2) &
                      static_cast<int>(left >= 0) & static_cast<int>(left <= last_left);
            top_bands[i] = band_of(top);
            bottom_bands[i] = band_of(top + Speck::side - 1);
        }

        const auto bands = static_cast<unsigned>(bands_);
        const auto add_to = [&](auto& sprites, const auto& sprite, int top, int bottom) {
            if (static_cast<unsigned>(top) < bands) sprites.add(static_cast<unsigned>(top), sprite);
            if (bottom != top && static_cast<unsigned>(bottom) < bands)
                sprites.add(static_cast<unsigned>(bottom), sprite);
        };
        for (std::size_t i = 0; i < count; ++i) {
            if (fits[i] != 0) [[likely]] {
                const Speck speck{static_cast<std::int16_t>(lefts[i]), static_cast<std::int16_t>(tops[i]), stamps[i],
                                  colours[i]};
                add_to(bins.specks, speck, top_bands[i], bottom_bands[i]);
            } else {
                const Blob blob{grains.x[i],       grains.y[i],      grains.smear_x[i],
                                grains.smear_y[i], grains.radius[i], self_shadow_ * grains.looseness[i],
                                grains.colour[i]};
                const float reach = blob.radius + std::abs(blob.smear_y);
                add_to(bins.blobs, blob, band_of(floor_to_int(blob.y - reach)), band_of(floor_to_int(blob.y + reach)));
            }
        }
    });
}

// Coarse grains lie before fine ones.
Rect GrainPainter::paint_band(Array2D<Colour>& pixels, std::size_t band) const {
    const int top = static_cast<int>(band) * Damage::band_height;
    const Rect clip =
        overlap(grid_.pixels_of({0, top, grid_.cells().width, top + Damage::band_height}), pixels.bounds());
    Rect painted;
    const auto paint_all = [&](auto sprites, const auto& paint) {
        for (const Bins& bins : bins_by_share_)
            (bins.*sprites).for_each_batch(band, [&](auto batch) { painted = joined(painted, paint(batch)); });
    };
    paint_all(&Bins::dots, [&](std::span<const Dot> dots) { return paint_dots(pixels, dots); });
    paint_all(&Bins::specks, [&](std::span<const Speck> specks) { return paint_specks(pixels, clip, specks); });
    paint_all(&Bins::blobs, [&](std::span<const Blob> blobs) {
        return squares_ ? paint_squares(pixels, clip, blobs, bevel_) : paint_blobs(pixels, clip, blobs);
    });
    return painted.empty() ? Rect{} : grid_.cells_of(painted);
}

}  // namespace sandglyph::detail
