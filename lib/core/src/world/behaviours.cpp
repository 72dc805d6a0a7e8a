#include "world/steps.hpp"

#include <algorithm>

// What machines, porous cells and creatures do. They act one after another, once the step's reactions have been
// applied.
namespace sandglyph::detail {
namespace {

/// A creature's heading is an index of these, kept as twice that in its state.
constexpr std::array<Point, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

class Actor {
public:
    Actor(World& world, Point cell, std::uint32_t bits)
        : world_{world}, cell_{cell}, row_{world.row_at(to_voxel(cell))}, rng_{bits} {}

    /// Air takes up heat slowly, so a heater also gives the air that it touches its temperature.
    void keep_heat() {
        world_.set_heat(cell_, row_.start_heat);
        for (const Point side : sides_of(cell_)) {
            if (is_empty(side)) world_.set_heat(side, row_.start_heat);
        }
    }

    /// Takes or copies what lies on the cell to the first open cell under it.
    void pass_down() {
        constexpr int thickest = 96;
        const Point above = beside(0, -1);
        if (!wants_to_act(world_, cell_, row_) || !rng_.one_in(row_.behaviour == Behaviour::seeps ? 2 : 12)) return;
        Point outlet = cell_;
        while (outlet.y < cell_.y + thickest && on_grid(outlet) && row_at(outlet).behaviour == row_.behaviour)
            ++outlet.y;
        if (row_.behaviour == Behaviour::seeps && is_open(outlet)) swap(above, outlet);
        if (row_.behaviour == Behaviour::copies && is_empty(outlet))
            world_.put(to_voxel(outlet), world_.particle(row_at(above).material, static_cast<unsigned>(rng_.below(8))));
    }

    void convey() {
        constexpr int highest_load = 6;
        // A whole belt moves in the same steps, so that its load does not bunch up.
        const auto pace = static_cast<Chance>(std::abs(row_.pace));
        if (world_.step_number() * pace % certain >= pace) return;
        for (Point load = beside(0, -1); load.y >= cell_.y - highest_load && is_load(load); --load.y) {
            if (const Point next{load.x + (row_.pace > 0 ? 1 : -1), load.y}; is_open(next)) swap(load, next);
        }
    }

    /// A swimmer keeps under the surface. Out of its liquid it flops about, and dies in a few seconds.
    void swim() {
        const auto is_home = [&](Point cell) { return on_grid(cell) && row_.acts_on.has(row_at(cell).material); };
        const unsigned heading = world_.cells()[cell_].shade() / 2;
        if (std::ranges::none_of(sides_of(cell_), is_home)) {
            const bool leaves_any = static_cast<Chance>(rng_.below(1024)) * (certain / 1024) < row_.leaves_chance;
            if (rng_.one_in(240))
                return world_.put(to_voxel(cell_), world_.particle(leaves_any ? row_.leaves : Material::empty, 0));
            if (const Point next = beside(rng_.side(), 0); rng_.one_in(12) && is_open(next)) swap(cell_, next);
            return;
        }
        if (!rng_.one_in(5)) return;
        const int rise = !is_home(beside(0, -1)) && is_home(beside(0, 1)) ? 1 : (rng_.one_in(6) ? rng_.side() : 0);
        const Point next = rise != 0 ? beside(0, rise) : beside(heading < 2 ? 1 : -1, 0);
        const bool is_deep_enough = rise > 0 || is_home({next.x, next.y - 1}) || !is_home(beside(0, -1));
        if (is_home(next) && is_deep_enough && !rng_.one_in(90)) return swap(cell_, next);
        if (rise == 0) face(cell_, heading + 2, false);
    }

    /// A walker is held in place while it has anything to cling to, so it climbs walls and the sides of its tunnels.
    void walk() {
        const unsigned heading = world_.cells()[cell_].shade() / 2;
        if (!has_foothold(cell_)) return face(cell_, heading, false);
        if (!rng_.one_in(4)) return;
        const unsigned turn = rng_.one_in(2) ? 1 : 3;
        const unsigned first = rng_.one_in(14) ? heading + turn : heading;
        for (const unsigned tried : {first, first + turn, first - turn + 4, first + 2}) {
            const Point way = headings.at(tried % 4);
            const Point next = beside(way.x, way.y);
            if (tried == first && dig(next, way)) return face(cell_, tried, true);
            if (!is_open(next) || !has_foothold(next)) continue;
            swap(cell_, next);
            return face(next, tried, true);
        }
    }

private:
    [[nodiscard]] Point beside(int dx, int dy) const { return {cell_.x + dx, cell_.y + dy}; }
    [[nodiscard]] bool on_grid(Point cell) const { return contains(rect_of(world_.size()), cell); }
    [[nodiscard]] const MaterialRow& row_at(Point cell) const { return world_.row_at(to_voxel(cell)); }
    [[nodiscard]] Matter matter_at(Point cell) const {
        return on_grid(cell) ? world_.pack().matter_of(world_.cells()[cell]) : Matter::solid;
    }
    [[nodiscard]] bool is_empty(Point cell) const { return matter_at(cell) == Matter::none; }
    [[nodiscard]] bool is_open(Point cell) const { return matter_at(cell) <= Matter::gas; }
    [[nodiscard]] bool is_load(Point cell) const { return !is_open(cell) && matter_at(cell) != Matter::solid; }

