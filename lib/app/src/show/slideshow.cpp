#include "app/show/slideshow.hpp"

#include "cross_fade.hpp"
#include "options/option_table.hpp"
#include "show/show_internals.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <array>

namespace sandglyph::app {
namespace {

/// Moves a shape within its canvas. The shape keeps clear of the edges and, if it can, of the bottom, where the sand
/// needs room to fall.
Stencil positioned(const Stencil& stencil, Vec2 position) {
    const auto shift = [](int start, int length, int side, float reach, float fraction) {
        const auto spare = static_cast<float>(side - length);
        const float margin = std::min(0.04F * static_cast<float>(side), spare / 2);
        const float last =
            std::clamp(reach * static_cast<float>(side) - static_cast<float>(length), spare / 2, spare - margin);
        return detail::round_to_int(detail::mix(margin, last, fraction)) - start;
    };
    const Rect bounds = stencil.bounds();
    return stencil.moved_by({shift(bounds.left, bounds.width(), stencil.grid().width, 1, position.x),
                             shift(bounds.top, bounds.height(), stencil.grid().height, 0.74F, position.y)});
}

}  // namespace

Slideshow::Slideshow(SettingsOf settings_of, SlidePicker picker, Size canvas, ShowHost host, Warn warn)
    : settings_of_{std::move(settings_of)},
      source_{detail::settings_source(std::move(host))},
      warn_{std::move(warn)},
      picker_{std::move(picker)},
      current_{picker_.next()},
      canvas_{canvas},
      show_{first_transition()} {}

Slideshow::~Slideshow() = default;

Show Slideshow::transition(const SlideChoice& from, const SlideChoice& to) const {
    detail::ShowRequest request{source_, settings_of_(from, to), canvas_};
    detail::Film film = request.fit();
    Options& options = film.look.options;
    options.seed = from.seed;
    options.vanish |= options.mode == Mode::in_out;
    options.mode = Mode::loop;
    options.fade_in = options.fade_out = {};
    // The duration is doubled, since the effect's cycle has a way back too, which is never played.
    if (options.duration)
        options.duration = std::min(*options.duration * 2, Seconds{option_named("duration").range.max});
    const std::array stencils{positioned(film.shapes.stencil(0), from.position),
                              positioned(film.shapes.stencil(film.shapes.length - 1), to.position)};
    film.shapes = {2, [stencils](std::size_t index) { return stencils.at(index); }};
    return detail::ShowInternals::make(std::move(request), {}, std::move(film));
}

Show Slideshow::first_transition() {
    for (std::size_t tries = 1;; ++tries, current_ = picker_.next()) {
        try {
            static_cast<void>(source_->fit(settings_of_(current_, current_), canvas_));
            break;
        } catch (const Error& error) {
            if (tries > 2 * picker_.slide_count()) throw;
            if (warn_) warn_(error.what());
        }
    }
    return next_transition();
}

Show Slideshow::next_transition() {
    for (std::size_t tries = 1;; ++tries) {
        const SlideChoice to = picker_.next();
        try {
            Show show = transition(current_, to);
            current_ = to;
            return show;
        } catch (const Error& error) {
            if (tries > 2 * picker_.slide_count()) throw;
            if (warn_) warn_(error.what());
        }
    }
}

void Slideshow::update(Seconds elapsed) {
    if (fade_ && fade_->finished()) fade_.reset();
    if (fade_) fade_->update(elapsed);
    const Effect& effect = show_.effect();
    // An update would also plan the way back, which is never played.
    show_.seek(effect.time() + std::min(elapsed, show_.idle_time() + Effect::longest_update));
    // The build waits for the end of the hold, so that the program sleeps through all of it.
    if (!next_.valid() && effect.phase() != Phase::formed) next_ = in_background([this] { return next_transition(); });
    if (effect.slide() == 0 || effect.phase() == Phase::reforming) return;
    fade_ = std::make_unique<CrossFade>(show_.draw());
    show_ = next_.valid() ? next_.get() : next_transition();
}

Picture Slideshow::draw() {
    return fade_ ? fade_->mix(show_.draw()) : show_.draw();
}

}  // namespace sandglyph::app
