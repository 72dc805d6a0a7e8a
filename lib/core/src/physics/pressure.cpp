#include "physics/liquid_supply.hpp"
#include "physics/physics.hpp"

#include <cstdlib>

namespace sandglyph::detail {
namespace {

/// A body in free fall has no pressure.
bool rests_on_something(const MatterGrid& grid, std::span<const LiquidRun> runs, Material liquid) {
    return std::any_of(runs.rbegin(), runs.rend(), [&](const LiquidRun& run) {
        for (Point below{run.left, run.y + 1}; below.x < run.right && run.carried < run.length(); ++below.x) {
            if (!grid.yields_to(below, liquid) && grid.material_at(below) != liquid) return true;
        }
        return false;
    });
}

void mirror_rows(std::span<LiquidRun> runs) {
    for (auto first = runs.begin(); first != runs.end();) {
        const auto end = std::find_if(first, runs.end(), [&](const LiquidRun& run) { return run.y != first->y; });
        std::reverse(first, end);
        first = end;
    }
}

/// One tick of one body of liquid, whose outlets are served from the lowest up.
class BodyFlow {
public:
    BodyFlow(const MatterGrid& grid, Projectiles& projectiles, std::span<LiquidRun> runs, RandomSequence& rng)
        : grid_{grid}, projectiles_{projectiles}, runs_{runs}, rng_{rng}, supply_{grid, runs, rng} {}

    void flow() {
        if (runs_.back().y == supply_.top()) return creep_to_an_edge(runs_.front());
        for (std::size_t i = runs_.size(); i-- > 0 && supply_.has_any_above(runs_[i].y);) serve(runs_[i]);
        if (!supply_.any_taken()) gather_top_row();
    }

private:
    void serve(const LiquidRun& run) {
        if (run.length() == 0) return;
        if (run.carried < run.length()) jet_downward(run);
        if (run.spouts_at) return jet_upward(run);
        const bool fills_its_basin = !supply_.can_enter(run.past(-1)) && !supply_.can_enter(run.past(1));
        if (fills_its_basin) return rise(run);
        const int first_side = rng_.side();
        for (const int side : {first_side, -first_side}) spread(run, side);
    }

    /// Puts the liquid in a cell that it can enter. What was there is lifted to the first empty cell above it, or else
    /// goes to the place that the liquid has left.
    void pour_into(Point cell, const LiquidSupply::Taken& taken) {
        if (!grid_.is_empty(cell)) {
            const Point surface = supply_.top_of_lighter(cell);
            grid_.put(grid_.is_empty(surface) ? surface : taken.from, grid_.particle_at(cell));
        }
        grid_.put(cell, taken.particle);
    }

    bool fill(Point cell) {
        if (!supply_.has_any_above(cell.y)) return false;
        pour_into(cell, supply_.take(cell.y));
        return true;
    }

    /// Launches cells from an open cell. `aim()` gives each its velocity. Past an open edge, they are lost.
    template <typename Aim>
    void jet(Point cell, int count, Aim&& aim) {
        for (; count > 0 && supply_.has_any_above(cell.y) && !projectiles_.full(); --count) {
            const Particle particle = supply_.take(cell.y).particle;
            const FixedVelocity velocity = aim();
            if (contains(grid_.bounds(), cell)) projectiles_.spout(cell, particle, velocity, rng_);
        }
    }

    void jet_vertically(Point cell, int count, int speed) {
        jet(cell, count, [&] { return FixedVelocity{rng_.part_of(speed, -4, 4), rng_.part_of(speed, 90, 100)}; });
    }

    /// A jet narrows as it leaves its hole, so it carries less than its speed would.
    int discharge_at(int y) { return supply_.cells_at(supply_.jet_speed(y) * 2 / 3); }

