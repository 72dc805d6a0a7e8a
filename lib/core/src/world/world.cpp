#include "world/world.hpp"

#include "base/names.hpp"
#include "world/steps.hpp"

#include <sandglyph/error.hpp>

#include <cassert>
#include <string>

namespace sandglyph::detail {
namespace {

/// The bounds of the array of cells. It has margins because a step reads whole spans or tiles, and a few cells past
/// them. Each slice has a ceiling and a floor.
Rect with_margins(Size size, int depth) {
    constexpr int margin = 8;
    const int widest = std::max(divide_up(size.width, ActiveSpans::span_width) * ActiveSpans::span_width,
                                (size.width / ActiveTiles::width + 1) * ActiveTiles::width);
    const int slice = size.height + 2;
    return {-margin, (depth > 0 ? -slice : 0) - 1, widest + margin, (depth + 1) * slice - 1};
}

}  // namespace

void check_material(Rules rules, Material material) {
    if (describe(rules).materials.has(material)) return;
    const std::string name{describe(Rules::elements).materials.has(material) ? row_of(material).name : "such material"};
    throw Error{"the " + std::string{name_of(rules)} + " rules have no " + name};
}

World::World(Size size, std::uint64_t seed, Rules rules, int depth)
    : size_{size},
      depth_{depth},
      rules_{rules},
      seed_{seed},
      cells_{with_margins(size, depth)},
      ages_{rules == Rules::lab ? cells_.bounds() : Rect{}},
      counts_{volume_of(bounds())},
      active_spans_{size},
      active_tiles_{rules == Rules::elements ? ActiveTiles{size, depth} : ActiveTiles{}} {
    assert(depth == 0 || rules == Rules::elements);
    set_edges(Edges::closed);
}

World World::with_rules(Rules rules) const {
    assert(depth_ == 0);
    World copy{size_, seed_, rules};
    copy.step_number_ = step_number_;
    copy.has_physics_ = has_physics_;
    copy.set_edges(edges());
    const StepRandom shades = random();
    for_each_voxel(bounds(), [&](Voxel cell) {
        if (!at(cell).is(Material::empty)) copy.set(cell, copy.particle(at(cell).material(), cell, shades));
    });
    copy.colours_ = colours_;
    return copy;
}

void World::carry_colours() {
    assert(depth_ == 0);
    if (!carries_colours()) colours_ = Array2D<Colour>{cells_.bounds(), transparent};
}

bool World::any_dyed() const {
    bool found = false;
    for_each_point(carries_colours() ? used_ : Rect{}, [&](Point cell) { found |= is_dyed(cell); });
    return found;
}

void World::set_edges(Edges edges) {
    open_ = edges == Edges::open;
    const Cell outside{open_ ? Material::empty : Material::wall};
    const Rect all = cells_.bounds();
    for (int top = all.top; top < all.bottom; top += size_.height + 2) {
        const int bottom = top + size_.height + 1;
        const bool inside = top >= -1 && top < position_of({0, 0, bounds().back}).y - 1;
        cells_.fill({all.left, top, all.right, top + 1}, Cell{Material::wall});
        cells_.fill({all.left, top + 1, 0, bottom}, outside);
        cells_.fill({inside ? size_.width : 0, top + 1, all.right, bottom}, outside);
        cells_.fill({all.left, bottom, all.right, bottom + 1}, outside);
    }
    wake_all();
}

void World::set_physics(bool on) {
    has_physics_ = on;
    wake_all();
}

void World::wake_all() {
    if (rules_ != Rules::elements) return active_spans_.note_change(used_);
    for_each_voxel({{0, 0, divide_up(size_.width, ActiveTiles::width), size_.height}, 0, bounds().back},
                   [&](Voxel row) {
                       active_tiles_.wake({row.x * ActiveTiles::width, row.y, row.z});
                   });
}

inline void World::write(Point in_array, Cell cell) {
    const Cell old = std::exchange(cells_[in_array], cell);
    --counts_[static_cast<std::size_t>(old.material())];
    ++counts_[static_cast<std::size_t>(cell.material())];
    const bool is_new = cell.is(Material::sand) || !(cell.is(Material::empty) || cell.is(old.material()));
    if (is_new && carries_colours()) colours_[in_array] = transparent;
    if (rules_ == Rules::lab) ages_[in_array] = 0;
    if (rules_ == Rules::elements) held_ = held_ + (cell.held() ? 1 : 0) - (old.held() ? 1 : 0);
}

inline void World::wake(Voxel first, int length) {
    const Rect cells{first.x, first.y, first.x + length, first.y + 1};
    used_ = joined(used_, cells);
    if (rules_ != Rules::elements) return active_spans_.note_change(cells);
    for (int x = first.x - first.x % ActiveTiles::width; x < cells.right; x += ActiveTiles::width)
        active_tiles_.wake({x, first.y, first.z});
}

void World::set(Voxel position, Cell cell) {
    write(position_of(position), cell);
    wake(position, 1);
}

void World::set_run(Voxel first, int length, Material material) {
    assert(contains(bounds(), first) && first.x + length <= size_.width);
    const StepRandom shades = random();
    for (Voxel cell = first; cell.x < first.x + length; ++cell.x)
        write(position_of(cell), particle(material, cell, shades));
    wake(first, length);
}

void World::set(Point position, Cell cell, Colour colour) {
    set(to_voxel(position), cell);
    colours_[position] = colour;
}

void World::set_age(Point position, int age) {
    ages_[position] = static_cast<std::uint8_t>(age);
    // The painter sees only cells, so the cell's state shows the age too.
    const Material material = cells_[position].material();
    const int used_up = age * (int{Cell::full_life} + 1) / std::max(1, lifespan_in_lab(material));
    cells_[position] =
        Cell{material, static_cast<unsigned>(material == Material::steam ? int{Cell::full_life} - used_up : used_up)};
}

void World::clear() {
    assert(depth_ == 0);
    cells_.fill(used_, {});
    counts_ = {area_of(rect_of(size_))};
    held_ = 0;
    used_ = {};
    step_number_ = 0;
}

bool World::step() {
    switch (rules_) {
        case Rules::lab: return LabStep::run(*this);
        case Rules::elements: return ElementsStep::run(*this);
        case Rules::classic: break;
    }
    return ClassicStep::run(*this);
}

void World::lose(Cell& cell) {
    count_as_lost(cell.material(), 1);
    cell = {};
}

void World::count_as_lost(Material material, std::size_t particles) {
    counts_[static_cast<std::size_t>(material)] -= particles;
    counts_[static_cast<std::size_t>(Material::empty)] += particles;
}

void World::forget_moves(int y, Rect changed) {
    if (changed.empty()) return;
    for (Cell& cell : cells_.row(y, changed.left, changed.right)) cell.forget_move();
}

void World::apply_pending_changes() {
    for (const auto& [position, cell] : pending_changes_) {
        if (has_physics_ && cell.is(Material::fire) && at(position).is(Material::gunpowder))
            ignited_.emplace_back(position.x, position.y);
        set(position, cell);
    }
    pending_changes_.clear();
}

}  // namespace sandglyph::detail