    [[nodiscard]] bool has_foothold(Point cell) const {
        bool found = cell.y + 1 == world_.size().height && world_.edges() == Edges::closed;
        for_each_point(overlap(grown(rect_of(cell), 1), rect_of(world_.size())), [&](Point other) {
            found |= matter_at(other) >= Matter::powder && !row_at(other).is_creature();
        });
        return found;
    }

    void swap(Point one, Point other) {
        const Particle particle = world_.particle_at(to_voxel(one));
        world_.put(to_voxel(one), world_.particle_at(to_voxel(other)));
        world_.put(to_voxel(other), particle);
    }

    void face(Point cell, unsigned heading, bool clings) {
        const Particle creature = world_.particle_at(to_voxel(cell));
        world_.put(to_voxel(cell), creature.in_state(heading % 4 * 2 + (clings ? Cell::held_state : 0)));
    }

    /// Where a grain that has been dug out is laid: in the first empty cell under the sky, nearly straight above.
    [[nodiscard]] std::optional<Point> surface_over(Point grain) const {
        constexpr int deepest = 80;
        std::optional<Point> surface;
        for (Point cell{grain.x, grain.y - 1}; cell.y >= std::max(0, grain.y - deepest); --cell.y) {
            if (row_at(cell).fixed() || row_at(cell).is_liquid()) break;
            if (!is_empty(cell)) surface.reset();
            if (is_empty(cell) && !surface) surface = cell;
            if (surface && surface->y - cell.y >= 3) return surface;
        }
        return std::nullopt;
    }

    /// Carries a grain to the surface, and cements those round the hole. A tunnel never runs close by another.
    bool dig(Point grain, Point way) {
        if (!on_grid(grain) || !row_.acts_on.has(row_at(grain).material) || way.y < 0) return false;
        const Point ahead{grain.x + 2 * way.x, grain.y + 2 * way.y};
        bool is_thick = true;
        for_each_point(grown(rect_of(ahead), 2), [&](Point cell) {
            is_thick &=
                matter_at(cell) >= Matter::powder || (cell.x - grain.x) * way.x + (cell.y - grain.y) * way.y <= 0;
        });
        const std::optional<Point> surface = is_thick ? surface_over(grain) : std::nullopt;
        if (!surface) return false;
        // The grain goes a little to one side if it can, so that it does not fall back down the shaft.
        const Point aside{surface->x + rng_.side() * rng_.between(3, 7), surface->y - 3};
        bool is_clear = true;
        for (int x = std::min(aside.x, surface->x); x <= std::max(aside.x, surface->x); ++x)
            is_clear &= is_empty({x, aside.y});
        const Particle spoil = world_.particle_at(to_voxel(grain));
        world_.put(to_voxel(grain), {});
        world_.put(to_voxel(is_clear ? aside : *surface), spoil.in_state(spoil.cell.shade()));
        for_each_point(overlap(grown(rect_of(grain), 1), rect_of(world_.size())), [&](Point cell) {
            const Particle lining = world_.particle_at(to_voxel(cell));
            if (matter_at(cell) == Matter::powder && row_.acts_on.has(lining.material))
                world_.put(to_voxel(cell), lining.in_state(lining.cell.shade() + Cell::held_state));
        });
        return true;
    }

    World& world_;
    Point cell_;
    const MaterialRow& row_;
    RandomSequence rng_;
};

}  // namespace

bool wants_to_act(const World& world, Point cell, const MaterialRow& row) {
    if (row.behaviour == Behaviour::keeps_heat || row.is_creature()) return true;
    return cell.y > 0 && row.acts_on.has(world.material_at(Point{cell.x, cell.y - 1}));
}

void act(World& world, Point cell, std::uint32_t bits) {
    Actor actor{world, cell, bits};
    switch (world.row_at(to_voxel(cell)).behaviour) {
        case Behaviour::keeps_heat: return actor.keep_heat();
        case Behaviour::seeps:
        case Behaviour::copies: return actor.pass_down();
        case Behaviour::conveys: return actor.convey();
        case Behaviour::walks: return actor.walk();
        case Behaviour::swims: return actor.swim();
        case Behaviour::none: return;
    }
}

}  // namespace sandglyph::detail
