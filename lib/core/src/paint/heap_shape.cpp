#include "paint/heap_shape.hpp"

#include "base/noise.hpp"
#include "base/vectorised.hpp"
#include "ground/floor.hpp"
#include "ground/roll.hpp"

namespace sandglyph::detail {
namespace {

constexpr int max_spread = 16;  // in nodes

/// The mean of the values round one, weighted by a tent that is `reach` wide on each side.
template <typename Value>
float tent_mean(std::span<const Value> values, int centre, int reach) {
    float sum = 0;
    for (int offset = 1 - reach; offset < reach; ++offset) {
        const auto index =
            static_cast<std::size_t>(std::clamp(centre + offset, 0, static_cast<int>(values.size()) - 1));
        sum += static_cast<float>(reach - std::abs(offset)) * static_cast<float>(values[index]);
    }
    return sum / static_cast<float>(reach * reach);
}

/// A smooth staircase that meets `value` at each whole number, as sand on a slope sticks and then slips.
float stick_and_slip(float value) {
    const auto whole = static_cast<float>(floor_to_int(value));
    return whole + smoothstep(0.45F, 1, value - whole);
}

}  // namespace

HeapShape::HeapShape(Size grid, const Options& options)
    : point_{point_size(grid)},
      floor_{static_cast<float>(floor_row(grid, options))},
      floor_is_seen_{options.floor_height > 0},
      // Cones that are a little steeper than the pile leave its outline as it is.
      slope_{1.06F * std::max(0.5F, slope_of(options.pile_angle))},
      strength_{options.pile_light},
      avalanches_{options.avalanches},
      shadows_{options.shadows},
      strays_{floor_is_seen_ ? options.strays : 0},
      random_{options.seed, Stream::dune},
      light_{grid, lattice_spacing(grid, 1)},
      footprint_{floor_is_seen_ ? light_ : Lattice{}},
      shadow_{footprint_},
      spacing_{static_cast<float>(light_.spacing())},
      row_spacing_{2 * spacing_},
      outline_(static_cast<std::size_t>(light_.nodes.bounds().width())),
      broad_outline_(outline_.size()),
      tops_(outline_.size(), floor_),
      feet_(outline_.size()),
      bulks_(outline_.size()),
      slides_(outline_.size()) {
    const int columns = light_.nodes.bounds().width();
    heights_.reset({-1, 0, columns + 1, static_cast<int>((floor_ + skirt * point_) / slope_ / row_spacing_) + 4}, 0);
    levels_ = heights_;
    scratch_.reset({-max_spread, 0, columns + max_spread, 3}, 0);
}

void HeapShape::update(std::span<const int> depths, bool walled) {
    measure_columns(depths);
    std::ranges::fill(tops_, floor_ + 2 * spacing_);
    nodes_ = {};
    if (highest_ == 0) return;

    const float lowest = floor_is_seen_ ? -skirt * point_ : -8 * point_;
    const auto reach_of = [&](float height) { return (height - lowest) / slope_; };
    for (int x = 0; const float height : outline_) {
        const int reach = static_cast<int>(reach_of(height) / spacing_) + 4;
        if (height > 0) nodes_ = joined(nodes_, {x - reach, 0, x + reach + 1 + round_to_int(shadow_reach()), 1});
        ++x;
    }
    const float bottom = tilt * (reach_of(highest_) + 3 * row_spacing_);
    nodes_.top = floor_to_int((floor_ - std::max(bottom, highest_ + 8 * point_)) / spacing_) - 1;
    nodes_.bottom = floor_to_int((floor_ + bottom) / spacing_) + 3;
    nodes_ = overlap(nodes_, light_.nodes.bounds());
    rows_ = static_cast<int>(reach_of(highest_) / row_spacing_) + 3;

    // A layer of a grain or two sinks below the floor, so that it shows as stray grains and not as a line.
    for (float& height : outline_) height -= strays_ * 18 * point_ / (1 + height * height * 1.5F / (point_ * point_));
    for (int row = 0; row < rows_; ++row) {
        raise_cones(row);
        soften_creases(row);
        for (int x = nodes_.left; walled && x < nodes_.right; ++x)
            scratch_[{x, 0}] = std::min(scratch_[{x, 0}], outline_[static_cast<std::size_t>(x)] - drop_at(row, 0));
        roughen(row);
    }
    for (int row = 0; row < rows_; ++row) light_row(row);
    for (int column = nodes_.left; column < nodes_.right; ++column) project(column);
    find_outline();
    if (!floor_is_seen_) return;
    find_footprint();
    cast_shadow();
}

void HeapShape::measure_columns(std::span<const int> depths) {
    const int reach = std::max(2, round_to_int(9 * point_));
    for (int x = 0; float& height : outline_) height = tent_mean(depths, x++ * light_.spacing(), reach);
    highest_ = std::ranges::max(outline_);
    const int broad_reach = std::max(2, round_to_int(75 * point_ / spacing_));
    for (std::size_t x = 0; x < outline_.size() && highest_ > 0; ++x) {
        broad_outline_[x] = tent_mean<float>(outline_, static_cast<int>(x), broad_reach);
        const float broad = broad_outline_[x] / point_;
        bulks_[x] = broad / (broad + 4);
        // Each tongue of the slope slips once for every so much that the heap grows, and at its own moment.
        constexpr float growth_between_slips = 24;
        const float phase = 1.1F * noise(random_, static_cast<float>(x) * spacing_ / (64 * point_), 0);
        slides_[x] = avalanches_ * 30 * point_ * (stick_and_slip(broad / growth_between_slips + phase) - phase);
    }
}

// Rounding the cones' tips keeps the ridge from being a knife's edge.
float HeapShape::drop_at(int row, int columns) const {
    const float tip = 3 * point_;
    const float aside = static_cast<float>(columns) * spacing_;
    return slope_ * (std::sqrt(aside * aside + depth_of(row) * depth_of(row) + tip * tip) - tip);
}

// Rows further forward see a broader outline, or each bump that comes and goes on it would change the whole face. Far
// from a cone's tip, the outline is tried only in every second column, where that is hardly lower.
void HeapShape::raise_cones(int row) {
    const float lowest = -skirt * point_;
    const float broadening = 0.6F * smoothstep(20 * point_, 170 * point_, depth_of(row));
    vectorised([this, row, lowest, broadening, nodes = nodes_, sharp = outline_.data(), broad = broad_outline_.data(),
                outline = &scratch_[{0, 2}], cones = &scratch_[{0, 0}]] {
        for (int x = nodes.left; x < nodes.right; ++x)
            outline[x] = mix(sharp[x], broad[x], broadening * saturate(sharp[x]));
        std::fill(cones + nodes.left, cones + nodes.right, lowest);
        for (int offset = 0; offset < nodes.width(); offset += offset < 8 ? 1 : 2) {
            const float drop = drop_at(row, offset);
            if (drop > highest_ - lowest) break;
            for (int x = nodes.left; x < nodes.right - offset; ++x)
                cones[x] = std::max(cones[x], outline[x + offset] - drop);
            for (int x = nodes.left + offset; x < nodes.right; ++x)
                cones[x] = std::max(cones[x], outline[x - offset] - drop);
        }
    });
}

// Sand that has rolled further has spread further, which fills the creases between the cones. Each pass blurs twice as
// far as the last, and the furthest only in part.
void HeapShape::soften_creases(int row) {
    const float spread = 0.8F + 0.24F * depth_of(row) / spacing_;
    vectorised([spread, nodes = nodes_, cones = &scratch_[{0, 0}], copy = &scratch_[{0, 1}]] {
        for (int reach = 1; reach <= max_spread && static_cast<float>(reach) < 2 * spread; reach *= 2) {
            std::copy(cones + nodes.left, cones + nodes.right, copy + nodes.left);
            std::fill_n(copy + nodes.left - reach, reach, cones[nodes.left]);
            std::fill_n(copy + nodes.right, reach, cones[nodes.right - 1]);
            const float weight = 0.25F * saturate(2 * spread / static_cast<float>(reach) - 1);
            for (int x = nodes.left; x < nodes.right; ++x)
                cones[x] += weight * (copy[x - reach] + copy[x + reach] - 2 * copy[x]);
        }
        cones[nodes.left - 1] = cones[nodes.left];
        cones[nodes.right] = cones[nodes.right - 1];
    });
}

void HeapShape::roughen(int row) {
    const Rect nodes = nodes_;
    const float point = point_;
    const float per_point = 1 / point_;
    const float depth = depth_of(row) / point_;
    const float spacing = spacing_ / point_;
    const float fanning = 0.35F * depth / (2 * spacing_ * slope_);
    const float lobes = (1.2F + 1.5F * avalanches_) * saturate(0.7F + depth / 90);
    const Random random = random_;
    float* const out = &heights_[{0, row}];
    vectorised([=, cones = &scratch_[{0, 0}], bulks = bulks_.data(), slides = slides_.data()] {
        for (int x = nodes.left; x < nodes.right; ++x) {
            // Lobes fan out from the peaks, and move down with the slides. Small bumps stay where they are.
            const float across = static_cast<float>(x) * spacing;
            const float fanned = across + fanning * (cones[x + 1] - cones[x - 1]);
            const float lobe = noise(random, fanned * (1.0F / 30), (depth - slides[x] * per_point) * (1.0F / 40));
            const float bump = signed_unit(random.bits(x, -row));
            const float grown = saturate(cones[x] * per_point * (1.0F / 14) + 0.5F);
            out[x] = cones[x] + point * grown * bulks[x] * (lobes * lobe + 0.45F * bump);
        }
    });
    out[nodes.left - 1] = out[nodes.left];
    out[nodes.right] = out[nodes.right - 1];
}

void HeapShape::light_row(int row) {
    const Rect nodes = nodes_;
    const float per_point = 1 / point_;
    const float strength = strength_;
    const float per_column = 1 / (2 * spacing_);
    const float per_row = 1 / (2 * row_spacing_);
    vectorised([=, out = &levels_[{0, row}], heights = &heights_[{0, row}],
                behind = &heights_[{0, std::max(row - 1, 0)}],
                in_front = &heights_[{0, std::min(row + 1, rows_ - 1)}]] {
        for (int x = nodes.left; x < nodes.right; ++x) {
            const float leftward = (heights[x + 1] - heights[x - 1]) * per_column;
            const float forward = (behind[x] - in_front[x]) * per_row;
            const float facing =
                (0.84F * leftward + 0.52F + 0.14F * forward) / std::sqrt(1 + leftward * leftward + forward * forward);
            // Less of the sky is seen from low down.
            const float height = heights[x] * per_point;
            const float on_heap =
                (0.38F + 0.74F * std::max(facing, 0.0F)) * mix(0.84F, 1, saturate(height * (1.0F / 70)));
            out[x] = mix(1, mix(0.85F * on_heap, on_heap, saturate(0.1F * height + 1)), strength);
        }
    });
}

// The face toward the viewer only ever falls, so each row of nodes on the screen lies between two rows of the heap.
void HeapShape::project(int column) {
    const std::ptrdiff_t stride = heights_.bounds().width();
    const float* const heights = &heights_[{column, 0}];
    const float* const levels = &levels_[{column, 0}];
    const auto on_screen = [&](int row) {
        return floor_ + tilt * depth_of(row) - std::max(heights[row * stride], 0.0F);
    };
    int y = nodes_.top;
    const auto fill_to = [&](float end, float start, float level, float rise) {
        for (; y < nodes_.bottom && static_cast<float>(y) * spacing_ < end; ++y)
            light_.nodes[{column, y}] = level + rise * (static_cast<float>(y) * spacing_ - start);
    };
    float from = on_screen(0);
    fill_to(from, from, levels[0], 0);
    for (int row = 1; row < rows_ && y < nodes_.bottom; ++row) {
        const float to = std::max(on_screen(row), from + 0.01F);
        const float level = levels[(row - 1) * stride];
        fill_to(to, from, level, (levels[row * stride] - level) / (to - from));
        from = to;
    }
    fill_to(2 * floor_ + tilt * depth_of(rows_) + 4 * spacing_, from, levels[(rows_ - 1) * stride], 0);
}

// Seen from above, the half of the heap that faces away shows a little behind its middle.
void HeapShape::find_outline() {
    const float per_point = 1 / point_;
    const float step = floor_is_seen_ ? tilt * row_spacing_ : 0;
    const float per_drop = 1 / (slope_ * row_spacing_);
    std::ranges::fill(feet_, floor_);
    for (int row = 0; row < (floor_is_seen_ ? rows_ : 1); ++row) {
        vectorised([=, nodes = nodes_, floor = floor_, lift = tilt * depth_of(row), heights = &heights_[{0, row}],
                    tops = tops_.data(), feet = feet_.data()] {
            for (int x = nodes.left; x < nodes.right; ++x) {
                tops[x] = std::min(tops[x], floor - heights[x] - lift * saturate(heights[x] * per_point * (1.0F / 12)));
                feet[x] += step * saturate(heights[x] * per_drop);
            }
        });
    }
}

void HeapShape::find_footprint() {
    const float per_point = 1 / point_;
    for (int y = nodes_.top; y < nodes_.bottom; ++y) {
        const float row = std::min(std::abs(static_cast<float>(y) * spacing_ - floor_) / (tilt * row_spacing_),
                                   static_cast<float>(rows_ - 1));
        const int inner_row = std::min(static_cast<int>(row), rows_ - 2);
        vectorised([=, nodes = nodes_, out = &footprint_.nodes[{0, y}], inner = &heights_[{0, inner_row}],
                    outer = &heights_[{0, inner_row + 1}]] {
            for (int x = nodes.left; x < nodes.right; ++x)
                out[x] = mix(inner[x], outer[x], row - static_cast<float>(inner_row)) * per_point;
        });
    }
}

float HeapShape::shadow_reach() const {
    return floor_is_seen_ ? std::min(70 * point_, 0.4F * highest_) / spacing_ : 0;
}

// A faint rim hugs the heap's base, and copies of its footprint lie further and further from the light.
void HeapShape::cast_shadow() {
    const Rect nodes = nodes_;
    const float reach = shadow_reach();
    shadow_.nodes.fill(nodes, 0);
    for (int y = nodes.top; y < nodes.bottom; ++y) {
        vectorised([=, strength = shadows_, out = &shadow_.nodes[{0, y}], heights = &footprint_.nodes[{0, y}],
                    bulks = bulks_.data()] {
            for (const float fraction : {0.0F, 0.5F, 1.0F}) {
                const auto shift = static_cast<int>(fraction * reach);
                const float part = fraction * reach - static_cast<float>(shift);
                for (int x = nodes.left + 1; x < nodes.right - shift; ++x) {
                    const float nearness = saturate(0.85F + mix(heights[x], heights[x - 1], part) * (1.1F / skirt));
                    out[x + shift] =
                        mix(out[x + shift], 1,
                            (0.1F + 0.3F * fraction) * strength * bulks[x] * nearness * nearness * nearness);
                }
            }
        });
    }
}

}  // namespace sandglyph::detail
