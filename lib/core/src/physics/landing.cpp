#include "physics/landing.hpp"

#include <cstdlib>

namespace sandglyph::detail {
namespace {

/// A straight search from a cell. It ends at a solid, unless it has been in that same material from its start.
struct Ray {
    Point cell;
    Point direction;
    bool ended = false;

    void advance(const MatterGrid& grid) {
        const Point next{cell.x + direction.x, cell.y + direction.y};
        ended = ended || !contains(grid.bounds(), next) ||
                (grid.is_solid(next) && !(grid.is_solid(cell) && grid.material_at(cell) == grid.material_at(next)));
        if (!ended) cell = next;
    }
};

/// Returns the nearest empty cell in line with `from`. If there is none near, `from` moves along one of the lines, and
/// most often up.
std::optional<Point> nearest_free_cell(const MatterGrid& grid, Point& from, RandomSequence& rng) {
    constexpr int furthest = 48;
    const int side = rng.side();
    std::array<Ray, 4> rays{{{from, {0, 1}}, {from, {0, -1}}, {from, {side, 0}}, {from, {-side, 0}}}};
    for (int length = 0; length < furthest && !std::ranges::all_of(rays, &Ray::ended); ++length) {
        for (Ray& ray : rays) {
            ray.advance(grid);
            if (grid.is_empty(ray.cell)) return ray.cell;
        }
    }
    if (const Ray& upward = rays[1]; !upward.ended && !rng.one_in(4)) {
        from = upward.cell;
        return std::nullopt;
    }
    const Point end = rays.at(static_cast<std::size_t>(rng.below(4))).cell;
    const auto [left, right] = std::minmax(from.x, end.x);
    const auto [top, bottom] = std::minmax(from.y, end.y);
    from = {rng.between(left, right), rng.between(top, bottom)};
    return std::nullopt;
}

/// The side to which the ground falls away beside a cell, or 0 if it does on neither.
int downhill_from(const MatterGrid& grid, Point cell, int preferred) {
    for (const int side : {preferred, -preferred}) {
        if (grid.is_open({cell.x + side, cell.y}) && grid.is_open({cell.x + side, cell.y + 1})) return side;
    }
    return 0;
}

bool is_wide(const MatterGrid& grid, Point cell, int side) {
    constexpr int narrowest = 7;
    for (int distance = 2; distance <= narrowest; ++distance) {
        if (!grid.is_open({cell.x + side * distance, cell.y})) return false;
    }
    return true;
}

/// Follows a slope down from an empty cell, so that many grains that look for a free cell in one column build no spire.
Point rolled_down(const MatterGrid& grid, Point cell, RandomSequence& rng) {
    constexpr int longest = 24;
    const auto is_free_cell = [&](int dx, int dy) {
        return contains(grid.bounds(), {cell.x + dx, cell.y + dy}) && grid.is_empty({cell.x + dx, cell.y + dy});
    };
    for (int rolled = 0, side = rng.side(); rolled < longest && grid.is_loose({cell.x, cell.y + 1}); ++rolled) {
        if (!is_free_cell(side, 0) || !is_free_cell(side, 1)) side = -side;
        if (!is_free_cell(side, 0) || !is_free_cell(side, 1)) break;
        cell = {cell.x + side, cell.y + 1};
    }
    return cell;
}

/// How an impact splashes.
struct Splash {
    int eighths;   ///< the chance that it does
    int sideways;  ///< the maximum speed sideways, in per cent of the impact's
    int upward;    ///< the same upward
};

/// Throws a projectile out sideways from where it struck. Under a mass that is still landing, it comes out at the edge
/// of the mound. Returns false if that is too far.
bool splash_out(const MatterGrid& grid, Projectile& projectile, Splash splash, RandomSequence& rng) {
    constexpr int furthest = 40;
    const int side = rng.side();
    Point cell = projectile.cell();
    Point edge{cell.x, cell.y + 1};
    for (int deeper = rng.below(16); deeper > 0 && grid.is_loose(edge) && grid.is_loose({edge.x, edge.y + 1}); --deeper)
        ++edge.y;
    const auto is_filled = [&](int y) {
        return grid.is_loose({std::clamp(cell.x + side * furthest, 0, grid.bounds().right - 1), y});
    };
    if (!is_filled(edge.y)) {
        while (grid.is_loose(edge)) edge.x += side;
        if (grid.is_open(edge) && contains(grid.bounds(), edge)) cell = edge;
    } else if (is_filled(cell.y)) {
        return false;
    }
    const int speed = rng.part_of(std::min<int>(projectile.dy, 10 * subcells), 25, 100);
    projectile.position = middle_of_cell(cell);
    projectile.set_velocity({projectile.dx / 2 + side * rng.part_of(speed, splash.sideways / 6, splash.sideways),
                             -rng.part_of(speed, splash.upward / 3, splash.upward)});
    return true;
}

/// Puts a projectile in a cell of liquid, which takes its place in the air, and then splashes or lands.
void displace(const MatterGrid& grid, Projectiles& projectiles, const Projectile& projectile, Point cell) {
    projectiles.launch(projectile.cell(), grid.particle_at(cell), {projectile.dx, projectile.dy});
    grid.put(cell, projectile.particle);
}

/// Drives a projectile into a lighter liquid under it. Returns false if there is none, or if too much powder floats on
/// it.
bool plunge(const MatterGrid& grid, Projectiles& projectiles, const Projectile& projectile, RandomSequence& rng) {
    constexpr int thickest_crust = 10;
    const Material material = projectile.particle.material;
    const Point start = projectile.cell();
    const int reach = rng.part_of(projectile.dy, 50, 700) / subcells;
    int deepest = 0;
    for (int depth = 1; depth <= std::min(reach, deepest + thickest_crust); ++depth) {
        const Point cell{start.x, start.y + depth};
        if (!grid.is_loose(cell) || (grid.kind_at(cell) == Matter::liquid && grid.material_at(cell) == material)) break;
        if (grid.yields_to(cell, material)) deepest = depth;
    }
    if (deepest == 0) return false;
    displace(grid, projectiles, projectile, {start.x, start.y + deepest});
    return true;
}

/// Debris never moves again once it has landed, so unless it floats, it sinks to the bottom of any slope at once.
bool sink(const MatterGrid& grid, Projectiles& projectiles, const Projectile& projectile, RandomSequence& rng) {
    Point bottom = projectile.cell();
    const int weight = grid.pack()[projectile.particle.material].debris_weight;
    const auto is_liquid_at = [&](int dx, int dy) {
        // It passes through a bubble too, on which it could not rest.
        const Point cell{bottom.x + dx, bottom.y + dy};
        const Matter kind = grid.kind_at(cell);
        return kind == Matter::gas || (kind == Matter::liquid && grid.row_at(cell).weight < weight);
    };
    for (int side = rng.side();; ++bottom.y) {
        if (is_liquid_at(0, 1)) continue;
        if (!is_liquid_at(side, 0) || !is_liquid_at(side, 1)) side = -side;
        if (!is_liquid_at(side, 0) || !is_liquid_at(side, 1)) break;
        bottom.x += side;
    }
    if (bottom == projectile.cell()) return false;
    if (grid.is_empty({bottom.x, bottom.y + 1})) {
        projectiles.launch(bottom.y + 1 < grid.bounds().bottom ? Point{bottom.x, bottom.y + 1} : bottom,
                           projectile.particle, {0, subcells});
        return true;
    }
    displace(grid, projectiles, projectile, bottom);
    return true;
}

}  // namespace

std::optional<Point> settle(const MatterGrid& grid, Projectile& projectile, RandomSequence& rng) {
    Point cell = projectile.cell();
    std::optional<Point> free_cell = grid.is_empty(cell) ? cell : nearest_free_cell(grid, cell, rng);
    // Debris never moves once it is a cell, so it falls on from the free cell and does not hang there.
    if (!free_cell || (*free_cell != cell && grid.kind_of(projectile.particle) == Matter::solid)) {
        projectile.position = middle_of_cell(free_cell.value_or(cell));
        projectile.set_velocity({});
        return std::nullopt;
    }
    if (*free_cell != cell) free_cell = rolled_down(grid, *free_cell, rng);
    // If the projectile is in a lighter material, it takes that cell, and the lighter one goes to the free cell.
    const bool displaces = *free_cell != cell && grid.yields_to(cell, projectile.particle.material);
    if (displaces) grid.put(*free_cell, grid.particle_at(cell));
    grid.put(displaces ? cell : *free_cell, projectile.particle);
    return free_cell;
}

bool rise_to_surface(const MatterGrid& grid, Projectile& projectile) {
    Point cell = projectile.cell();
    // What rises is slower than what buries it, and so is given more ticks' worth of its speed.
    const int ticks = projectile.dy > 0 ? 2 : 8;
    for (int left = ticks * std::abs(projectile.dy) / subcells; left > 0 && grid.is_loose(cell); --left) --cell.y;
    if (!grid.is_open(cell)) return false;
    projectile.position.y = middle_of_cell(cell).y;
    return true;
}

Impact hit_ground(const MatterGrid& grid, Projectiles& projectiles, Projectile& projectile, RandomSequence& rng) {
    constexpr int gentle = 2 * subcells;
    const Point cell = projectile.cell();
    const Point below{cell.x, cell.y + 1};
    const int speed = projectile.dy;
    const int across = projectile.dx;
    const bool is_hard = speed > gentle;
    const Matter kind = grid.kind_of(projectile.particle);

    if (kind == Matter::solid ? sink(grid, projectiles, projectile, rng)
                              : is_hard && plunge(grid, projectiles, projectile, rng))
        return Impact::plunged;
    if (kind == Matter::powder && grid.pack()[projectile.particle.material].motion.slides == 0) return Impact::stops;
    constexpr Splash of_grains{.eighths = 3, .sideways = 36, .upward = 15};
    constexpr Splash on_dry_ground{.eighths = 6, .sideways = 55, .upward = 24};
    constexpr Splash on_liquid{.eighths = 4, .sideways = 50, .upward = 62};
    const Splash splash =
        kind != Matter::liquid ? of_grains : (grid.kind_at(below) == kind ? on_liquid : on_dry_ground);
    if (is_hard && rng.below(8) < splash.eighths && splash_out(grid, projectile, splash, rng)) return Impact::rebounds;

    // Grains run down a slope side by side, which is far quicker than the single file of the rules.
    const int heading = std::abs(across) > subcells / 4 ? across / std::abs(across) : rng.side();
    const int side = downhill_from(grid, cell, heading);
    // In a narrow place they queue, or a funnel would pass any amount at once. Debris never stops on a slope.
    if (side != 0 && (kind == Matter::solid || ((kind == Matter::powder || is_hard) && is_wide(grid, cell, side)))) {
        projectile.position = middle_of_cell({cell.x + side, cell.y + 1});
        projectile.set_velocity(
            {across / 2 + side * rng.part_of(speed, 5, 30), subcells / 2 + rng.part_of(speed, 20, 50)});
        return Impact::rebounds;
    }
    if (std::abs(across) <= subcells || grid.kind_at(below) == Matter::liquid) return Impact::stops;
    projectile.set_velocity({rng.part_of(across, 60, 90), -rng.part_of(speed, 0, 20)});
    return Impact::rebounds;
}

}  // namespace sandglyph::detail
