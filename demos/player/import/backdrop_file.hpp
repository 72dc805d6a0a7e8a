#pragma once

#include "app/image/backdrop_source.hpp"

#include <memory>
#include <string>

namespace sandglyph::player {

/// The rate at which a window shows a video.
inline constexpr double window_backdrop_fps = 30;

/// Opens a picture, or else a video, whose frames are then taken at `fps`. Throws Error, naming the file and the cause,
/// if it is neither.
[[nodiscard]] std::unique_ptr<app::BackdropSource> open_backdrop(const std::string& file, Size size, double fps);

[[nodiscard]] std::unique_ptr<app::BackdropSource> open_animated_webp(const std::string& file);

}  // namespace sandglyph::player
