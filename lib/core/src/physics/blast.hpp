#pragma once

#include "physics/projectiles.hpp"

#include <sandglyph/force.hpp>

#include <cmath>

namespace sandglyph::detail {

/// The distance between two cells, rounded down. A square root is exact on every machine.
[[nodiscard]] inline int distance_between(Point a, Point b) {
    const double across = a.x - b.x;
    const double down = a.y - b.y;
    return static_cast<int>(std::sqrt(across * across + down * down));
}

/// Which cells of an area no wall hides from a centre. A wall is any solid that withstands a blast of some strength. A
/// diagonal wall hides too, but one that the centre is in does not.
class LineOfSight {
public:
    LineOfSight(const MatterGrid& grid, Point centre, Rect area, int strength);

    [[nodiscard]] bool reaches(Point cell) const { return seen_[cell] != Seen::hidden; }

private:
    enum class Seen : std::uint8_t { hidden, clear, in_first_wall };

    Array2D<Seen> seen_;
};

/// The speed at a blast's centre.
[[nodiscard]] int speed_of_blast(int radius);

/// A narrow place with one way out, along which a blast throws all that it holds.
struct Barrel {
    std::vector<Point> cells;
    Point aim{};  ///< a direction, of any length
};

[[nodiscard]] std::optional<Barrel> find_barrel(const MatterGrid& grid, Point centre, int radius, int strength);
void fire_barrel(const Barrel& barrel, int speed, const MatterGrid& grid, Projectiles& projectiles, Random random);

/// What has made a blast. The default is a Force, which breaks rock.
struct BlastSource {
    int strength = 2;
    bool is_hot = false;  ///< whether it lights explosives, instead of throwing them
};

/// Throws what a blast reaches.
void exert_blast(const Force& force, BlastSource source, const MatterGrid& grid, Projectiles& projectiles,
                 Random random);

}  // namespace sandglyph::detail
