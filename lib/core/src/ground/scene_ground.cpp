#include "ground/scene_ground.hpp"

#include "base/limits.hpp"
#include "base/random.hpp"
#include "ground/roll.hpp"

#include <sandglyph/options.hpp>

#include <cmath>

namespace sandglyph::detail {

SceneGround::SceneGround(World& world) : world_{world}, terrain_{world, slope_of(Options{}.pile_angle)} {}

bool SceneGround::land(Vec2 from, Vec2 to, Colour colour, float area) {
    const auto bounded = [](Vec2 at) {
        constexpr auto furthest = static_cast<float>(2 * max_side);
        return Vec2{std::clamp(at.x, -furthest, furthest), std::clamp(at.y, -furthest, furthest)};
    };
    from = bounded(from);
    to = bounded(to);
    const int last = world_.size().width - 1;
    const auto in_columns = [&](Vec2 at) { return round_to_int(at.x) >= 0 && round_to_int(at.x) <= last; };
    const bool is_below = to.y >= static_cast<float>(world_.size().height);
    if (!in_columns(to) && (world_.edges() == Edges::open || !in_columns(from))) return is_below;

    Grain grain{{std::clamp(to.x, 0.0F, static_cast<float>(last)), to.y}, {}, colour};
    grain.velocity = grain.position - from;
    terrain_.collide(grain.position, grain.velocity);
    const Point cell{round_to_int(grain.position.x), round_to_int(grain.position.y)};
    const bool stopped = cell != Point{round_to_int(to.x), round_to_int(to.y)};
    // A sprite's feet are often a little way into the ground.
    const bool in_wall = contains(rect_of(world_.size()), cell) && world_.cells()[cell].is(Material::wall);
    if (!stopped && !(in_wall && way_up_from(cell)) && terrain_.contact(grain) == Contact::none) return false;
    if (cell.y < world_.size().height)
        deposit({cell.x, std::max(0, cell.y)}, colour, area, hash32(std::bit_cast<std::uint32_t>(from.x + to.y)));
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

// A grain that is smaller than a cell fills one by chance, and a larger one fills several, side by side.
void SceneGround::deposit(Point middle, Colour colour, float area, std::uint32_t tag) {
    const int cells = floor_to_int(std::min(area, static_cast<float>(max_side)) + unit(hash32(tag + 1)));
    if (cells == 0) return;
    world_.carry_colours();
    const Colour dyed = dye(colour, Material::sand);
    const int width = round_positive(std::sqrt(static_cast<float>(cells)));
    for (int i = 0; i < cells; ++i) {
        const Point beside{std::clamp(middle.x + i % width - width / 2, 0, world_.size().width - 1), middle.y};
        const Point cell = way_up_from(world_.cells()[beside].is(Material::wall) ? middle : beside).value_or(middle);
        // Under water there is no surface to roll on.
        if (cell.y >= 0 && world_.cells()[cell].is(Material::water)) {
            terrain_.insert(cell, dyed);
        } else {
            terrain_.deposit({to_vec2(cell), {}, dyed, tag + static_cast<std::uint32_t>(i)});
        }
    }
}

}  // namespace sandglyph::detail
