#include "paint/grain_painter.hpp"

#include "base/shade.hpp"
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

/// From 1 for a grain of a clump that has just broken off, to 0 once that has lost the look of the shape.
float freshness_of(const Clumps& clumps, std::size_t grain) {
    const Clumps::Body& body = clumps.bodies()[clumps.members()[grain].body];
    return body.is_rubble ? 0 : 1 - static_cast<float>(std::min(body.age, 20)) / 20;
}

/// A clump shows the cracks that it had in the shape, until its own shading has taken over.
void keep_cracks(ExposedGrains& grains, std::size_t first, const SandView& sand) {
    for (std::size_t i = 0; i < grains.count; ++i) {
        const float fresh = freshness_of(sand.bodies, first + i);
        if (fresh == 0) continue;
        const float depth = sand.standing.cracks().value_or(sand.bodies.members()[first + i].cell.unpacked(), 0);
        grains.colour[i] = blend(grains.colour[i], grains.colour[i] & alpha_bits, weight_of(fresh * depth / 340));
    }
}

}  // namespace

GrainPainter::GrainPainter(Grid grid, const Options& options, std::size_t grains, ThreadPool pool)
    : grid_{grid},
      pool_{std::move(pool)},
      exposure_{grid, options},
      squares_{has_square_grains(options)},
      snap_{options.snap},
      companions_{companions_for(grid.grain, options)},
      // Where pixels are large, single ones would flicker as they move.
      largest_dot_{grid.grain == 1 && point_size(grid.canvas) > 0.9F && !squares_ ? 0.67F : 0},
      self_shadow_{options.self_shadow},
      bevel_{grid.grain, options.bevel},
      bands_{divide_up(grid.cells().height, Damage::band_height)},
      tint_{options.shade_colour},
      shares_{pool_.size() > 1 ? 2 * pool_.size() : 1},
      bins_(options.thickness > 0 ? 2 * shares_ : shares_, Bins{static_cast<std::size_t>(bands_)}) {
    reset(grains);
}

// A share has up to three batches more than is even, and a piece of a smear lies in up to two bands.
void GrainPainter::reset(std::size_t grains) {
    const std::size_t share = grains / shares_ + 4 * batch_size;
    const std::size_t pieces = share * static_cast<std::size_t>(exposure_.piece_budget() + 2);
    for (Bins& bins : bins_) {
        const bool holds_sides = &bins < &bins_[bins_.size() - shares_];
        bins.dots.reset(holds_sides ? 0 : share * static_cast<std::size_t>(companions_ + (largest_dot_ > 0 ? 1 : 0)));
        bins.specks.reset(squares_ ? 0 : (holds_sides ? 2 * share : pieces));
        bins.blobs.reset(squares_ ? pieces : 2 * share);
    }
}

auto GrainPainter::band_finder() const {
    const float lift = 0.5F + static_cast<float>(grid_.overhang());
    const float per_pixel = 1 / static_cast<float>(Damage::band_height * grid_.grain);
    return [=](int y) { return floor_to_int((static_cast<float>(y) + lift) * per_pixel); };
}

void GrainPainter::sort(const SandView& sand, const AirLight& light, int side_depth) {
    using enum GrainExposure::GrainKind;
    side_depth_ = squares_ ? 0 : side_depth;
    reset(sand.airborne_count());
    const std::array lists{std::pair{sand.loose[0], falling}, std::pair{sand.loose[1], flying},
                           std::pair{&sand.clumps, clumped}};
    std::size_t batches = 0;
    for (const auto& list : lists) batches += (list.first->count + batch_size - 1) / batch_size;
    if (batches == 0) return;
    pool_.parallel_for(shares_, [&](std::size_t share) {
        std::size_t number = 0;
        for (const auto& [air, kind] : lists) {
            for (std::size_t first = 0; first < air->count; first += batch_size) {
                if (number++ * shares_ / batches != share) continue;
                sort_batch(share, {*air, kind, first, std::min(batch_size, air->count - first)}, sand, light);
            }
        }
    });
}

