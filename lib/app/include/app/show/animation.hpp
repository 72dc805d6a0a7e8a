#pragma once

#include <sandglyph/show.hpp>
#include "app/image/backdrop_source.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace sandglyph::app {

/// Sand that plays by itself on one surface, with no panels.
class Animation {
public:
    virtual ~Animation() = default;

    virtual void update(Seconds elapsed) = 0;
    [[nodiscard]] virtual Picture draw() = 0;
    /// Says for how long the picture will not change, so that the front end can sleep.
    [[nodiscard]] virtual Seconds idle_time() const = 0;
    [[nodiscard]] virtual bool finished() const { return false; }
};

using AnimationPtr = std::unique_ptr<Animation>;

struct Shuffle {
    bool slides = false;
    bool presets = false;
    /// If it is set, it is asked before each further round for at least one slide, since files may come and go. It may
    /// be called on another thread.
    std::function<std::vector<Settings::Slide>()> list_slides{};
};

/// Plays slides for ever, each loop in a new position that follows from the seed. A picture is read as its turn nears.
/// A slide that cannot be read or drawn is skipped, and `warn` is told. Throws Error if that leaves none.
[[nodiscard]] AnimationPtr slideshow(const Settings& settings, Size canvas, Shuffle shuffle = {}, ShowHost host = {},
                                     Warn warn = {});

struct LiveFeed {
    /// Tells how long ago the feed began, so that all surfaces agree, whenever each is made.
    std::function<Seconds()> stopwatch{};
    bool wanders = false;  ///< whether the text moves every few minutes, against burn-in
    bool ends = false;     ///< whether the animation is over once a countdown is
    Warn warn{};           ///< is given every warning so far, on each update
};

/// Plays the settings' feed. Throws Error as a Show does.
[[nodiscard]] AnimationPtr live_feed(Settings settings, Size canvas, ShowHost host, LiveFeed feed);

/// Lays an animation that is transparent over a backdrop.
[[nodiscard]] AnimationPtr over_backdrop(AnimationPtr sand, std::unique_ptr<BackdropSource> backdrop);

/// Lays a small animation that is transparent, such as a clock, over the bottom of another of the same width.
[[nodiscard]] AnimationPtr with_inset(AnimationPtr main, AnimationPtr inset);

}  // namespace sandglyph::app
