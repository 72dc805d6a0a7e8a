#include "playback/interactive_playback.hpp"

#include <algorithm>

namespace sandglyph::detail {
namespace {

/// From a progress of 1 until the shape is whole.
constexpr Seconds hurried_time{0.4};

bool is_crumbled(Phase phase) {
    return phase == Phase::falling || phase == Phase::piled;
}

}  // namespace

InteractivePlayback::InteractivePlayback(const Playhead& film)
    : playlist_{film.playlist()},
      word_{film.word()},
      pile_{film.pile(), playlist_.grid(), playlist_.options()},
      shape_{film.shape()},
      next_shape_{word_.phase() == Phase::reforming || word_.phase() == Phase::formed
                      ? playlist_.script().shape_after(shape_)
                      : playlist_.script().transition(film.cue().transition).to},
      reform_is_due_{word_.phase() == Phase::piled && film.cue().transition == 0 &&
                     playlist_.script().starts_unbuilt()},
      ended_{film.finished()},
      time_{film.time()},
      cycles_{film.cycles_played()},
      pace_{film.pace()},
      timer_{film.view().tick_fraction},
      opacity_{film.view().opacity} {
    word_.use_on_demand_flights();
}

// The old shape of a `become` is in no playlist, so its crumbling counts as over.
InteractivePlayback::ResumePoint InteractivePlayback::resume_point() const {
    return {.phase = playlist_is_new_ ? Phase::piled : word_.phase(),
            .ticks_in_phase = playlist_is_new_ ? 0 : word_.ticks_in_phase(),
            .standing = word_.standing_fraction(),
            .crumbled_from = crumbled_from_,
            .shape = shape_,
            .next_shape = next_shape_,
            .follows_script = follows_script_,
            .reform_is_due = reform_is_due_,
            .request = waiting_ ? waiting_ : started_,
            .time = time_,
            .cycles = cycles_};
}

void InteractivePlayback::play_to(const ResumePoint& point) {
    follows_script_ = false;
    const auto build_up_to = [&](ReformRequest request, float standing) {
        collapse();
        start(request);
        while (word_.flights_under_way() && word_.standing_fraction() < standing) step();
    };
    if (point.phase == Phase::reforming) {
        build_up_to(point.request && point.request->shape == shape_ ? *point.request : ReformRequest{shape_},
                    point.standing);
    } else if (point.phase != Phase::formed) {
        if (point.crumbled_from < 1) build_up_to({shape_, point.crumbled_from}, 1);
        crumble();
        while (word_.phase() < point.phase) step();
    }
    // After so long, nothing moves that did not have a set time to take.
    const Tick longest = std::max(10 * ticks_per_second, playlist_.script().hold(point.phase));
    const Tick ticks = point.phase == Phase::releasing ? point.ticks_in_phase : std::min(point.ticks_in_phase, longest);
    while (word_.phase() == point.phase && word_.ticks_in_phase() < ticks) step();

    follows_script_ = point.follows_script;
    reform_is_due_ = point.reform_is_due;
    next_shape_ = point.next_shape;
    ended_ = follows_script_ && !reform_is_due_ && playlist_.script().hold_is_over(word_) &&
             playlist_.script().ends_with(word_.phase(), shape_);
    time_ = requested_at_ = point.time;
    cycles_ = point.cycles;
    if (point.request && point.request != started_) build(*point.request);
}

void InteractivePlayback::update(Seconds elapsed) {
    time_ += elapsed;
    prepare();
    // A short duration can make the pace so high that an update would stall the host.
    constexpr double max_ticks = 120;
    timer_.advance(std::min(elapsed.count() * pace_, max_ticks), [&] { step(); });
    const Seconds fade = std::max(playlist_.options().fade_in, Seconds{0.25});
    opacity_ = std::min(1.0F, opacity_ + static_cast<float>(elapsed / fade));
}

void InteractivePlayback::step() {
    follow_script();
    const bool active = word_.moving() || settling_;
    const Phase before = word_.phase();
    Terrain terrain = pile_.terrain();
    const bool had_sand = terrain.world().count(Material::sand) > 0;
    word_.step(terrain);
    playlist_.script().end_motion_if_over(word_);
    if (active) settling_ = pile_.settle(drop_into_air());
    if (active && (had_sand || terrain.world().count(Material::sand) > 0)) pile_.mark_changed();
    const bool came_round = before == Phase::reforming && word_.phase() == Phase::formed && shape_ == 0;
    if (came_round && playlist_.script().loops()) ++cycles_;
}

void InteractivePlayback::follow_script() {
    const bool formed = word_.phase() == Phase::formed;
    const bool healing = formed && word_.moving() && heals();
    if (healing || waiting_ || !playlist_.script().hold_is_over(word_)) return;
    if (!formed && reform_is_due_) return build({next_shape_});
    if (!follows_script_) return;
    ended_ = playlist_.script().ends_with(word_.phase(), shape_);
    if (ended_) {
        cycles_ = 1;
    } else if (formed) {
        word_.crumble();
        started_.reset();
    } else {
        build({next_shape_});
    }
}

bool InteractivePlayback::heals() const {
    return !follows_script_ || word_.phase() != Phase::formed || !playlist_.script().ends_with(Phase::piled, shape_);
}

void InteractivePlayback::build(ReformRequest request) {
    waiting_.reset();
    if (has_word(request.shape)) return start(request);
    waiting_ = request;
    // With its plan made, little is left to do, and the request need not wait.
    const bool at_once = !WordPreparer::is_slow(playlist_) || playlist_.is_planned(request.shape);
    while (at_once && waiting_) prepare();
}

void InteractivePlayback::prepare() {
    const bool goes_on = reform_is_due_ || (follows_script_ && !playlist_.script().ends_with(Phase::piled, shape_));
    const bool looks_ahead =
        goes_on && !has_word(next_shape_) && word_.phase() != Phase::formed && word_.phase() != Phase::reforming;
    const bool restyles = is_outdated_ && !waiting_ && !playlist_is_new_;
    if (!waiting_ && !restyles && !looks_ahead) return;
    const std::size_t shape = waiting_ ? waiting_->shape : (restyles ? shape_ : next_shape_);
    if (!preparer_ || preparer_->shape() != shape) preparer_.emplace(shape);
    const bool was_done = preparer_->done();
    preparer_->advance(playlist_);
    // Taking a large word on is a frame's work of its own.
    if (!preparer_->done() || (!was_done && WordPreparer::is_slow(playlist_))) return;
    if (restyles) return take_restyled();
    if (!waiting_) return;
    word_.set_word(preparer_->take());
    preparer_.reset();
    is_outdated_ = false;
    start(*std::exchange(waiting_, {}));
    if (latest_playlist_) restyle(*std::exchange(latest_playlist_, {}));
}

// Flights that are under way keep their timing, so that options which change all the time cannot hold them up.
void InteractivePlayback::take_restyled() {
    if (word_.flights_under_way() && !word_.has_flights_of(preparer_->word())) return;
    PreparedWord word = preparer_->take();
    preparer_.reset();
    is_outdated_ = false;
    const bool stands = word_.phase() == Phase::formed || word_.phase() == Phase::reforming;
    if (word_.has_cells_of(*word.plan)) {
        const bool heals_gaps = heals();
        const bool replans = !word_.has_flights_of(word);
        word_.restyle(std::move(word));
        if (replans && stands && started_) start(*started_);
        if (!heals_gaps) word_.leave_gaps();
    } else {
        word_.set_word(std::move(word));
        stands ? start(started_.value_or(ReformRequest{shape_})) : word_.crumble();
    }
    if (latest_playlist_) restyle(*std::exchange(latest_playlist_, {}));
}

void InteractivePlayback::start(ReformRequest request) {
    if (request.hurried && request.fraction == 1) {
        const Seconds left = std::max(hurried_time - (time_ - requested_at_), hurried_time / 4);
        word_.reform(1, std::max(1, static_cast<Tick>(std::min<double>(left.count() * pace_, max_ticks_in_phase))));
    } else {
        word_.reform(request.fraction);
    }
    started_ = request;
    crumbled_from_ = 1;
    shape_ = request.shape;
    next_shape_ = playlist_.script().shape_after(shape_);
    playlist_is_new_ = reform_is_due_ = false;
}

void InteractivePlayback::crumble() {
    follows_script_ = reform_is_due_ = false;
    waiting_ = started_ = {};
    if (word_.phase() == Phase::reforming) crumbled_from_ = word_.standing_fraction();
    word_.crumble();
}

void InteractivePlayback::give(ReformRequest request) {
    follows_script_ = false;
    request.shape = is_crumbled(word_.phase()) || playlist_is_new_ ? next_shape_ : shape_;
    if (request.hurried && request == (waiting_ ? waiting_ : started_)) return;
    requested_at_ = time_;
    build(request);
}

void InteractivePlayback::collapse() {
    const std::vector<Rect> obstacles = pile_.obstacles();
    set_obstacles({});
    Terrain terrain = pile_.terrain();
    word_.collapse(terrain);
    set_obstacles(obstacles);
    pile_.mark_changed();
    settling_ = true;
}

void InteractivePlayback::become(Playlist playlist) {
    playlist_ = std::move(playlist);
    shape_ = next_shape_ = 0;
    playlist_is_new_ = reform_is_due_ = true;
    ended_ = false;
    latest_playlist_.reset();
    preparer_.reset();
    waiting_ = started_ = {};
    word_.crumble();
}

void InteractivePlayback::set_options(const Options& options) {
    word_.set_options(options);
    pile_.set_options(playlist_.grid(), options);
    playlist_.set_script(options);
    if (latest_playlist_) latest_playlist_->set_script(options);
}

void InteractivePlayback::restyle(Playlist playlist) {
    if (preparer_ && (is_outdated_ || waiting_)) {
        latest_playlist_ = std::move(playlist);
        return;
    }
    playlist_ = std::move(playlist);
    latest_playlist_.reset();
    preparer_.reset();
    is_outdated_ = true;
}

void InteractivePlayback::apply_impulse(const Impulse& impulse) {
    Terrain terrain = pile_.terrain();
    word_.apply_impulse(terrain, impulse);
    if (heals()) word_.heal();
    if (word_.moving()) pile_.mark_changed();
}

void InteractivePlayback::set_obstacles(std::span<const Rect> cells) {
    settling_ |= pile_.set_obstacles(cells, drop_into_air());
}

ObstaclePile::Drop InteractivePlayback::drop_into_air() {
    return [this](Point cell, Colour colour) { word_.drop(cell, colour); };
}

bool InteractivePlayback::finished() const {
    return follows_script_ ? ended_ : is_hold(word_.phase()) && !reform_is_due_ && !waiting_;
}

void InteractivePlayback::mark_drawn() {
    word_.mark_drawn();
    pile_.mark_drawn();
}

}  // namespace sandglyph::detail
