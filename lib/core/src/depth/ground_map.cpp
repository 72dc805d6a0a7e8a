#include "depth/ground_map.hpp"

#include "depth/daylight.hpp"
#include "grains/solid.hpp"
#include "ground/dune.hpp"
#include "ground/floor.hpp"

namespace sandglyph::detail {
namespace {

constexpr int map_margin = 24;

}  // namespace

GroundMap::GroundMap(Size grid, const Options& options)
    : is_bed_{options.stage == ShapeStage::bed},
      node_size_{node_size_of(grid)},
      point_{point_size(grid)},
      floor_row_{floor_row(grid, options)} {
    const Vec2 nodes = to_vec2(grid.width, grid.height) / node_size_;
    const Rect bounds = grown(
        is_bed_ ? Rect{0, 0, round_positive(nodes.x), round_positive(nodes.y)} : nodes_of_stage(grid), map_margin);
    heights_.reshape(bounds);
    openness_.reshape(bounds);
    for (Array2D<float>& map : scratch_) map.reshape(bounds);
    texels_.reshape(bounds);
}

void GroundMap::update(const SandView& sand, float depth) {
    const Dune* const dune = sand.pile ? sand.pile->dune : nullptr;
    heights_.fill(heights_.bounds(), 0);
    openness_.fill(openness_.bounds(), 1);
    if (dune != nullptr) heap(*dune);
    is_bed_ ? scour(sand.standing, depth) : shade_foot(sand.standing, depth);
    pack(dune);
}

// A hollow, which is lower than the sand round it, sees less of the sky.
void GroundMap::heap(const Dune& dune) {
    heights_.copy(dune.heights(), dune.used());
    scratch_[0].copy(heights_, heights_.bounds());
    blur(scratch_[0], scratch_[1], 7);
    for_each_value(
        heights_.bounds(), 0,
        [heights = heights_.values().data(), round = scratch_[0].values().data(), out = openness_.values().data(),
         per_depth = 0.09F / point_](int i) { out[i] = 1 - 0.6F * saturate((round[i] - heights[i]) * per_depth); });
}

// The lowest of what stands hides the most sky from the ground.
void GroundMap::shade_foot(const StandingGrains& standing, float depth) {
    Array2D<float>& hidden = scratch_[0];
    hidden.fill(hidden.bounds(), 0);
    const Rect cells = standing.bounds();
    const float reach = 70 * point_;
    for (int x = floor_to_int(static_cast<float>(cells.left) / node_size_);
         static_cast<float>(x) * node_size_ < static_cast<float>(cells.right); ++x) {
        constexpr int samples = 8;
        float held = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const float above = reach * static_cast<float>(sample * sample + 1) / (samples * samples);
            const Point cell{round_to_int(static_cast<float>(x) * node_size_),
                             floor_row_ - 1 - static_cast<int>(above)};
            held += static_cast<float>(standing.colours().value_or(cell, transparent).a) / (255 * samples);
        }
        hidden.fill(overlap({x, 0, x + 1, round_positive(depth / node_size_) + 1}, grown(hidden.bounds(), -map_margin)),
                    held);
    }
    blur(hidden, scratch_[1], 7);
    for_each_value(hidden.bounds(), 0, [in = hidden.values().data(), out = openness_.values().data()](int i) {
        out[i] *= 1 - 0.9F * saturate(1.5F * in[i]);
    });
}

// The sand lies a little over the shape's face. As the grains of a part arrive, it sinks into a hollow round that part.
void GroundMap::scour(const StandingGrains& standing, float depth) {
    const Rect bounds = heights_.bounds();
    Array2D<float>& present = scratch_[0];
    Array2D<float>& wanted = scratch_[1];
    Array2D<float>& hollow = scratch_[2];
    Array2D<float>& spare = scratch_[3];
    present.fill(bounds, 0);
    wanted.fill(bounds, 0);
    const float per_cell = 1 / node_size_;
    for_each_point(standing.bounds(), [&](Point cell) {
        const Colour colour = standing.colours()[cell];
        if (colour == transparent) return;
        const Point node{round_to_int(static_cast<float>(cell.x) * per_cell),
                         round_to_int(static_cast<float>(cell.y) * per_cell)};
        wanted[node] += per_cell * per_cell;
        present[node] += colour.a != 0 ? per_cell * per_cell : 0;
    });
    blur(present, spare, 3);
    blur(wanted, spare, 3);
    float* const bare = present.values().data();
    float* const whole = wanted.values().data();
    float* const sunk = hollow.values().data();
    for_each_value(bounds, 0, [=](int i) {
        bare[i] = smoothstep(saturate(bare[i] / (whole[i] + 1e-5F)));
        whole[i] = saturate(14 * whole[i]);
        sunk[i] = bare[i] * whole[i];
    });
    blur(hollow, spare, 15);
    for_each_value(
        bounds, 0,
        [=, heights = heights_.values().data(), lid = 3.5F * point_, fall = 7 * point_ + 0.4F * depth](int i) {
            // Over the shape itself, only its own grains count.
            const float sinking = smoothstep(saturate(1.5F * sunk[i]));
            heights[i] = lid - fall * mix(sinking, mix(0.6F, 1, sinking) * bare[i] * bare[i], whole[i]);
        });
    for_each_value(bounds, 0,
                   [=, heights = heights_.values().data(), lid = 3.5F * point_](int i) { heights[i] -= lid; });
    blur(heights_, spare, 2);
    for_each_value(bounds, 0,
                   [=, heights = heights_.values().data(), lid = 3.5F * point_](int i) { heights[i] += lid; });
}

void GroundMap::pack(const Dune* dune) {
    const Rect bounds = heights_.bounds();
    const Rect used = dune != nullptr ? grown(dune->used(), 1) : Rect{};
    const Colour mean = dune != nullptr ? dune->mean_colour() : Colour{};
    const float per_span = 0.5F / node_size_;
    const float per_fresh = is_bed_ ? -0.06F / point_ : 0.3F / point_;
    for_each_point(bounds, [&](Point node) {
        const auto [left, right, front, back] = sides_of(node);
        const bool is_inner = contains(grown(bounds, -1), node);
        const Colour own = contains(used, node) ? dune->colours()[node] : mean;
        const Vec3 colour = linear_of(own.a == 0 ? mean : own);
        texels_[node] = {is_inner ? (heights_[right] - heights_[left]) * per_span : 0,
                         is_inner ? (heights_[back] - heights_[front]) * per_span : 0,
                         heights_[node],
                         openness_[node],
                         colour.x,
                         colour.y,
                         colour.z,
                         saturate(heights_[node] * per_fresh)};
    });
}

}  // namespace sandglyph::detail
