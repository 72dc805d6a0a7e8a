#include <sandglyph/effect.hpp>

#include "base/limits.hpp"
#include "options/option_table.hpp"
#include "playback/effect_internals.hpp"
#include "playback/film_painter.hpp"
#include "playback/interactive_playback.hpp"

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
    State(Sequence sequence, const Stencil& first, const Options& options)
        : grid{first.canvas(), first.grain()},
          playhead{Playlist{std::move(sequence), first, options}},
          painter{first, playhead.playlist()} {}

    /// A new programme's film is made only when it is wanted, since that can take a while.
    Playhead& film() {
        if (next_playlist) {
            playhead = Playhead{*next_playlist};
            painter.forget();
            next_playlist.reset();
        }
        return playhead;
    }

    InteractivePlayback& improvise() {
        if (!live) painter.lend().invalidate_all();
        if (!live) live.emplace(playhead);
        return *live;
    }

    void strike(Point centre, int radius, int speed, Point velocity) {
        constexpr int fastest = 20'000;
        const auto cells = [&](int pixels) {
            return static_cast<float>(std::clamp(pixels, -2 * max_side, 2 * max_side)) / static_cast<float>(grid.grain);
        };
        const auto pace = [&](int a_second) {
            return cells(std::clamp(a_second, -fastest, fastest)) / ticks_per_second;
        };
        if (radius <= 0) return;
        improvise().strike({{cells(centre.x), cells(centre.y) + cells(grid.overhang())},
                            cells(radius),
                            pace(speed),
                            {pace(velocity.x), pace(velocity.y)}});
    }

    Grid grid;
    Playhead playhead;
    FilmPainter painter;
    std::optional<InteractivePlayback> live;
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

Effect::Effect(Effect&& other) noexcept = default;
Effect& Effect::operator=(Effect&& other) noexcept = default;
Effect::~Effect() = default;

void Effect::update(Seconds elapsed) {
    if (!(elapsed > Seconds{0})) return;
    elapsed = std::min(elapsed, longest_update);
    if (state_->live) return state_->live->update(elapsed);
    seek(time() + elapsed);
    state_->playhead.look_ahead();
}

void Effect::seek(Seconds time) {
    state_->film().seek(time);
    state_->live.reset();
}

void Effect::crumble() {
    state_->improvise().crumble();
}

void Effect::reform(float share) {
    state_->improvise().reform(share > 0 ? std::min(share, 1.0F) : 0);
}

void Effect::become(Sequence sequence) {
    const Stencil first = first_of(sequence);
    if (first.canvas() != state_->grid.canvas || first.grain() != state_->grid.grain)
        throw Error{"the new shape has another canvas or grain than the old"};
    const Playlist playlist{std::move(sequence), first, state_->playhead.playlist().options()};
    state_->improvise().become(playlist);
    state_->next_playlist = playlist;
}

void Effect::blast(Point centre, int radius, int speed) {
    state_->strike(centre, radius, speed, {});
}

void Effect::push(Point centre, int radius, Point velocity) {
    state_->strike(centre, radius, 0, velocity);
}

void Effect::set_obstacles(std::span<const Rect> areas) {
    if (areas.empty() && !state_->live) return;
    std::vector<Rect> cells;
    for (const Rect area : areas) {
        const Rect visible = overlap(area, rect_of(state_->grid.canvas));
        if (!visible.empty()) cells.push_back(state_->grid.cells_of(visible));
    }
    state_->improvise().set_obstacles(cells);
}

Seconds Effect::time() const {
    return state_->live ? state_->live->time() : state_->playhead.time();
}

std::int64_t Effect::cycles_played() const {
    return state_->live ? state_->live->cycles_played() : state_->playhead.cycles_played();
}

bool Effect::finished() const {
    return state_->live ? state_->live->finished() : state_->playhead.finished();
}

Phase Effect::phase() const {
    return state_->live ? state_->live->word().phase() : state_->playhead.machine().phase();
}

std::size_t Effect::slide() const {
    return state_->live ? state_->live->shape() : state_->playhead.shape();
}

Rect Effect::word_bounds() const {
    const StandingGrains& word = state_->live ? state_->live->word().moment().word : state_->playhead.machine().word();
    return overlap(state_->grid.pixels_of(word.standing().bounds()), rect_of(state_->grid.canvas));
}

GrainCounts Effect::counts() const {
    if (state_->live) return state_->live->counts();
    const PhaseMachine& machine = state_->playhead.machine();
    return {machine.word().count(), machine.air().count, machine.pile().count()};
}

std::vector<PhaseSpan> Effect::phases() const {
    return state_->film().phases();
}

Seconds Effect::duration() const {
    return phases().back().end;
}

bool Effect::needs_draw() const {
    return state_->live ? state_->live->needs_draw() : !state_->painter.shows(state_->playhead);
}

Picture Effect::draw() {
    return state_->live ? state_->live->draw(state_->painter.lend()) : state_->painter.paint(state_->playhead);
}

Playhead& EffectInternals::playhead(Effect& effect) {
    return effect.state_->film();
}

bool EffectInternals::is_on_film(const Effect& effect) {
    return !effect.state_->live;
}

}  // namespace sandglyph
