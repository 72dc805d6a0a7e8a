#include "ground/pile_light.hpp"

#include "base/noise.hpp"
#include "base/shade.hpp"
#include "base/units.hpp"
#include "base/vectorised.hpp"

#include <bit>
#include <cmath>
#include <limits>

namespace sandglyph::detail {
namespace {

constexpr int plain_level = 160;  // the stored level that leaves a colour as it is
constexpr int run_length = 256;   // nodes that are lit at a time

int lattice_shift(Size grid) {
    const auto spacing = static_cast<unsigned>(std::max(1, round_to_int(5 * point_size(grid))));
    return std::countr_zero(std::bit_floor(spacing));
}

/// `facing` is 1 on a slope that falls to the left, toward the light, and -1 on one that falls away; `depth` is in pt.
float light_level(float facing, float depth) {
    const float lit = 1.35F * facing / std::sqrt(1 + 0.8F * facing * facing);
    return (0.84F + 0.27F * lit) * (1 - 0.5F * depth / (depth + 260));
}

}  // namespace

PileLight::PileLight(Size grid, const Options& options)
    : strength_{options.pile_light},
      shift_{lattice_shift(grid)},
      points_per_node_{static_cast<float>(1 << shift_) / point_size(grid)},
      warp_{{0, 0, (grid.width >> shift_) + 2, (grid.height >> shift_) + 2}},
      levels_{warp_.bounds(), plain_level},
      crest_(static_cast<std::size_t>(warp_.bounds().width())),
      broad_crest_(crest_.size()),
      below_crest_(crest_.size()),
      distances_(crest_.size()),
      nearest_(crest_.size()) {
    for (std::size_t level = 0; level < gains_.size(); ++level) {
        const auto gains = light_gains(static_cast<float>(level) / plain_level, options.shade_colour);
        const auto fixed = [](float gain) { return std::min(weight_of(gain), 0x3ffU); };
        gains_[level] = fixed(gains.r) | fixed(gains.g) << 10U | fixed(gains.b) << 20U;
    }
    const Random random{options.seed, Stream::dune};
    for_each_point(warp_.bounds(), [&](Point node) {
        const float x = static_cast<float>(node.x) * points_per_node_;
        const float y = static_cast<float>(node.y) * points_per_node_;
        warp_[node] = sine(y / 210 + x / 700 + 0.7F * noise(random, x / 260, y / 300));
    });
}

void PileLight::paint(std::span<Colour> out, const Colour* colours, const std::uint8_t* is_sand, Point first) const {
    vectorised([=, this] {
        const int shift = shift_;
        const int spacing = 1 << shift;
        const int down = first.y & (spacing - 1);
        const std::uint8_t* const above = &levels_[{0, first.y >> shift}];
        const std::uint8_t* const below = above + levels_.bounds().width();
        const auto level_at = [&](int node) { return above[node] * (spacing - down) + below[node] * down; };
        std::array<Gains, 64> gains;
        const int end = first.x + static_cast<int>(out.size());
        for (int x = first.x; x < end;) {
            const int node = x >> shift;
            const int rise = level_at(node + 1) - level_at(node);
            int level = level_at(node) * spacing + rise * (x & (spacing - 1));
            for (const int last = std::min(end, (node + 1) << shift); x < last; ++x, level += rise)
                gains[static_cast<std::size_t>(x - first.x)] = gains_[static_cast<std::size_t>(level >> (2 * shift))];
        }
        Colour* const pixels = out.data();
        for (std::size_t i = 0, count = out.size(); i < count; ++i) {
            const std::uint32_t sand = 0U - is_sand[i];
            store_bits(pixels + i, (gained(bits_at(colours + i), gains[i]) & sand) | (bits_at(pixels + i) & ~sand));
        }
    });
}

void PileLight::update(std::span<const int> surface, Rect area, float fraction) {
    if (strength_ == 0) return;
    // The outline is smoothed, or each loose grain on the outline would start a ridge.
    smooth_outline(crest_, surface, 20);
    smooth_outline(broad_crest_, surface, 130);
    const Rect nodes{area.left >> shift_, area.top >> shift_, (area.right >> shift_) + 2, (area.bottom >> shift_) + 2};
    const float most_warp = 36 / points_per_node_;
    const Rect measured = overlap(grown(nodes, static_cast<int>(most_warp) + 3), levels_.bounds());
    for (int y = nodes.top; y < nodes.bottom; ++y) {
        measure_row(y, measured.left, measured.right);
        for (int x = nodes.left; x < nodes.right; x += run_length)
            light_run({x, y}, static_cast<std::size_t>(std::min(run_length, nodes.right - x)), most_warp, fraction);
    }
}

// The slopes are looked up in a loop of their own, so that the rest vectorises.
void PileLight::light_run(Point first, std::size_t count, float most_warp, float fraction) {
    vectorised([=, this] {
        const float* const distances = &distances_[static_cast<std::size_t>(first.x)];
        const float* const warps = &warp_[first];
        std::array<float, run_length> depths;
        std::array<float, run_length> positions;
        for (std::size_t i = 0; i < count; ++i) {
            const float depth = std::max(0.0F, distances[i]);
            const auto x = static_cast<float>(first.x + static_cast<int>(i));
            // There is no warp at the outline, so that a ridge starts at its peak.
            positions[i] = x + warps[i] * most_warp * depth / (depth + most_warp);
            depths[i] = depth * points_per_node_;
        }
        std::array<float, run_length> rises;
        for (std::size_t i = 0; i < count; ++i)
            rises[i] = distance_at(positions[i] + 0.7F) - distance_at(positions[i] - 0.7F);
        std::uint8_t* const levels = &levels_[first];
        const float strength = strength_;
        for (std::size_t i = 0; i < count; ++i) {
            const float level = mix(1, light_level(rises[i] / (1.4F * 0.55F), depths[i]), strength);
            levels[i] = to_channel(mix(level * plain_level, levels[i], 1 - fraction));
        }
    });
}

void PileLight::smooth_outline(std::span<float> crest, std::span<const int> surface, float points) const {
    const int reach = std::max(1, round_to_int(points / points_per_node_));
    const auto last = static_cast<int>(surface.size()) - 1;
    for (std::size_t node = 0; node < crest.size(); ++node) {
        int sum = 0;
        for (int offset = 1 - reach; offset < reach; ++offset) {
            const int column = std::clamp((static_cast<int>(node) + offset) * (1 << shift_), 0, last);
            sum += (reach - std::abs(offset)) * surface[static_cast<std::size_t>(column)];
        }
        crest[node] = static_cast<float>(sum) / static_cast<float>((reach * reach) << shift_);
    }
}

// Along a row, the squared distance to one point of the outline is a parabola. One pass finds their lower envelope.
void PileLight::measure_row(int y, int left, int right) {
    for (auto x = static_cast<std::size_t>(left); x < static_cast<std::size_t>(right); ++x) {
        // Deeper rows see a smoother outline, so that the ridges of small peaks die out.
        const float depth = (static_cast<float>(y) - crest_[x]) * points_per_node_;
        below_crest_[x] =
            static_cast<float>(y) - mix(crest_[x], broad_crest_[x], 0.9F * smoothstep(saturate(depth / 210)));
    }
    const auto below_crest = [&](int column) { return below_crest_[static_cast<std::size_t>(column)]; };
    const auto lift = [&](int column) { return std::max(0.0F, below_crest(column)) * below_crest(column); };
    const auto crossing = [&](int a, int b) {
        return ((lift(b) - lift(a)) / static_cast<float>(b - a) + static_cast<float>(a + b)) / 2;
    };
    std::size_t last = 0;
    nearest_[0] = {left, std::numeric_limits<float>::lowest()};
    for (int column = left + 1; column < right; ++column) {
        while (crossing(nearest_[last].column, column) <= nearest_[last].from) --last;
        nearest_[last + 1] = {column, crossing(nearest_[last].column, column)};
        ++last;
    }
    std::size_t current = 0;
    for (int x = left; x < right; ++x) {
        while (current < last && nearest_[current + 1].from < static_cast<float>(x)) ++current;
        const int column = nearest_[current].column;
        const float inside = std::sqrt(static_cast<float>((x - column) * (x - column)) + lift(column));
        distances_[static_cast<std::size_t>(x)] = below_crest(x) > 0 ? inside : below_crest(x);
    }
}

float PileLight::distance_at(float x) const {
    const float position = std::clamp(x, 0.0F, static_cast<float>(distances_.size() - 1));
    const int node = std::min(static_cast<int>(position), static_cast<int>(distances_.size()) - 2);
    const float* const pair = distances_.data() + node;
    return mix(pair[0], pair[1], position - static_cast<float>(node));
}

}  // namespace sandglyph::detail
