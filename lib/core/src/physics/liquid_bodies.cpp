#include "physics/liquid_bodies.hpp"

#include "world/cell_bits.hpp"

#include <numeric>

namespace sandglyph::detail {
namespace {

/// If a run lies in a narrow opening that faces up, under nothing but liquid, returns the row of the air above it.
std::optional<int> air_over_mouth(const MatterGrid& grid, const LiquidRun& run) {
    const auto is_walled = [&](int y) { return grid.is_solid({run.left - 1, y}) && grid.is_solid({run.right, y}); };
    if (run.length() > max_nozzle_width || !is_walled(run.y) || is_walled(run.y - 1)) return std::nullopt;
    Point above{(run.left + run.right) / 2, run.y - 1};
    while (grid.kind_at(above) == Matter::liquid) --above.y;
    return grid.is_open(above) ? std::optional{above.y} : std::nullopt;
}

}  // namespace

LiquidBodies::LiquidBodies(const MatterGrid& grid, Material liquid) {
    find_runs(grid, liquid, grid.world().used());
    for (LiquidRun& run : runs_) run.spouts_at = air_over_mouth(grid, run);
    connect();
    sort_by_body();
}

// The cells past the grid hold no liquid, so they end the last run of a row.
void LiquidBodies::find_runs(const MatterGrid& grid, Material liquid, Rect rows) {
    with_best_instructions([&](auto set) {
        using Lanes = ByteLanes<decltype(set)>;
        const Lanes material_bits{static_cast<int>(grid.material_bits())};
        const Lanes wanted{static_cast<int>(liquid)};
        for (int y = rows.top; y < rows.bottom; ++y) {
            const std::uint8_t* const row = grid.material_row(y);
            Mask is_in_run = 0;
            for (int x = 0, width = grid.bounds().right; x <= width; x += 64) {
                Mask found = 0;
                for (int lane = 0; lane < 64; lane += Lanes::count)
                    found |= ((Lanes{row + x + lane} & material_bits) == wanted).bits() << lane;
                for_each_bit(found ^ (found << 1U | is_in_run), [&](int bit) {
                    if ((found >> bit & 1U) != 0) return runs_.push_back({y, x + bit});
                    runs_.back().right = x + bit;
                });
                is_in_run = found >> 63U;
            }
        }
    });
}

void LiquidBodies::connect() {
    parents_.resize(runs_.size());
    std::iota(parents_.begin(), parents_.end(), std::size_t{0});
    std::vector<Mouth> mouths;
    for (std::size_t lower = 0, first = 0; lower < runs_.size(); ++lower) {
        LiquidRun& run = runs_[lower];
        if (run.spouts_at) mouths.push_back({lower});
        while (runs_[first].y < run.y - 1 || (runs_[first].y < run.y && runs_[first].right <= run.left)) ++first;
        for (std::size_t upper = first; runs_[upper].y < run.y && runs_[upper].left < run.right; ++upper) {
            const int shared = std::min(run.right, runs_[upper].right) - std::max(run.left, runs_[upper].left);
            run.covered += shared;
            runs_[upper].carried += shared;
            if (run.spouts_at) {
                mouths.back().above.push_back(upper);
            } else {
                join(lower, upper);
            }
        }
    }
    connect_mouths(mouths);
}

// A fountain's mouth keeps its tank apart from what has fallen back on it, or the two would level out at once. It is
// no fountain if it has too little head, or if the liquid can go round it.
void LiquidBodies::connect_mouths(std::span<Mouth> mouths) {
    constexpr int min_head = 3;
    std::ranges::stable_sort(mouths, {}, [&](const Mouth& mouth) { return *runs_[mouth.run].spouts_at; });
    for (const Mouth& mouth : mouths) {
        const std::size_t root = root_of(mouth.run);
        const auto is_joined = [&](std::size_t upper) { return root_of(upper) == root; };
        std::optional<int>& spouts_at = runs_[mouth.run].spouts_at;
        if (*spouts_at >= runs_[root].y + min_head && std::ranges::none_of(mouth.above, is_joined)) continue;
        spouts_at.reset();
        for (const std::size_t upper : mouth.above) join(mouth.run, upper);
    }
}

std::size_t LiquidBodies::root_of(std::size_t run) {
    while (parents_[run] != run) run = parents_[run] = parents_[parents_[run]];
    return run;
}

void LiquidBodies::join(std::size_t a, std::size_t b) {
    const std::array roots{root_of(a), root_of(b)};
    parents_[std::ranges::max(roots)] = std::ranges::min(roots);
}

void LiquidBodies::sort_by_body() {
    std::vector<std::size_t> next_place(runs_.size());
    for (std::size_t i = 0; i < runs_.size(); ++i) ++next_place[root_of(i)];
    for (std::size_t end = 0; std::size_t & place : next_place) {
        if (place == 0) continue;
        const std::size_t count = place;
        place = end;
        end += count;
        ends_.push_back(end);
    }
    std::vector<LiquidRun> sorted(runs_.size());
    for (std::size_t i = 0; i < runs_.size(); ++i) sorted[next_place[root_of(i)]++] = runs_[i];
    runs_ = std::move(sorted);
}

}  // namespace sandglyph::detail
