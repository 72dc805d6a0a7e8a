#pragma once

#include "ground/pile.hpp"
#include "ground/terrain.hpp"
#include "simulation/cleanness.hpp"
#include "simulation/clumps.hpp"
#include "simulation/fall.hpp"
#include "simulation/flights.hpp"
#include "simulation/impulse.hpp"
#include "simulation/on_demand_flights.hpp"
#include "simulation/phases.hpp"
#include "simulation/planned_flights.hpp"
#include "simulation/sand_view.hpp"

#include <sandglyph/phase.hpp>

#include <optional>

namespace sandglyph::detail {

/// The one simulation of a word's sand: grains stand, come loose, fall, land and fly home, a tick at a time.
///
/// It decides nothing. The film, the host's calls, a scene's word, a clock and a label each tell it what to do, and ask
/// a Script when a phase is over. They also own the ground, since a scene's is the scene itself. A copy is a snapshot.
///
/// Flights home are either planned ahead, for a Pile, or picked on demand, for a Terrain.
class WordSimulation {
public:
    /// The exact state of the moving grains. Only a word with flights on demand and no partial reform can be saved so.
    struct SavedMotion {
        Tick wind_tick = 0;
        AirborneGrains falling{};
        std::vector<SavedFlight> flights{};
        std::vector<Tick> delays{};  ///< as OnDemandFlights has them, while the word is being built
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

    /// Starts with no word and no flights.
    WordSimulation(Size grid, const Options& options, const ThreadPool& pool);

    /// Starts again in the formed phase, with `word` standing whole and nothing in the air.
    void reset(SharedPlan word);
    /// Starts with nothing standing, for a shape that only ever morphs. It may come to lie anywhere on the grid.
    void start_empty(float stroke) { standing_ = StandingGrains{rect_of(grid_), stroke}; }
    /// Goes on from a saved state of the present word, with flights on demand.
    void resume(Saved saved);
    /// Has each `reform` use these flights, and makes room for all their grains. It must follow a `reset`.
    void use_planned_flights(PlannedFlights flights, FlightPath path);
    /// Picks each flight as it starts, from now on. Grains that are flying may be let go, and picked again.
    void use_on_demand_flights();

    /// Moves the grains by other options from now on. What was planned with the old ones stays, until `restyle`.
    /// Flights must be on demand, and the floor must stay where it is.
    void set_options(const Options& options);
    [[nodiscard]] PreparedWord prepare(SharedPlan word) const { return {std::move(word), grid_, options_}; }
    [[nodiscard]] bool has_cells_of(const WordPlan& plan) const { return have_same_cells(*word_, plan); }
    [[nodiscard]] bool has_flights_of(const PreparedWord& word) const {
        return on_demand_->has_timing_of(word.flights);
    }
    /// Takes another plan of the same cells, and goes on in the same phase. Grains that are flying are picked again,
    /// unless it `has_flights_of` that.
    void restyle(PreparedWord word);

    /// Starts to release the grains that stand, unless they are being released or are gone.
    void crumble();
    /// Has the next `reform` build another word, with the planned flights. Nothing may be standing.
    void set_word(SharedPlan word);
    /// Lets all that stands fall, and has the next `reform` build another word with flights on demand.
    void set_word(PreparedWord word);
    /// Starts a releasing phase in which the planned flights take the grains that stand straight to the next word.
    void leave_for(const WordPlan& next);
    /// Starts the reforming phase that follows `leave_for`, once nothing stands.
    void arrive_at(SharedPlan next);
    /// Starts the piled phase at once. What stands is heaped on the floor, or is gone if the sand fades.
    void collapse(Terrain& terrain);
    /// Starts the piled phase at once, with what stands counted as faded.
    void vanish();
    /// Starts the flights home. Flights on demand can build just a fraction of the word, and let any more fall.
    /// They hurry if they must, to be over within `deadline`.
    void reform(float fraction = 1, Tick deadline = max_ticks_in_phase);
    /// Has the grains in flight arrive at once, and then changes an area of what stands, as `launch_morph` does.
    void morph(const Array2D<Colour>& target, Tick ticks);
    /// Releases the cells of `leaving`, while those of `arriving` are filled from the top of a Pile. Either may be
    /// null, and other cells stay as they are. The phase must be formed, and is reforming until both are done.
    void replace_cells(SharedPlan leaving, SharedPlan arriving);
    /// Starts the phase that follows the present one.
    void next_phase();
    /// Counts the present phase's ticks from 0 again.
    void restart_phase() { ticks_in_phase_ = 0; }
    /// Throws the grains that an impulse reaches. Flights must be on demand.
    void apply_impulse(Terrain& terrain, const Impulse& impulse);
    /// Fills the gaps that an impulse has made after a moment, unless the word is crumbling.
    void heal();
    /// Does the same in a reforming phase, which unlike a healing can be saved.
    void rebuild_gaps();
    /// Throws one grain that stands.
    void knock_loose(Point cell, Vec2 velocity) { drop(cell, standing_.take(cell), velocity); }
    /// Calls no grain home to the gaps that the word has.
    void leave_gaps() { cancel_flights(); }
    /// Lets a grain that has left the ground fall from its cell.
    void drop(Point cell, Colour colour, Vec2 velocity = {});

