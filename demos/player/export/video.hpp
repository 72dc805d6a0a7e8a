#pragma once

#include "export/destination.hpp"

namespace sandglyph::player {

/// Streams frames to ffmpeg, in one of the formats from GIF to MOV.
void write_video(const std::filesystem::path& file, Format format, app::FrameSource& frame_source,
                 const Settings::Film& request, const Progress& progress, const Warn& warn);

}  // namespace sandglyph::player
