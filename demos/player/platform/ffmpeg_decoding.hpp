#pragma once

#include "platform/ffmpeg_clip.hpp"

namespace sandglyph::player {

/// Returns the command that writes a clip's picture once through, as a video player shows it. The frames are opaque
/// RGBA in sRGB, cropped to fill a size. `decoder` has any further options for the input.
[[nodiscard]] Command decoding_command(const Clip& clip, const FrameTimes& times, Size size, double fps,
                                       Command decoder = {});

}  // namespace sandglyph::player
