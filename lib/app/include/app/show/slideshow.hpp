#pragma once

#include "app/show/cross_fade.hpp"
#include "app/show/show.hpp"
#include "app/show/slide_picker.hpp"

#include <sandglyph/effect.hpp>
#include <sandglyph/text.hpp>

#include <future>
#include <optional>

namespace sandglyph::player {

/// Slides that re-form in a new place each loop, for ever.
///
/// Each leg, from one stop to the next, is an Effect of its own. The next is built on a thread, and takes over with a
/// cross-fade while the slide stands, which is when the background's glow follows it and the preset changes.
class Slideshow final : public Show {
public:
    using OptionsOf = std::function<Options(Preset)>;

    /// Throws Error if no slide can be drawn at this size.
    Slideshow(std::vector<Slide> slides, OptionsOf options_of, SlidePicker picker, Size canvas);

    void update(Seconds elapsed) override;
    [[nodiscard]] Picture draw() override;
    [[nodiscard]] Seconds idle_time() const override { return fade_ ? Seconds{0} : idle_time_; }

private:
    /// Both pass over a slide that is too small to draw.
    [[nodiscard]] Effect first_transition();
    [[nodiscard]] Effect next_transition();
    [[nodiscard]] Effect transition(const SlideChoice& from, const SlideChoice& to) const;

    std::vector<Slide> slides_;
    OptionsOf options_of_;
    SlidePicker picker_;  ///< only for whoever is building, as is the next
    SlideChoice current_;
    Size canvas_;
    Effect effect_;
    std::optional<CrossFade> fade_;
    Seconds idle_time_{};
    std::future<Effect> next_;  ///< last, since its end waits for the thread
};

}  // namespace sandglyph::player
