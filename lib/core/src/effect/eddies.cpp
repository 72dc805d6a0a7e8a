#include "effect/eddies.hpp"

namespace sandglyph::detail {
namespace {

constexpr float most_rows = 120;
constexpr float most_columns = 512;

}  // namespace

Eddies::Eddies(Size grid, std::span<const Wave> waves, Random random, Vector down)
    : waves_{waves},
      random_{random},
      down_{down},
      nodes_per_cell_{
          std::min(most_rows / static_cast<float>(grid.height), most_columns / static_cast<float>(grid.width))},
      points_per_node_{1 / (nodes_per_cell_ * point_size(grid))},
      last_{static_cast<float>(grid.width) * nodes_per_cell_, static_cast<float>(grid.height) * nodes_per_cell_},
      nodes_{{0, 0, static_cast<int>(last_.x) + 2, static_cast<int>(last_.y) + 2}},
      column_phases_(static_cast<std::size_t>(nodes_.bounds().width())) {}

// sin(a + b) = sin a cos b + cos a sin b, so a wave takes one sine and cosine for each row and column, not each node.
void Eddies::set_time(Tick tick) {
    const Rect bounds = nodes_.bounds();
    const float time = static_cast<float>(tick) / ticks_per_second;
    nodes_.fill(bounds, {});
    const auto turned = [&](Vector v) { return Vector{v.x * down_.y + v.y * down_.x, v.y * down_.y - v.x * down_.x}; };
    std::uint32_t number = 0;
    for (const Wave& wave : waves_) {
        const float turns_per_node = points_per_node_ / wave.length;
        const Vector step = turned({cosine(wave.heading) * turns_per_node, sine(wave.heading) * turns_per_node});
        const float start = unit(random_.bits(number++)) - wave.rate * time;
        for (std::size_t x = 0; x < column_phases_.size(); ++x) {
            const float turns = start + step.x * (static_cast<float>(x) - last_.x / 2);
            column_phases_[x] = {cosine(turns), sine(turns)};
        }
        for (int y = 0; y < bounds.bottom; ++y) {
            const Vector row_phase{cosine(step.y * static_cast<float>(y)), sine(step.y * static_cast<float>(y))};
            const Vector push = turned(wave.push);
            const std::span<Vector> row = nodes_.row(y, 0, bounds.right);
            for (std::size_t x = 0; x < row.size(); ++x) {
                const float height = column_phases_[x].y * row_phase.x + column_phases_[x].x * row_phase.y;
                row[x].x += push.x * height;
                row[x].y += push.y * height;
            }
        }
    }
}

}  // namespace sandglyph::detail