    /// A run advances over whatever carries it, jets where nothing does, and splashes up what it runs into.
    void spread(const LiquidRun& run, int side) {
        Point cell = run.past(side);
        if (!supply_.can_enter(cell)) return;
        const int speed = supply_.jet_speed(run.y);
        // A run under a lid, or at a brink, is no part of an open face.
        const bool is_face = supply_.has_floor(cell) && !grid_.is_solid({cell.x, cell.y - 1});
        if (is_face && supply_.face_speed(run.y) < 0) return;
        for (int left = supply_.cells_at(is_face ? supply_.face_speed(run.y) : speed); left > 0;
             --left, cell.x += side) {
            if (grid_.material_at(cell) == supply_.liquid()) continue;
            if (!supply_.can_enter(cell)) {
                if (run.length() > max_nozzle_width && speed > 3 * subcells)
                    splash({cell.x - side, cell.y - 1}, side, speed);
                return;
            }
            // A jet into a bubble would have nowhere to land.
            if (grid_.is_empty(cell) && grid_.is_open({cell.x, cell.y + 1})) return jet_sideways(cell, side, left);
            if (!fill(cell) || !supply_.has_floor(cell)) return;
        }
    }

    /// A run jets at full speed from a brink, or over another such jet. Where it has only outrun the rows below it, it
    /// breaks as a wave does.
    void jet_sideways(Point cell, int side, int max) {
        const Point end{cell.x - side, cell.y};
        const Point below{end.x, end.y + 1};
        std::erase_if(brinks_, [&](Point brink) { return brink.y > below.y; });
        const bool is_brink = (!grid_.is_open(below) && grid_.material_at(below) != supply_.liquid()) ||
                              std::ranges::any_of(brinks_, [&](Point brink) {
                                  return brink.y == below.y && std::abs(brink.x - end.x) <= 3;
                              });
        const int speed = is_brink ? supply_.jet_speed(end.y) : supply_.face_speed(end.y);
        if (!is_brink && speed < subcells) return;
        if (is_brink) brinks_.push_back(end);
        jet(cell, std::min(max, supply_.cells_at(speed * 2 / 3)), [&] {
            return FixedVelocity{side * rng_.part_of(speed, 90, 100), rng_.part_of(speed, -4, 4)};
        });
    }

    void splash(Point cell, int side, int speed) {
        if (!grid_.is_open(cell)) return;
        jet(cell, speed * speed / (subcells * subcells), [&] {
            return FixedVelocity{-side * rng_.part_of(speed, 0, 25), -rng_.part_of(speed, 35, 90)};
        });
    }

    /// Where a run fills its basin from wall to wall, the surface rises, and faster under more head.
    void rise(const LiquidRun& run) {
        const int length = run.length();
        if (run.covered >= length) return;
        const int head = run.y - 1 - supply_.top();
        const int speed = std::min(std::max(4 * head, 12 * (head - 32)), supply_.jet_speed(run.y) / 2);
        const int first = rng_.below(length);
        const int side = rng_.side();
        bool any = false;
        for (int i = 0; i < length; ++i) {
            Point cell{run.left + (first + side * i + length) % length, run.y - 1};
            if (!supply_.can_enter(cell)) continue;
            for (int rows = any ? (speed + rng_.below(subcells)) / subcells : supply_.cells_at(speed);
                 rows > 0 && supply_.can_enter(cell); --rows, --cell.y) {
                if (!fill(cell)) break;
            }
            any = true;
        }
    }

    /// A fountain that is deep under its own pool only wells up.
    void jet_upward(const LiquidRun& run) {
        constexpr int shallow = 16;
        const int y = *run.spouts_at;
        const int speed = supply_.jet_speed(y);
        // A narrow tank must not run dry while its water is still in the air, or the two sides would swing for long.
        constexpr int min_ticks_to_drain = 120;
        const int max = std::max(1, surface_width() * (y - supply_.top()) / (min_ticks_to_drain * run.length()));
        for (int x = run.left; x < run.right; ++x) {
            Point cell{x, run.y};
            while (grid_.kind_at(cell) == Matter::liquid) --cell.y;
            if (run.y - y <= shallow) {
                if (grid_.is_open(cell)) jet_vertically(cell, std::min(max, discharge_at(y)), -speed);
                continue;
            }
            for (int left = supply_.cells_at(speed); left > 0 && grid_.is_open(cell) && fill(cell); --left) --cell.y;
        }
    }

