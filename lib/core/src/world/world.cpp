#include "world/world.hpp"

#include "world/classic_rules.hpp"

#include <utility>

namespace sandglyph::detail {

World::World(Size size, std::uint64_t seed, Colours colours)
    : size_{size},
      seed_{seed},
      cells_{grown(rect_of(size), 1)},

      counts_{area_of(rect_of(size))},
      wakefulness_{size} {
    set_edges(Edges::closed);
    set_colours(colours);
}

void World::set_colours(Colours colours) {
    colours_ = Plane<Colour>{colours == Colours::carried ? cells_.bounds() : Rect{}, transparent};
}

void World::set_edges(Edges edges) {
    const Cell outside{edges == Edges::closed ? Material::wall : Material::empty};
    cells_.fill({-1, 0, 0, size_.height}, outside);
    cells_.fill({size_.width, 0, size_.width + 1, size_.height}, outside);
    cells_.fill({-1, size_.height, size_.width + 1, size_.height + 1}, outside);
    wakefulness_.note_change(used_);
}

void World::set(Point place, Cell cell) {
    --counts_[static_cast<std::size_t>(cells_[place].material())];
    ++counts_[static_cast<std::size_t>(cell.material())];
    cells_[place] = cell;
    if (cell.is(Material::sand) && !colours_.values().empty()) colours_[place] = transparent;
    used_ = joined(used_, rect_of(place));
    wakefulness_.note_change(rect_of(place));
}

void World::set(Point place, Cell cell, Colour colour) {
    set(place, cell);
    colours_[place] = colour;
}

void World::clear() {
    cells_.fill(used_, {});
    counts_ = {area_of(rect_of(size_))};
    used_ = {};
    step_number_ = 0;
}

bool World::step() {
    const Chance coins = chance();
    const bool rightward = step_number_++ % 2 == 0;
    if (!wakefulness_.visit_grid()) return false;

    Rect changed;
    Rect changed_by_row_below;
    for (int y = size_.height - 1; y >= 0; --y) {
        const Rect changed_by_row = wakefulness_.visit_row(y) ? step_row(y, rightward, coins) : Rect{};
        // No rule looks at the row below any more.
        forget_moves(y + 1, joined(changed_by_row, changed_by_row_below));
        changed_by_row_below = changed_by_row;
        changed = joined(changed, changed_by_row);
    }
    forget_moves(0, changed_by_row_below);
    if (changed.empty()) return false;
    used_ = joined(used_, overlap(changed, rect_of(size_)));
    return true;
}

Rect World::step_row(int y, bool rightward, const Chance& chance) {
    const int spans = wakefulness_.spans_in_a_row();
    Rect changed;
    for (int visited = 0; visited < spans; ++visited) {
        const int span = rightward ? visited : spans - 1 - visited;
        if (!wakefulness_.visit_span(span, y)) continue;
        const Rect changed_by_span = step_span(span, y, rightward, chance);
        if (changed_by_span.empty()) continue;
        wakefulness_.note_change(changed_by_span);
        changed = joined(changed, changed_by_span);
    }
    return changed;
}

Rect World::step_span(int span, int y, bool rightward, const Chance& chance) {
    const int left = span * Wakefulness::span_width;
    const int right = std::min(left + Wakefulness::span_width, size_.width);
    const std::ptrdiff_t stride = cells_.bounds().width();
    Cell* const row = &cells_[{0, y}];
    Colour* const colours = colours_.values().empty() ? nullptr : &colours_[{0, y}];
    const auto width = static_cast<unsigned>(size_.width);
    const bool lowest_row = y == size_.height - 1;

    int first = right;
    int last = left - 1;
    const int direction = rightward ? 1 : -1;
    for (int x = rightward ? left : right - 1, end = rightward ? right : left - 1; x != end; x += direction) {
        Cell particle = row[x];
        if (particle.is(Material::empty) || particle.is(Material::wall) || particle.moved()) continue;
        const Point move = classic_move({row + x, stride}, {x, y}, chance);
        if (move == Point{}) continue;

        first = std::min({first, x, x + move.x});
        last = std::max({last, x, x + move.x});
        if (static_cast<unsigned>(x + move.x) >= width || (lowest_row && move.y != 0)) {
            set({x, y}, {});  // over an open edge
            continue;
        }
        const std::ptrdiff_t to = move.y * stride + x + move.x;
        Cell displaced = row[to];
        particle.mark_moved();
        displaced.mark_moved();
        row[to] = particle;
        row[x] = displaced;
        if (colours != nullptr) std::swap(colours[x], colours[to]);
    }
    return {first, y, last + 1, y + 2};
}

void World::forget_moves(int y, Rect changed) {
    if (changed.empty()) return;
    for (Cell& cell : cells_.row(y, changed.left, changed.right)) cell.forget_move();
}

}  // namespace sandglyph::detail
