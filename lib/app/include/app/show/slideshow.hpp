#pragma once

#include "app/base/task.hpp"
#include "app/show/animation.hpp"
#include "app/show/slide_picker.hpp"
#include "app/word/storyboard.hpp"

#include <functional>
#include <memory>

namespace sandglyph::app {

class CrossFade;

/// Slides that re-form in a new position each loop, for ever.
///
/// Each transition from one slide to the next is an Effect of its own. The next one is built in the background, and
/// takes over with a cross-fade while the slide stands. The fade moves the background's glow and changes the preset.
class Slideshow final : public Animation {
public:
    /// Gives the slide that crumbles and, unless it is the same one, the slide that is built. It is called in the
    /// background, but never twice at once. It may throw Error, and a slide for which it does is skipped.
    using StoryboardOf = std::function<Storyboard(const SlideChoice& from, const SlideChoice& to)>;

    /// Throws Error if no slide can be drawn at this size.
    Slideshow(StoryboardOf storyboard_of, SlidePicker picker, Size canvas, Executor executor);
    ~Slideshow() override;

    void update(Seconds elapsed) override;
    [[nodiscard]] Picture draw() override;
    [[nodiscard]] Seconds idle_time() const override { return fade_ ? Seconds{0} : idle_time_; }

private:
    // The first and the next transition both skip any slide that cannot be read or drawn.
    [[nodiscard]] Effect first_transition();
    [[nodiscard]] Effect next_transition();
    [[nodiscard]] Effect transition(const SlideChoice& from, const SlideChoice& to) const;

    StoryboardOf storyboard_of_;
    Executor executor_;
    // While a transition is being built, only that build may use the picker and the current choice.
    SlidePicker picker_;
    SlideChoice current_;
    Size canvas_;
    Effect effect_;
    std::unique_ptr<CrossFade> fade_;
    Seconds idle_time_{};
    Task<Effect> next_;  ///< is destroyed first, since its work uses the members above
};

}  // namespace sandglyph::app
