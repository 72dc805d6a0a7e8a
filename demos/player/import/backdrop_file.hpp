#pragma once

#include "app/image/backdrop_source.hpp"
#include "platform/console.hpp"

#include <sandglyph/show.hpp>

#include <memory>
#include <string>

namespace sandglyph::player {

/// The rate at which a window shows a video.
inline constexpr double window_backdrop_fps = 30;

/// Opens a picture, or else a video, whose frames are then taken at `fps`. Throws Error, naming the file and the cause,
/// if it is neither, or is cut off before `needed`. `warn` is told of other damage, when that is met.
[[nodiscard]] std::unique_ptr<app::BackdropSource> open_backdrop(const std::string& file, Size size, double fps,
                                                                 Seconds needed = {},
                                                                 const Warn& warn = report_warning);

/// Is `file_host` for a front end that lays the sand over `open_backdrop` itself.
[[nodiscard]] ShowHost backdrop_host();

/// This is a part of `open_backdrop`. Few versions of ffmpeg can read the format.
[[nodiscard]] std::unique_ptr<app::BackdropSource> open_animated_webp(const std::string& file);

}  // namespace sandglyph::player
