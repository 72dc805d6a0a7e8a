#include <sandglyph/effect.hpp>

#include "base/limits.hpp"
#include "ground/floor.hpp"
#include "options/option_table.hpp"
#include "paint/effect_painter.hpp"
#include "playback/effect_internals.hpp"
#include "playback/interactive_playback.hpp"
#include "playback/style_fade.hpp"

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

}  // namespace

struct Effect::State {
    State(Sequence sequence, const Stencil& first, const Options& options, Styles styles = {})
        : grid{first.canvas(), first.grain()},
          playhead{Playlist{std::move(sequence), first, with_floor_under(first, options), ThreadPool{options.threads},
                            std::move(styles)}},
          painter{first, playhead.playlist().options(0), playhead.playlist().pool()} {}

    Playback& playing() { return interactive ? static_cast<Playback&>(*interactive) : playhead; }

    /// The film of a playlist that the host gave is made only when it is wanted, since that can take a while.
    Playhead& film() {
        if (next_playlist) {
            playhead = Playhead{*next_playlist};
            next_playlist.reset();
        }
        return playhead;
    }

    /// The playlist that a `seek` would play.
    [[nodiscard]] const Playlist& playlist() const { return next_playlist ? *next_playlist : playhead.playlist(); }

    /// The options, with those that cannot change as they were, and any hold in the simulation's time.
    [[nodiscard]] Options changeable(Options options) const {
        options.floor_height = playlist().options().floor_height;
        options.threads = playlist().options().threads;
        if (options.hold == playlist().options().hold && options.hold) {
            options.formed_hold = playlist().options().formed_hold;
        } else if (options.hold) {
            options.formed_hold =
                std::min(*options.hold * playhead.pace() / ticks_per_second, to_seconds(max_ticks_in_phase / 2));
        }
        return options;
    }

    /// Throws Error unless the first shape has the effect's canvas and grain.
    [[nodiscard]] Playlist playlist_of(Sequence sequence, const Options& options) const {
        Stencil first = first_of(sequence);
        if (first.canvas() != grid.canvas || first.grain() != grid.grain)
            throw Error{"the new shape has another canvas or grain than the old"};
        return {std::move(sequence), std::move(first), options, playlist().pool()};
    }

    void restyle(Playlist restyled, bool replans) {
        leave_film().set_options(restyled.options());
        if (replans) interactive->restyle(restyled);
        painter.set_options(restyled.first(), restyled.options());
        next_playlist = std::move(restyled);
    }

    InteractivePlayback& leave_film() {
        if (!interactive) interactive.emplace(playhead);
        return *interactive;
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
        leave_film().apply_impulse({.centre = {cells(centre.x), cells(centre.y) + cells(grid.overhang())},
                                    .radius = cells(radius),
                                    .outward_speed = per_tick(speed),
                                    .velocity = {per_tick(velocity.x), per_tick(velocity.y)}});
    }

    Grid grid;
    Playhead playhead;
    EffectPainter painter;
    StyleFade style_fade;
    std::optional<InteractivePlayback> interactive;
    std::optional<Playlist> next_playlist;
};

Effect::Effect(const Stencil& stencil, const Options& options) {
    check_options(options);
    state_ = std::make_unique<State>(Sequence{1, {}}, stencil, options);
}

Effect::Effect(Sequence sequence, const Options& options) {
    check_options(options);
    const Stencil first = first_of(sequence);
    state_ = std::make_unique<State>(std::move(sequence), first, options);
}

Effect::Effect(std::unique_ptr<State> state) : state_{std::move(state)} {}
Effect::Effect(Effect&& other) noexcept = default;
Effect& Effect::operator=(Effect&& other) noexcept = default;
Effect::~Effect() = default;

void Effect::update(Seconds elapsed) {
    if (elapsed > Seconds{0}) state_->playing().update(std::min(elapsed, longest_update));
}

void Effect::seek(Seconds time) {
    state_->film().seek(time);
    if (state_->interactive) state_->playhead.mark_all_changed();
    state_->interactive.reset();
}

void Effect::crumble() {
    state_->leave_film().crumble();
}

void Effect::reform(float fraction) {
    state_->leave_film().reform(fraction > 0 ? std::min(fraction, 1.0F) : 0);
}

