#include "world/world.hpp"

#include "base/maths.hpp"
#include "world/sand_rule.hpp"

#include <utility>

namespace sandglyph::detail {

World::World(Size size, std::uint64_t seed)
    : size_{size},
      random_{seed, Stream::slip},
      materials_{grown(rect_of(size), 1), Material::wall},
      colours_{rect_of(size)},
      span_awake_{{0, 0, divide_up(size.width, span_width), size.height}},
      row_awake_(static_cast<std::size_t>(size.height)) {
    materials_.fill(rect_of(size), Material::empty);
}

void World::set(Point cell, Material material, Colour colour) {
    materials_[cell] = material;
    colours_[cell] = colour;
    used_ = joined(used_, rect_of(cell));
    wake(cell.x - 1, cell.x + 1, cell.y);
    wake(cell.x - 1, cell.x + 1, cell.y - 1);
}

void World::clear() {
    materials_.fill(used_, Material::empty);
    used_ = {};
    step_number_ = 0;
}

bool World::step() {
    const std::uint64_t number = step_number_++;
    if (!std::exchange(awake_, false)) return false;

    const bool rightward = number % 2 == 0;
    const Random coins = random_.fork(number);
    const int spans = span_awake_.bounds().width();
    bool moved = false;
    for (int y = size_.height - 1; y >= 0; --y) {
        if (std::exchange(row_awake_[static_cast<std::size_t>(y)], 0) == 0) continue;
        for (int visited = 0; visited < spans; ++visited) {
            const int span = rightward ? visited : spans - 1 - visited;
            if (std::exchange(span_awake_[{span, y}], 0) != 0) moved |= step_span(span, y, rightward, coins);
        }
    }
    return moved;
}

bool World::step_span(int span, int y, bool rightward, Random coins) {
    const int left = span * span_width;
    const int width = std::min(span_width, size_.width - left);
    bool moved = false;
    for (int visited = 0; visited < width; ++visited) {
        const Point from{left + (rightward ? visited : width - 1 - visited), y};
        if (materials_[from] != Material::sand) continue;
        const std::optional<Point> to = sand_move(materials_, from, coins);
        if (!to) continue;
        std::swap(materials_[from], materials_[*to]);
        colours_[*to] = colours_[from];
        used_ = joined(used_, rect_of(*to));
        wake(from.x - 1, from.x + 1, y - 1);
        wake(to->x, to->x, to->y);
        moved = true;
    }
    return moved;
}

void World::wake(int left, int right, int y) {
    if (y < 0) return;
    span_awake_[{std::max(left, 0) / span_width, y}] = 1;
    span_awake_[{std::min(right, size_.width - 1) / span_width, y}] = 1;
    row_awake_[static_cast<std::size_t>(y)] = 1;
    awake_ = true;
}

}  // namespace sandglyph::detail
