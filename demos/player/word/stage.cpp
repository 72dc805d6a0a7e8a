#include "word/stage.hpp"

#include "platform/console.hpp"
#include "platform/futures.hpp"
#include "playback/effect_internals.hpp"
#include "sizes.hpp"
#include "word/calm.hpp"

#include <chrono>
#include <cmath>

namespace player {

using namespace sandglyph;
using detail::EffectInternals;

Stage::Stage(const Settings& settings, Size canvas, bool calm)
    : calm_{calm}, order_{settings, canvas}, effect_{effect_for(order_, report_warning)} {}

Effect Stage::effect_for(const Order& order, const Warn& warn) {
    const Options options = calm_ ? calmed(order.settings.options) : order.settings.options;
    return Effect{
        sequence_from_slides(logos_.load(order.settings.slides, order.canvas, warn), order.canvas, options, warn),
        options};
}

detail::Playhead& Stage::playhead() {
    return EffectInternals::playhead(effect_);
}

void Stage::change(const Settings& settings, std::optional<std::size_t> slide) {
    order_.settings = settings;
    if (slide) order_.slide = slide;
    order_.settings_changed = order_waits_ = true;
}

void Stage::resize(Size canvas) {
    order_waits_ |= std::exchange(order_.canvas, canvas) != canvas;
}

void Stage::show_slide(std::size_t slide) {
    playhead().start_from(playhead().cue_of(slide));
    effect_.seek(playhead().time());
}

void Stage::restart() {
    playhead().start_from({});
    effect_.seek({});
}

void Stage::skip(Seconds time) {
    rejoin_film();
    effect_.seek(effect_.time() + time);
}

void Stage::rejoin_film() {
    if (!EffectInternals::is_on_film(effect_)) show_slide(effect_.slide());
}

std::optional<Stage::Outcome> Stage::poll() {
    std::optional<Outcome> outcome;
    if (is_ready(build_)) {
        Build build = build_.get();
        if (build.effect) take_over(build);
        outcome = std::move(build.outcome);
    }
    if (!build_.valid() && std::exchange(order_waits_, false)) start_build();
    return outcome;
}

void Stage::start_build() {
    rejoin_film();
    build_ = std::async(std::launch::async, [this, order = order_, cue = playhead().cue(), time = effect_.time()] {
        Build build{.outcome = {.settings_changed = order.settings_changed}};
        try {
            Effect effect = effect_for(order, [&](const std::string& line) { build.outcome.warnings.push_back(line); });
            detail::Playhead& playhead = EffectInternals::playhead(effect);
            playhead.start_from(order.slide ? playhead.cue_of(*order.slide) : cue);
            // The timeline will ask for these, and the first answer takes a while.
            static_cast<void>(playhead.phases_of_turn());
            if (!order.slide) build.left_at = time;
            build.effect = std::move(effect);
        } catch (const std::exception& error) {
            build.outcome.failure = error.what();
        }
        return build;
    });
    order_.slide.reset();
    order_.settings_changed = false;
}

void Stage::take_over(Build& build) {
    const detail::Cue cue = playhead().cue();
    const Seconds played = effect_.time() - build.left_at.value_or(effect_.time());
    effect_ = std::move(*build.effect);
    if (played >= Seconds{0} && played < Seconds{1}) {
        effect_.seek(effect_.time() + played);
    } else {
        playhead().start_from(cue);
    }
}

void Stage::draw(sf::RenderTarget& target, Rect area) {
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

}  // namespace player
