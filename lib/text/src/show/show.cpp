#include <sandglyph/show.hpp>

#include "base/limits.hpp"
#include "show/rebuilder.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sandglyph {
namespace detail {

/// Tells a callback of each phase, even of one so short that it began and ended within an update.
class PhaseReporter {
public:
    void set_callback(std::function<void(Phase)> callback) { callback_ = std::move(callback); }

    /// Reports a phase that the host has jumped to, with none between. It is to be called before the effect plays on.
    void report_jump(const Effect& effect) {
        if (reported_ != effect.phase()) report(effect.phase());
    }

    /// Reports each phase that the effect has passed. It is to be called after the effect has played on.
    void report_passing(Effect& effect) {
        // A morph has no phase between formed and reforming.
        const PhaseMachine& machine = EffectInternals::playhead(effect).machine();
        if (reported_ == Phase::formed && effect.phase() == Phase::reforming && machine.sand().is_morphing())
            report(Phase::reforming);
        // If the callback changes the phase, the phases that were still to be reported are dropped.
        for (const Phase reached = effect.phase(); reported_ && reported_ != reached && effect.phase() == reached;)
            report(phase_after(*reported_));
        report_jump(effect);
    }

private:
    void report(Phase phase) {
        reported_ = phase;
        // The callback is copied, since it may replace itself.
        if (const auto callback = callback_) callback(phase);
    }

    std::function<void(Phase)> callback_;
    std::optional<Phase> reported_;
};

}  // namespace detail

struct Show::State {
    State(detail::ShowRequest request, std::shared_ptr<const detail::FilmSource> source,
          std::optional<detail::Film> film = {})
        : for_settings{std::move(source)}, rebuilder{std::move(request), std::move(film)} {}

    [[nodiscard]] const detail::Playhead& playhead() {
        return detail::EffectInternals::playhead(rebuilder.playing().effect);
    }
    /// For how long the shape will stand still, in the film's time.
    [[nodiscard]] Seconds rest() { return std::max(Seconds{0}, playhead().rest()); }

    std::shared_ptr<const detail::FilmSource> for_settings;
    detail::Rebuilder rebuilder;
    detail::PhaseReporter phases;
    bool paused = false;
    double speed = 1;
    Seconds draw_budget{0};
};

Show::Show(std::unique_ptr<State> state) : state_{std::move(state)} {}
Show::Show(Show&& other) noexcept = default;
Show& Show::operator=(Show&& other) noexcept = default;
Show::~Show() = default;

void Show::update(Seconds elapsed) {
    Effect& effect = state_->rebuilder.poll().effect;
    state_->phases.report_jump(effect);
    if (state_->rebuilder.playing().ticker) {
        if (elapsed >= Seconds{0} && !state_->paused) state_->rebuilder.update_feed(elapsed * state_->speed);
        return state_->phases.report_jump(effect);
    }
    Seconds left = std::min(elapsed * state_->speed, longest_update() * state_->speed + state_->rest());
    for (; left > Seconds{0} && !state_->paused; left -= Effect::longest_update) {
        effect.update(std::min(left, Effect::longest_update));
        state_->phases.report_passing(effect);
    }
}

Seconds Show::longest_update() const {
    return state_->playhead().longest_update();
}

Picture Show::draw() {
    detail::Rebuilder::Build& playing = state_->rebuilder.poll();
    playing.effect.set_draw_budget(state_->draw_budget);
    const Picture sand = playing.effect.draw();
    return playing.film.add_backdrop ? playing.film.add_backdrop(sand) : sand;
}

bool Show::needs_draw() const {
    return state_->rebuilder.poll().effect.needs_draw();
}

void Show::set_draw_budget(Seconds budget) {
    state_->draw_budget = budget;
}

Seconds Show::idle_time() const {
    if (state_->rebuilder.busy() || state_->playhead().resolution() < 1) return {};
    const bool has_ended = finished() && state_->playhead().machine().is_on_film();
    if (state_->paused || state_->speed == 0 || has_ended) return std::chrono::hours{1};
    const detail::Rebuilder::Build& playing = state_->rebuilder.playing();
    return (playing.ticker ? playing.ticker->idle_time(playing.effect) : state_->rest()) / state_->speed;
}

void Show::set_paused(bool paused) {
    state_->paused = paused;
}

void Show::set_speed(float speed) {
    detail::check_range(speed, {0, detail::max_playing_speed}, "speed");
    state_->speed = speed;
}

void Show::seek(Seconds time) {
    state_->rebuilder.seek(time);
}

