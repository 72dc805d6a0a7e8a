#include "world/world.hpp"

namespace sandglyph::detail {
namespace {

/// A step reads whole spans, and a few cells past them.
Rect with_margins(Size size) {
    constexpr int margin = 8;
    return {-margin, -1, divide_up(size.width, Wakefulness::span_width) * Wakefulness::span_width + margin,
            size.height + 1};
}

}  // namespace

World::World(Size size, std::uint64_t seed, Colours colours)
    : size_{size},
      seed_{seed},
      cells_{with_margins(size)},

      counts_{area_of(rect_of(size))},
      wakefulness_{size} {
    set_edges(Edges::closed);
    set_colours(colours);
}

void World::set_colours(Colours colours) {
    colours_ = Plane<Colour>{colours == Colours::carried ? cells_.bounds() : Rect{}, transparent};
}

void World::set_edges(Edges edges) {
    open_ = edges == Edges::open;
    const Cell outside{open_ ? Material::empty : Material::wall};
    const Rect all = cells_.bounds();
    cells_.fill({all.left, 0, 0, size_.height}, outside);
    cells_.fill({size_.width, 0, all.right, size_.height}, outside);
    cells_.fill({all.left, size_.height, all.right, all.bottom}, outside);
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

void World::lose(Material material, std::size_t particles) {
    counts_[static_cast<std::size_t>(material)] -= particles;
    counts_[static_cast<std::size_t>(Material::empty)] += particles;
}

}  // namespace sandglyph::detail
