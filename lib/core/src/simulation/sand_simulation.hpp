#pragma once

#include "ground/pile.hpp"
#include "simulation/cleanness.hpp"
#include "simulation/clumps.hpp"
#include "simulation/depth_motion.hpp"
#include "simulation/fall.hpp"
#include "simulation/impulse.hpp"
#include "simulation/phases.hpp"
#include "simulation/prepared_shape.hpp"
#include "simulation/sand_view.hpp"

#include <optional>

namespace sandglyph::detail {

/// The one simulation of a shape's sand: grains stand, come loose, fall, land and fly home, a tick at a time.
///
/// It decides nothing. An Effect's PhaseMachine or a scene's word tells it what to do, and owns the ground. A copy is a
/// snapshot.
class SandSimulation {
public:
    /// The exact state of the moving grains. Only a shape with flights on demand and no partial reform can be saved so.
    struct SavedMotion {
        Tick wind_tick = 0;
        AirborneGrains falling{};
        std::vector<SavedFlight> flights{};
        std::vector<Tick> delays{};  ///< as OnDemandFlights has them, while the shape is being built
    };

    /// What a saved scene keeps of its word.
    struct Saved {
        StandingGrains standing{};
        Phase phase = Phase::formed;
        Tick ticks_in_phase = 0;
        /// Every grain in the air, roughly. Unless there is a `motion` that fits, they all fall, and choose their paths
        /// afresh.
        AirborneGrains airborne{};
        std::optional<SavedMotion> motion{};
    };

    /// Starts with no shape and no flights.
    SandSimulation(Size grid, const Options& options, const ThreadPool& pool);

    /// Starts again in the formed phase, with `shape` standing whole and nothing in the air.
    void reset(SharedPlan shape);
    /// Goes on from a saved state of the present shape, with flights on demand.
    void resume(Saved saved);

    /// Has the next `reform` or `morph` build this shape, with its flights. Grains that are flying fall.
    void change_to(PreparedShape next);
    /// Has the flights build the present shape, and picks each as it starts. That ends a morph, and grains that are
    /// flying may be let go and picked again. Does nothing if the flights are on demand already.
    void use_on_demand_flights();

    /// Moves the grains by other options from now on. What was planned with the old ones stays, until `restyle`. The
    /// floor must stay where it is.
    void set_options(const Options& options);
    /// Whether `restyle` would leave the flights that are under way as they are.
    [[nodiscard]] bool can_restyle(const PreparedShape& shape) const;
    /// Takes another plan of the shape, with flights on demand, and goes on in the same phase. If the plan has other
    /// cells, this is `change_to`.
    void restyle(PreparedShape shape);

    /// Starts to release the grains that stand, unless they are being released or are gone.
    void crumble();
    /// Starts a releasing phase in which the grains fly straight to the next shape. The word must stand whole, and the
    /// flights must be planned from it.
    void morph();
    /// Starts the piled phase at once. What stands is heaped on the terrain. It is gone if there is none, or if the
    /// sand fades.
    void collapse(std::optional<Terrain> terrain);
    /// Starts the flights home. Flights on demand can build just a fraction of the shape, and let any more fall.
    /// They hurry if there is a `deadline`, of at least 4 ticks, to be over by.
    void reform(float fraction = 1, std::optional<Tick> deadline = {});
    /// Starts the phase that follows the present one.
    void next_phase();
    /// Counts the present phase's ticks from 0 again.
    void restart_phase() { ticks_in_phase_ = 0; }

    // These three change part of what stands, as when a digit changes. Planning the whole shape would take too long, so
    // afterwards it has no plan until `change_to`. `artwork` is that of the whole new shape, or null.

    /// Releases the cells of `leaving`, while those of `arriving` are filled from the top of a Pile. Either may be
    /// null.
    void replace_part(SharedPlan leaving, SharedPlan arriving, std::shared_ptr<const Artwork> artwork);
    /// Has the grains in flight arrive at once, and then changes an area as `launch_morph` does.
    void morph_part(const Array2D<Colour>& target, float stroke, const StrokeWidths& widths, Tick ticks,
                    std::shared_ptr<const Artwork> artwork);
    /// Changes an area as `launch_through_air` does, while the grains in flight fly on. It must follow a `morph_part`.
    void blow_part(const Array2D<Colour>& target, Vec2 away, Tick ticks);
    /// Has the grains in flight arrive at once.
    void end_flights();

    /// Throws the grains that an impulse reaches.
    void apply_impulse(Terrain& terrain, const Impulse& impulse);
    /// Fills the gaps that an impulse has made after a moment, unless the shape is crumbling. A morph ends first.
    void heal();
    /// Does the same in a reforming phase, which unlike a healing can be saved.
    void rebuild_gaps();
    /// Throws one grain that stands.
    void knock_loose(Point cell, Vec2 velocity) { drop(cell, standing_.take(cell), velocity); }
    /// Calls no grain home to the gaps that the shape has.
    void leave_gaps() { cancel_flights(); }
    /// Lets a grain that has left the ground fall from its cell.
    void drop(Point cell, Colour colour, Vec2 velocity = {});

    // Each plays one tick. Settling the sand that has landed is left to the ground's owner.
    void step(Pile& pile);
    void step(Terrain& terrain) { step_on_terrain(terrain, nullptr); }

