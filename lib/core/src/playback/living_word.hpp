#pragma once

#include "simulation/fall.hpp"
#include "simulation/on_demand_flights.hpp"

#include <sandglyph/phase.hpp>

namespace sandglyph::detail {

/// A blow to the sand, in cells and ticks.
struct Impulse {
    Vector centre;
    float radius = 0;
    float outward = 0;  ///< speed
    Vector along;       ///< velocity
};

/// A word that can be told to crumble or re-form at any moment, in any terrain. It goes on by itself as far as the
/// piled or the formed phase, and waits there.
class LivingWord {
public:
    /// Where all but the terrain's grains are, and what they are doing.
    struct Moment {
        StandingGrains word;
        AirborneGrains air{0};
        Phase phase = Phase::formed;
        Tick tick_in_phase = 0;
        Tick tick = 0;  ///< of the wind, and of the grains' ages
        std::size_t faded = 0;
    };

    /// The word of the moment must be a part of the plan's.
    LivingWord(SharedPlan plan, Size grid, const Options& options, Moment moment);

    void crumble();
    /// Builds a share of the word, and lets any more that stands fall.
    void reform(float share = 1);
    /// Lets all that stands fall, and has the next `reform` build another shape.
    void aim_at(SharedPlan plan);
    /// Throws the grains that it reaches. Unless it is crumbling, the word heals.
    void strike(Terrain& terrain, const Impulse& blow);
    /// Takes over a grain that has left the terrain.
    void let_fall(Point cell, Colour colour, Vector velocity = {});
    void step(Terrain& terrain);

    /// But for the grains that are flying home.
    [[nodiscard]] const Moment& moment() const { return now_; }
    [[nodiscard]] const AirborneGrains& flying() const { return recall_.air(); }
    [[nodiscard]] Phase phase() const { return now_.phase; }
    [[nodiscard]] Rect bounds() const { return plan_->colours.bounds(); }
    /// While this is false, a step changes nothing but the time.
    [[nodiscard]] bool moving() const { return phase() == Phase::releasing || now_.air.count > 0 || recall_.busy(); }
    [[nodiscard]] GrainCounts counts(const World& world) const;

private:
    void enter(Phase phase);
    void release();
    [[nodiscard]] bool phase_is_over() const;

    SharedPlan plan_;
    Size grid_;
    Options options_;
    Moment now_;
    Fall fall_;
    OnDemandFlights recall_;
};

}  // namespace sandglyph::detail
