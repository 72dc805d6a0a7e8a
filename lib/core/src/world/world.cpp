#include "world/world.hpp"

#include "world/steps.hpp"

#include <cassert>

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

World::World(Size size, std::uint64_t seed, SharedPack pack, int depth)
    : size_{size},
      depth_{depth},
      pack_{std::move(pack)},
      rules_{pack_->rules()},
      has_blocks_{pack_->has_blocks()},
      is_wide_{pack_->is_wide()},
      seed_{seed},
      cells_{with_margins(size, depth)},
      materials_{is_wide_ ? cells_.bounds() : Rect{}},
      heat_{materials_.bounds()},
      ages_{rules_ == Rules::lab ? cells_.bounds() : Rect{}},
      counts_{volume_of(bounds())},
      active_spans_{size},
      active_tiles_{has_blocks_ ? ActiveTiles{size, depth} : ActiveTiles{}},
      warm_tiles_{active_tiles_} {
    assert(is_wide_ == pack_->has_heat() && (depth == 0 || rules_ == Rules::elements));
    set_edges(Edges::closed);
}

World World::with_pack(SharedPack pack, std::span<const Material> renumbered) const {
    assert(depth_ == 0);
    World copy{size_, seed_, std::move(pack)};
    copy.step_number_ = step_number_;
    copy.has_physics_ = has_physics_;
    copy.set_edges(edges());
    if (carries_colours()) copy.carry_colours();
    const StepRandom shades = random();
    for_each_voxel(bounds(), [&](Voxel cell) {
        const Particle old = particle_at(cell);
        if (old == Particle{}) return;
        const Material material = renumbered[static_cast<std::size_t>(old.material)];
        Particle particle = copy.pack().adopted(old, material, *pack_);
        if (copy.rules_ != rules_) particle.cell = copy.particle(material, cell, shades).cell;
        copy.put(cell, particle);
    });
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
    const Material outside = open_ ? Material::empty : Material::wall;
    const auto fill = [&](Rect area, Material material) {
        cells_.fill(area, Cell{material});
        if (is_wide_) materials_.fill(area, material);
    };
    const Rect all = cells_.bounds();
    for (int top = all.top; top < all.bottom; top += size_.height + 2) {
        const int bottom = top + size_.height + 1;
        const bool inside = top >= -1 && top < position_of({0, 0, bounds().back}).y - 1;
        fill({all.left, top, all.right, top + 1}, Material::wall);
        fill({all.left, top + 1, 0, bottom}, outside);
        fill({inside ? size_.width : 0, top + 1, all.right, bottom}, outside);
        fill({all.left, bottom, all.right, bottom + 1}, outside);
    }
    wake_all();
}

void World::set_physics(bool on) {
    has_physics_ = on;
    wake_all();
}

void World::wake_all() {
    if (!has_blocks_) return active_spans_.note_change(used_);
    for_each_voxel({{0, 0, divide_up(size_.width, ActiveTiles::width), size_.height}, 0, bounds().back},
                   [&](Voxel row) {
                       active_tiles_.wake({row.x * ActiveTiles::width, row.y, row.z});
                   });
}

inline void World::write(Point in_array, Particle particle) {
    assert(particle.cell.is(pack()[particle.material].kind));
    --counts_[static_cast<std::size_t>(material_at(in_array))];
    ++counts_[static_cast<std::size_t>(particle.material)];
    if (has_blocks_) held_ = held_ + (particle.cell.held() ? 1 : 0) - (cells_[in_array].held() ? 1 : 0);
    cells_[in_array] = particle.cell;
    if (particle.material != Material::empty && carries_colours()) colours_[in_array] = particle.colour;
    if (rules_ == Rules::lab) ages_[in_array] = 0;
    if (!is_wide_) return;
    materials_[in_array] = particle.material;
    // A tile that is not warm holds only zeros, so a cool scene never touches the plane.
    if (particle.heat != 0) warm_tiles_.wake(to_voxel(in_array));
    if (warm_tiles_.any()) heat_[in_array] = particle.heat;
}

inline void World::wake(Voxel first, int length) {
    const Rect cells{first.x, first.y, first.x + length, first.y + 1};
    used_ = joined(used_, cells);
    if (!has_blocks_) return active_spans_.note_change(cells);
    for (int x = first.x - first.x % ActiveTiles::width; x < cells.right; x += ActiveTiles::width)
        active_tiles_.wake({x, first.y, first.z});
}

void World::put(Voxel position, Particle particle) {
    write(position_of(position), particle);
    wake(position, 1);
}

void World::set_run(Voxel first, int length, Material material) {
    assert(contains(bounds(), first) && first.x + length <= size_.width);
    const StepRandom shades = random();
    for (Voxel cell = first; cell.x < first.x + length; ++cell.x)
        write(position_of(cell), particle(material, cell, shades));
    wake(first, length);
}

void World::set_heat(Point position, Heat heat) {
    heat_[position] = heat;
    warm_tiles_.wake(to_voxel(position));
}

void World::set_age(Point position, int age) {
    ages_[position] = static_cast<std::uint8_t>(age);
    // The painter sees only cells, so the cell's state shows the age too.
    const Material material = cells_[position].kind();
    const int used_up = age * (int{Cell::full_life} + 1) / std::max(1, lifespan_in_lab(material));
    cells_[position] =
        Cell{material, static_cast<unsigned>(material == Material::steam ? int{Cell::full_life} - used_up : used_up)};
}

void World::clear() {
    assert(depth_ == 0 && !is_wide_);
    cells_.fill(used_, {});
    counts_ = {area_of(rect_of(size_))};
    held_ = 0;
    used_ = {};
    step_number_ = 0;
}

bool World::step() {
    switch (rules_) {
        case Rules::lab: return LabStep::run(*this);
        case Rules::elements:
        case Rules::nature: return BlockStep::run(*this);
        case Rules::classic: break;
    }
    return ClassicStep::run(*this);
}

void World::lose(Point in_array) {
    count_as_lost(material_at(in_array), 1);
    cells_[in_array] = {};
    if (!is_wide_) return;
    materials_[in_array] = Material::empty;
    heat_[in_array] = 0;
}

void World::count_as_lost(Material material, std::size_t particles) {
    counts_[static_cast<std::size_t>(material)] -= particles;
    counts_[static_cast<std::size_t>(Material::empty)] += particles;
}

void World::apply_pending_changes() {
    for (const auto& [position, particle] : pending_changes_) {
        if (has_physics_ && pack()[particle.material].is_flame && row_at(position).blast > 0)
            outbreaks_.ignitions.push_back({{position.x, position.y}, row_at(position).blast});
        put(position, particle);
    }
    pending_changes_.clear();
}

}  // namespace sandglyph::detail
