#include "ground/scene_ground.hpp"

#include "base/limits.hpp"
#include "base/random.hpp"
#include "ground/roll.hpp"

#include <sandglyph/options.hpp>

#include <cmath>

namespace sandglyph::detail {

SceneGround::SceneGround(World& world, Placement to_scene, Dye dye)
    : world_{world},
      terrain_{world, slope_of(Options{}.pile_angle)},
      to_scene_{to_scene},
      from_scene_{to_scene.inverse()},
      dye_{std::move(dye)} {}

Grain SceneGround::in_scene(Grain grain) const {
    constexpr auto furthest = static_cast<float>(2 * max_side);
    const auto bounded = [&](Vec2 v) {
        return Vec2{std::clamp(v.x, -furthest, furthest), std::clamp(v.y, -furthest, furthest)};
    };
    grain.position = bounded(to_scene_(grain.position));
    grain.velocity = bounded(to_scene_.scaled(grain.velocity));
    return grain;
}

bool SceneGround::keep_in_columns(Vec2& position, Vec2 move) const {
    const int last = world_.size().width - 1;
    const auto inside = [&](float x) { return round_to_int(x) >= 0 && round_to_int(x) <= last; };
    if (inside(position.x)) return true;
    if (world_.edges() == Edges::open || !inside(position.x - move.x)) return false;
    position.x = std::clamp(position.x, 0.0F, static_cast<float>(last));
    return true;
}

std::optional<Point> SceneGround::way_up_from(Point cell) const {
    const auto is = [&](Material material, int y) {
        return y >= 0 && y < world_.size().height && world_.cells()[{cell.x, y}].is(material);
    };
    int top = cell.y;
    for (int bottom = cell.y; is(Material::wall, top); --top, ++bottom) {
        if (bottom < world_.size().height && !is(Material::wall, bottom)) return std::nullopt;
    }
    while (is(Material::sand, top)) --top;
    return Point{cell.x, top};
}

Contact SceneGround::contact(const Grain& grain) const {
    Grain placed = in_scene(grain);
    if (!keep_in_columns(placed.position, {}))
        return placed.position.y >= static_cast<float>(world_.size().height) ? Contact::soft : Contact::none;
    // A sprite's feet are often a little way into the ground.
    const Point cell{round_to_int(placed.position.x), round_to_int(placed.position.y)};
    const bool in_wall = contains(rect_of(world_.size()), cell) && world_.cells()[cell].is(Material::wall);
    return in_wall && way_up_from(cell) ? Contact::soft : terrain_.contact(placed);
}

// A grain that is smaller than a cell fills one by chance, and a larger one fills several, side by side.
bool SceneGround::deposit(const Grain& grain) {
    Grain placed = in_scene(grain);
    if (!keep_in_columns(placed.position, {}) || round_to_int(placed.position.y) >= world_.size().height) return true;
    const float area = std::min(to_scene_.scale.x * to_scene_.scale.y, static_cast<float>(max_side));
    const int cells = floor_to_int(area + unit(hash32(grain.tag + 1)));
    if (cells == 0) return true;
    world_.carry_colours();
    const Colour colour = dye(dye_ ? dye_(grain.colour) : grain.colour, Material::sand);
    const Point middle{round_to_int(placed.position.x), std::max(0, round_to_int(placed.position.y))};
    const int width = std::clamp(round_to_int(std::min(to_scene_.scale.x, area)), 1, cells);
    for (int i = 0; i < cells; ++i) {
        const Point beside{std::clamp(middle.x + i % width - width / 2, 0, world_.size().width - 1), middle.y};
        const Point cell = way_up_from(world_.cells()[beside].is(Material::wall) ? middle : beside).value_or(middle);
        // Under water there is no surface to roll on.
        if (cell.y >= 0 && world_.cells()[cell].is(Material::water)) {
            terrain_.insert(cell, colour);
        } else {
            terrain_.deposit({to_vec2(cell), {}, colour, grain.tag + static_cast<std::uint32_t>(i)});
        }
    }
    return true;
}

void SceneGround::collide(AirborneGrains& air) const {
    for (std::size_t i = 0; i < air.count; ++i) {
        const Grain free = in_scene(air.at(i));
        Grain grain = free;
        if (!keep_in_columns(grain.position, grain.velocity)) continue;
        terrain_.collide(grain.position, grain.velocity);
        if (grain.position.x != free.position.x || grain.position.y != free.position.y)
            air.set_motion(i, from_scene_(grain.position), from_scene_.scaled(grain.velocity));
    }
}

}  // namespace sandglyph::detail
