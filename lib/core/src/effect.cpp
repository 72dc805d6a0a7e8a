#include <sandglyph/effect.hpp>

#include "base/limits.hpp"
#include "depth/viewpoint.hpp"
#include "grains/solid.hpp"
#include "ground/floor.hpp"
#include "options/option_table.hpp"
#include "playback/effect_internals.hpp"
#include "playback/governor.hpp"
#include "playback/style_painter.hpp"
#include "simulation/activity_meter.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

namespace sandglyph {
namespace {

using namespace detail;

Stencil first_of(const Sequence& sequence) {
    if (sequence.length == 0 || !sequence.stencil) throw Error{"the sequence is empty"};
    check_sequence_length(sequence.length);
    return sequence.stencil(0);
}

/// Every shape lands on the same floor, which must be under them all.
SharedShapes make_shapes(Sequence sequence, Stencil first, Options options, std::vector<Options> styles = {}) {
    options = with_floor_under(first, std::move(options), sequence.length);
    for (Options& style : styles) {
        style.stage = options.stage;
        style.floor_height = options.floor_height;
        options.floor_height = with_floor_under(first, style, sequence.length).floor_height;
    }
    for (Options& style : styles) style.floor_height = options.floor_height;
    ThreadPool pool{options.threads};
    return std::make_shared<ShapeSet>(std::move(sequence), std::move(first), std::move(options), std::move(styles),
                                      std::move(pool));
}

float as_fraction(float number) {
    return number > 0 ? std::min(number, 1.0F) : 0;
}

}  // namespace

struct Effect::State {
    State(Playhead start, DepthPainterMaker make_deep)
        : playhead{std::move(start)}, grid{shapes().first().canvas(), shapes().grain()}, painter{shapes(), make_deep} {}

    [[nodiscard]] const ShapeSet& shapes() const { return playhead.shapes(); }

    /// Checks some options, and gives them the stage, the floor and the threads, which cannot change.
    void make_playable(Options& options) const {
        check_options(options);
        options.floor_height = shapes().options().floor_height;
        options.stage = shapes().options().stage;
        options.threads = shapes().options().threads;
    }

    /// Throws Error unless the first shape has the effect's canvas and grain.
    [[nodiscard]] SharedShapes shapes_of(Sequence sequence, Options options, std::vector<Options> styles) const {
        Stencil first = first_of(sequence);
        if (first.canvas() != grid.canvas || first.grain() != grid.grain)
            throw Error{"the new shape has another canvas or grain than the old"};
        return std::make_shared<ShapeSet>(std::move(sequence), std::move(first), std::move(options), std::move(styles),
                                          shapes().pool());
    }

    /// Takes pixels and seconds, and gives the simulation cells and ticks.
    void apply_impulse(Point centre, int radius, int speed, Point velocity) {
        constexpr int fastest = 20'000;
        const auto cells = [&](int pixels) {
            return static_cast<float>(std::clamp(pixels, -2 * max_side, 2 * max_side)) / static_cast<float>(grid.grain);
        };
        const auto per_tick = [&](int per_second) {
            return cells(std::clamp(per_second, -fastest, fastest)) / ticks_per_second;
        };
        if (radius <= 0) return;
        Vec2 place{cells(centre.x), cells(centre.y) + cells(grid.overhang())};
        if (const Options& options = shapes().options(); has_depth(options)) {
            const Vec2 pixel =
                to_vec2(std::clamp(centre.x, -max_side, max_side), std::clamp(centre.y, -max_side, max_side));
            const Vec3 touched = Viewpoint{grid, options, playhead.swing()}.on_plane(pixel, 0);
            place = {touched.x, touched.y};
        }
        playhead.touch().apply_impulse({.centre = place,
                                        .radius = cells(radius),
                                        .outward_speed = per_tick(speed),
                                        .velocity = {per_tick(velocity.x), per_tick(velocity.y)}});
    }

    [[nodiscard]] GrainTally tally() const {
        const SandView sand = playhead.view();
        const SandSimulation& shape = playhead.machine().sand();
        const bool awaits_caption = shape.phase() == Phase::reforming && shape.is_locked() && !shape.is_rebuilt();
        const std::size_t falling = sand.loose[0]->count + sand.clumps.count;
        return {sand.standing.count(),
                falling,
                sand.clumps.count,
                sand.loose[1]->count,
                playhead.machine().pile().count(),
                stands(shape.phase()),
                shape.is_locked(),
                awaits_caption};
    }

