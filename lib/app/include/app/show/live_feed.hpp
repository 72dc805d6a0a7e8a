#pragma once

#include <sandglyph/show.hpp>
#include "app/show/animation.hpp"

#include <functional>

namespace sandglyph::app {

/// A clock, a countdown or a watched file on one surface. All surfaces go by one stopwatch, whenever each is made.
class LiveFeed final : public Animation {
public:
    struct Behaviour {
        bool wanders = false;  ///< whether the text moves every few minutes, against burn-in
        bool ends = false;     ///< whether the animation is over once a countdown is
        Warn warn{};           ///< is given every warning so far, on each update
    };

    /// The settings must have a feed, and `stopwatch` tells how long ago it began. Throws Error as a Show does.
    LiveFeed(Settings settings, Size canvas, ShowHost host, std::function<Seconds()> stopwatch, Behaviour behaviour);

    void update(Seconds elapsed) override;
    [[nodiscard]] Picture draw() override { return show_.draw(); }
    [[nodiscard]] Seconds idle_time() const override { return show_.idle_time(); }
    [[nodiscard]] bool finished() const override { return behaviour_.ends && show_.finished(); }

private:
    std::function<Seconds()> stopwatch_;
    Behaviour behaviour_;
    Show show_;
};

}  // namespace sandglyph::app
