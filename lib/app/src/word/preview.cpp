#include "app/word/preview.hpp"

#include "app/options/reduced_motion.hpp"
#include "platform/console.hpp"
#include "platform/futures.hpp"
#include "playback/effect_internals.hpp"
#include "sizes.hpp"

#include <chrono>
#include <cmath>

namespace sandglyph::player {

using detail::EffectInternals;

Preview::Preview(const Settings& settings, Size canvas, bool reduced_motion)
    : reduced_motion_{reduced_motion}, request_{settings, canvas}, effect_{effect_for(request_, report_warning)} {}

Effect Preview::effect_for(const BuildRequest& request, const Warn& warn) {
    const Options options = reduced_motion_ ? with_reduced_motion(request.settings.options) : request.settings.options;
    return Effect{
        sequence_from_slides(logos_.load(request.settings.slides, request.canvas, warn), request.canvas, options, warn),
        options};
}

detail::Playhead& Preview::playhead() {
    return EffectInternals::playhead(effect_);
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
    playhead().start_from(playhead().cue_of(slide));
    effect_.seek(playhead().time());
}

void Preview::restart() {
    playhead().start_from({});
    effect_.seek({});
}

void Preview::skip(Seconds time) {
    rejoin_film();
    effect_.seek(effect_.time() + time);
}

void Preview::rejoin_film() {
    if (!EffectInternals::is_on_film(effect_)) show_slide(effect_.slide());
}

std::optional<Preview::BuildReport> Preview::poll() {
    std::optional<BuildReport> report;
    if (is_ready(build_)) {
        Build build = build_.get();
        if (build.effect) adopt(build);
        report = std::move(build.report);
    }
    if (!build_.valid() && std::exchange(build_pending_, false)) start_build();
    return report;
}

void Preview::start_build() {
    rejoin_film();
    build_ = std::async(std::launch::async, [this, request = request_, cue = playhead().cue(), time = effect_.time()] {
        Build build{.report = {.settings_changed = request.settings_changed}};
        try {
            Effect effect =
                effect_for(request, [&](const std::string& line) { build.report.warnings.push_back(line); });
            detail::Playhead& playhead = EffectInternals::playhead(effect);
            playhead.start_from(request.slide ? playhead.cue_of(*request.slide) : cue);
            // The timeline will ask for these, and the first answer takes a while.
            static_cast<void>(playhead.phases_of_turn());
            if (!request.slide) build.old_time = time;
            build.effect = std::move(effect);
        } catch (const std::exception& error) {
            build.report.failure = error.what();
        }
        return build;
    });
    request_.slide.reset();
    request_.settings_changed = false;
}

void Preview::adopt(Build& build) {
    const detail::Cue cue = playhead().cue();
    const Seconds played = effect_.time() - build.old_time.value_or(effect_.time());
    effect_ = std::move(*build.effect);
    if (played >= Seconds{0} && played < Seconds{1}) {
        effect_.seek(effect_.time() + played);
    } else {
        playhead().start_from(cue);
    }
}

void Preview::draw(sf::RenderTarget& target, Rect area) {
    const Picture picture = effect_.draw();
    const sf::Vector2f room{sf::Vector2i{area.width(), area.height()}};
    const sf::Vector2f canvas{detail::to_sfml(picture.size)};
    const float scale = std::min(room.x / canvas.x, room.y / canvas.y);
    const sf::Vector2f spare = (room - canvas * scale) / 2.0F;
    sf::Transform transform;
    transform.translate(
        {static_cast<float>(area.left) + std::floor(spare.x), static_cast<float>(area.top) + std::floor(spare.y)});
    texture_.draw(picture, target, transform.scale({scale, scale}));
}

}  // namespace sandglyph::player
