#pragma once

#include <sandglyph/picture.hpp>

namespace sandglyph::app {

/// Sand that plays by itself on one surface, with no panels.
class Animation {
public:
    Animation() = default;
    Animation(const Animation&) = delete;
    Animation& operator=(const Animation&) = delete;
    virtual ~Animation() = default;

    virtual void update(Seconds elapsed) = 0;
    [[nodiscard]] virtual Picture draw() = 0;
    /// Says for how long the picture will not change, so that the front end can sleep.
    [[nodiscard]] virtual Seconds idle_time() const = 0;
    [[nodiscard]] virtual bool finished() const { return false; }
};

}  // namespace sandglyph::app
