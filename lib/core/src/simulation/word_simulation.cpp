#include "simulation/word_simulation.hpp"

#include "base/limits.hpp"
#include "grains/weather.hpp"
#include "ground/heap.hpp"
#include "simulation/morph.hpp"

#include <cmath>

namespace sandglyph::detail {
namespace {

/// The wind's clock starts again whenever the sand rests, and else after these hours, so that a float holds it exactly.
constexpr Tick wind_period = 1 << 20;

}  // namespace

WordSimulation::WordSimulation(Size grid, const Options& options, const ThreadPool& pool)
    : grid_{grid},
      options_{options},
      pool_{pool},
      clumps_{grid, options},
      dust_{grid, options},
      fall_{grid, options, pool},
      flights_{grid, options, pool} {}

void WordSimulation::reset(SharedPlan word) {
    // A loop comes round on the whole word, which then needs no repainting.
    if (word != word_ || standing_.count() != word->grains || standing_.cracked()) standing_.make_whole(*word);
    word_ = std::move(word);
    flights_.set_word(*word_);
    airborne_changed_ |= anything_in_air();
    clumps_.reset(word_->fracture.clumped_grains());
    dust_.clear();
    dust_.clear_within({});
    shine_ = {};
    cleanness_ = Cleanness{1};
    falling_.count = faded_ = 0;
    were_flying_ = false;
    flights_.clear();
    cancel_flights();
    phase_ = Phase::formed;
    ticks_in_phase_ = wind_tick_ = 0;
}

void WordSimulation::resume(Saved saved) {
    reset(word_);
    for_each_point(standing_.bounds(), [&](Point cell) {
        if (standing_.holds(cell) && !saved.standing.holds(cell)) standing_.take(cell);
    });
    airborne_changed_ = true;
    phase_ = saved.phase;
    ticks_in_phase_ = saved.ticks_in_phase;
    on_demand_.reset();
    use_on_demand_flights();
    if (!saved.motion || !restore(std::move(*saved.motion))) falling_ = std::move(saved.airborne);
}

bool WordSimulation::restore(SavedMotion motion) {
    const bool fits = phase_ == Phase::reforming
                          ? on_demand_->restore(standing_, motion.delays, motion.flights, flights_)
                          : motion.flights.empty();
    if (!fits) return false;
    wind_tick_ = motion.wind_tick % wind_period;
    falling_ = std::move(motion.falling);
    return true;
}

WordSimulation::SavedMotion WordSimulation::motion() const {
    SavedMotion motion{wind_tick_, falling_, flights_.saved()};
    if (phase_ == Phase::reforming) motion.delays.assign(on_demand_->delays().begin(), on_demand_->delays().end());
    return motion;
}

void WordSimulation::use_planned_flights(PlannedFlights flights, FlightPath path) {
    flights_.set_path(std::move(path));
    flights_.set_word(*word_);
    flights_.reserve(flights.count());
    falling_.reserve_more(flights.count());
    planned_ = std::move(flights);
    on_demand_.reset();
}

void WordSimulation::use_on_demand_flights() {
    if (morphs()) {
        flights_.set_path({grid_, options_});
        flights_.set_word(*word_);
    }
    if (!planned_ || !planned_->fills_exactly(*word_)) return use_flights({*word_, grid_, options_});
    // Planning them again would take several frames' time.
    on_demand_.emplace(std::move(*planned_).take_plan(), grid_, options_);
    planned_.reset();
    flights_.allow_running_starts([&](std::uint32_t number) { on_demand_->on_launch(number); });
    schedule_gaps(word_->grains);
}

void WordSimulation::use_flights(OnDemandFlights flights) {
    const std::size_t wanted = on_demand_ ? on_demand_->wanted() : word_->grains;
    cancel_flights();
    planned_.reset();
    on_demand_ = std::move(flights);
    schedule_gaps(wanted);
}

void WordSimulation::schedule_gaps(std::size_t wanted) {
    if (phase_ == Phase::formed || phase_ == Phase::reforming)
        on_demand_->schedule(standing_, wanted, phase_ == Phase::reforming ? ticks_in_phase_ : 0);
}

void WordSimulation::set_options(const Options& options) {
    // The paths of sand that fades and of sand that lands have different walls.
    const bool relaunches = fades(options) != fades(options_);
    options_ = options;
    fall_ = Fall{grid_, options_, pool_};
    clumps_.set_options(grid_, options_);
    dust_.set_options(grid_, options_);
    if (relaunches) {
        clumps_.break_up(falling_, wind_tick_, grown(rect_of(grid_), max_side));
        use_on_demand_flights();
        fall_.confine(falling_);
    }
    flights_.set_path({grid_, options_});
    flights_.set_word(*word_);
}

void WordSimulation::restyle(PreparedWord word) {
    const Tick old_length = word_->release.ticks();
    if (!has_artwork()) cleanness_ = Cleanness{};
    word_ = std::move(word.plan);
    standing_.recolour(*word_);
    if (on_demand_->has_timing_of(word.flights)) {
        on_demand_->take_colours(word.flights);
        flights_.recolour(*word_);
    } else {
        use_flights(std::move(word.flights));
    }
    if (phase_ != Phase::releasing) return;
    ticks_in_phase_ = std::min(ticks_in_phase_, old_length) * word_->release.ticks() / old_length;
    for (Tick tick = 0; tick < ticks_in_phase_; ++tick) release(*word_, tick);
}

void WordSimulation::crumble() {
    if (phase_ != Phase::formed && phase_ != Phase::reforming) return;
    cancel_flights();
    cancel_finish();
    enter(Phase::releasing);
}

void WordSimulation::set_word(SharedPlan word) {
    if (word == word_) return;
    cancel_flights();
    word_ = std::move(word);
    standing_.clear(*word_);
    cleanness_ = Cleanness{};
    flights_.set_word(*word_);
}

void WordSimulation::set_word(PreparedWord word) {
    reform(0);
    set_word(std::move(word.plan));
    on_demand_ = std::move(word.flights);
}

void WordSimulation::leave_for(const WordPlan& next) {
    crumble();
    flights_.storage().borrow_capacity(falling_);
    flights_.set_word(next);
    planned_->start();
}

void WordSimulation::arrive_at(SharedPlan next) {
    word_ = std::move(next);
    standing_.clear(*word_);
    standing_.await_grains();
    cleanness_ = Cleanness{};
    finish_within(planned_->ticks() - planned_->launch_ticks());
    enter(Phase::reforming);
}

void WordSimulation::collapse(Terrain& terrain) {
    const std::size_t faded = faded_;
    if (!fades(options_)) heap_up(terrain, standing_.colours());
    vanish();
    if (!fades(options_)) faded_ = faded;
}

void WordSimulation::vanish() {
    cancel_flights();
    faded_ += standing_.count();
    standing_.clear(*word_);
    cleanness_ = Cleanness{};
    enter(Phase::piled);
}

void WordSimulation::morph(const Array2D<Colour>& target, Tick ticks) {
    airborne_changed_ = true;
    flights_.step(standing_, wind_tick_, flights_.ticks_left(), [](std::uint32_t /*number*/) {});
    const auto variation = static_cast<std::uint64_t>(ticks_in_phase_);
    launch_morph(standing_, flights_, target, ticks, Random{options_.seed, Stream::flight}.fork(variation));
    were_flying_ = false;
    enter(flying().count > 0 ? Phase::reforming : Phase::formed);
}

void WordSimulation::reform(float fraction, Tick deadline) {
    // A film's grains never fall and fly at once, so one set of arrays serves both. `cancel_flights` takes it back.
    flights_.storage().borrow_capacity(falling_);
    if (planned_) {
        planned_->start();
        finish_within(planned_->ticks());
        return enter(Phase::reforming);
    }
    const auto wanted =
        static_cast<std::size_t>(std::llround(static_cast<double>(fraction) * static_cast<double>(word_->grains)));
    for (const Flight& slot : on_demand_->slots().subspan(wanted)) {
        const Point cell = slot.to.unpacked();
        if (standing_.holds(cell)) drop(cell, standing_.take(cell));
    }
    on_demand_->schedule(standing_, wanted);
    if (wanted < word_->grains) cancel_finish();
    if (phase_ != Phase::formed || wanted < word_->grains) enter(Phase::reforming);
    haste_ = std::max(1, divide_up(std::max(on_demand_->ticks_left(), flights_.ticks_left()), deadline));
    if (phase_ == Phase::reforming && wanted == word_->grains && on_demand_->pending())
        finish_within(on_demand_->ticks_left() / haste_);
}

// A word that has been rebuilt is at rest, and a film's next transition starts with clear air.
void WordSimulation::finish_within(Tick ticks) {
    pass_light(*word_, ticks);
    dust_.clear_within(ticks);
    cleanness_.rise_in(ticks);
}

void WordSimulation::cancel_finish() {
    shine_.cancel_unless_begun();
    cleanness_.cancel_rise();
    dust_.clear_within({});
}

void WordSimulation::pass_light(const WordPlan& word, Tick ticks) {
    if (options_.shine > 0) shine_.end_in(ticks, word.colours.bounds(), ReformStyle{word, options_}.leftward);
}

void WordSimulation::replace_cells(SharedPlan leaving, SharedPlan arriving) {
    leaving_ = std::move(leaving);
    arriving_ = std::move(arriving);
    if (arriving_) {
        standing_.expect(*arriving_);
        flights_.set_word(*arriving_);
        planned_.emplace(arriving_->grains, *arriving_, grid_, options_, PlannedFlights::Source::surface).start();
        pass_light(*arriving_, planned_->ticks());
    }
    enter(Phase::reforming);
}

void WordSimulation::next_phase() {
    switch (phase_) {
        case Phase::formed: return crumble();
        case Phase::piled: return reform();
        default: return enter(phase_after(phase_));
    }
}

void WordSimulation::enter(Phase phase) {
    if (std::exchange(phase_, phase) != phase) ticks_in_phase_ = 0;
    if (phase != Phase::reforming) haste_ = 1;
}

void WordSimulation::cancel_flights() {
    airborne_changed_ |= flying().count > 0;
    falling_.borrow_capacity(flights_.storage());
    const std::size_t first = falling_.count;
    flights_.cancel(falling_, wind_tick_);
    for (std::size_t i = first; i < falling_.count; ++i) falling_.y[i] = fall_.above_floor(falling_.y[i]);
    if (planned_) planned_->cancel();
    if (on_demand_) on_demand_->cancel();
}

void WordSimulation::drop(Point cell, Colour colour, Vec2 velocity) {
    Grain grain = fall_.loosened(cell, colour, 0);
    grain.velocity = {grain.velocity.x + velocity.x, grain.velocity.y + velocity.y};
    falling_.add(grain, wind_tick_);
    airborne_changed_ = true;
}

void WordSimulation::apply_impulse(Terrain& terrain, const Impulse& impulse) {
    const Random random = Random{options_.seed, Stream::fall}.fork(static_cast<std::uint64_t>(wind_tick_));
    clumps_.break_up(falling_, wind_tick_, impulse.bounds());
    for (std::size_t i = 0; i < falling_.count; ++i) {
        const auto velocity = impulse.velocity_at({round_to_int(falling_.x[i]), round_to_int(falling_.y[i])}, random);
        if (!velocity) continue;
        falling_.dx[i] = velocity->x;
        falling_.dy[i] = velocity->y;
    }
    for_each_point(overlap(impulse.bounds(), rect_of(grid_)), [&](Point cell) {
        const bool stands = standing_.holds(cell);
        const bool lies = cell.y < terrain.world().size().height && terrain.world().holds_word_grain(cell);
        const auto velocity = stands || lies ? impulse.velocity_at(cell, random) : std::nullopt;
        if (velocity && stands) drop(cell, standing_.take(cell), *velocity);
        if (!velocity || !lies) return;
        drop(cell, terrain.world().colours()[cell], {velocity->x, -std::abs(velocity->y)});
        terrain.remove(cell);
    });
}

void WordSimulation::heal() {
    on_demand_->schedule_new_gaps(standing_);
    if (phase_ == Phase::formed && moving()) restart_phase();
}

void WordSimulation::rebuild_gaps() {
    if (phase_ != Phase::formed && phase_ != Phase::reforming) return;
    enter(Phase::reforming);
    heal();
}

void WordSimulation::step(Pile& pile) {
    release_due();
    move_grains(pile, planned_ ? planned_->launch_due(pile, standing_, flights_) : 0);
}

void WordSimulation::step(Terrain& terrain) {
    release_due();
    // Flights take only single grains.
    if (on_demand_->pending()) clumps_.break_up(falling_, wind_tick_, rect_of(grid_));
    move_grains(terrain, on_demand_->launch_due(terrain, falling_, standing_, flights_, haste_));
    // Grains that were lost or merged on the way leave the count of faded ones behind.
    if (standing_.count() == word_->grains) faded_ = 0;
}

void WordSimulation::release(const WordPlan& plan, Tick tick) {
    plan.fracture.for_each_opening(tick, [&](Point cell, std::uint8_t depth) { standing_.crack(cell, depth); });
    for (const Clump& clump : plan.fracture.clumps_due(tick)) {
        for (const PackedPoint packed : clump.cells) {
            const Point cell = packed.unpacked();
            if (standing_.holds(cell)) clumps_.add(clump, fall_.loosened(cell, standing_.take(cell), ticks_in_phase_));
        }
    }
    for (const PackedPoint packed : plan.release.due(tick)) {
        const Point cell = packed.unpacked();
        if (standing_.holds(cell))
            falling_.add(fall_.loosened(cell, standing_.take(cell), ticks_in_phase_), wind_tick_);
    }
}

void WordSimulation::release_due() {
    const WordPlan* const plan = releasing();
    if (plan == nullptr) return standing_.heal_cracks();
    // The order comes round again, in case a saved word has grains that should have gone already.
    release(*plan, ticks_in_phase_ % plan->release.ticks());
    if (!leaving_ || ticks_in_phase_ + 1 < leaving_->release.ticks()) return;
    // The cells that have left are no longer gaps in the shape, unless new grains are coming to them.
    standing_.forget_gaps();
    if (arriving_) standing_.expect(*arriving_);
    standing_.await_grains();
    leaving_ = arriving_ = nullptr;
}

template <Ground Type>
void WordSimulation::move_grains(Type& ground, std::size_t from_nowhere) {
    airborne_changed_ |= anything_in_air();
    if (!std::exchange(were_flying_, flying().count > 0) && were_flying_) standing_.await_grains();
    faded_ -= std::min(faded_, from_nowhere);
    flights_.step(standing_, wind_tick_, haste_, [&](std::uint32_t number) {
        if (on_demand_) on_demand_->on_arrival(number);
    });
    clumps_.shed(falling_, ground, wind_tick_);
    faded_ += fall_.step(falling_, ground, wind_tick_);
    clumps_.move(ground);
    dust_.step(falling_, flying(), ground, wind_tick_);
    shine_.step();
    // The artwork must be gone before much of the sand is.
    constexpr Tick after_a_blow = 3;
    constexpr Tick longest_fade = 24;
    if (has_artwork()) {
        const Tick fade = morphs() ? planned_->launch_ticks() / 5 : word_->release.ticks() / 9;
        cleanness_.step(stands_whole(), phase_ == Phase::releasing ? std::clamp(fade, 1, longest_fade) : after_a_blow);
    }

    wind_tick_ = moving() ? (wind_tick_ + 1) % wind_period : 0;
    ticks_in_phase_ = std::min(ticks_in_phase_ + 1, max_ticks_in_phase);
    // A word that the host keeps standing must go on glinting.
    if (phase_ == Phase::formed && ticks_in_phase_ == max_ticks_in_phase) ticks_in_phase_ /= 2;
}

bool WordSimulation::anything_in_air() const {
    return !air_is_clear() || flying().count > 0 || shine_.pending();
}

bool WordSimulation::flights_under_way() const {
    return flying().count > 0 || (planned_ && planned_->pending()) || (on_demand_ && on_demand_->pending());
}

bool WordSimulation::is_rebuilt() const {
    return !leaving_ && !flights_under_way() && (!on_demand_ || standing_.count() == word_->grains);
}

GrainCounts WordSimulation::counts(const World& ground) const {
    std::size_t landed = 0;
    ground.for_each_word_grain([&](Point /*cell*/) { ++landed; });
    return counts(landed);
}

GrainCounts WordSimulation::counts(std::size_t landed) const {
    return {standing_.count(), falling_.count + flying().count + clumps_.grains().count, landed + faded_};
}

SandView WordSimulation::view(std::optional<PileView> pile, float tick_fraction, float opacity) const {
    return {.standing = standing_,
            .loose = {&falling_, &flying()},
            .clumps = clumps_.grains(),
            .dust = dust_,
            .shine = shine_,
            .airborne_changed = airborne_changed_,
            .all_changed = all_changed_,
            .wind_tick = wind_tick_,
            .formed_ticks = phase_ == Phase::formed ? std::optional{ticks_in_phase_} : std::nullopt,
            .pile = pile,
            .tick_fraction = tick_fraction,
            .opacity = opacity,
            .artwork = has_artwork() ? word_->artwork.get() : nullptr,
            .cleanness = has_artwork() ? cleanness_.level() : 0};
}

void WordSimulation::mark_drawn() {
    standing_.mark_drawn();
    airborne_changed_ = all_changed_ = false;
}

}  // namespace sandglyph::detail
