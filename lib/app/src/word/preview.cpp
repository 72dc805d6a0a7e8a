#include "app/word/preview.hpp"

#include "app/word/phase_timeline.hpp"
#include "app/word/storyboard.hpp"
#include "playback/effect_internals.hpp"

#include <utility>

namespace sandglyph::app {

namespace {

detail::Playhead& playhead_of(Effect& effect) {
    return detail::EffectInternals::playhead(effect);
}

}  // namespace

Preview::Preview(const Settings& settings, Size canvas, bool reduced_motion, Services services)
    : reduced_motion_{reduced_motion},
      services_{std::move(services)},
      request_{settings, canvas},
      canvas_{canvas},
      effect_{effect_for(request_, services_.warn)} {}

Effect Preview::effect_for(const BuildRequest& request, const Warn& warn) const {
    const auto stop_if_closing = [this] {
        if (closing_) throw Error{"the preview has closed"};
    };
    std::vector<Slide> slides = services_.load_slides(request.settings.slides, request.canvas, warn);
    return effect_of(storyboard_of(request.settings, std::move(slides), reduced_motion_), request.canvas, warn,
                     stop_if_closing);
}

void Preview::change(const Settings& settings, std::optional<std::size_t> slide) {
    request_.settings = settings;
    if (slide) request_.slide = slide;
    request_.settings_changed = build_pending_ = true;
}

void Preview::resize(Size canvas) {
    build_pending_ |= std::exchange(request_.canvas, canvas) != canvas;
}

void Preview::show_slide(std::size_t slide) {
    playhead_of(effect_).start_from(playhead_of(effect_).cue_of(slide));
}

void Preview::restart() {
    playhead_of(effect_).start_from({});
    effect_.seek({});
}

void Preview::skip(Seconds time) {
    rejoin_film();
    effect_.seek(effect_.time() + time);
}

void Preview::rejoin_film() {
    if (!playhead_of(effect_).machine().is_on_film()) show_slide(effect_.slide());
}

void Preview::prepare_to_scrub() {
    rejoin_film();
    playhead_of(effect_).expect_seeks();
}

std::optional<Preview::BuildReport> Preview::poll() {
    std::optional<BuildReport> report;
    if (build_.ready()) {
        Build build = build_.take();
        if (build.effect) adopt(build);
        report = std::move(build.report);
    }
    if (!build_.pending() && std::exchange(build_pending_, false)) start_build();
    return report;
}

void Preview::start_build() {
    rejoin_film();
    const auto work = [this, request = request_, cue = playhead_of(effect_).cue(), time = effect_.time()] {
        Build build{.canvas = request.canvas, .report = {.settings_changed = request.settings_changed}};
        try {
            Effect effect =
                effect_for(request, [&](const std::string& line) { build.report.warnings.push_back(line); });
            detail::Playhead& playhead = playhead_of(effect);
            playhead.start_from(request.slide ? playhead.cue_of(*request.slide) : cue);
            // The timeline will ask for the phases, and the first answer takes a while.
            static_cast<void>(PhaseTimeline::to_scrub(effect));
            if (!request.slide) build.old_time = time;
            build.effect = std::move(effect);
        } catch (const std::exception& error) {
            build.report.failure = error.what();
        }
        return build;
    };
    build_ = {services_.executor, work};
    request_.slide.reset();
    request_.settings_changed = false;
}

void Preview::adopt(Build& build) {
    rejoin_film();
    const detail::Cue cue = playhead_of(effect_).cue();
    const Seconds played = effect_.time() - build.old_time.value_or(effect_.time());
    effect_ = std::move(*build.effect);
    canvas_ = build.canvas;
    if (played >= Seconds{0} && played < Seconds{1}) {
        effect_.seek(effect_.time() + played);
    } else {
        playhead_of(effect_).start_from(cue);
    }
}

}  // namespace sandglyph::app
