#include "ground/terrain.hpp"

#include "ground/roll.hpp"

namespace sandglyph::detail {

void Terrain::collide(AirborneGrains& air) const {
    const auto clear_above = static_cast<float>((world_.used().empty() ? world_.size().height : world_.used().top) - 1);
    for (std::size_t i = 0; i < air.count; ++i) {
        if (std::max(air.y[i], air.y[i] - air.dy[i]) < clear_above) continue;
        Grain grain = air.at(i);
        collide(grain.position, grain.velocity);
        air.set_motion(i, grain.position, grain.velocity);
    }
}

// The move goes a cell across and then a cell down, so that a grain slides along a wall and passes no diagonal one.
void Terrain::collide(Vec2& position, Vec2& move) const {
    const Point end{round_to_int(position.x), round_to_int(position.y)};
    const Point start{std::clamp(round_to_int(position.x - move.x), 0, world_.size().width - 1),
                      round_to_int(position.y - move.y)};
    const int steps = std::max(std::abs(end.x - start.x), std::abs(end.y - start.y));
    // A grain that starts inside a wall falls out of it.
    bool in_wall = at(start) == Material::wall;
    bool slides = false;
    Point cell = start;
    for (int step = 1; step <= steps; ++step) {
        const Point next{start.x + (end.x - start.x) * step / steps, start.y + (end.y - start.y) * step / steps};
        slides |= !in_wall && !is_free({next.x, cell.y});
        if (!slides) cell.x = next.x;
        if (!in_wall && !is_free({cell.x, next.y})) break;
        cell.y = next.y;
        in_wall &= at(cell) == Material::wall;
    }
    if (cell.x != end.x) {
        position.x = static_cast<float>(cell.x);
        move.x = 0;
    }
    if (cell.y != end.y) {
        move.y = move.y < 0 ? 0 : std::max(0.0F, move.y - (position.y - static_cast<float>(cell.y)));
        position.y = static_cast<float>(cell.y);
    }
}

bool Terrain::deposit(const Grain& grain) {
    Point rest = cell_of(grain);
    if (rest.y >= world_.size().height) return true;
    if (const auto space = slope_ < 1 ? free_cell_near(rest) : std::nullopt) {
        const auto ground_row = [&](int column, Point from) { return surface(column, from); };
        rest = roll({space->x, space->y + 1}, slope_, world_.size().width, grain.tag, ground_row);
        if (--rest.y >= world_.size().height) return true;
    }
    insert(rest, grain.colour);
    return true;
}

int Terrain::surface(int column, Point from) const {
    constexpr int sheer = 12;  // A grain that rolls over such a drop is left hanging, to fall from there.
    if (is_free(from)) return from.y;
    for (int x = std::min(column, from.x); x <= std::max(column, from.x); ++x) {
        if (world_.pack()[at({x, from.y - 1})].fixed()) return from.y;
    }
    int row = from.y - 1;
    while (row < from.y + sheer && is_free({column, row})) ++row;
    return row;
}

std::optional<Point> Terrain::free_cell_near(Point cell) const {
    cell.y = std::max(cell.y, 0);
    const auto above = [&](Point candidate) -> std::optional<Point> {
        for (; candidate.y >= 0 && at(candidate) != Material::wall; --candidate.y) {
            if (is_free(candidate)) return candidate;
        }
        return std::nullopt;
    };
    if (const auto space = above(cell)) return space;
    for (const int side : {-1, 1}) {
        for (Point candidate{cell.x + side, cell.y};
             contains(rect_of(world_.size()), candidate) && at(candidate) != Material::wall; candidate.x += side) {
            if (const auto space = above(candidate)) return space;
        }
    }
    return std::nullopt;
}

bool Terrain::insert(Point cell, Colour colour) {
    const std::optional<Point> space = free_cell_near(cell);
    if (!space) return false;
    // Under water it is the water that makes way.
    const bool is_under_water = at(cell) == Material::water;
    if (is_under_water) world_.put(to_voxel(*space), world_.particle_at(to_voxel(cell)));
    world_.set(is_under_water ? cell : *space, Cell{Material::sand}, colour);
    return true;
}

}  // namespace sandglyph::detail
