#pragma once

#include "physics/matter.hpp"

#include <optional>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// An opening of up to this many cells between solids makes a jet.
inline constexpr int max_nozzle_width = 24;

/// Cells of one liquid that lie side by side in a row.
struct LiquidRun {
    int y = 0;
    int left = 0;
    int right = 0;
    int covered = 0;  ///< how many of its cells have the same liquid above them
    int carried = 0;  ///< and how many have it below them
    /// If the run is the mouth of a fountain: the row of the air that its jet starts in.
    std::optional<int> spouts_at{};

    [[nodiscard]] int length() const { return right - left; }
    // A side is -1 for the left, and 1 for the right.
    [[nodiscard]] Point end(int side) const { return {side < 0 ? left : right - 1, y}; }
    [[nodiscard]] Point past(int side) const { return {end(side).x + side, y}; }
    void extend(int side, int cells) { (side < 0 ? left : right) += side * cells; }
};

/// The connected bodies of one liquid, as they are when it is made.
class LiquidBodies {
public:
    LiquidBodies(const MatterGrid& grid, Material liquid);

    /// Calls `visit(runs)` for each body, with its runs row by row from the top. It may change them.
    template <typename Visit>
    void for_each(Visit&& visit) {
        for (std::size_t first = 0; const std::size_t end : ends_) {
            visit(std::span{runs_}.subspan(first, end - first));
            first = end;
        }
    }

private:
    struct Mouth {
        std::size_t run;
        std::vector<std::size_t> above{};  ///< the runs that lie on it
    };

    void find_runs(const MatterGrid& grid, Material liquid, Rect rows);
    void connect();
    void connect_mouths(std::span<Mouth> mouths);
    [[nodiscard]] std::size_t root_of(std::size_t run);
    void join(std::size_t a, std::size_t b);
    void sort_by_body();

    std::vector<LiquidRun> runs_;
    std::vector<std::size_t> parents_;  ///< a union-find forest, whose roots are each body's first run
    std::vector<std::size_t> ends_;     ///< where each body's runs end
};

}  // namespace sandglyph::detail
