#pragma once

#include "physics/liquid_bodies.hpp"
#include "physics/projectiles.hpp"

namespace sandglyph::detail {

/// Takes cells out of a body of liquid for one tick, from where its surface falls.
///
/// Where the body has an open face, as when a dam has broken, that face turns about its middle: the lower part
/// advances, and the upper part is what supplies it. Any more comes from the top, row by row.
class LiquidSupply {
public:
    LiquidSupply(const MatterGrid& grid, std::span<LiquidRun> runs, RandomSequence& rng);

    [[nodiscard]] Material liquid() const { return liquid_; }
    [[nodiscard]] int top() const { return top_; }
    /// Whether the liquid can flow into a cell. What it would push aside must have a way out, so a bubble is left for
    /// the rules to float, and what is trapped under a lid stays there.
    [[nodiscard]] bool can_enter(Point cell) const {
        return grid_.is_empty(cell) || (grid_.yields_to(cell, liquid_) && has_way_out(cell));
    }
    /// The first cell from `cell` up that is empty, or that does not make way for the liquid.
    [[nodiscard]] Point top_of_lighter(Point cell) const {
        while (!grid_.is_empty(cell) && grid_.yields_to(cell, liquid_)) --cell.y;
        return cell;
    }
    [[nodiscard]] bool has_floor(Point cell) const { return !grid_.yields_to({cell.x, cell.y + 1}, liquid_); }
    /// Whether a run can go on over a floor at one end.
    [[nodiscard]] bool can_advance(const LiquidRun& run, int side) const {
        return can_enter(run.past(side)) && has_floor(run.past(side));
    }

    /// The speed of a jet in a row, by Torricelli's law. A thick liquid is slower.
    [[nodiscard]] int jet_speed(int y) const;
    /// The speed at which an open face moves in a row. It is negative where the face falls back.
    [[nodiscard]] int face_speed(int y) const;
    /// How many cells pass at a speed in a tick. It is at least one.
    [[nodiscard]] int cells_at(int speed) { return std::max(1, (speed + rng_.below(subcells)) / subcells); }

    /// Whether there is a cell left to take from above a row.
    [[nodiscard]] bool has_any_above(int y);
    struct Taken {
        Point from;
        Particle particle;
    };
    /// Takes that cell.
    Taken take(int y);
    /// Takes a cell from an end of one run, an open end if there is one.
    Taken take_from(LiquidRun& run);
    /// Takes the particle of any cell of the body. One that was held comes free.
    [[nodiscard]] Particle take_at(Point cell) const {
        const Particle particle = grid_.take(cell);
        return particle.cell.held() ? particle.in_state(grid_.pack().fresh(liquid_).cell.state()) : particle;
    }
    [[nodiscard]] bool any_taken() const { return any_taken_; }

private:
    struct Retreat {
        LiquidRun* run;
        int side;
        int cells;
    };

    [[nodiscard]] bool has_way_out(Point cell) const;
    Taken take_end(LiquidRun& run, int side);

    const MatterGrid& grid_;
    std::span<LiquidRun> runs_;  ///< from the highest that has cells left
    RandomSequence& rng_;
    Material liquid_;
    int top_;
    int top_column_;                 ///< where the first run of the top row starts
    int bottom_;                     ///< the lowest row of an open face
    int lowest_taken_ = 0;           ///< the top falls no faster than it would freely
    std::vector<Retreat> retreats_;  ///< the highest is last
    bool any_taken_ = false;
};

}  // namespace sandglyph::detail
