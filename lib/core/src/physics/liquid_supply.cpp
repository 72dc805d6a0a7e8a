#include "physics/liquid_supply.hpp"

#include <cmath>

namespace sandglyph::detail {

LiquidSupply::LiquidSupply(const MatterGrid& grid, std::span<LiquidRun> runs, RandomSequence& rng)
    : grid_{grid},
      runs_{runs},
      rng_{rng},
      liquid_{grid.material_at(runs.front().end(-1))},
      top_{runs.front().y},
      top_column_{runs.front().left},
      bottom_{top_} {
    lowest_taken_ = top_ + jet_speed(runs.back().y) / (3 * subcells);
    for (const LiquidRun& run : runs) {
        if (can_advance(run, -1) || can_advance(run, 1)) bottom_ = run.y;
    }
    for (auto run = runs.begin(); run != runs.end() && face_speed(run->y) < 0; ++run) {
        const int first_side = rng.side();
        for (const int side : {first_side, -first_side}) {
            if (can_enter(run->past(side))) retreats_.push_back({&*run, side, cells_at(-face_speed(run->y))});
        }
    }
    std::ranges::reverse(retreats_);
}

// The way is straight up to the air, or else up to the liquid's top row and along that, to the place that it leaves.
bool LiquidSupply::has_way_out(Point cell) const {
    const Point end = top_of_lighter(cell);
    if (grid_.is_empty(end)) return true;
    if (end.y >= top_) return false;
    const int way = top_column_ < cell.x ? -1 : 1;
    Point along{cell.x, top_};
    while (along.x != top_column_ && grid_.yields_to(along, liquid_)) along.x += way;
    return along.x == top_column_ || grid_.material_at(along) == liquid_;
}

// A square root is exact on every machine.
int LiquidSupply::jet_speed(int y) const {
    const int fluidity = grid_.pack()[liquid_].motion.spreads + 1;
    const auto ideal = static_cast<int>(std::sqrt(2.0 * gravity_per_tick * subcells * std::max(0, y - top_)));
    return std::min(ideal, max_fixed_speed) * fluidity * fluidity / (64 * 64);
}

// This is close to Ritter's solution for a dam break. Shallow water is given more speed, so that it levels soon.
int LiquidSupply::face_speed(int y) const {
    constexpr int min_height = 20;
    if (bottom_ == top_) return 0;
    // In 256ths, the speed goes from -128 at the top to 256 at the bottom.
    const int depth = 256 * (std::min(y, bottom_) - top_) / (bottom_ - top_);
    const int fraction = depth * depth / 256 + depth / 2 - 128;
    return jet_speed(std::max(bottom_, top_ + min_height)) * fraction / 256;
}

bool LiquidSupply::has_any_above(int y) {
    const auto is_spent = [&](const Retreat& retreat) {
        const Point end = retreat.run->end(retreat.side);
        return retreat.cells == 0 || retreat.run->length() == 0 || !grid_.yields_to({end.x, end.y - 1}, liquid_);
    };
    while (!retreats_.empty() && is_spent(retreats_.back())) retreats_.pop_back();
    while (!runs_.empty() && runs_.front().length() == 0) runs_ = runs_.subspan(1);
    if (!retreats_.empty() && retreats_.back().run->y < y) return true;
    return !runs_.empty() && runs_.front().y < y && runs_.front().y <= lowest_taken_;
}

LiquidSupply::Taken LiquidSupply::take(int y) {
    if (retreats_.empty() || retreats_.back().run->y >= y) return take_from(runs_.front());
    --retreats_.back().cells;
    return take_end(*retreats_.back().run, retreats_.back().side);
}

LiquidSupply::Taken LiquidSupply::take_from(LiquidRun& run) {
    const bool open_left = can_enter(run.past(-1));
    return take_end(run, open_left == can_enter(run.past(1)) ? rng_.side() : (open_left ? -1 : 1));
}

LiquidSupply::Taken LiquidSupply::take_end(LiquidRun& run, int side) {
    const Point end = run.end(side);
    run.extend(side, -1);
    any_taken_ = true;
    return {end, take_at(end)};
}

}  // namespace sandglyph::detail
