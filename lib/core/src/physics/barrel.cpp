#include "physics/blast.hpp"

namespace sandglyph::detail {

// The blast is followed outward through all that it can break, but not through a gap as narrow as a touch hole. In the
// open it soon fills too many cells. If it has filled few when it has gone a long way, it is in a barrel.
std::optional<Barrel> find_barrel(const MatterGrid& grid, Point centre, int radius, int strength) {
    constexpr int chamber = 4;
    const int length = std::max(radius, 24) + 16;
    const auto is_wall = [&](Point cell) {
        return !contains(grid.bounds(), cell) || (grid.is_solid(cell) && grid.row_at(cell).strength >= strength);
    };
    Array2D<std::uint8_t> reached{grown(rect_of(centre), length + 1)};
    Barrel barrel{{centre}};
    std::vector<Point>& cells = barrel.cells;
    reached[centre] = 1;
    std::size_t front = 0;
    for (int distance = 0; distance < length; ++distance) {
        for (const std::size_t end = cells.size(); front < end; ++front) {
            const auto sides = sides_of(cells[front]);
            if (distance > chamber && std::ranges::any_of(sides, is_wall)) continue;
            for (const Point side : sides) {
                if (reached[side] != 0 || is_wall(side)) continue;
                reached[side] = 1;
                cells.push_back(side);
            }
        }
        if (front == cells.size() || std::ssize(cells) > length * length / 3) return std::nullopt;
    }

    const auto middle_of = [](std::span<const Point> some) {
        Point sum;
        for (const Point cell : some) sum = {sum.x + cell.x, sum.y + cell.y};
        return Point{16 * sum.x / static_cast<int>(some.size()), 16 * sum.y / static_cast<int>(some.size())};
    };
    // The chamber may be of any shape, so the aim is taken from the barrel's last stretch alone.
    const std::size_t stretch = cells.size() / 5;
    const Point near = middle_of(std::span{cells}.last(2 * stretch).first(stretch));
    const Point far = middle_of(std::span{cells}.last(stretch));
    barrel.aim = {far.x - near.x, far.y - near.y};
    // A pipe that is open at both ends has no aim.
    return distance_between(near, far) >= 3 * 16 ? std::optional{std::move(barrel)} : std::nullopt;
}

void fire_barrel(const Barrel& barrel, int speed, const MatterGrid& grid, Projectiles& projectiles, Random random) {
    const int length = distance_between({}, barrel.aim);
    for (const Point cell : barrel.cells) {
        if (grid.is_empty(cell) || grid.row_at(cell).blast > 0 || grid.at(cell).held()) continue;
        RandomSequence rng{random.bits(cell.x, cell.y)};
        const int own = rng.part_of(speed, 92, 100);
        projectiles.lift(grid, cell,
                         {own * barrel.aim.x / length + rng.spread(speed / 50),
                          own * barrel.aim.y / length + rng.spread(speed / 50)});
    }
}

}  // namespace sandglyph::detail