void GrainPainter::sort_batch(std::size_t share, const GrainExposure::Batch& batch, const SandView& sand,
                              const AirLight& light) {
    Bins& bins = bins_[bins_.size() - shares_ + share];
    ExposedGrains grains;
    squares_ ? exposure_.expose_flat(grains, batch, sand) : exposure_.expose(grains, batch, sand, light);
    if (batch.kind == GrainExposure::GrainKind::clumped) keep_cracks(grains, batch.first, sand);
    if (side_depth_ > 0 && batch.kind != GrainExposure::GrainKind::flying) add_sides(bins_[share], grains, batch, sand);
    for (int number = 0; number < companions_ && batch.kind != GrainExposure::GrainKind::clumped; ++number) {
        ExposedGrains companions;
        exposure_.expose_companions(companions, grains, number);
        add_dots(bins, companions, std::numeric_limits<float>::max());
    }
    exposure_.divide_smears(grains, batch.kind, companions_);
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
                               (static_cast<unsigned>(pixel.y) < static_cast<unsigned>(canvas.bottom) ? 1 : 0) &
                               (grains.pieces[i] > 0 ? 1 : 0);
            const int large = (grains.radius[i] > largest ? 1 : 0) | (grains.pieces[i] > 1 ? 1 : 0);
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

// Grains take their part of the shape's side with them, and it shrinks away as they get going.
void GrainPainter::add_sides(Bins& bins, const ExposedGrains& grains, const GrainExposure::Batch& batch,
                             const SandView& sand) const {
    const bool clumped = batch.kind == GrainExposure::GrainKind::clumped;
    ExposedGrains sides;
    for (std::size_t i = 0, grain = batch.first; i < grains.count; ++i, ++grain) {
        const float left = clumped ? freshness_of(sand.bodies, grain) : 1 - grains.looseness[i];
        if (left <= 0) continue;
        const float depth =
            smoothstep(left) * static_cast<float>(side_depth_) * mix(0.6F, 1.1F, unit(grains.random_bits[i]));
        const Point cell{round_to_int(batch.air.x[grain] + depth), round_to_int(batch.air.y[grain] - depth)};
        if (sand.standing.holds(cell)) continue;  // What still stands hides the sides behind it.
        const std::size_t side = sides.count++;
        sides.x[side] = grains.x[i] + depth * static_cast<float>(grid_.grain);
        sides.y[side] = grains.y[i] - depth * static_cast<float>(grid_.grain);
        sides.smear_x[side] = sides.smear_y[side] = sides.looseness[side] = 0;
        sides.pieces[side] = 1;
        sides.radius[side] = grains.radius[i];
        sides.colour[side] = shaded(grains.colour[i], 0.58F, tint_);
    }
    add_discs(bins, sides);
}

void GrainPainter::add_discs(Bins& bins, const ExposedGrains& grains) const {
    // This divides as `band_finder` does, in whole numbers, which is quicker for one row at a time.
    const std::int64_t per_row = (std::int64_t{1} << 32) / Damage::band_height / grid_.grain + 1;
    const auto add_to = [per_row, overhang = grid_.overhang(), bands = static_cast<unsigned>(bands_)](
                            auto& sprites, const auto& sprite, int top_row, int bottom_row) {
        const auto top = static_cast<unsigned>((top_row + overhang) * per_row >> 32);
        const auto bottom = static_cast<unsigned>((bottom_row + overhang) * per_row >> 32);
        if (top < bands) sprites.add(top, sprite);
        if (bottom != top && bottom < bands) sprites.add(bottom, sprite);
    };
    vectorised([&, add_to] {
        ExposedGrains::Each<std::uint32_t> shapes;
        ExposedGrains::Each<std::uint32_t> colours;
        for (std::size_t i = 0; i < grains.count; ++i) {
            shapes[i] = Speck::shape_for(grains.radius[i], {grains.smear_x[i], grains.smear_y[i]});
            colours[i] = fainter_if_tiny(grains.colour[i], grains.radius[i]);
        }

        const float middle = static_cast<float>(grid_.canvas.width) / 2;
        const int last_left = grid_.canvas.width - Speck::side;
        for (std::size_t i = 0; i < grains.count; ++i) {
            const Vec2 smear{grains.smear_x[i], grains.smear_y[i]};
            const float radius = grains.radius[i];
            for (int piece = 1 - grains.pieces[i]; piece < grains.pieces[i]; piece += 2) {
                Vec2 offset = smear * static_cast<float>(piece);
                if (snap_)
                    offset = to_vec2(round_to_int(offset.x / (2 * radius)), round_to_int(offset.y / (2 * radius))) *
                             (2 * radius);
                const Vec2 centre = Vec2{grains.x[i], grains.y[i]} + offset;
                const Speck speck = Speck::at(centre, shapes[i], colours[i]);
                if (!squares_ && radius <= Speck::max_radius && speck.left >= 0 && speck.left <= last_left) [[likely]] {
                    add_to(bins.specks, speck, speck.top, speck.top + Speck::side - 1);
                    continue;
                }
                if (std::abs(centre.x - middle) > middle + radius + std::abs(smear.x)) continue;
                const Blob blob{centre.x,  centre.y, smear.x, smear.y, radius, self_shadow_ * grains.looseness[i],
                                colours[i]};
                const float reach = radius + std::abs(smear.y);
                add_to(bins.blobs, blob, floor_to_int(centre.y - reach), floor_to_int(centre.y + reach));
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
        for (const Bins& bins : bins_)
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
