#include "paint/sand_density.hpp"

namespace sandglyph::detail {

SandDensity::SandDensity(Grid grid)
    : grid_{grid},
      spacing_{lattice_spacing(grid.canvas)},
      sample_stride_{
          std::bit_floor(static_cast<unsigned>(std::max(1, spacing_ * spacing_ / (4 * grid.grain * grid.grain))))},
      airborne_{Lattice{grid.canvas}.nodes},
      standing_{airborne_} {}

void SandDensity::update(const SandView& sand) {
    const StandingGrains& word = sand.standing;
    const Rect nodes = word.count() > 0 ? nodes_on(word.bounds()) : Rect{};
    const bool afresh = sand.all_changed || nodes != standing_nodes_;
    if (afresh) standing_.fill(standing_nodes_, 0);
    standing_nodes_ = nodes;
    if (word.count() > 0) gather_standing(word, afresh ? word.bounds() : overlap(word.changed(), word.bounds()));
    gather_airborne(sand);
}

Rect SandDensity::nodes_on(Rect cells) const {
    const Rect pixels = overlap(grid_.pixels_of(cells), rect_of(grid_.canvas));
    if (pixels.empty()) return {};
    return {divide_up(pixels.left, spacing_), divide_up(pixels.top, spacing_), divide_up(pixels.right, spacing_),
            divide_up(pixels.bottom, spacing_)};
}

void SandDensity::gather_standing(const StandingGrains& word, Rect cells) {
    for_each_point(nodes_on(cells), [&](Point node) {
        const Point cell{node.x * spacing_ / grid_.grain, (node.y * spacing_ + grid_.overhang()) / grid_.grain};
        standing_[node] = static_cast<float>(word.colours()[cell].a) * (1.0F / 255);
    });
}

void SandDensity::gather_airborne(const SandView& sand) {
    airborne_.fill(airborne_nodes_, 0);
    const float scale = static_cast<float>(grid_.grain) / static_cast<float>(spacing_);
    const float each = scale * scale * static_cast<float>(sample_stride_) / 255;
    const Rect bounds = airborne_.bounds();
    Rect used{bounds.right, bounds.bottom, 0, 0};
    std::array<std::uint64_t, 4> sums{0, 0, 0, 0};
    const float slow = 2 * point_size(grid_.cells());
    std::size_t hovering = 0;
    for (const AirborneGrains* air : {sand.loose[0], sand.loose[1], &sand.clumps}) {
        air->for_each_sample(sample_stride_, [&](std::size_t i) {
            const Point node{round_positive((air->x[i] - air->dx[i] * sand.tick_fraction + 0.5F) * scale),
                             round_positive((air->y[i] - air->dy[i] * sand.tick_fraction + 0.5F) * scale)};
            if (!contains(bounds, node)) return;
            const Colour colour = air->colour[i];
            airborne_[node] += each * static_cast<float>(colour.a);
            used = {std::min(used.left, node.x), std::min(used.top, node.y), std::max(used.right, node.x + 1),
                    std::max(used.bottom, node.y + 1)};
            hovering += std::abs(air->dx[i]) + std::abs(air->dy[i]) < slow ? 1U : 0U;
            sums = {sums[0] + colour.r, sums[1] + colour.g, sums[2] + colour.b, sums[3] + 1};
        });
    }
    airborne_nodes_ = used.empty() ? Rect{} : used;
    const auto mean = [&](std::size_t channel) {
        return static_cast<std::uint8_t>(sums[channel] / std::max<std::uint64_t>(sums[3], 1));
    };
    airborne_colour_ = {mean(0), mean(1), mean(2)};
    hovering_ = static_cast<float>(hovering) / static_cast<float>(sums[3] + 1);
}

}  // namespace sandglyph::detail