    [[nodiscard]] Phase phase() const { return phase_; }
    /// How many ticks of the present phase have been played.
    [[nodiscard]] Tick ticks_in_phase() const { return ticks_in_phase_; }
    [[nodiscard]] const SharedPlan& plan() const { return shape_; }
    [[nodiscard]] const StandingGrains& standing() const { return standing_; }
    [[nodiscard]] const AirborneGrains& falling() const { return falling_; }
    [[nodiscard]] const AirborneGrains& flying() const { return flights_.grains(); }
    /// Whether the next `reform` builds another shape than the present one.
    [[nodiscard]] bool awaits_change() const { return next_shape_ != shape_; }
    [[nodiscard]] bool is_morphing() const { return morphing_; }
    /// Whether no grain of the shape is missing. That is taken for granted while it has no plan.
    [[nodiscard]] bool is_whole() const { return !shape_ || standing_.count() == shape_->grains; }
    /// Whether all that came loose has landed or faded, and its dust has cleared.
    [[nodiscard]] bool air_is_clear() const { return falling_.count + clumps_.grains().count == 0 && dust_.empty(); }
    /// Whether a `reform` of the whole shape, or a change of a part, has nothing left to do.
    [[nodiscard]] bool is_rebuilt() const { return !leaving_ && !flights_under_way() && is_whole(); }
    /// Whether the shape has arrived, although a late caption may not have.
    [[nodiscard]] bool is_locked() const {
        return phase_ == Phase::formed || ticks_to_lock_ == 0 || (stands(phase_) && is_rebuilt());
    }
    /// How long it is until the shape has arrived, while a whole one is being built.
    [[nodiscard]] std::optional<Tick> ticks_to_lock() const { return ticks_to_lock_; }
    [[nodiscard]] bool flights_under_way() const;
    /// While this is false, a step changes nothing but the time.
    [[nodiscard]] bool moving() const;
    [[nodiscard]] SavedMotion motion() const;

    /// The counts, given how many grains have landed.
    [[nodiscard]] GrainCounts counts(std::size_t landed) const;

    [[nodiscard]] SandView view(std::optional<PileView> pile = {}, float tick_fraction = 0, float opacity = 1) const;
    void mark_drawn();
    /// Has the next view report that everything has changed, for a painter that last drew something else.
    void mark_all_changed() { all_changed_ = true; }

private:
    // Each is null unless the flights are of that kind.
    [[nodiscard]] PlannedFlights* planned() { return std::get_if<PlannedFlights>(&launcher_); }
    [[nodiscard]] OnDemandFlights* on_demand() { return std::get_if<OnDemandFlights>(&launcher_); }

    /// The plan whose cells are being released, or null.
    [[nodiscard]] const ShapePlan* releasing() const {
        return phase_ == Phase::releasing && !morphing_ ? shape_.get() : leaving_.get();
    }
    [[nodiscard]] bool stands_whole() const { return phase_ == Phase::formed && is_whole(); }

    /// Returns false, and changes nothing, if the motion does not fit the phase and the grains that stand.
    bool restore(SavedMotion motion);
    void replace_flights(OnDemandFlights flights, std::size_t wanted);
    void schedule_gaps(std::size_t wanted);
    void set_path(FlightPath path);
    void take_next_shape();
    /// Lets go of a grain that is not to stand, if the cell holds one.
    void shed(Point cell, bool hurried);
    void start_part_change(Rect cells, Tick ticks, std::shared_ptr<const Artwork> artwork);
    void enter(Phase phase);
    void cancel_flights();
    /// Times the light that passes over a shape which will be whole in some ticks.
    void pass_light(const ShapePlan& shape, Tick ticks);
    void finish_within(Tick ticks);
    void cancel_finish();
    [[nodiscard]] bool anything_in_air() const;
    /// How deep a shape with these strokes is, or 0 on a flat stage.
    [[nodiscard]] float depth_of(float stroke) const;
    void aim_flights(const ShapePlan& shape) { flights_.set_shape(shape, depth_of(shape.stroke)); }
    void let_fall(Grain grain);
    void throw_from(Dune& dune, const Impulse& impulse, Random random);
    void release_due();
    void release(const ShapePlan& plan, Tick tick);
    [[nodiscard]] Vec2 burst_velocity(const ShapePlan& plan, Point cell) const;
    /// `pile` is the one that the terrain is of, or null in a scene.
    void step_on_terrain(Terrain& terrain, Pile* pile);
    template <Ground Type>
    void move_grains(Type& ground, std::size_t from_nowhere);
    void end_fall();
    void step_cleanness();

    Size grid_;
    Options options_;
    ThreadPool pool_;
    SharedPlan shape_;
    SharedPlan next_shape_;  ///< what the launcher's flights build
    // These two are set while `replace_part` is releasing cells.
    SharedPlan leaving_;
    SharedPlan arriving_;
    std::shared_ptr<const Artwork> artwork_;  ///< null unless the finish is clean
    std::optional<Rect> changing_part_;       ///< the cells of the last change, while the shape has no plan

    Phase phase_ = Phase::formed;
    bool morphing_ = false;
    Tick ticks_in_phase_ = 0;
    Tick wind_tick_ = 0;  ///< since the sand last began to move; the time of the wind and of the grains' ages
    Tick haste_ = 1;      ///< how many ticks of their flights grains fly in one

    std::optional<Tick> ticks_to_lock_;  ///< while a whole shape is being built

    StandingGrains standing_;
    AirborneGrains falling_;
    std::size_t faded_ = 0;  ///< grains that have faded away, which count as landed
    bool airborne_changed_ = false;
    bool were_flying_ = false;  ///< on the last tick
    bool all_changed_ = true;

    Clumps clumps_;
    Dust dust_;
    Shine shine_;
    Cleanness cleanness_;
    Cleanness caption_cleanness_;  ///< while a late caption arrives
    Fall fall_;
    DepthMotion depth_motion_;
    Flights flights_;
    Launcher launcher_;
};

}  // namespace sandglyph::detail
