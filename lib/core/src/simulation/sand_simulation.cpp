#include "simulation/sand_simulation.hpp"

#include "base/limits.hpp"
#include "grains/solid.hpp"
#include "grains/weather.hpp"
#include "ground/terrain.hpp"
#include "simulation/flights.hpp"

#include <cassert>
#include <cmath>

namespace sandglyph::detail {
namespace {

/// The wind's clock starts again whenever the sand rests, and else after these hours, so that a float holds it exactly.
constexpr Tick wind_period = 1 << 20;

}  // namespace

SandSimulation::SandSimulation(Size grid, const Options& options, const ThreadPool& pool)
    : grid_{grid},
      options_{options},
      pool_{pool},
      falling_{has_depth(options)},
      clumps_{grid, options},
      dust_{grid, options},
      fall_{grid, options, pool},
      depth_motion_{grid, options},
      flights_{grid, options, pool} {}

void SandSimulation::reset(SharedPlan shape) {
    // A loop comes round on the whole shape, which then needs no repainting.
    if (shape != shape_ || standing_.count() != shape->grains || standing_.cracked()) standing_.make_whole(*shape);
    shape_ = std::move(shape);
    artwork_ = shape_->artwork;
    aim_flights(*shape_);
    airborne_changed_ |= anything_in_air();
    clumps_.reset(shape_->fracture.clumped_grains());
    dust_.clear();
    dust_.clear_within({});
    shine_ = {};
    cleanness_ = Cleanness{1};
    ticks_to_lock_.reset();
    falling_.count = faded_ = 0;
    were_flying_ = morphing_ = false;
    flights_.clear();
    cancel_flights();
    phase_ = Phase::formed;
    ticks_in_phase_ = wind_tick_ = 0;
}

void SandSimulation::resume(Saved saved) {
    reset(shape_);
    for_each_point(standing_.bounds(), [&](Point cell) {
        if (standing_.holds(cell) && !saved.standing.holds(cell)) standing_.take(cell);
    });
    airborne_changed_ = true;
    phase_ = saved.phase;
    ticks_in_phase_ = saved.ticks_in_phase;
    launcher_ = NoFlights{};
    use_on_demand_flights();
    if (!saved.motion || !restore(std::move(*saved.motion))) falling_ = std::move(saved.airborne);
}

bool SandSimulation::restore(SavedMotion motion) {
    const bool fits = phase_ == Phase::reforming
                          ? on_demand()->restore(standing_, motion.delays, motion.flights, flights_)
                          : motion.flights.empty();
    if (!fits) return false;
    wind_tick_ = motion.wind_tick % wind_period;
    falling_ = std::move(motion.falling);
    return true;
}

SandSimulation::SavedMotion SandSimulation::motion() const {
    SavedMotion motion{wind_tick_, falling_, flights_.saved()};
    const std::span<const Tick> delays = std::get<OnDemandFlights>(launcher_).delays();
    if (phase_ == Phase::reforming) motion.delays.assign(delays.begin(), delays.end());
    return motion;
}

void SandSimulation::change_to(PreparedShape next) {
    cancel_flights();
    leaving_ = arriving_ = nullptr;
    morphing_ = false;
    next_shape_ = std::move(next.plan);
    launcher_ = std::move(next.flights);
    set_path(std::move(next.path));
    if (planned() == nullptr) return;
    // All the memory is taken now, so that playing allocates nothing.
    flights_.reserve(planned()->count());
    falling_.reserve_more(planned()->count());
}

void SandSimulation::use_on_demand_flights() {
    if (on_demand() != nullptr) return;
    assert(shape_);
    next_shape_ = shape_;
    morphing_ = false;
    if (planned() == nullptr || !planned()->fills_exactly(*shape_)) {
        set_path({grid_, options_});
        return replace_flights({*shape_, grid_, options_}, shape_->grains);
    }
    // Planning them again would take several frames' time.
    launcher_ = OnDemandFlights{std::move(*planned()).take_plan(), grid_, options_};
    flights_.allow_running_starts([&](std::uint32_t number) { on_demand()->on_launch(number); });
    schedule_gaps(shape_->grains);
}

void SandSimulation::replace_flights(OnDemandFlights flights, std::size_t wanted) {
    cancel_flights();
    launcher_ = std::move(flights);
    schedule_gaps(wanted);
}

void SandSimulation::schedule_gaps(std::size_t wanted) {
    if (stands(phase_) && !awaits_change())
        on_demand()->schedule(standing_, wanted, phase_ == Phase::reforming ? ticks_in_phase_ : 0);
}

void SandSimulation::set_path(FlightPath path) {
    flights_.set_path(std::move(path));
    const SharedPlan& target = morphing_ ? next_shape_ : shape_;
    if (target) aim_flights(*target);
}

void SandSimulation::set_options(const Options& options) {
    // Sand that fades and sand that lands have different walls, and start their flights in different places.
    const bool changes_walls = fades(options) != fades(options_);
    options_ = options;
    fall_ = Fall{grid_, options_, pool_};
    depth_motion_ = DepthMotion{grid_, options_};
    clumps_.set_options(grid_, options_);
    dust_.set_options(grid_, options_);
    if (changes_walls) clumps_.break_up(falling_, wind_tick_, grown(rect_of(grid_), max_side));
    if (on_demand() != nullptr && on_demand()->are_from_nowhere() != fades(options_))
        replace_flights({*next_shape_, grid_, options_}, on_demand()->wanted());
    if (changes_walls) fall_.confine(falling_);
    set_path({grid_, morphing_ ? for_morph(options_) : options_});
}

bool SandSimulation::can_restyle(const PreparedShape& shape) const {
    if (morphing_) return false;
    const auto* const flights = std::get_if<OnDemandFlights>(&launcher_);
    return !flights_under_way() ||
           (flights != nullptr && flights->has_timing_of(std::get<OnDemandFlights>(shape.flights)));
}

void SandSimulation::restyle(PreparedShape shape) {
    if (!have_same_cells(*shape_, *shape.plan)) return change_to(std::move(shape));
    const Tick old_length = shape_->release.ticks();
    if (!artwork_) cleanness_ = Cleanness{};
    shape_ = next_shape_ = std::move(shape.plan);
    artwork_ = shape_->artwork;
    standing_.recolour(*shape_);

    auto& flights = std::get<OnDemandFlights>(shape.flights);
    if (on_demand() != nullptr && on_demand()->has_timing_of(flights)) {
        on_demand()->take_colours(flights);
        flights_.recolour(*shape_);
    } else {
        replace_flights(std::move(flights), on_demand() != nullptr ? on_demand()->wanted() : shape_->grains);
    }

    if (phase_ != Phase::releasing) return;
    ticks_in_phase_ = std::min(ticks_in_phase_, old_length) * shape_->release.ticks() / old_length;
    for (Tick tick = 0; tick < ticks_in_phase_; ++tick) release(*shape_, tick);
}

void SandSimulation::crumble() {
    assert(shape_ && !morphing_);
    if (!stands(phase_)) return;
    cancel_flights();
    cancel_finish();
    enter(Phase::releasing);
}

void SandSimulation::morph() {
    assert(stands_whole() && planned() != nullptr && planned()->source() == PlannedFlights::Source::standing);
    crumble();
    morphing_ = true;
    flights_.storage().borrow_capacity(falling_);
    aim_flights(*next_shape_);
    planned()->start();
}

void SandSimulation::collapse(std::optional<Terrain> terrain) {
    cancel_flights();
    if (terrain && !fades(options_)) {
        if (terrain->dune() != nullptr) terrain->dune()->expect_grains(depth_of(standing_.stroke()));
        heap_up(*terrain, standing_.colours());
    } else {
        faded_ += standing_.count();
    }
    standing_.clear(*shape_);
    cleanness_ = Cleanness{};
    enter(Phase::piled);
}

// A grain stays where the next shape has one too, and any other falls.
void SandSimulation::take_next_shape() {
    shape_ = next_shape_;
    std::vector<Point> kept;
    for_each_point(standing_.count() > 0 ? standing_.bounds() : Rect{}, [&](Point cell) {
        if (!standing_.holds(cell)) return;
        if (contains(shape_->colours.bounds(), cell) && shape_->colours[cell].a != 0) return kept.push_back(cell);
        knock_loose(cell, {});
    });
    standing_.clear(*shape_);
    for (const Point cell : kept) standing_.put(cell, shape_->colours[cell]);
    artwork_ = shape_->artwork;
    changing_part_.reset();
    cleanness_ = Cleanness{};
    aim_flights(*shape_);
    enter(Phase::reforming);
}

void SandSimulation::reform(float fraction, std::optional<Tick> deadline) {
    if (awaits_change()) take_next_shape();
    // A film's grains never fall and fly at once, so one set of arrays serves both. `cancel_flights` takes it back.
    flights_.storage().borrow_capacity(falling_);
    if (planned() != nullptr) {
        assert(planned()->source() == PlannedFlights::Source::whole_pile && fraction == 1);
        planned()->start();
        finish_within(planned()->ticks_left());
        return enter(Phase::reforming);
    }

    auto& flights = std::get<OnDemandFlights>(launcher_);
    // A loading screen must not be whole before its progress is.
    const double exact = static_cast<double>(fraction) * static_cast<double>(shape_->grains);
    const auto wanted = static_cast<std::size_t>(deadline ? exact : std::round(exact));
    for (const Flight& slot : flights.slots().subspan(wanted)) shed(slot.to.unpacked(), deadline.has_value());
    if (wanted < shape_->grains) cancel_finish();
    if (phase_ != Phase::formed || wanted < shape_->grains) enter(Phase::reforming);
    if (deadline) {
        const Tick launch_ticks = *deadline / 4;
        haste_ = std::max(haste_, divide_up(flights.longest_flight(), *deadline - launch_ticks));
        flights.schedule_within(standing_, wanted, launch_ticks * haste_);
    } else {
        haste_ = 1;
        flights.schedule(standing_, wanted);
    }
    if (phase_ == Phase::reforming && wanted == shape_->grains && flights.pending())
        finish_within(flights.ticks_left() / haste_);
}

// Grains that only began to fall would look like the shape for a second more, so in a hurry they are thrown.
void SandSimulation::shed(Point cell, bool hurried) {
    if (!standing_.holds(cell)) return;
    const std::uint32_t bits = Random{options_.seed, Stream::flight}.bits(cell.x, cell.y);
    const Vec2 way{0.3F * signed_unit(bits << 16U), std::copysign(mix(0.5F, 1.5F, unit(bits)), options_.gravity)};
    const float speed = hurried ? 1700 * point_size(grid_) / ticks_per_second : 0;
    knock_loose(cell, way * speed);
}

// A shape that has been rebuilt is at rest, and a film's next transition starts with clear air.
void SandSimulation::finish_within(Tick ticks) {
    const bool has_caption = shape_->turns.caption < shape_->turns.count;
    const Tick late = options_.caption_delay > Seconds{0} ? to_ticks(options_.caption_delay) : 0;
    const Tick to_lock = std::max(1, ticks - late);
    pass_light(*shape_, to_lock);
    dust_.clear_within(has_caption ? ticks : to_lock);
    cleanness_.rise_in(to_lock, to_lock);
    ticks_to_lock_ = to_lock;
    caption_cleanness_ = Cleanness{};
    caption_cleanness_.rise_in(ticks, late);
}

void SandSimulation::cancel_finish() {
    shine_.cancel_unless_begun();
    cleanness_.cancel_rise();
    ticks_to_lock_.reset();
    dust_.clear_within({});
}

void SandSimulation::pass_light(const ShapePlan& shape, Tick ticks) {
    if (options_.shine > 0)
        shine_.end_in(ticks, shape.colours.bounds(), ReformStyle{shape, options_}.leftward, arrives_on_cue(options_));
}

void SandSimulation::replace_part(SharedPlan leaving, SharedPlan arriving, std::shared_ptr<const Artwork> artwork) {
    assert(phase_ == Phase::formed);
    cancel_flights();
    launcher_ = NoFlights{};
    leaving_ = std::move(leaving);
    arriving_ = std::move(arriving);
    Rect cells = leaving_ ? leaving_->colours.bounds() : Rect{};
    if (arriving_) {
        cells = joined(cells, arriving_->colours.bounds());
        standing_.expect(*arriving_);
        aim_flights(*arriving_);
        launcher_ = PlannedFlights{arriving_->grains, *arriving_, grid_, options_, PlannedFlights::Source::surface};
        planned()->start();
        pass_light(*arriving_, planned()->ticks_left());
    }
    start_part_change(cells, arriving_ ? planned()->ticks_left() : 0, std::move(artwork));
}

void SandSimulation::morph_part(const Array2D<Colour>& target, float stroke, const StrokeWidths& widths, Tick ticks,
                                std::shared_ptr<const Artwork> artwork) {
    end_flights();
    launcher_ = NoFlights{};
    standing_.cover(rect_of(grid_), stroke);
    standing_.set_widths(widths);
    const auto variation = static_cast<std::uint64_t>(ticks_in_phase_);
    launch_morph(standing_, flights_, target, ticks, Random{options_.seed, Stream::flight}.fork(variation));
    were_flying_ = false;
    start_part_change(target.bounds(), flights_.ticks_left(), std::move(artwork));
}

void SandSimulation::end_flights() {
    airborne_changed_ = true;
    flights_.step(standing_, wind_tick_, flights_.ticks_left(), [](std::uint32_t /*number*/) {});
}

void SandSimulation::blow_part(const Array2D<Colour>& target, Vec2 away, Tick ticks) {
    launch_through_air(standing_, flights_, target, away, ticks, Random{options_.seed, Stream::flight});
    // The part leaves no gaps to await its grains, which would have all that stands repainted.
    were_flying_ = true;
    enter(Phase::reforming);
}

void SandSimulation::start_part_change(Rect cells, Tick ticks, std::shared_ptr<const Artwork> artwork) {
    shape_ = next_shape_ = nullptr;
    artwork_ = std::move(artwork);
    changing_part_ = cells;
    ticks_to_lock_.reset();
    cleanness_ = Cleanness{is_rebuilt() ? 1.0F : 0};
    cleanness_.rise_in(ticks, ticks);
    enter(is_rebuilt() ? Phase::formed : Phase::reforming);
}

void SandSimulation::next_phase() {
    if (phase_ == Phase::formed) return crumble();
    if (phase_ == Phase::piled) return reform();
    if (phase_ != Phase::releasing || !morphing_) return enter(phase_after(phase_));
    // Every grain of a morph has left, and none has arrived yet.
    take_next_shape();
    standing_.await_grains();
    finish_within(planned()->ticks_left());
}

void SandSimulation::enter(Phase phase) {
    if (phase != phase_) ticks_in_phase_ = 0;
    phase_ = phase;
    if (phase != Phase::reforming) haste_ = 1;
    if (phase == Phase::formed) morphing_ = false;
    if (phase != Phase::reforming) ticks_to_lock_.reset();
}

void SandSimulation::cancel_flights() {
    airborne_changed_ |= flying().count > 0;
    falling_.borrow_capacity(flights_.storage());
    const std::size_t first = falling_.count;
    flights_.cancel(falling_, wind_tick_);
    for (std::size_t i = first; i < falling_.count; ++i) falling_.y[i] = fall_.above_floor(falling_.y[i]);
    std::visit([](auto& launcher) { launcher.cancel(); }, launcher_);
}

void SandSimulation::drop(Point cell, Colour colour, Vec2 velocity) {
    Grain grain = fall_.loosened(cell, colour, 0);
    grain.velocity = {grain.velocity.x + velocity.x, grain.velocity.y + velocity.y};
    let_fall(grain);
    airborne_changed_ = true;
}

void SandSimulation::let_fall(Grain grain) {
    if (falling_.has_depth) depth_motion_.loosen(grain, depth_of(standing_.stroke()));
    falling_.add(grain, wind_tick_);
}

float SandSimulation::depth_of(float stroke) const {
    return has_depth(options_) ? solid_depth(grid_, stroke, options_) : 0;
}

void SandSimulation::apply_impulse(Terrain& terrain, const Impulse& impulse) {
    const Random random = Random{options_.seed, Stream::fall}.fork(static_cast<std::uint64_t>(wind_tick_));
    clumps_.break_up(falling_, wind_tick_, impulse.bounds());
    for (std::size_t i = 0; i < falling_.count; ++i) {
        const auto velocity = impulse.velocity_at({round_to_int(falling_.x[i]), round_to_int(falling_.y[i])}, random);
        if (!velocity) continue;
        falling_.dx[i] = velocity->x;
        falling_.dy[i] = velocity->y;
    }
    for_each_point(overlap(impulse.bounds(), rect_of(grid_)), [&](Point cell) {
        const bool is_standing = standing_.holds(cell);
        const bool lies = cell.y < terrain.world().size().height && terrain.world().holds_word_grain(cell);
        const auto velocity = is_standing || lies ? impulse.velocity_at(cell, random) : std::nullopt;
        if (velocity && is_standing) knock_loose(cell, *velocity);
        if (!velocity || !lies) return;
        drop(cell, terrain.world().colours()[cell], {velocity->x, -std::abs(velocity->y)});
        terrain.remove(cell);
    });
    if (terrain.dune() != nullptr) throw_from(*terrain.dune(), impulse, random);
}

// A dune keeps no single grains, so a share of it is tried, and those that are within reach are thrown.
void SandSimulation::throw_from(Dune& dune, const Impulse& impulse, Random random) {
    const auto tries = static_cast<std::uint32_t>(dune.count() / 3);
    for (std::uint32_t number = 0; number < tries; ++number) {
        Grain grain = dune.peek(static_cast<float>(number) / static_cast<float>(tries), random.bits(number));
        const Point cell{round_to_int(grain.position.x), round_to_int(grain.position.y)};
        const auto velocity = impulse.velocity_at(cell, random.fork(number));
        if (!velocity) continue;
        dune.take(grain);
        grain.position.y -= 2;
        grain.velocity = {velocity->x, -std::abs(velocity->y)};
        falling_.add(grain, wind_tick_);
        airborne_changed_ = true;
    }
}

void SandSimulation::heal() {
    if (morphing_) return;
    std::get<OnDemandFlights>(launcher_).schedule_new_gaps(standing_);
    if (phase_ == Phase::formed && moving()) restart_phase();
}

void SandSimulation::rebuild_gaps() {
    if (!stands(phase_)) return;
    enter(Phase::reforming);
    heal();
}

void SandSimulation::step(Pile& pile) {
    if (pile.is_disturbed()) {
        Terrain terrain = pile.terrain();
        return step_on_terrain(terrain, &pile);
    }
    assert(on_demand() == nullptr);
    release_due();
    const std::size_t from_nowhere = planned() != nullptr ? planned()->launch_due(pile, standing_, flights_) : 0;
    pile.dune() != nullptr ? move_grains(*pile.dune(), from_nowhere) : move_grains(pile, from_nowhere);
}

void SandSimulation::step_on_terrain(Terrain& terrain, Pile* pile) {
    // A blow has left gaps in a morph, and only flights on demand can fetch the grains back.
    if (morphing_ && phase_ == Phase::reforming && !flights_under_way() && !is_whole()) use_on_demand_flights();
    release_due();
    std::size_t from_nowhere = 0;
    if (planned() != nullptr) {
        assert(pile != nullptr && (!planned()->pending() || planned()->source() != PlannedFlights::Source::whole_pile));
        from_nowhere = planned()->launch_due(*pile, standing_, flights_);
    } else if (on_demand() != nullptr) {
        // Flights take only single grains.
        if (on_demand()->pending()) clumps_.break_up(falling_, wind_tick_, rect_of(grid_));
        from_nowhere = on_demand()->launch_due(terrain, falling_, standing_, flights_, haste_);
    }
    terrain.dune() != nullptr ? move_grains(*terrain.dune(), from_nowhere) : move_grains(terrain, from_nowhere);
    // Grains that were lost or merged on the way leave the count of faded ones behind.
    if (is_whole()) faded_ = 0;
}

void SandSimulation::release(const ShapePlan& plan, Tick tick) {
    plan.fracture.for_each_opening(tick, [&](Point cell, std::uint8_t depth) { standing_.crack(cell, depth); });
    for (const Clump& clump : plan.fracture.clumps_due(tick)) {
        const Vec2 thrown = burst_velocity(plan, clump.cells.front().unpacked()) * 0.55F;
        clumps_.break_off(clump, standing_, depth_of(plan.stroke), thrown,
                          [&](Point cell, Colour colour) { return fall_.loosened(cell, colour, ticks_in_phase_); });
    }
    for (const PackedPoint packed : plan.release.due(tick)) {
        const Point cell = packed.unpacked();
        if (!standing_.holds(cell)) continue;
        Grain grain = fall_.loosened(cell, standing_.take(cell), ticks_in_phase_);
        grain.velocity = grain.velocity + burst_velocity(plan, cell);
        let_fall(grain);
    }
}

Vec2 SandSimulation::burst_velocity(const ShapePlan& plan, Point cell) const {
    if (options_.exit != Exit::burst) return {};
    const bool in_turn = options_.order != Order::together;
    return fall_.burst(
        cell, in_turn ? plan.turn_bounds[static_cast<std::size_t>(plan.turns.of(cell))] : plan.colours.bounds());
}

void SandSimulation::release_due() {
    const ShapePlan* const plan = releasing();
    if (plan == nullptr) return standing_.heal_cracks();
    // The order comes round again, in case a saved shape has grains that should have gone already.
    release(*plan, ticks_in_phase_ % plan->release.ticks());
    if (!leaving_ || ticks_in_phase_ + 1 < leaving_->release.ticks()) return;
    // The cells that have left are no longer gaps in the shape, unless new grains are coming to them.
    standing_.forget_gaps();
    if (arriving_) standing_.expect(*arriving_);
    standing_.await_grains();
    leaving_ = arriving_ = nullptr;
}

template <Ground Type>
void SandSimulation::move_grains(Type& ground, std::size_t from_nowhere) {
    airborne_changed_ |= anything_in_air();
    const bool are_flying = flying().count > 0;
    if (are_flying && !were_flying_) standing_.await_grains();
    were_flying_ = are_flying;
    faded_ -= std::min(faded_, from_nowhere);
    flights_.step(standing_, wind_tick_, haste_, [this, launcher = on_demand()](std::uint32_t number) {
        if (launcher == nullptr) return;
        launcher->on_arrival(number);
        if (launcher->overshoots(number)) shed(launcher->slots()[number].to.unpacked(), true);
    });
    clumps_.shed(falling_, ground, wind_tick_);
    if (phase_ == Phase::falling && shape_) end_fall();
    if constexpr (std::is_same_v<Type, Dune>) ground.expect_grains(depth_of(standing_.stroke()));
    faded_ += fall_.step(falling_, ground, wind_tick_);
    if (falling_.has_depth) depth_motion_.fall(falling_, standing_, depth_of(standing_.stroke()), wind_tick_);
    clumps_.move(ground);
    dust_.step(falling_, flying(), ground, wind_tick_);
    shine_.step();
    if (ticks_to_lock_) ticks_to_lock_ = std::max(0, *ticks_to_lock_ - 1);
    if (artwork_) step_cleanness();

    wind_tick_ = moving() ? (wind_tick_ + 1) % wind_period : 0;
    ticks_in_phase_ = std::min(ticks_in_phase_ + 1, max_ticks_in_phase);
    // A shape that the host keeps standing must go on glinting.
    if (phase_ == Phase::formed && ticks_in_phase_ == max_ticks_in_phase) ticks_in_phase_ /= 2;
}

// The last few grains, and their dust, would keep the film waiting with nothing to see.
void SandSimulation::end_fall() {
    constexpr Tick quickest_clearing = 6;
    constexpr float ticks_of_clearing = 160;
    const float per_second =
        std::min(1.0F, static_cast<float>(ticks_per_second) / static_cast<float>(shape_->release.ticks()));
    const float left = fall_.seen(falling_) / (static_cast<float>(shape_->grains) * per_second);
    fall_.hurry(falling_, saturate(1 - left / 0.2F));
    if (left < 0.4F) dust_.clear_by(quickest_clearing + round_to_int(ticks_of_clearing * left));
}

// The artwork must be gone before much of the sand is.
void SandSimulation::step_cleanness() {
    constexpr Tick after_a_blow = 3;
    constexpr Tick longest_fade = 24;
    Tick fade = after_a_blow;
    if (phase_ == Phase::releasing)
        fade = std::clamp(morphing_ ? planned()->launch_ticks() / 5 : shape_->release.ticks() / 9, 1, longest_fade);
    cleanness_.step(stands_whole() || ticks_to_lock_ == 0, fade);
    caption_cleanness_.step(false, fade);
}

bool SandSimulation::anything_in_air() const {
    return !air_is_clear() || flying().count > 0 || shine_.pending();
}

bool SandSimulation::flights_under_way() const {
    return flying().count > 0 || std::visit([](const auto& launcher) { return launcher.pending(); }, launcher_);
}

bool SandSimulation::moving() const {
    return releasing() != nullptr || !air_is_clear() || flights_under_way() || shine_.pending() ||
           standing_.cracked() || (artwork_ && cleanness_.changing(stands_whole()));
}

GrainCounts SandSimulation::counts(std::size_t landed) const {
    return {standing_.count(), falling_.count + flying().count + clumps_.grains().count, landed + faded_};
}

SandView SandSimulation::view(std::optional<PileView> pile, float tick_fraction, float opacity) const {
    SandView view{.standing = standing_,
                  .loose = {&falling_, &flying()},
                  .clumps = clumps_.grains(),
                  .bodies = clumps_,
                  .dust = dust_,
                  .shine = shine_,
                  .airborne_changed = airborne_changed_,
                  .all_changed = all_changed_,
                  .wind_tick = wind_tick_,
                  .formed_ticks = phase_ == Phase::formed ? std::optional{ticks_in_phase_} : std::nullopt,
                  .pile = pile,
                  .tick_fraction = tick_fraction,
                  .opacity = opacity,
                  .artwork = artwork_.get(),
                  .cleanness = artwork_ ? cleanness_.level() : 0,
                  .changing_part = changing_part_};
    if (shape_ && options_.dim > 0) {
        const auto whole = static_cast<float>(standing_.count() + flying().count + clumps_.grains().count);
        view.presence = morphing_ ? 1 : (whole + fall_.seen(falling_)) / static_cast<float>(shape_->grains);
    }
    if (!artwork_ || !ticks_to_lock_ || shape_->turns.caption == shape_->turns.count) return view;
    // The shape is its artwork while its caption is still sand.
    Rect caption;
    for (const Rect turn : std::span{shape_->turn_bounds}.subspan(static_cast<std::size_t>(shape_->turns.caption)))
        caption = joined(caption, turn);
    view.changing_part = grown(caption, 1);
    view.outer_cleanness = std::exchange(view.cleanness, caption_cleanness_.level());
    return view;
}

void SandSimulation::mark_drawn() {
    standing_.mark_drawn();
    airborne_changed_ = all_changed_ = false;
}

}  // namespace sandglyph::detail
