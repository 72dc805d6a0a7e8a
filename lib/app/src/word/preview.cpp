#include "app/word/preview.hpp"

#include "app/base/draw_budgets.hpp"

#include "app/options/settings.hpp"
#include "app/word/phase_timeline.hpp"
#include "show/rebuilder.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::app {

namespace {

detail::Playhead& playhead_of(Effect& effect) {
    return detail::EffectInternals::playhead(effect);
}

detail::Rebuilder& rebuilder_of(const Show& show) {
    return detail::ShowInternals::rebuilder(show);
}

/// Has a film that was started from a later transition start from its first again, and stay at the same moment.
void restore_start(Effect& effect) {
    const std::size_t transition = playhead_of(effect).cue().transition;
    const Seconds offset = effect.time() - PhaseTimeline{effect}.start();
    playhead_of(effect).start_from({});
    effect.seek({});
    for (std::size_t played = 0; played < transition; ++played) effect.seek(PhaseTimeline{effect}.end());
    effect.seek(effect.time() + offset);
}

/// A short film's timeline shows all of it, and a sound counts from the start, so no slide must be left out.
void keep_film_whole(Effect& effect, bool has_sound) {
    if ((has_sound || has_few_slides(effect)) && playhead_of(effect).cue().transition > 0 &&
        PhaseTimeline{effect}.start() == Seconds{0})
        restore_start(effect);
}

}  // namespace

Preview::Preview(Settings settings, Size canvas, Services services)
    : host_{stoppable(std::move(services.host))},
      settings_{std::move(settings)},
      wanted_canvas_{canvas},
      show_{settings_, canvas, host_} {
    show_.set_draw_budget(interactive_draw_budget);
    if (services.warn) std::ranges::for_each(show_.warnings(), services.warn);
}

ShowHost Preview::stoppable(ShowHost host) const {
    host.on_poll = [this] {
        if (closing_) throw Error{"the preview has closed"};
    };
    return host;
}

void Preview::change(const Settings& settings, std::optional<std::size_t> slide) {
    settings_ = settings;
    if (!slide && change_) slide = change_->slide;
    change_ = Change{.slide = slide, .of_settings = true};
}

void Preview::resize(Size canvas, std::optional<double> default_fps) {
    if ((canvas != wanted_canvas_ || default_fps != default_fps_) && !change_) change_ = Change{};
    default_fps_ = default_fps;
    wanted_canvas_ = canvas;
}

void Preview::update(Seconds elapsed) {
    // A countdown must also count the time for which its screen was not shown.
    const auto now = host_.now();
    show_.update(has_feed() ? now - updated_at_ : std::min(elapsed, Effect::longest_update));
    updated_at_ = now;
}

Effect& Preview::effect() {
    return rebuilder_of(show_).playing().effect;
}

bool Preview::is_opaque() const {
    return rebuilder_of(show_).playing().film.look.options.draw_background;
}

const std::shared_ptr<const Logo>& Preview::first_logo() const {
    return rebuilder_of(show_).playing().film.first_logo;
}

bool Preview::is_on_paper() const {
    const auto& playing = rebuilder_of(show_).playing();
    return playing.film.on_paper && gradients_of(playing.request.settings.options) == gradients_of(settings_.options);
}

bool Preview::has_feed() const {
    return rebuilder_of(show_).playing().ticker != nullptr;
}

Size Preview::canvas() const {
    return rebuilder_of(show_).playing().request.canvas;
}

void Preview::show_slide(std::size_t slide) {
    playhead_of(effect()).start_from(playhead_of(effect()).cue_of(slide));
    keep_film_whole(effect(), !settings_.film.sound.empty());
}

void Preview::restart() {
    updated_at_ = host_.now();
    if (has_feed()) return show_.seek({});
    playhead_of(effect()).start_from({});
    effect().seek({});
}

void Preview::skip(Seconds time) {
    rejoin_film();
    effect().seek(effect().time() + time);
}

void Preview::rejoin_film() {
    if (!playhead_of(effect()).machine().is_on_film()) show_slide(effect().slide());
}

Seconds Preview::time_in_export() {
    rejoin_film();
    if (!has_feed()) restore_start(effect());
    return time_in_cycle(effect());
}

void Preview::prepare_to_scrub() {
    rejoin_film();
    playhead_of(effect()).expect_seeks();
}

std::optional<Preview::BuildReport> Preview::poll() {
    detail::Rebuilder& rebuilder = rebuilder_of(show_);
    if (!report_ && change_) start_build(*change_);
    rebuilder.poll();
    if (!report_ || rebuilder.busy()) return std::nullopt;
    keep_film_whole(effect(), !settings_.film.sound.empty());
    if (report_->failure.empty()) report_->failure = rebuilder.failure();
    if (report_->failure.empty()) report_->warnings = rebuilder.warnings();
    return std::exchange(report_, {});
}

void Preview::start_build(Change change) {
    change_.reset();
    if (settings_.feed != show_.settings().feed) updated_at_ = host_.now();
    report_ = BuildReport{.settings_changed = change.of_settings};
    rejoin_film();
    const auto prepare = [slide = change.slide, has_sound = !settings_.film.sound.empty()](Effect& built) {
        if (slide) playhead_of(built).start_from(playhead_of(built).cue_of(*slide));
        keep_film_whole(built, has_sound);
        // The timeline will ask for the phases, and the first answer takes a while.
        static_cast<void>(PhaseTimeline::to_scrub(built));
    };
    Settings at_rate = settings_;
    if (default_fps_) at_rate.film.fps = fps();
    try {
        // A new source asks the host for each picture again, since its file may have changed.
        rebuilder_of(show_).order({.request = {detail::settings_source(host_), at_rate, wanted_canvas_},
                                   .keep = change.slide ? detail::Keep::nothing : detail::Keep::phase,
                                   .prepare = prepare});
    } catch (const Error& error) {
        report_->failure = error.what();
    }
}

}  // namespace sandglyph::app
