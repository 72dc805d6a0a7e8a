#pragma once

#include "app/show/animation.hpp"
#include "app/show/frame_pacer.hpp"
#include "platform/surfaces.hpp"

#include <functional>
#include <memory>

namespace sandglyph::player {

/// Makes the show for a surface, given its size and its index. It may throw Error.
using MakeShow = std::function<std::unique_ptr<app::Animation>(Size, std::size_t)>;

/// Plays a show on each surface of a target, until the target or a show ends, or the program is asked to stop.
void run_shows(const DisplayTarget& target, const MakeShow& make_show, app::FramePacer pacer);

}  // namespace sandglyph::player
