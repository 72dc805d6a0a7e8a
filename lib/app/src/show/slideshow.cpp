#include "app/base/draw_budgets.hpp"
#include "app/base/task.hpp"
#include "app/options/settings.hpp"
#include "cross_fade.hpp"
#include "options/option_table.hpp"
#include "show/rebuilder.hpp"
#include "slide_picker.hpp"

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

/// Each transition from one slide to the next is a Show of its own. The next one is built in the background, and takes
/// over with a cross-fade while the slide stands. The fade moves the background's glow and changes the preset.
class Slideshow final : public Animation {
public:
    Slideshow(const Settings& settings, Size canvas, Shuffle shuffle, ShowHost host, Warn warn);

    void update(Seconds elapsed) override;
    Picture draw() override { return fade_ ? fade_->mix(show_.draw()) : show_.draw(); }
    [[nodiscard]] Seconds idle_time() const override { return fade_ ? Seconds{0} : show_.idle_time(); }

private:
    [[nodiscard]] detail::ShowRequest request_for(const SlideChoice& from, const SlideChoice& to) const;
    [[nodiscard]] Show transition(const SlideChoice& from, const SlideChoice& to) const;
    /// Picks slides until `use` throws no Error for one, and returns that.
    SlideChoice pick(const std::function<void(const SlideChoice&)>& use);
    [[nodiscard]] Show next_transition();

    Settings common_;
    std::shared_ptr<const detail::FilmSource> source_;
    Warn warn_;
    Size canvas_;
    // While a transition is being built, only that build may use the picker and the current choice.
    SlidePicker picker_;
    SlideChoice current_;
    Show show_;
    std::optional<CrossFade> fade_;
    std::future<Show> next_;  ///< is destroyed first, since its work uses the members above
};

/// Every transition has the same layout, whether or not it is to or from a photograph.
Settings common_to_slides(const Settings& settings) {
    Settings common = settings;
    common.options = detail::options_to_show(settings);
    common.slides.clear();
    return common;
}

Slideshow::Slideshow(const Settings& settings, Size canvas, Shuffle shuffle, ShowHost host, Warn warn)
    : common_{common_to_slides(settings)},
      source_{detail::settings_source(std::move(host))},
      warn_{std::move(warn)},
      canvas_{canvas},
      picker_{settings.slides, settings.preset, std::move(shuffle), settings.options.seed},
      current_{pick([this](const SlideChoice& first) { static_cast<void>(request_for(first, first).fit()); })},
      show_{next_transition()} {}

// Both slides have the first one's preset, and the cross-fade then changes to the second's.
detail::ShowRequest Slideshow::request_for(const SlideChoice& from, const SlideChoice& to) const {
    Settings settings = common_;
    settings.slides = {from.slide};
    if (to.slide != from.slide) settings.slides.push_back(to.slide);
    change_preset(settings, settings.slides.front().preset.value_or(from.preset));
    // A shuffle into sandstone must not turn its glints back on.
    settings.options.glints = common_.options.glints;
    for (Settings::Slide& slide : settings.slides) slide.preset.reset();
    return {source_, std::move(settings), canvas_};
}

Show Slideshow::transition(const SlideChoice& from, const SlideChoice& to) const {
    detail::ShowRequest request = request_for(from, to);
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
    // The budget is in time, which more threads would turn into more work.
    if (options.stage != ShapeStage::flat) options.threads = 1;
    Show show = detail::ShowInternals::make(std::move(request), {}, std::move(film));
    show.set_draw_budget(screensaver_draw_budget);
    return show;
}

SlideChoice Slideshow::pick(const std::function<void(const SlideChoice&)>& use) {
    const std::size_t first_round = picker_.rounds();
    for (;;) {
        SlideChoice choice = picker_.next();
        try {
            use(choice);
            return choice;
        } catch (const Error& error) {
            if (picker_.rounds() > first_round + 2) throw;
            if (warn_) warn_(error.what());
        }
    }
}

Show Slideshow::next_transition() {
    std::optional<Show> show;
    current_ = pick([&](const SlideChoice& to) { show = transition(current_, to); });
    return std::move(*show);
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
    fade_.emplace(show_.draw());
    show_ = next_.valid() ? next_.get() : next_transition();
}

}  // namespace

AnimationPtr slideshow(const Settings& settings, Size canvas, Shuffle shuffle, ShowHost host, Warn warn) {
    return std::make_unique<Slideshow>(settings, canvas, std::move(shuffle), std::move(host), std::move(warn));
}

}  // namespace sandglyph::app
