#include "world/steps.hpp"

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
    std::array<Point, 4> candidates;
    std::size_t count = 0;
    for (const Point side : sides_of(plant)) {
        const bool is_free = contains(rect_of(world.size()), side) && world.cells()[side].is(Material::empty);
        if (is_free && is_next_to(world, side, Material::water)) candidates[count++] = side;
    }
    return count > 0 ? std::optional{candidates[bits / 100 % count]} : std::nullopt;
}

bool is_static(Cell cell) {
    return cell.is(Material::fire) || cell.is(Material::wall) || cell.is(Material::plant);
}

/// Where a particle moves to, if it can move. Steam goes as water does, but upward.
std::optional<Point> destination(const World& world, Point from, const StepRandom& random) {
    const Array2D<Cell>& cells = world.cells();
    const Material particle = cells[from].kind();
    const int next_row = from.y + (particle == Material::steam ? -1 : 1);
    const auto can_enter = [&](Point to) {
        const Cell other = cells[to];
        const bool yields = other.is(Material::water) || other.is(Material::steam);
        return other.is(Material::empty) || (yields && !other.is(particle) && !other.moved());
    };
    if (can_enter({from.x, next_row})) return Point{from.x, next_row};
    if (particle == Material::water && world.has_physics()) return std::nullopt;

    const int first_choice = random.prefers_left(from) ? -1 : 1;
    for (const int side : {first_choice, -first_choice}) {
        const bool sealed = is_static(cells[{from.x, next_row}]) && is_static(cells[{from.x + side, from.y}]);
        if (can_enter({from.x + side, next_row}) && !sealed) return Point{from.x + side, next_row};
    }
    if (particle == Material::sand) return std::nullopt;
    for (const int side : {first_choice, -first_choice}) {
        if (cells[{from.x + side, from.y}].is(Material::empty)) return Point{from.x + side, from.y};
    }
    return std::nullopt;
}

}  // namespace

void LabStep::react(World& world, const StepRandom& random) {
    const bool growing = world.step_number_ % steps_between_growth == steps_between_growth - 1;
    const auto grow_older = [&](Point cell, Material end) {
        if (world.ages_[cell] + 1 < lifespan_in_lab(world.cells_[cell].kind()))
            return world.set_age(cell, world.ages_[cell] + 1);
        world.pending_changes_.push_back({to_voxel(cell), world.pack().fresh(end)});
    };
    if (world.count(Material::steam) + world.count(Material::fire) + world.count(Material::plant) == 0) return;
    for_each_point(world.used_, [&](Point cell) {
        switch (world.cells_[cell].kind()) {
            case Material::steam:
                // Steam stays awake, because a change above it can free it, and that wakes nothing.
                world.active_spans_.note_change(rect_of(cell));
                return grow_older(cell, Material::empty);
            case Material::water:
                if (is_next_to(world, cell, Material::fire))
                    world.pending_changes_.push_back({to_voxel(cell), world.pack().fresh(Material::steam)});
                return;
            case Material::plant:
                if (const auto sprout = growing ? sprout_of(world, cell, random.growth(cell)) : std::nullopt)
                    world.pending_changes_.push_back({to_voxel(*sprout), world.pack().fresh(Material::plant)});
                return is_next_to(world, cell, Material::fire) ? grow_older(cell, Material::fire)
                                                               : world.set_age(cell, 0);
            default: return;
        }
    });
    world.apply_pending_changes();
}

void LabStep::move(World& world, Point from, const StepRandom& random) {
    if (world.cells_[from].is(Material::empty) || is_static(world.cells_[from]) || world.cells_[from].moved()) return;
    const std::optional<Point> to = destination(world, from, random);
    if (!to) return;
    std::swap(world.cells_[from], world.cells_[*to]);
    std::swap(world.ages_[from], world.ages_[*to]);
    if (world.carries_colours()) std::swap(world.colours_[from], world.colours_[*to]);
    for (const Point position : {from, *to}) {
        if (!contains(rect_of(world.size_), position)) {
            world.lose(position);
            continue;
        }
        if (!world.cells_[position].is(Material::empty)) world.cells_[position].mark_moved();
        world.used_ = joined(world.used_, rect_of(position));
        world.active_spans_.note_change(rect_of(position));
    }
}

bool LabStep::run(World& world) {
    const StepRandom random = world.random();
    if (world.reacts_) react(world, random);
    const bool rightward = world.step_number_++ % 2 == 0;
    if (!world.active_spans_.visit_grid()) return false;
    for (int y = world.size_.height - 1; y >= 0; --y) {
        if (!world.active_spans_.visit_row(y)) continue;
        for (int turn = 0, spans = world.active_spans_.spans_in_a_row(); turn < spans; ++turn) {
            const int span = rightward ? turn : spans - 1 - turn;
            if (!ActiveSpans::take_visit(world.active_spans_.spans_of_row(y)[span])) continue;
            const int left = span * ActiveSpans::span_width;
            const int right = std::min(left + ActiveSpans::span_width, world.size_.width);
            for (int x = left; x < right; ++x) move(world, {rightward ? x : left + right - 1 - x, y}, random);
        }
    }
    for (int y = world.used_.top; y < world.used_.bottom; ++y) world.forget_moves(y, world.used_);
    return true;
}

}  // namespace sandglyph::detail
