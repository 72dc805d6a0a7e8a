#include "ground/dune.hpp"

#include "base/blend.hpp"
#include "base/vectorised.hpp"
#include "grains/solid.hpp"
#include "ground/floor.hpp"
#include "ground/roll.hpp"

#include <numeric>

namespace sandglyph::detail {
namespace {

/// The dune comes to rest this long after its last grain.
constexpr Tick settling_ticks = 28;
constexpr int dune_border = 8;

/// Calls `visit(offset)` for each node of an area, with its offset in any array that has these bounds.
template <typename Visit>
void for_each_offset(Rect area, Rect bounds, const Visit& visit) {
    for (int y = area.top; y < area.bottom; ++y) {
        vectorised([visit, first = static_cast<int>(offset_in(bounds, {area.left, y})), count = area.width()] {
            for (int offset = first; offset < first + count; ++offset) visit(offset);
        });
    }
}

}  // namespace

Dune::Dune(Size grid, const Options& options)
    : node_size_{node_size_of(grid)},
      floor_{static_cast<float>(floor_row(grid, options)) - 0.5F},
      inner_{nodes_of_stage(grid)},
      heights_{grown(inner_, dune_border)},
      arrivals_{heights_},
      sliding_{heights_},
      scratch_{heights_},
      colours_{heights_.bounds(), transparent},
      columns_{{heights_.bounds().left, 0, heights_.bounds().right, 1}},
      ends_{columns_},
      taken_{columns_} {
    set_options(options);
}

void Dune::set_options(const Options& options) {
    slope_ = slope_of(options.pile_angle - 2 * options.avalanches);
    start_slope_ = slope_of(options.pile_angle) * (1 + 0.12F * options.avalanches);
}

void Dune::expect_grains(float depth) {
    // A solid is rounded at its edges, and so holds less than its full depth.
    if (count_ == 0) grain_height_ = 0.85F * depth / (node_size_ * node_size_);
}

Colour Dune::mean_colour() const {
    const auto mean = [&](std::size_t channel) {
        return static_cast<std::uint8_t>(colour_sums_[channel] / std::max<std::uint64_t>(colour_sums_[3], 1));
    };
    return {mean(0), mean(1), mean(2)};
}

Point Dune::nearest_node(Vec2 position) const {
    const auto within = [](float value, int first, int end) {
        return round_to_int(std::clamp(value, static_cast<float>(first), static_cast<float>(end - 1)));
    };
    return {within(position.x, inner_.left, inner_.right), within(position.y, inner_.top, inner_.bottom)};
}

Vec2 Dune::gradient(Point node) const {
    const auto [left, right, front, back] = sides_of(node);
    return Vec2{heights_[right] - heights_[left], heights_[back] - heights_[front]} / (2 * node_size_);
}

Rebound Dune::rebound(const Grain& grain) const {
    const Point node = node_of(grain);
    const Vec2 uphill = gradient(node);
    return {floor_ - heights_[node] - 1.1F, -uphill.x, -uphill.y};
}

void Dune::collide(AirborneGrains& air) const {
    const float front = static_cast<float>(inner_.top) * node_size_;
    const float back = static_cast<float>(inner_.bottom - 1) * node_size_;
    // Grains slow down well before an end, or they would heap up along it.
    for (std::size_t i = 0; i < air.count; ++i) {
        air.z[i] = std::min(std::max(air.z[i], front), back);
        air.dz[i] *= air.z[i] < 0.55F * front || air.z[i] > 0.7F * back ? 0.85F : 1;
    }
}

// A grain rolls downhill while the ground is steeper than sand can lie. Each has a bias of its own, so that it can
// leave a crest.
bool Dune::deposit(const Grain& grain) {
    constexpr float stride = 2;
    const std::uint32_t bits = hash32(grain.tag);
    const Vec2 bias = Vec2{cosine(unit(bits)), sine(unit(bits))} * (0.45F * slope_);
    const float max_drop = start_slope_ * stride * node_size_ * mix(0.92F, 1.1F, unit(bits << 16U));
    // Sand that has just landed counts in part, or a stream would build a spire before any of it rolled.
    const auto level_at = [&](Point node) { return heights_[node] + 0.4F * arrivals_[node]; };
    Vec2 at = to_vec2(node_of(grain));
    for (int step = 0; step < 40; ++step) {
        const Point node = nearest_node(at);
        const Vec2 way = bias - gradient(node);
        const Vec2 next = at + way * (stride / (length_of(way) + 1e-6F));
        tint(node, grain.colour);
        if (level_at(node) - level_at(nearest_node(next)) < max_drop) break;
        at = next;
    }
    const Point rest = nearest_node(at);
    for (const Point side : sides_of(rest)) tint(side, grain.colour);
    arrivals_[rest] += grain_height_;
    used_ = joined(used_, overlap(grown(rect_of(rest), 6), inner_));
    colour_sums_ = {colour_sums_[0] + grain.colour.r, colour_sums_[1] + grain.colour.g,
                    colour_sums_[2] + grain.colour.b, colour_sums_[3] + 1};
    ++count_;
    ticks_awake_ = settling_ticks;
    return true;
}

void Dune::tint(Point node, Colour colour) {
    colours_[node] = blend(colours_[node], colour, colours_[node].a == 0 ? full_weight : full_weight / 4);
}

Grain Dune::peek(float fraction, std::uint32_t random_bits) const {
    assert(!used_.empty());
    const std::span<const float> ends = ends_.row(0, used_.left, used_.right);
    const auto passed = std::ranges::lower_bound(ends.first(ends.size() - 1), fraction * ends.back()) - ends.begin();
    Point node{used_.left + static_cast<int>(passed), used_.top};
    // Where the sand is deeper, more of it leaves.
    for (float left = unit(random_bits) * columns_[{node.x, 0}]; node.y + 1 < used_.bottom; ++node.y) {
        left -= heights_[node];
        if (left <= 0) break;
    }
    const std::uint32_t tag = hash32(random_bits);
    return {.position = {(static_cast<float>(node.x) + signed_unit(tag) / 2) * node_size_, floor_ - heights_[node]},
            .velocity = {},
            .colour = colours_[node].a == 0 ? mean_colour() : colours_[node],
            .tag = tag,
            .depth = (static_cast<float>(node.y) + signed_unit(tag << 16U) / 2) * node_size_};
}

void Dune::take(const Grain& grain) {
    constexpr int reach = 6;
    const int column = node_of(grain).x;
    for (int offset = 1 - reach; offset < reach; ++offset)
        taken_[{column + offset, 0}] += static_cast<float>(reach - std::abs(offset)) / (reach * reach);
    --count_;
    has_lost_ = true;
    ticks_awake_ = settling_ticks;
}

bool Dune::settle() {
    if (ticks_awake_ == 0) return false;
    if (count_ == 0) {
        clear();
        return true;
    }
    --ticks_awake_;
    if (has_lost_) sink();
    spread_arrivals();
    for (int pass = 0; pass < 3; ++pass) slide();

    measure_columns();
    return true;
}

// One grain stands for many, which would not all land on one spot. The edge of `used_` is a wall: beyond it the
// arrivals are taken to be the same, so none are lost.
void Dune::spread_arrivals() {
    constexpr float joining = 0.2F;
    const auto wall_in = [&](Array2D<float>& values) {
        for (int y = used_.top; y < used_.bottom; ++y) {
            values[{used_.left - 1, y}] = values[{used_.left, y}];
            values[{used_.right, y}] = values[{used_.right - 1, y}];
        }
        std::ranges::copy(values.row(used_.top, used_.left, used_.right), &values[{used_.left, used_.top - 1}]);
        std::ranges::copy(values.row(used_.bottom - 1, used_.left, used_.right), &values[{used_.left, used_.bottom}]);
    };
    const Rect bounds = heights_.bounds();
    float* const arrivals = arrivals_.values().data();
    float* const half = scratch_.values().data();
    wall_in(arrivals_);
    for_each_offset(used_, bounds, [=](int i) { half[i] = (arrivals[i - 1] + arrivals[i] + arrivals[i + 1]) / 3; });
    arrivals_.fill(grown(used_, 1), 0);
    wall_in(scratch_);
    for_each_offset(used_, bounds, [=, heights = heights_.values().data(), row = bounds.width()](int i) {
        const float spread = (half[i - row] + half[i] + half[i + row]) / 3;
        // The last trace joins at once, or it would dwindle into denormal numbers, which are slow.
        const float kept = spread < 1e-4F ? 0 : spread * (1 - joining);
        heights[i] += spread - kept;
        arrivals[i] = kept;
    });
}

// Sand that has started to slide goes on to a gentler slope, and sets its neighbours off. That gap between the two
// slopes is what makes an avalanche. Each side of a node passes on as much as its neighbour receives.
void Dune::slide() {
    const Rect bounds = heights_.bounds();
    const int row = bounds.width();
    float* const heights = heights_.values().data();
    float* const sliding = sliding_.values().data();
    float* const next = scratch_.values().data();
    for_each_offset(used_, bounds, [=, stop = slope_, start = start_slope_, per_node = 0.5F / node_size_](int i) {
        // The slope across a peak is level, and that at a foot is halved, so the steeper side counts too.
        const auto steepness = [&](int side) {
            const float drop =
                std::max(std::abs(heights[i] - heights[i - side]), std::abs(heights[i] - heights[i + side]));
            return std::max(std::abs(heights[i + side] - heights[i - side]), 1.7F * drop);
        };
        const float slope = per_node * length_of({steepness(1), steepness(row)});
        const float stirred =
            std::max(std::max(sliding[i - 1], sliding[i + 1]), std::max(sliding[i - row], sliding[i + row]));
        const float freed = saturate(14 * (slope - mix(start, stop, saturate(3 * stirred))));
        next[i] = std::max(freed, 0.9F * sliding[i] - 0.01F);
    });
    sliding_.copy(scratch_, used_);
    const Rect reached = grown(used_, 1);
    for_each_offset(reached, bounds, [=](int i) {
        const auto inflow = [&](int side) {
            return std::min(sliding[i], sliding[side]) * (heights[side] - heights[i]);
        };
        next[i] = heights[i] + 0.22F * (inflow(i - 1) + inflow(i + 1) + inflow(i - row) + inflow(i + row));
    });
    heights_.copy(scratch_, reached);
}

// Each column sinks by what was taken from it, and then all by whatever keeps the volume right.
void Dune::sink() {
    float volume = 0;
    for (int x = used_.left; x < used_.right; ++x) {
        const float kept = saturate(1 - taken_[{x, 0}] * grain_height_ / (columns_[{x, 0}] + 1e-6F));
        taken_[{x, 0}] = std::max(kept, 0.01F);
        volume += taken_[{x, 0}] * columns_[{x, 0}];
    }
    float arriving = 0;
    for_each_point(used_, [&](Point node) { arriving += arrivals_[node]; });
    const float correction = static_cast<float>(count_) * grain_height_ / (volume + arriving + 1e-9F);
    for_each_point(used_, [&](Point node) {
        heights_[node] = heights_[node] < 1e-6F ? 0 : heights_[node] * taken_[{node.x, 0}] * correction;
        arrivals_[node] *= correction;
    });
    std::ranges::fill(taken_.values(), 0.0F);
    has_lost_ = false;
}

void Dune::measure_columns() {
    const std::span<float> columns = columns_.row(0, used_.left, used_.right);
    std::ranges::fill(columns, 0.0F);
    for (int y = used_.top; y < used_.bottom; ++y)
        std::ranges::transform(columns, heights_.row(y, used_.left, used_.right), columns.begin(), std::plus{});
    std::partial_sum(columns.begin(), columns.end(), &ends_[{used_.left, 0}]);
}

void Dune::clear() {
    for (Array2D<float>* values : {&heights_, &arrivals_, &sliding_, &columns_, &ends_, &taken_})
        std::ranges::fill(values->values(), 0.0F);
    std::ranges::fill(colours_.values(), transparent);
    used_ = {};
    colour_sums_ = {};
    count_ = 0;
    has_lost_ = false;
    ticks_awake_ = 0;
}

}  // namespace sandglyph::detail