void Show::on_phase(std::function<void(Phase)> callback) {
    state_->phases.set_callback(std::move(callback));
}

void Show::set_settings(Settings settings) {
    assert(state_->for_settings);
    const detail::ShowRequest& wanted = state_->rebuilder.wanted();
    const Settings& old = wanted.settings;
    const bool same_shapes = wanted.source == state_->for_settings && settings.slides == old.slides &&
                             settings.preset == old.preset && settings.film.backdrop == old.film.backdrop &&
                             settings.feed == old.feed && settings.reduced_motion == old.reduced_motion;
    detail::ShowRequest request{state_->for_settings, std::move(settings), wanted.canvas};
    if (same_shapes) return state_->rebuilder.change_options(std::move(request));
    state_->rebuilder.order({request, request.fit()});
}

void Show::set_options(const Options& options) {
    detail::ShowRequest request = state_->rebuilder.wanted();
    request.settings.options = options;
    state_->rebuilder.change_options(std::move(request));
}

void Show::resize(Size canvas) {
    if (canvas == size()) return;
    detail::check_canvas(canvas);
    detail::Rebuilder::Job job{state_->rebuilder.wanted()};
    job.request.canvas = canvas;
    // One text is fitted within a frame, as pictures seldom are. Its errors and its bounds are then known at once.
    const std::vector<Settings::Slide>& slides = settings().slides;
    if (slides.size() == 1 && slides[0].logo.empty() && settings().film.backdrop.empty()) job.film = job.request.fit();
    state_->rebuilder.order(std::move(job));
}

void Show::set_text(std::string_view text) {
    const std::size_t index = effect().slide();
    detail::ShowRequest request = state_->rebuilder.wanted();
    if (!request.source->sets_any_text()) request.source = state_->for_settings;
    assert(request.source);
    // Until the sand has re-formed after an earlier call, the effect still counts the slides that it had before.
    const std::vector<Settings::Slide>& slides = settings().slides;
    const Settings::Slide shown = slides.empty() ? Settings::Slide{} : slides[std::min(index, slides.size() - 1)];
    request.settings.feed.reset();
    request.settings.slides = {
        {.text = std::string{text}, .colour = shown.colour, .font = shown.font, .preset = shown.preset}};
    state_->rebuilder.become(std::move(request));
}

void Show::set_progress(float fraction) {
    state_->rebuilder.set_progress(fraction);
}

void Show::set_obstacles(std::vector<Rect> areas) {
    std::ranges::for_each(areas, detail::check_corners);
    state_->rebuilder.set_obstacles(std::move(areas));
}

Effect& Show::effect() {
    return state_->rebuilder.finish().effect;
}

const Effect& Show::effect() const {
    return state_->rebuilder.finish().effect;
}

SandActivity Show::activity() const {
    const auto speed = static_cast<float>(state_->paused ? 0 : state_->speed);
    SandActivity activity = state_->rebuilder.playing().effect.activity() * speed;
    activity.speed *= speed;
    return activity;
}

Soundtrack Show::soundtrack() const {
    const detail::Rebuilder::Build& playing = state_->rebuilder.finish();
    Show copy = detail::ShowInternals::make(playing.request, {}, playing.film);
    // A feed has a film, and so a length, once it is sought.
    copy.seek({});
    return {copy, copy.effect().duration()};
}

const Settings& Show::settings() const {
    return state_->rebuilder.wanted().settings;
}

Size Show::size() const {
    return state_->rebuilder.wanted().canvas;
}

bool Show::paused() const {
    return state_->paused;
}

float Show::speed() const {
    return static_cast<float>(state_->speed);
}

bool Show::finished() const {
    return state_->rebuilder.playing().effect.finished();
}

Rect Show::word_bounds() const {
    return state_->rebuilder.word_bounds();
}

const std::vector<std::string>& Show::warnings() const {
    return state_->rebuilder.warnings();
}

Show detail::ShowInternals::make(ShowRequest request, std::shared_ptr<const FilmSource> for_settings,
                                 std::optional<Film> film) {
    return Show{std::make_unique<Show::State>(std::move(request), std::move(for_settings), std::move(film))};
}

std::shared_ptr<const detail::FilmSource>& detail::ShowInternals::source_for_settings(Show& show) {
    return show.state_->for_settings;
}

detail::Rebuilder& detail::ShowInternals::rebuilder(const Show& show) {
    return show.state_->rebuilder;
}

}  // namespace sandglyph
