#pragma once

#include "app/image/image.hpp"

#include <sandglyph/types.hpp>

#include <functional>
#include <string_view>

namespace sandglyph::player {

/// Calls `show` with each frame of an animated PNG and its duration, until it returns false. It is never called for a
/// still. libvips reads only the first frame, so each is given to `decode` as a PNG of its own.
void play_apng(std::string_view bytes, const std::function<app::Image(const std::string&)>& decode,
               const std::function<bool(const app::Image&, Seconds)>& show);

}  // namespace sandglyph::player
