#pragma once

#include "platform/surfaces.hpp"

#include <sandglyph/picture.hpp>

#include <functional>
#include <memory>

namespace sandglyph::player {

/// Sand that plays by itself on one surface, with no panels.
class Show {
public:
    Show() = default;
    Show(const Show&) = delete;
    Show& operator=(const Show&) = delete;
    virtual ~Show() = default;

    virtual void update(Seconds elapsed) = 0;
    [[nodiscard]] virtual Picture draw() = 0;
    /// For how long it needs no update.
    [[nodiscard]] virtual Seconds idle_time() const = 0;
    [[nodiscard]] virtual bool finished() const { return false; }
};

/// Is given a surface's size and number. It may throw Error.
using MakeShow = std::function<std::unique_ptr<Show>(Size, std::size_t)>;

/// Plays a show on each surface of a venue, until the venue or a show ends, or the program is asked to stop.
void run_shows(const DisplayTarget& target, const MakeShow& make_show, double fps);

}  // namespace sandglyph::player