    // Each plays one tick. Settling the sand that has landed is left to the ground's owner.
    void step(Pile& pile);
    void step(Terrain& terrain);

    [[nodiscard]] Phase phase() const { return phase_; }
    /// How many ticks of the present phase have been played.
    [[nodiscard]] Tick ticks_in_phase() const { return ticks_in_phase_; }
    [[nodiscard]] const StandingGrains& standing() const { return standing_; }
    [[nodiscard]] float standing_fraction() const {
        return static_cast<float>(standing_.count()) / static_cast<float>(word_->grains);
    }
    [[nodiscard]] const AirborneGrains& falling() const { return falling_; }
    [[nodiscard]] const AirborneGrains& flying() const { return flights_.grains(); }
    [[nodiscard]] const Dust& dust() const { return dust_; }
    /// Whether all that came loose has landed or faded, and its dust has cleared.
    [[nodiscard]] bool air_is_clear() const { return falling_.count + clumps_.grains().count == 0 && dust_.empty(); }
    /// Whether a `reform` of the whole word, or a `replace_cells`, has nothing left to do.
    [[nodiscard]] bool is_rebuilt() const;
    [[nodiscard]] bool flights_under_way() const;
    /// While this is false, a step changes nothing but the time.
    [[nodiscard]] bool moving() const {
        return releasing() != nullptr || !air_is_clear() || flights_under_way() || shine_.pending() ||
               standing_.cracked() || (has_artwork() && cleanness_.changing(stands_whole()));
    }
    [[nodiscard]] SavedMotion motion() const;
    /// `ground` is the World that the grains land in. The word's own are the coloured ones.
    [[nodiscard]] GrainCounts counts(const World& ground) const;
    /// The counts, given how many grains have landed.
    [[nodiscard]] GrainCounts counts(std::size_t landed) const;

    [[nodiscard]] SandView view(std::optional<PileView> pile = {}, float tick_fraction = 0, float opacity = 1) const;
    void mark_drawn();
    /// Has the next view report that everything has changed, for a painter that last drew something else.
    void mark_all_changed() { all_changed_ = true; }

private:
    /// The plan whose cells are being released, or null.
    [[nodiscard]] const WordPlan* releasing() const {
        return phase_ == Phase::releasing && !morphs() ? word_.get() : leaving_.get();
    }
    [[nodiscard]] bool morphs() const { return planned_ && planned_->source() == PlannedFlights::Source::standing; }
    [[nodiscard]] bool has_artwork() const { return word_ && word_->artwork; }
    [[nodiscard]] bool stands_whole() const { return phase_ == Phase::formed && standing_.count() == word_->grains; }
    /// Returns false, and changes nothing, if the motion does not fit the phase and the grains that stand.
    bool restore(SavedMotion motion);
    void use_flights(OnDemandFlights flights);
    void schedule_gaps(std::size_t wanted);
    void enter(Phase phase);
    void cancel_flights();
    /// Times the light that passes over a word which will be whole in some ticks.
    void pass_light(const WordPlan& word, Tick ticks);
    void finish_within(Tick ticks);
    void cancel_finish();
    [[nodiscard]] bool anything_in_air() const;
    void release_due();
    void release(const WordPlan& plan, Tick tick);
    template <Ground Type>
    void move_grains(Type& ground, std::size_t from_nowhere);

    Size grid_;
    Options options_;
    ThreadPool pool_;
    SharedPlan word_;
    // These two are set while `replace_cells` is releasing cells.
    SharedPlan leaving_;
    SharedPlan arriving_;
    Phase phase_ = Phase::formed;
    Tick ticks_in_phase_ = 0;
    Tick wind_tick_ = 0;  ///< since the sand last began to move; the time of the wind and of the grains' ages
    Tick haste_ = 1;      ///< how many ticks of their flights grains fly in one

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
    Fall fall_;
    Flights flights_;
    // At most one of these is set.
    std::optional<PlannedFlights> planned_;
    std::optional<OnDemandFlights> on_demand_;
};

}  // namespace sandglyph::detail
