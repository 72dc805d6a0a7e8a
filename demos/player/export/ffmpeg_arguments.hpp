#pragma once

#include "app/frames/frame_source.hpp"
#include "export/formats.hpp"

#include <filesystem>
#include <string>
#include <vector>

// Commands that read raw frames from standard input. A path can only ever be a file in them.
namespace sandglyph::player {

using Command = std::vector<std::string>;

/// Whether an MP4 of this size can halve the colour's resolution, as most players need.
[[nodiscard]] inline bool has_even_sides(Size size) {
    return size.width % 2 == 0 && size.height % 2 == 0;
}

/// This command writes the palette that suits the frames best.
[[nodiscard]] Command palette_command(const app::FrameSource::VideoInfo& film, const std::filesystem::path& palette);
[[nodiscard]] Command gif_command(const app::FrameSource::VideoInfo& film, const std::filesystem::path& palette,
                                  const std::filesystem::path& file);
/// The format must be one of those from APNG to MOV.
[[nodiscard]] Command video_command(Format format, const app::FrameSource::VideoInfo& film,
                                    const std::filesystem::path& file);

}  // namespace sandglyph::player
