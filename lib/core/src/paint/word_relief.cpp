#include "paint/word_relief.hpp"

#include "base/grid.hpp"
#include "base/noise.hpp"
#include "base/shade.hpp"
#include "base/vectorised.hpp"

namespace sandglyph::detail {
namespace {

constexpr int max_blur_radius = 7;  // A sum of this radius still fits in 16 bits.
constexpr int max_side_depth = 64;

using BatchOfMeans = std::array<float, batch_size>;

/// The mean of the square round each cell of a run, from 0 to 1. Returns whether any is above 0.
bool box_mean(BatchOfMeans& out, const Array2D<std::uint8_t>& cells, Point first, int count, int radius) {
    std::array<std::uint16_t, batch_size + std::size_t{2} * max_blur_radius> column_buffer{};
    std::array<std::uint16_t, batch_size> sum_buffer{};
    std::uint16_t* const columns = column_buffer.data();
    std::uint16_t* const sums = sum_buffer.data();
    for (int y = first.y - radius; y <= first.y + radius; ++y) {
        const std::uint8_t* const row = &cells[{first.x - radius, y}];
        for (int i = 0; i < count + 2 * radius; ++i) columns[i] = static_cast<std::uint16_t>(columns[i] + row[i]);
    }
    float* const means = out.data();
    std::uint16_t any = 0;
    for (int i = 0; i < count + 2 * radius; ++i) any |= columns[i];
    if (any == 0) {
        std::fill_n(means, count, 0);
        return false;
    }
    for (int offset = 0; offset <= 2 * radius; ++offset) {
        for (int i = 0; i < count; ++i) sums[i] = static_cast<std::uint16_t>(sums[i] + columns[i + offset]);
    }
    const float scale = 1 / static_cast<float>(255 * (2 * radius + 1) * (2 * radius + 1));
    for (int i = 0; i < count; ++i) means[i] = static_cast<float>(sums[i]) * scale;
    return true;
}

/// What shows in a gap, by how much stands `around` it. One that awaits its grain fills sooner, and is hardly darker.
std::uint32_t filling_for(std::uint32_t gap, float around, float shade, std::uint32_t deepest) {
    const bool broken = StandingGrains::is_broken(gap);
    const float darkness = (broken ? shade : 0.25F * shade) * (1 - 0.9F * around);
    const float opacity = saturate(broken ? 3.4F * around - 0.5F : 6 * around - 0.1F);
    return with_alpha(blend(gap, deepest, weight_of(darkness)), static_cast<int>(255 * opacity));
}

std::uint32_t premultiplied(std::uint32_t colour) {
    return scaled(colour | alpha_bits, opacity_of(colour));
}

}  // namespace

WordRelief::WordRelief(Size grid, Rect bounds, const Options& options, ThreadPool pool)
    : point_{point_size(grid)},
      thickness_{options.thickness},
      texture_{options.texture},
      fills_gaps_{!has_square_grains(options)},
      gap_shade_{std::min(0.36F, 0.6F * options.self_shadow)},
      tint_{options.shade_colour},
      random_{options.seed, Stream::fracture},
      pool_{std::move(pool)} {
    fit(bounds, static_cast<float>(grid.height));
}

void WordRelief::fit(Rect bounds, float stroke) {
    bounds_ = bounds;
    stroke_ = stroke;
    const auto cells_for = [&](float points, float of_stroke, int min, int max) {
        return std::clamp(round_to_int(std::min(points * point_, of_stroke * stroke)), min, max);
    };
    fill_radius_ = cells_for(4, 0.2F, 1, 3);
    bevel_radius_ = cells_for(2.6F, 0.06F, 1, max_blur_radius);
    wear_radius_ = cells_for(10, 0.2F, 1, max_blur_radius);
    side_depth_ = cells_for(0.7F * thickness_, 0.009F * thickness_, 0, max_side_depth);

    area_ = {bounds.left, bounds.top - side_depth_, bounds.right + side_depth_, bounds.bottom};
    const Rect padded = grown(area_, max_blur_radius + side_depth_ + 1);
    cover_.reset(padded, 0);
    cells_.reset(padded, transparent);
    if (thickness_ == 0) return;
    for (Array2D<std::uint8_t>* bytes : {&gaps_, &cracks_, &body_}) bytes->reset(padded, 0);
    for (Array2D<Colour>* colours : {&unlit_, &face_, &side_}) colours->reset(padded, transparent);
    heights_.reset(padded, 0);
}

template <typename Work>
void WordRelief::for_each_batch(Rect cells, const Work& work) const {
    constexpr int rows_in_a_job = 16;
    if (cells.empty()) return;
    pool_.parallel_for(static_cast<std::size_t>(divide_up(cells.height(), rows_in_a_job)), [&](std::size_t job) {
        const int top = cells.top + static_cast<int>(job) * rows_in_a_job;
        vectorised([&] {
            for_each_batch_of({cells.left, top, cells.right, std::min(top + rows_in_a_job, cells.bottom)}, work);
        });
    });
}

Rect WordRelief::update(const StandingGrains& word, bool all_changed) {
    Rect changed = all_changed ? word.bounds() : overlap(word.changed(), word.bounds());
    Rect vacated;
    if (word.bounds() != bounds_ || word.stroke() != stroke_) {
        vacated = area_;
        fit(word.bounds(), word.stroke());
        changed = bounds_;
    }
    if (changed.empty()) return vacated;

    for_each_batch(changed, [&](Point first, int count) { read_grains(word, first, count); });
    changed = overlap(grown(changed, fill_radius_), bounds_);
    for_each_batch(changed, [&](Point first, int count) { fill_gaps(word, first, count); });
    if (thickness_ == 0) return joined(vacated, changed);

    changed = overlap(grown(changed, std::max(bevel_radius_, wear_radius_) + 1), grown(bounds_, 1));
    for_each_batch(changed, [&](Point first, int count) { mould(first, count); });
    changed = overlap(changed, bounds_);
    for_each_batch(changed, [&](Point first, int count) { light(first, count); });
    changed = {changed.left, changed.top - side_depth_, changed.right + side_depth_, changed.bottom};
    for_each_batch(changed, [&](Point first, int count) { extrude(first, count); });
    return joined(vacated, changed);
}

inline void WordRelief::read_grains(const StandingGrains& word, Point first, int count) {
    const Colour* const grains = &word.colours()[first];
    std::uint8_t* const cover = &cover_[first];
    for (int i = 0; i < count; ++i) cover[i] = static_cast<std::uint8_t>(alpha_of(bits_at(grains + i)));
    if (thickness_ == 0) return;
    std::uint8_t* const gaps = &gaps_[first];
    for (int i = 0; i < count; ++i) gaps[i] = StandingGrains::is_broken(bits_at(grains + i)) ? 255 : 0;
    if (word.cracked()) {
        std::copy_n(&word.cracks()[first], count, &cracks_[first]);
    } else {
        std::fill_n(&cracks_[first], count, 0);
    }
}

inline void WordRelief::fill_gaps(const StandingGrains& word, Point first, int count) {
    const Colour* const grains = &word.colours()[first];
    std::array<std::uint32_t, batch_size> buffer;
    std::uint32_t* const colours = buffer.data();
    int gaps = 0;
    for (int i = 0; i < count; ++i) {
        colours[i] = bits_at(grains + i);
        gaps |= StandingGrains::is_gap(colours[i]) ? 1 : 0;
    }
    if (fills_gaps_ && gaps != 0) {
        BatchOfMeans means;
        // Where no grain stands near, there is nothing to fill.
        const int filled = box_mean(means, cover_, first, count, fill_radius_) ? count : 0;
        const float* const around = means.data();
        const float shade = gap_shade_;
        const std::uint32_t deepest = bits_of(deepest_shade(tint_));
        for (int i = 0; i < filled; ++i) {
            colours[i] =
                StandingGrains::is_gap(colours[i]) ? filling_for(colours[i], around[i], shade, deepest) : colours[i];
        }
    }
    if (word.cracked()) {
        const std::uint8_t* const cracks = &word.cracks()[first];
        for (int i = 0; i < count; ++i) colours[i] = blend(colours[i], colours[i] & alpha_bits, cracks[i] * 3U / 4);
    }
    Colour* const out = thickness_ == 0 ? &cells_[first] : &unlit_[first];
    for (int i = 0; i < count; ++i) store_bits(out + i, premultiplied(colours[i]));
    if (thickness_ == 0) return;
    std::uint8_t* const body = &body_[first];
    // A shape that is being built is lit as it will be once whole.
    for (int i = 0; i < count; ++i) {
        const std::uint32_t grain = bits_at(grains + i);
        const bool awaited = StandingGrains::is_gap(grain) != StandingGrains::is_broken(grain);
        body[i] = static_cast<std::uint8_t>(awaited ? 255 : alpha_of(colours[i]));
    }
}

// The outline has a narrow bevel. Toward a gap the face falls away further, and unevenly, as broken stone does.
inline void WordRelief::mould(Point first, int count) {
    BatchOfMeans bodies;
    BatchOfMeans gaps;
    box_mean(bodies, body_, first, count, bevel_radius_);
    box_mean(gaps, gaps_, first, count, wear_radius_);
    const Random random = random_;
    const float scale = 0.55F / static_cast<float>(wear_radius_);
    const std::uint8_t* const cracks = &cracks_[first];
    float* const heights = &heights_[first];
    for (int i = 0; i < count; ++i) {
        const auto at = static_cast<std::size_t>(i);
        const float rough = noise(random, static_cast<float>(first.x + i) * scale, static_cast<float>(first.y) * scale);
        heights[i] = bodies[at] - std::clamp(gaps[at] - 0.05F, 0.0F, 0.7F) * (2.6F + 1.7F * rough) -
                     static_cast<float>(cracks[i]) * (0.3F / 255);
    }
}

inline void WordRelief::light(Point first, int count) {
    const float* const heights = &heights_[first];
    const float* const above = &heights_[{first.x, first.y - 1}];
    const float* const below = &heights_[{first.x, first.y + 1}];
    const Colour* const unlit = &unlit_[first];
    const auto steepness = static_cast<float>(2 * bevel_radius_ + 1) / 2;
    const Colour tint = tint_;
    std::array<std::uint32_t, batch_size> lit_faces;
    std::array<std::uint32_t, batch_size> lit_sides;
    for (int i = 0; i < count; ++i) {
        const Vec2 rise{(heights[i + 1] - heights[i - 1]) * steepness, (below[i] - above[i]) * steepness};
        const float slope = length_of(rise);
        const float facing = (0.62F * rise.x + 0.78F * rise.y) / (0.75F + slope);
        const float sunk = saturate(0.45F - 0.55F * heights[i]);
        const std::uint32_t colour = bits_at(unlit + i);
        const float level = (1 + (facing > 0 ? 0.3F : 0.62F) * facing) * (1 - 0.42F * sunk);
        lit_faces[static_cast<std::size_t>(i)] = shaded(colour, level, tint, alpha_of(colour));
        // A side that faces up catches some light, and one that faces right has none.
        const float side_level = (0.68F + 0.24F * (rise.y + 0.45F * rise.x) / (0.15F + slope)) * (1 - 0.25F * sunk);
        lit_sides[static_cast<std::size_t>(i)] = shaded(colour, side_level, tint, alpha_of(colour));
    }
    // A grain that stands alone would have a dash for a side.
    BatchOfMeans around;
    box_mean(around, cover_, first, count, fill_radius_);
    Colour* const face = &face_[first];
    Colour* const side = &side_[first];
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        store_bits(face + i, lit_faces[i]);
        store_bits(side + i, scaled(lit_sides[i], weight_of(saturate(5 * around[i] - 0.7F))));
    }
}

// The sides are copies of the face that recede to the upper right, laid one over another from the furthest. Each
// dims those behind it.
inline void WordRelief::extrude(Point first, int count) {
    std::array<std::uint32_t, batch_size> buffer{};
    std::uint32_t* const colours = buffer.data();
    const Weight dimming = 70 / static_cast<Weight>(side_depth_ + 1);
    for (int depth = side_depth_; depth > 0; --depth) {
        const Colour* const layer = &side_[{first.x - depth, first.y + depth}];
        for (int i = 0; i < count; ++i)
            colours[i] = over(blend(colours[i], colours[i] & alpha_bits, dimming), bits_at(layer + i));
    }
    // The sides get a texture of their own, or the face's would be drawn out along them like the grain of wood.
    const Random random = random_;
    const float roughness = std::min(4 * texture_, 1.0F);
    const Colour* const face = &face_[first];
    Colour* const out = &cells_[first];
    for (int i = 0; i < count; ++i) {
        const Weight pitted = weight_of(roughness * unit(random.bits(first.x + i, first.y)));
        store_bits(out + i, over(blend(colours[i], colours[i] & alpha_bits, pitted), bits_at(face + i)));
    }
}

}  // namespace sandglyph::detail
