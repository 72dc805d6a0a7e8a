#pragma once

#include "base/array_2d.hpp"
#include "world/step_random.hpp"

#include <sandglyph/scene.hpp>

#include <optional>

namespace test {

using namespace sandglyph;
using namespace sandglyph::detail;

/// The classic rules, one cell at a time with nothing skipped. This reference shares only StepRandom with the real
/// World.
class PlainWorld {
public:
    explicit PlainWorld(const Scene& scene)
        : cells_{rect_of(scene.size())},
          moved_{rect_of(scene.size())},
          open_{scene.edges() == Edges::open},
          seed_{scene.seed()},
          step_{scene.step_number()},
          sources_{scene.sources_on() ? scene.sources() : std::vector<Source>{}} {
        for_each_point(cells_.bounds(), [&](Point cell) { cells_[cell] = scene.at(cell); });
    }

    [[nodiscard]] Material at(Point cell) const {
        if (contains(cells_.bounds(), cell)) return cells_[cell];
        return open_ ? Material::empty : Material::wall;
    }

    void step() {
        const StepRandom random{seed_, step_};
        const Rect grid = cells_.bounds();
        moved_.fill(grid, 0);
        for (int y = grid.bottom - 1; y >= 0; --y) {
            for (int i = 0; i < grid.right; ++i) {
                const Point from{step_ % 2 == 0 ? i : grid.right - 1 - i, y};
                if ((at(from) != Material::sand && at(from) != Material::water) || moved_[from] != 0) continue;
                if (const auto to = destination(from, random)) move(from, *to);
            }
        }
        for (const Source& source : sources_) {
            if (at(source.cell) == Material::empty && random.pours({source.cell.x, source.cell.y}, source.chance))
                cells_[source.cell] = source.material;
        }
        ++step_;
    }

private:
    [[nodiscard]] bool takes(Point cell, Material particle) const {
        return at(cell) == Material::empty ||
               (particle == Material::sand && at(cell) == Material::water && moved_[cell] == 0);
    }

    [[nodiscard]] std::optional<Point> destination(Point from, const StepRandom& random) const {
        const int x = from.x;
        const int y = from.y;
        if (takes({x, y + 1}, at(from))) return Point{x, y + 1};

        const int first_choice = random.prefers_left(from) ? -1 : 1;
        for (const int side : {first_choice, -first_choice}) {
            const bool sealed = at({x, y + 1}) == Material::wall && at({x + side, y}) == Material::wall;
            if (takes({x + side, y + 1}, at(from)) && !sealed) return Point{x + side, y + 1};
        }
        if (at(from) != Material::water) return std::nullopt;
        for (const int side : {first_choice, -first_choice}) {
            std::optional<Point> reached;
            for (int distance = 1; distance <= 3 && at({x + side * distance, y}) == Material::empty; ++distance) {
                reached = Point{x + side * distance, y};
                if (at({reached->x, y + 1}) == Material::empty) break;
            }
            if (reached) return reached;
        }
        return std::nullopt;
    }

    void move(Point from, Point to) {
        const Material particle = at(from);
        cells_[from] = at(to);
        moved_[from] = at(from) != Material::empty ? 1 : 0;
        if (!contains(cells_.bounds(), to)) return;
        cells_[to] = particle;
        moved_[to] = 1;
    }

    Array2D<Material> cells_;
    Array2D<std::uint8_t> moved_;
    bool open_;
    std::uint64_t seed_;
    std::uint64_t step_;
    std::vector<Source> sources_;
};

}  // namespace test
