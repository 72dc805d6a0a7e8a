#include "world/world.hpp"

#include <algorithm>

// The lab rules: the reactions, all at once, and then the moves, a cell at a time.
namespace sandglyph::detail {
namespace {

constexpr std::uint64_t steps_between_growth = 30;
constexpr unsigned growth_per_cent = 15;

bool is_next_to(const World& world, Point cell, Material material) {
    return std::ranges::any_of(sides_of(cell), [&](Point side) { return world.cells()[side].is(material); });
}

std::optional<Point> sprout_of(const World& world, Point plant, std::uint32_t bits) {
    if (bits % 100 >= growth_per_cent) return std::nullopt;
    std::array<Point, 4> places;
    const auto* const end = std::ranges::copy_if(sides_of(plant), places.data(), [&](Point side) {
                                return contains(rect_of(world.size()), side) &&
                                       world.cells()[side].is(Material::empty) &&
                                       is_next_to(world, side, Material::water);
                            }).out;
    const auto count = static_cast<std::size_t>(end - places.data());
    return count > 0 ? std::optional{places[bits / 100 % count]} : std::nullopt;
}

bool stays_put(Cell cell) {
    return cell.is(Material::fire) || row_of(cell.material()).fixed();
}

/// Steam goes as water does, but upward.
std::optional<Point> destination(const Plane<Cell>& cells, Point from, const Chance& chance) {
    const Material particle = cells[from].material();
    const int next_row = from.y + (particle == Material::steam ? -1 : 1);
    const auto takes = [&](Point to) {
        const Cell other = cells[to];
        const bool yields = other.is(Material::water) || other.is(Material::steam);
        return other.is(Material::empty) || (yields && !other.is(particle) && !other.moved());
    };
    if (takes({from.x, next_row})) return Point{from.x, next_row};

    const int first_choice = chance.prefers_left(from) ? -1 : 1;
    for (const int side : {first_choice, -first_choice}) {
        const bool sealed = stays_put(cells[{from.x, next_row}]) && stays_put(cells[{from.x + side, from.y}]);
        if (takes({from.x + side, next_row}) && !sealed) return Point{from.x + side, next_row};
    }
    for (const int side : {first_choice, -first_choice}) {
        if (particle != Material::sand && cells[{from.x + side, from.y}].is(Material::empty))
            return Point{from.x + side, from.y};
    }
    return std::nullopt;
}

}  // namespace

void World::set_age(Point place, int age) {
    ages_[place] = static_cast<std::uint8_t>(age);
    // For the picture, which sees only cells.
    const Material material = cells_[place].material();
    const int used_up = age * (int{Cell::full_life} + 1) / std::max(1, lifespan_in_lab(material));
    cells_[place] =
        Cell{material, static_cast<unsigned>(material == Material::steam ? int{Cell::full_life} - used_up : used_up)};
}

void World::react_lab(const Chance& chance) {
    const bool growing = step_number_ % steps_between_growth == steps_between_growth - 1;
    const auto grow_older = [&](Point cell, Material end) {
        if (ages_[cell] + 1 < lifespan_in_lab(cells_[cell].material())) return set_age(cell, ages_[cell] + 1);
        fates_.push_back({to_voxel(cell), with_full_life(end)});
    };
    if (count(Material::steam) + count(Material::fire) + count(Material::plant) == 0) return;
    for_each_point(used_, [&](Point cell) {
        switch (cells_[cell].material()) {
            case Material::steam:
                wakefulness_.note_change(rect_of(cell));  // It is freed from above, which nothing else is.
                return grow_older(cell, Material::empty);
            case Material::water:
                if (is_next_to(*this, cell, Material::fire))
                    fates_.push_back({to_voxel(cell), with_full_life(Material::steam)});
                return;
            case Material::plant:
                if (const auto sprout = growing ? sprout_of(*this, cell, chance.growth(cell)) : std::nullopt)
                    fates_.push_back({to_voxel(*sprout), Cell{Material::plant}});
                return is_next_to(*this, cell, Material::fire) ? grow_older(cell, Material::fire) : set_age(cell, 0);
            default: return;
        }
    });
    meet_fates();
}

void World::move_in_lab(Point from, const Chance& chance) {
    if (cells_[from].is(Material::empty) || stays_put(cells_[from]) || cells_[from].moved()) return;
    const std::optional<Point> to = destination(cells_, from, chance);
    if (!to) return;
    std::swap(cells_[from], cells_[*to]);
    std::swap(ages_[from], ages_[*to]);
    if (!colours_.values().empty()) std::swap(colours_[from], colours_[*to]);
    for (const Point place : {from, *to}) {
        if (!contains(rect_of(size_), place)) {
            lose(std::exchange(cells_[place], {}).material(), 1);
            continue;
        }
        if (!cells_[place].is(Material::empty)) cells_[place].mark_moved();
        used_ = joined(used_, rect_of(place));
        wakefulness_.note_change(rect_of(place));
    }
}

bool World::step_lab() {
    const Chance coins = chance();
    if (reacts_) react_lab(coins);
    const bool rightward = step_number_++ % 2 == 0;
    if (!wakefulness_.visit_grid()) return false;
    for (int y = size_.height - 1; y >= 0; --y) {
        if (!wakefulness_.visit_row(y)) continue;
        for (int turn = 0, spans = wakefulness_.spans_in_a_row(); turn < spans; ++turn) {
            const int span = rightward ? turn : spans - 1 - turn;
            if (!Wakefulness::use(wakefulness_.spans_of_row(y)[span])) continue;
            const int left = span * Wakefulness::span_width;
            const int right = std::min(left + Wakefulness::span_width, size_.width);
            for (int x = left; x < right; ++x) move_in_lab({rightward ? x : left + right - 1 - x, y}, coins);
        }
    }
    for (int y = used_.top; y < used_.bottom; ++y) forget_moves(y, used_);
    return true;
}

}  // namespace sandglyph::detail