void Effect::set_progress(float fraction) {
    const bool starts =
        time() == Seconds{0} && (phase() == Phase::formed || phase() == Phase::releasing) && !finished();
    if (starts) state_->leave_film().collapse();
    state_->leave_film().set_progress(fraction > 0 ? std::min(fraction, 1.0F) : 0);
}

void Effect::become(Sequence sequence) {
    Playlist playlist = state_->playlist_of(std::move(sequence), state_->playlist().options());
    state_->leave_film().become(playlist);
    state_->next_playlist = std::move(playlist);
}

void Effect::set_options(const Options& options) {
    check_options(options);
    const Options changed = state_->changeable(options);
    const Options& old = state_->playlist().options();
    if (changed != old)
        state_->restyle(state_->playlist().with_options(changed),
                        invalidated_by(old, changed).contains(EffectPart::plan));
}

void Effect::blast(Point centre, int radius, int speed) {
    state_->apply_impulse(centre, radius, speed, {});
}

void Effect::push(Point centre, int radius, Point velocity) {
    state_->apply_impulse(centre, radius, 0, velocity);
}

void Effect::set_obstacles(std::span<const Rect> areas) {
    if (areas.empty() && !state_->interactive) return;
    std::vector<Rect> cells;
    for (const Rect area : areas) {
        const Rect visible = overlap(area, rect_of(state_->grid.canvas));
        if (!visible.empty()) cells.push_back(state_->grid.cells_of(visible));
    }
    state_->leave_film().set_obstacles(cells);
}

Seconds Effect::time() const {
    return state_->playing().time();
}

std::int64_t Effect::cycles_played() const {
    return state_->playing().cycles_played();
}

bool Effect::finished() const {
    return state_->playing().finished();
}

Phase Effect::phase() const {
    return state_->playing().word().phase();
}

std::size_t Effect::slide() const {
    return state_->playing().shape();
}

Rect Effect::word_bounds() const {
    return overlap(state_->grid.pixels_of(state_->playing().word().standing().bounds()), rect_of(state_->grid.canvas));
}

GrainCounts Effect::counts() const {
    const Playback& playing = state_->playing();
    return playing.word().counts(playing.view().pile->world.count(Material::sand));
}

std::vector<PhaseSpan> Effect::phases() const {
    return state_->film().phases();
}

Seconds Effect::duration() const {
    return state_->film().duration();
}

bool Effect::needs_draw() const {
    return !state_->painter.shows(state_->playing().view()) ||
           !state_->style_fade.shows(state_->playing(), state_->playlist());
}

Picture Effect::draw() {
    const Picture picture = state_->style_fade.paint(state_->painter, state_->playing(), state_->playlist());
    state_->playing().mark_drawn();
    return picture;
}

Effect EffectInternals::styled(Sequence sequence, Options options, std::vector<Options> styles) {
    check_options(options);
    const Stencil first = first_of(sequence);
    options = with_floor_under(first, std::move(options));
    for (Options& style : styles) {
        check_options(style);
        style.floor_height = options.floor_height;
        options.floor_height = with_floor_under(first, style).floor_height;
    }
    for (Options& style : styles) style.floor_height = options.floor_height;
    return Effect{std::make_unique<Effect::State>(std::move(sequence), first, options,
                                                  std::make_shared<std::vector<Options>>(std::move(styles)))};
}

Playhead& EffectInternals::playhead(Effect& effect) {
    return effect.state_->film();
}

void EffectInternals::restyle(Effect& effect, Sequence sequence, const Options& options) {
    Effect::State& state = *effect.state_;
    state.restyle(state.playlist_of(std::move(sequence), state.changeable(options)), true);
}

std::optional<InteractivePlayback::ResumePoint> EffectInternals::resume_point(const Effect& effect) {
    return is_on_film(effect) ? std::nullopt : std::optional{effect.state_->interactive->resume_point()};
}

void EffectInternals::play_to(Effect& effect, const InteractivePlayback::ResumePoint& point,
                              std::span<const Rect> obstacles) {
    Playhead& film = effect.state_->film();
    film.start_from(film.cue_of(point.shape));
    effect.set_obstacles(obstacles);
    effect.state_->leave_film().play_to(point);
}

void EffectInternals::report_whole_picture(Effect& effect) {
    effect.state_->painter.report_whole_picture();
}

int EffectInternals::grain(const Effect& effect) {
    return effect.state_->grid.grain;
}

bool EffectInternals::is_on_film(const Effect& effect) {
    return !effect.state_->interactive;
}

}  // namespace sandglyph
