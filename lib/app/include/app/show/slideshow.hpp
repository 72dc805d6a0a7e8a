#pragma once

#include "app/base/task.hpp"
#include "app/show/animation.hpp"
#include "app/show/slide_picker.hpp"

#include <sandglyph/show.hpp>

#include <functional>
#include <memory>

namespace sandglyph::detail {
class FilmSource;
}

namespace sandglyph::app {

class CrossFade;

/// Slides that re-form in a new position each loop, for ever.
///
/// Each transition from one slide to the next is a Show of its own. The next one is built in the background, and
/// takes over with a cross-fade while the slide stands. The fade moves the background's glow and changes the preset.
class Slideshow final : public Animation {
public:
    /// Gives the slide that crumbles and, unless it is the same one, the slide that is built. It is called in the
    /// background, but never twice at once.
    using SettingsOf = std::function<Settings(const SlideChoice& from, const SlideChoice& to)>;

    /// A slide that cannot be read or drawn is skipped, and `warn` is told. Throws Error if that leaves none.
    Slideshow(SettingsOf settings_of, SlidePicker picker, Size canvas, ShowHost host = {}, Warn warn = {});
    ~Slideshow() override;

    void update(Seconds elapsed) override;
    [[nodiscard]] Picture draw() override;
    [[nodiscard]] Seconds idle_time() const override { return fade_ ? Seconds{0} : show_.idle_time(); }

private:
    [[nodiscard]] Show first_transition();
    [[nodiscard]] Show next_transition();
    [[nodiscard]] Show transition(const SlideChoice& from, const SlideChoice& to) const;

    SettingsOf settings_of_;
    std::shared_ptr<const detail::FilmSource> source_;
    Warn warn_;
    // While a transition is being built, only that build may use the picker and the current choice.
    SlidePicker picker_;
    SlideChoice current_;
    Size canvas_;
    Show show_;
    std::unique_ptr<CrossFade> fade_;
    std::future<Show> next_;  ///< is destroyed first, since its work uses the members above
};

}  // namespace sandglyph::app
