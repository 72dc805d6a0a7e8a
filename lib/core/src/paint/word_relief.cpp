#include "paint/word_relief.hpp"

#include "base/grid.hpp"
#include "base/noise.hpp"
#include "base/shade.hpp"
#include "base/vectorised.hpp"

#include <cstring>

namespace sandglyph::detail {
namespace {

constexpr int max_blur_radius = 7;  // A sum of this radius still fits in 16 bits.
constexpr int max_side_depth = 64;
// Each point of `thickness` makes a side this deep, unless that is more than this fraction of its stroke's width.
constexpr float depth_in_points = 0.7F;
constexpr float depth_in_strokes = 0.009F;
/// The light on a side that faces neither up nor right.
constexpr float plain_side_level = 0.68F;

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
      carves_text_{options.finish == ShapeFinish::clean},
      fills_gaps_{!has_square_grains(options)},
      gap_shade_{std::min(0.36F, 0.6F * options.self_shadow)},
      tint_{options.shade_colour},
      random_{options.seed, Stream::fracture},
      pool_{std::move(pool)} {
    fit(bounds, static_cast<float>(grid.height), Sides::receding);
    if (thickness_ == 0) return;
    // Text never touches this memory, but a drawing may follow it.
    for (Array2D<std::uint8_t>* bytes : {&widths_, &carved_, &uncarved_}) bytes->reserve(cover_.values().size());
    side_levels_.reserve(cover_.values().size());
}

WordRelief::Sides WordRelief::sides_for(const StandingGrains& word) const {
    if (carves_text_) return Sides::carved;
    const auto widths = word.widths().values();
    if (word.widths().bounds().empty()) return Sides::receding;
    return std::memchr(widths.data(), 0, widths.size()) != nullptr ? Sides::both : Sides::carved;
}

void WordRelief::fit(Rect bounds, float stroke, Sides sides) {
    bounds_ = bounds;
    stroke_ = stroke;
    sides_ = sides;
    const auto cells_for = [&](float points, float of_stroke, int min, int max) {
        return std::clamp(round_to_int(std::min(points * point_, of_stroke * stroke)), min, max);
    };
    fill_radius_ = cells_for(4, 0.2F, 1, 3);
    bevel_radius_ = cells_for(2.6F, 0.06F, 1, max_blur_radius);
    wear_radius_ = cells_for(10, 0.2F, 1, max_blur_radius);
    const int deepest = std::min(round_to_int(depth_in_points * thickness_ * point_), max_side_depth);
    const int receding = cells_for(depth_in_points * thickness_, depth_in_strokes * thickness_, 0, max_side_depth);
    side_depth_ = sides == Sides::carved ? 0 : receding;
    carved_depth_ = carves() ? deepest : 0;

    area_ = {bounds.left, bounds.top - side_depth_, bounds.right + side_depth_, bounds.bottom};
    const Rect padded = grown(area_, max_blur_radius + deepest + 1);
    cover_.reset(padded, 0);
    cells_.reset(padded, transparent);
    if (thickness_ == 0) return;
    for (Array2D<std::uint8_t>* bytes : {&gaps_, &cracks_, &body_}) bytes->reset(padded, 0);
    for (Array2D<Colour>* colours : {&unlit_, &face_, &side_}) colours->reset(padded, transparent);
    heights_.reset(padded, 0);
    if (!carves()) return;
    for (Array2D<std::uint8_t>* bytes : {&widths_, &carved_, &uncarved_}) bytes->reset(padded, 0);
    side_levels_.reset(padded, 0);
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
    const Sides sides = sides_for(word);
    if (word.bounds() != bounds_ || word.stroke() != stroke_ || sides != sides_) {
        vacated = area_;
        fit(word.bounds(), word.stroke(), sides);
        changed = bounds_;
    }
    if (changed.empty()) return vacated;

    for_each_batch(changed, [&](Point first, int count) { read_grains(word, first, count); });
    changed = overlap(grown(changed, fill_radius_), bounds_);
    for_each_batch(changed, [&](Point first, int count) { fill_gaps(word, first, count); });
    if (thickness_ == 0) return joined(vacated, changed);

    if (carves()) {
        changed = overlap(grown(changed, carved_depth_), bounds_);
        for_each_batch(changed, [&](Point first, int count) { carve(word, first, count); });
    }
    changed = overlap(grown(changed, std::max(bevel_radius_, wear_radius_) + 1), grown(bounds_, 1));
    for_each_batch(changed, [&](Point first, int count) { mould(first, count); });
    changed = overlap(grown(changed, carved_depth_), bounds_);
    for_each_batch(changed, [&](Point first, int count) { light(first, count); });
    if (carves()) for_each_batch(changed, [&](Point first, int count) { shade_carved_sides(first, count); });
    if (sides_ == Sides::carved) {
        cells_.copy(face_, changed);
        return joined(vacated, changed);
    }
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

// A cell is on a side if the shape ends within its stroke's depth, toward the upper right.
inline void WordRelief::carve(const StandingGrains& word, Point first, int count) {
    std::uint8_t* const widths = &widths_[first];
    if (word.widths().bounds().empty()) {
        std::fill_n(widths, count, 0);
    } else {
        std::copy_n(&word.widths()[first], count, widths);
    }
    if (carves_text_) std::replace(widths, widths + count, std::uint8_t{0}, to_channel(stroke_));

    const std::uint8_t* const body = &body_[first];
    const float per_width = depth_in_strokes * thickness_;
    BatchOfMeans buffer{};
    float* const lost = buffer.data();
    for (int step = 1; step <= carved_depth_; ++step) {
        const std::uint8_t* const beyond = &body_[{first.x + step, first.y - step}];
        for (int i = 0; i < count; ++i) {
            // The thinnest strokes need all their cells to be seen.
            const float depth = per_width * static_cast<float>(widths[i] - 2);
            // GCC does not vectorise this loop with `saturate`. A product below 0 never becomes the maximum.
            const float reached = std::min(depth - static_cast<float>(step - 1), 1.0F);
            const int drop = std::max(body[i] - beyond[i], 0);
            lost[i] = std::max(float{lost[i]}, reached * static_cast<float>(drop));
        }
    }
    std::uint8_t* const carved = &carved_[first];
    std::uint8_t* const uncarved = &uncarved_[first];
    for (int i = 0; i < count; ++i) {
        const auto whole = static_cast<float>(body[i]);
        carved[i] = to_channel(255 * lost[i] / std::max(whole, 1.0F));
        uncarved[i] = to_channel(whole - lost[i]);
    }
}

// The outline has a narrow bevel. Toward a gap the face falls away further, and unevenly, as broken stone does.
inline void WordRelief::mould(Point first, int count) {
    BatchOfMeans bodies;
    BatchOfMeans gaps;
    box_mean(bodies, carves() ? uncarved_ : body_, first, count, bevel_radius_);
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
    BatchOfMeans side_levels;
    for (int i = 0; i < count; ++i) {
        const Vec2 rise{(heights[i + 1] - heights[i - 1]) * steepness, (below[i] - above[i]) * steepness};
        const float slope = length_of(rise);
        const float facing = (0.62F * rise.x + 0.78F * rise.y) / (0.75F + slope);
        const float sunk = saturate(0.45F - 0.55F * heights[i]);
        const std::uint32_t colour = bits_at(unlit + i);
        const float level = (1 + (facing > 0 ? 0.3F : 0.62F) * facing) * (1 - 0.42F * sunk);
        lit_faces[static_cast<std::size_t>(i)] = shaded(colour, level, tint, alpha_of(colour));
        // A side that faces up catches some light, and one that faces right has none.
        const float side_level =
            (plain_side_level + 0.24F * (rise.y + 0.45F * rise.x) / (0.15F + slope)) * (1 - 0.25F * sunk);
        side_levels[static_cast<std::size_t>(i)] = side_level;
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
    if (carves()) std::copy_n(side_levels.begin(), count, &side_levels_[first]);
}

// A carved side keeps the drawing's own colours, and takes its light from the nearest cell of the face.
inline void WordRelief::shade_carved_sides(Point first, int count) {
    BatchOfMeans buffer;
    float* const levels = buffer.data();
    std::fill_n(levels, count, plain_side_level);
    for (int step = carved_depth_; step > 0; --step) {
        const Point source{first.x - step, first.y + step};
        const float* const level = &side_levels_[source];
        const std::uint8_t* const cover = &uncarved_[source];
        for (int i = 0; i < count; ++i) levels[i] = mix(levels[i], level[i], static_cast<float>(cover[i]) / 255);
    }
    const std::uint8_t* const widths = &widths_[first];
    const std::uint8_t* const carved = &carved_[first];
    const Colour* const unlit = &unlit_[first];
    Colour* const face = &face_[first];
    Colour* const side = &side_[first];
    const Colour tint = tint_;
    for (int i = 0; i < count; ++i) {
        const std::uint32_t colour = bits_at(unlit + i);
        const bool is_text = widths[i] == 0;
        // A thin stroke would be all bevel, and so darker than it is drawn.
        const float bevelled = is_text ? 1 : saturate(static_cast<float>(widths[i] - 2) / 8);
        const std::uint32_t lit_face = blend(colour, bits_at(face + i), weight_of(bevelled));
        const std::uint32_t lit_side =
            shaded(lifted(colour, alpha_of(colour) * 3 / 8), 0.86F * levels[i], tint, alpha_of(colour));
        store_bits(face + i, blend(lit_face, lit_side, weight_of(static_cast<float>(carved[i]) / 255)));
        store_bits(side + i, is_text ? bits_at(side + i) : 0);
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