    /// Brings the activity's swell and hit up to date. The changes of a clock or a label are no locks.
    void measure_hit(GrainTally before, GrainTally now) {
        const Options& look = shapes().options(playhead.slide());
        const bool may_lock = !playhead.machine().changes_text();
        const bool swells = may_lock && !now.is_locked && now.flying > 0 && activity.arriving > 0;
        const auto whole = static_cast<float>(now.standing + now.flying + now.landed);
        activity.swell = swells ? static_cast<float>(now.standing) / whole : 0;

        float strength = 0;
        if (before.awaits_caption && !now.awaits_caption && now.is_locked) strength = 0.35F;
        if (may_lock && !before.is_locked && now.is_locked && activity.arriving > 0) strength = 1;
        if (look.exit == Exit::burst && before.stands && !now.stands && !playhead.machine().sand().is_morphing())
            strength = 1;
        if (strength > 0) last_hit = {activity.time, strength};
        activity.hit = activity.time - last_hit.first < Seconds{0.1} ? last_hit.second : 0;
    }

    Playhead playhead;
    Grid grid;
    StylePainter painter;
    Governor governor;
    std::optional<GrainTally> last_tally;  ///< unset after a jump, which is not to be heard
    SandActivity activity;
    std::pair<Seconds, float> last_hit{};  ///< its time, as the activity counts, and its strength
};

Effect::Effect(const Stencil& stencil, const Options& options) {
    check_options(options);
    state_ = std::make_unique<State>(Playhead{make_shapes({1, {}}, stencil, options)}, make_depth_painter);
}

Effect::Effect(Sequence sequence, const Options& options)
    : Effect{EffectInternals::styled(std::move(sequence), options, {}, make_depth_painter)} {}

Effect::Effect(std::unique_ptr<State> state) : state_{std::move(state)} {}
Effect::Effect(Effect&& other) noexcept = default;
Effect& Effect::operator=(Effect&& other) noexcept = default;
Effect::~Effect() = default;

void Effect::update(Seconds elapsed) {
    Playhead& playhead = state_->playhead;
    elapsed = std::min(elapsed, playhead.longest_update());
    if (!(elapsed > Seconds{0})) return;
    const GrainTally before = state_->last_tally.value_or(state_->tally());
    playhead.update(elapsed);
    // A label, or the first letter of a dialogue, is quieter than a title.
    const std::size_t min_whole = playhead.machine().changes_text() ? 20'000 : 0;
    const std::size_t whole = std::max(counts().word + counts().air + counts().pile, min_whole);
    state_->last_tally = state_->tally();
    measure_activity(state_->activity, before, *state_->last_tally, whole, elapsed, Seconds{2 / playhead.pace()});
    state_->measure_hit(before, *state_->last_tally);
}

void Effect::seek(Seconds time) {
    state_->playhead.seek(time);
    state_->last_tally.reset();
    state_->activity = {};
    state_->last_hit.second = 0;
}

void Effect::crumble() {
    state_->playhead.touch().crumble();
}

void Effect::reform(float fraction) {
    state_->playhead.touch().reform(as_fraction(fraction), false);
}

void Effect::set_progress(float fraction) {
    const bool starts =
        time() == Seconds{0} && (phase() == Phase::formed || phase() == Phase::releasing) && !finished();
    if (starts) state_->playhead.touch().collapse();
    state_->playhead.touch().reform(as_fraction(fraction), true);
}

void Effect::become(Sequence sequence) {
    state_->playhead.become(state_->shapes_of(std::move(sequence), state_->shapes().options(), {}));
    state_->painter.restyle(state_->playhead, true);
}

void Effect::set_options(const Options& options) {
    const ShapeSet& shapes = state_->shapes();
    Options changed = options;
    state_->make_playable(changed);
    if (changed == shapes.options()) return;
    std::vector<Options> styles = shapes.styles();
    for (Options& style : styles) style = with_changes(std::move(style), shapes.options(), changed);
    state_->playhead.restyle(std::make_shared<ShapeSet>(shapes.with_options(std::move(changed), std::move(styles))));
    state_->painter.restyle(state_->playhead, false);
}

void Effect::blast(Point centre, int radius, int speed) {
    state_->apply_impulse(centre, radius, speed, {});
}

void Effect::push(Point centre, int radius, Point velocity) {
    state_->apply_impulse(centre, radius, 0, velocity);
}

void Effect::set_obstacles(std::span<const Rect> areas) {
    std::ranges::for_each(areas, check_corners);
    if (areas.empty() && !state_->playhead.machine().pile().is_disturbed()) return;
    state_->playhead.touch().set_obstacles(areas);
}

Seconds Effect::time() const {
    return state_->playhead.time();
}

std::int64_t Effect::cycles_played() const {
    return state_->playhead.cycles_played();
}

bool Effect::finished() const {
    return state_->playhead.finished();
}

Phase Effect::phase() const {
    return state_->playhead.phase();
}

std::size_t Effect::slide() const {
    return state_->playhead.slide();
}

Rect Effect::word_bounds() const {
    const Rect cells = state_->playhead.machine().shape_bounds();
    return cells.empty() ? Rect{} : overlap(state_->grid.pixels_of(cells), rect_of(state_->grid.canvas));
}

GrainCounts Effect::counts() const {
    const PhaseMachine& machine = state_->playhead.machine();
    return machine.sand().counts(machine.pile().count());
}

SandActivity Effect::activity() const {
    SandActivity activity = state_->activity;
    const Vec2 grid = to_vec2(state_->shapes().grid().width, state_->shapes().grid().height);
    const auto pace = static_cast<float>(state_->playhead.pace());
    float heard = 0;
    for (const AirborneGrains* air : state_->playhead.view().loose) {
        for (std::size_t i = 0; i < air->count; i += 1 + air->count / 256) {
            ++heard;
            activity.speed = mix(activity.speed, pace * length_of({air->dx[i], air->dy[i]}) / grid.y, 1 / heard);
            activity.side = mix(activity.side, 2 * saturate(air->x[i] / grid.x) - 1, 1 / heard);
        }
    }
    // The timbre follows from the options, so that a tuned preset still sounds as it looks.
    const Options& look = state_->shapes().options(slide());
    activity.stone = std::max(look.cracks, look.clumps);
    activity.fire = look.heat;
    activity.tiles = look.bevel > 0 ? 1 : 0;
    activity.snow = look.surface == Surface::lumps ? 1 : 0;
    activity.wind = saturate(std::abs(look.wind) / 500);
    return activity;
}

std::vector<PhaseSpan> Effect::phases() const {
    return state_->playhead.phases();
}

Seconds Effect::duration() const {
    return state_->playhead.duration();
}

bool Effect::needs_draw() const {
    return !state_->painter.shows(state_->playhead) || state_->playhead.resolution() < 1;
}

Picture Effect::draw() {
    using Clock = std::chrono::steady_clock;
    Playhead& playhead = state_->playhead;
    Governor& governor = state_->governor;
    const bool is_governed =
        governor.has_budget() && has_depth(state_->shapes().options()) && !state_->painter.shows(playhead);
    playhead.set_resolution(is_governed ? governor.resolution() : 1);
    const Clock::time_point start = is_governed ? Clock::now() : Clock::time_point{};
    const Picture picture = state_->painter.paint(playhead);
    if (is_governed) governor.record(Clock::now() - start);
    playhead.mark_drawn();
    return picture;
}

void Effect::set_draw_budget(Seconds budget) {
    state_->governor.set_budget(budget);
}

Effect EffectInternals::styled(Sequence sequence, Options options, std::vector<Options> styles,
                               DepthPainterMaker make_deep) {
    check_options(options);
    std::ranges::for_each(styles, check_options);
    if (make_deep == nullptr) options.stage = ShapeStage::flat;
    Stencil first = first_of(sequence);
    return Effect{std::make_unique<Effect::State>(
        Playhead{make_shapes(std::move(sequence), std::move(first), std::move(options), std::move(styles))},
        make_deep)};
}

Effect EffectInternals::for_changing_text(const Stencil& sample, const Options& options, DepthPainterMaker make_deep) {
    Options suited = detail::for_changing_text(options);
    if (make_deep == nullptr) suited.stage = ShapeStage::flat;
    const SharedShapes shapes = make_shapes({1, {}}, sample, std::move(suited));
    return Effect{std::make_unique<Effect::State>(Playhead{PhaseMachine{shapes}}, make_deep)};
}

Playhead& EffectInternals::playhead(Effect& effect) {
    return effect.state_->playhead;
}

const Playhead& EffectInternals::playhead(const Effect& effect) {
    return effect.state_->playhead;
}

void EffectInternals::restyle(Effect& effect, Sequence sequence, Options options, std::vector<Options> styles) {
    Effect::State& state = *effect.state_;
    state.make_playable(options);
    for (Options& style : styles) state.make_playable(style);
    state.playhead.restyle(state.shapes_of(std::move(sequence), std::move(options), std::move(styles)));
    state.painter.restyle(state.playhead, true);
}

void EffectInternals::report_whole_picture(Effect& effect) {
    effect.state_->painter.report_whole_picture();
}

}  // namespace sandglyph
