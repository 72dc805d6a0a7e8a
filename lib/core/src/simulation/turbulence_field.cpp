#include "simulation/turbulence_field.hpp"

#include "base/vectorised.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace sandglyph::detail {
namespace {

constexpr float max_columns = 512;
constexpr float max_nodes_per_cell = 1;  // A finer lattice would cost time and show nothing more.

float to_lattice(float cells, float nodes_per_cell, float last) {
    return std::min(std::max(cells * nodes_per_cell, 0.0F), last);
}

void add_wave(std::span<Vec2> row, const Vec2* column_phases, Vec2 row_phase, Vec2 push) {
    vectorised([=, nodes = row.data(), count = row.size()] {
        for (std::size_t x = 0; x < count; ++x) {
            const float height = column_phases[x].y * row_phase.x + column_phases[x].x * row_phase.y;
            nodes[x].x += push.x * height;
            nodes[x].y += push.y * height;
        }
    });
}

}  // namespace

TurbulenceField::TurbulenceField(Size grid, std::span<const Wave> waves, Random random, Vec2 down, float max_rows)
    : waves_{waves},
      random_{random},
      down_{down},
      nodes_per_cell_{std::min({max_rows / static_cast<float>(grid.height),
                                max_columns / static_cast<float>(grid.width), max_nodes_per_cell})},
      points_per_node_{1 / (nodes_per_cell_ * point_size(grid))},
      last_{static_cast<float>(grid.width) * nodes_per_cell_, static_cast<float>(grid.height) * nodes_per_cell_},
      nodes_{{0, 0, static_cast<int>(last_.x) + 2, static_cast<int>(last_.y) + 2}},
      column_phases_(static_cast<std::size_t>(nodes_.bounds().width())) {}

// sin(a + b) = sin a cos b + cos a sin b, so a wave takes one sine and cosine for each row and column, not each node.
void TurbulenceField::set_time(Tick tick) {
    if (tick == tick_) return;
    tick_ = tick;
    const Rect bounds = nodes_.bounds();
    const float time = static_cast<float>(tick) / ticks_per_second;
    nodes_.fill(bounds, {});
    const auto turned = [&](Vec2 vector) { return rotated(vector, {down_.y, -down_.x}); };
    std::uint32_t number = 0;
    for (const Wave& wave : waves_) {
        const float turns_per_node = points_per_node_ / wave.length;
        const Vec2 step = turned({cosine(wave.heading) * turns_per_node, sine(wave.heading) * turns_per_node});
        const float start = unit(random_.bits(number++)) - wave.rate * time;
        for (std::size_t x = 0; x < column_phases_.size(); ++x) {
            const float turns = start + step.x * (static_cast<float>(x) - last_.x / 2);
            column_phases_[x] = {cosine(turns), sine(turns)};
        }
        for (int y = 0; y < bounds.bottom; ++y) {
            const Vec2 row_phase{cosine(step.y * static_cast<float>(y)), sine(step.y * static_cast<float>(y))};
            add_wave(nodes_.row(y, 0, bounds.right), column_phases_.data(), row_phase, turned(wave.push));
        }
    }
}

void TurbulenceField::push(std::span<float> dx, std::span<float> dy, std::span<const float> x, std::span<const float> y,
                           Vec2 strength) const {
    vectorised(
        [=, scale = nodes_per_cell_, last = last_, columns = nodes_.bounds().width(), nodes = nodes_.values().data()] {
            std::array<int, batch_size> nearest;
            std::array<Vec2, batch_size> pushes;
            for (std::size_t first = 0; first < x.size(); first += batch_size) {
                const std::size_t count = std::min(batch_size, x.size() - first);
                for (std::size_t i = 0; i < count; ++i)
                    nearest[i] = round_positive(to_lattice(y[first + i], scale, last.y)) * columns +
                                 round_positive(to_lattice(x[first + i], scale, last.x));
                for (std::size_t i = 0; i < count; ++i) pushes[i] = nodes[nearest[i]];
                for (std::size_t i = 0; i < count; ++i) {
                    dx[first + i] += pushes[i].x * strength.x;
                    dy[first + i] += pushes[i].y * strength.y;
                }
            }
        });
}

void TurbulenceField::interpolate(std::span<Vec2> out, std::span<const float> x, std::span<const float> y) const {
    vectorised(
        [=, scale = nodes_per_cell_, last = last_, columns = nodes_.bounds().width(), nodes = nodes_.values().data()] {
            std::array<int, batch_size> corners;
            std::array<float, batch_size> across;
            std::array<float, batch_size> down;
            for (std::size_t i = 0; i < x.size(); ++i) {
                const Vec2 node{to_lattice(x[i], scale, last.x), to_lattice(y[i], scale, last.y)};
                const Point corner{static_cast<int>(node.x), static_cast<int>(node.y)};
                corners[i] = corner.y * columns + corner.x;
                across[i] = node.x - static_cast<float>(corner.x);
                down[i] = node.y - static_cast<float>(corner.y);
            }
            // Two neighbouring nodes are four numbers in a row, which one instruction mixes with the two below.
            using Pair = std::array<float, 4>;
            std::array<Pair, batch_size> pairs;
            for (std::size_t i = 0; i < x.size(); ++i) {
                Pair above;
                Pair below;
                std::memcpy(above.data(), nodes + corners[i], sizeof above);
                std::memcpy(below.data(), nodes + corners[i] + columns, sizeof below);
                for (std::size_t part = 0; part < above.size(); ++part)
                    pairs[i][part] = mix(above[part], below[part], down[i]);
            }
            for (std::size_t i = 0; i < x.size(); ++i) {
                out[i].x = mix(pairs[i][0], pairs[i][2], across[i]);
                out[i].y = mix(pairs[i][1], pairs[i][3], across[i]);
            }
        });
}

}  // namespace sandglyph::detail