    /// The top rows may be short, so this is the longest run among a few.
    [[nodiscard]] int surface_width() const {
        int widest = 0;
        for (auto run = runs_.begin(); run != runs_.end() && run->y <= supply_.top() + 4; ++run)
            widest = std::max(widest, run->length());
        return widest;
    }

    /// Jets through each narrow gap in the floor under a run, or out of the pipe that it ends in.
    void jet_downward(const LiquidRun& run) {
        const int y = run.y + 1;
        for (int left = run.left, right = left; left < run.right; left = ++right) {
            while (right < run.right && grid_.is_empty({right, y})) ++right;
            const auto is_walled = [&](int row) {
                return grid_.is_solid({left - 1, row}) && grid_.is_solid({right, row});
            };
            if (right == left || right - left > max_nozzle_width || !(is_walled(y) || is_walled(run.y))) continue;
            for (int x = left; x < right; ++x) jet_vertically({x, y}, discharge_at(y), supply_.jet_speed(y));
        }
    }

    /// A layer one cell deep has no pressure. It creeps toward the nearest edge that it can reach, so that a shelf runs
    /// dry.
    void creep_to_an_edge(const LiquidRun& run) {
        const int first_side = rng_.side();
        std::array<int, 2> sides{first_side, -first_side};
        for (int distance = 0; sides[0] != 0 || sides[1] != 0; ++distance) {
            for (int& side : sides) {
                const Point cell{run.past(side).x + side * distance, run.y};
                if (side == 0 || !supply_.can_enter(cell)) {
                    side = 0;
                } else if (!supply_.has_floor(cell)) {
                    return creep(run, side);
                }
            }
        }
    }

    void creep(const LiquidRun& run, int side) {
        const Point next = run.past(side);
        const bool drips = !supply_.has_floor(next) && grid_.is_empty(next) && !projectiles_.full();
        const Particle liquid = supply_.take_at(run.end(-side));
        if (!drips) grid_.put(run.end(-side), grid_.particle_at(next));
        if (!contains(grid_.bounds(), next)) return;
        if (!drips) return grid_.put(next, liquid);
        projectiles_.launch(next, liquid, {side * rng_.below(subcells / 4), subcells / 2});
    }

    /// Once a body is level, the loose cells of its top row join the longest run of them, which makes it smooth.
    void gather_top_row() {
        const auto open_side = [&](const LiquidRun& run, int first) {
            return supply_.can_advance(run, first) ? first : (supply_.can_advance(run, -first) ? -first : 0);
        };
        const auto top_row =
            runs_.first(static_cast<std::size_t>(std::ranges::count(runs_, supply_.top(), &LiquidRun::y)));
        LiquidRun& longest = *std::ranges::max_element(
            top_row, {}, [&](const LiquidRun& run) { return open_side(run, 1) != 0 ? run.length() : 0; });
        for (LiquidRun& run : top_row) {
            const int side = open_side(longest, rng_.side());
            if (side == 0) return;
            if (&run == &longest || open_side(run, 1) == 0) continue;
            pour_into(longest.past(side), supply_.take_from(run));
            longest.extend(side, 1);
        }
    }

    const MatterGrid& grid_;
    Projectiles& projectiles_;
    std::span<LiquidRun> runs_;
    RandomSequence& rng_;
    LiquidSupply supply_;
    std::vector<Point> brinks_;  ///< the ends that have jetted in this row and the one below
};

}  // namespace

void apply_pressure(const MatterGrid& grid, Projectiles& projectiles, Random random) {
    for (const MaterialRow& row : grid.pack().rows()) {
        if (!row.is_liquid() || grid.world().count(row.material) == 0) continue;
        LiquidBodies{grid, row.material}.for_each([&](std::span<LiquidRun> runs) {
            if (!rests_on_something(grid, runs, row.material)) return;
            RandomSequence rng{random.bits(runs.front().left, runs.front().y)};
            // The order is random, so that liquid does not drift to one side.
            if (rng.one_in(2)) mirror_rows(runs);
            BodyFlow{grid, projectiles, runs, rng}.flow();
        });
    }
}

}  // namespace sandglyph::detail
