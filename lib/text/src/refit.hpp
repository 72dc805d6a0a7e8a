#pragma once

#include "playback/playhead.hpp"

#include <sandglyph/effect.hpp>

#include <functional>
#include <future>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// How far an effect has got, in terms that hold at another size.
struct Moment {
    explicit Moment(const Effect& effect);

    Seconds time;  ///< on the film, within its cycle
    Cue cue;
};

/// Builds an effect to take another's place, and plays it up to the other's moment. That can take many frames, so a
/// large one is built on a thread of its own while the other plays on. The other must neither join nor leave its film
/// meanwhile.
class Refit {
public:
    struct Recipe {
        Size canvas;
        std::function<Sequence()> shapes;  ///< may be called on another thread
        Options options;
        std::vector<Rect> obstacles;
    };

    Refit(Recipe recipe, Moment now) : waiting_{std::move(recipe)}, aim_{now} { start(now); }

    /// Frees the effect that has been replaced, which for a large one takes a frame's time too.
    [[nodiscard]] static std::future<void> discard(Effect effect, Size canvas);

    /// Builds another effect in place of the one that was asked for.
    void change(Recipe recipe) { waiting_ = std::move(recipe); }
    /// Returns the effect once it has caught up, and must not be called after that. Throws what building it threw.
    [[nodiscard]] std::optional<Effect> poll(Moment now);
    /// Waits until the effect is built and has caught up, and returns it.
    [[nodiscard]] Effect finish(Moment now);

private:
    void start(Moment now);

    std::optional<Recipe> waiting_;  ///< until the thread is free
    std::future<Effect> work_;
    Moment aim_;
    int rounds_ = 0;  ///< of catching up
};

}  // namespace sandglyph::detail
