#pragma once

#include "export/destination.hpp"
#include "platform/atomic_file.hpp"

// The ways in which a Destination writes a film: as a video, as a file for each frame, or as its sound alone.
namespace sandglyph::player {

/// Streams frames to ffmpeg, in one of the formats from GIF to MOV.
void write_video(const std::filesystem::path& file, Format format, app::FrameSource& frame_source,
                 const Settings::Film& request, const Progress& progress, const Warn& warn);

/// Corrects the frame headers of a ProRes 4444 movie from ffmpeg before 7. They give version 0 of the bitstream, which
/// has neither 4:4:4 nor alpha, so Apple's hardware shows them opaque. Returns whether any needed it. Throws Error if
/// the file cannot be written.
bool correct_prores_headers(const std::filesystem::path& movie);

/// Puts a number in place of the first %d or %0Nd in a file's own name. The result is unset if the name has neither.
[[nodiscard]] std::optional<std::filesystem::path> numbered(const std::filesystem::path& pattern, std::int64_t number);

/// Lists the files that exist and that the pattern names for some number.
[[nodiscard]] std::vector<std::filesystem::path> files_numbered_as(const std::filesystem::path& pattern);

/// Numbers the frames from 0, and makes the folder if it is missing. No frame appears until all have been written.
void write_numbered_pngs(const std::filesystem::path& pattern, app::FrameSource& frame_source, const Progress& progress,
                         const Warn& warn);

/// Gives `take` a soundtrack a block at a time, mixed with any music that the request names.
void render_sound(const Soundtrack& sand, const Settings::Film& request, const Soundtrack::Take& take,
                  const app::PollCallback& on_poll, const Warn& warn);

/// Writes the requested sound, or else the film's own, in 16 bits. Throws Error if it is too long for the format.
void write_wav(const AtomicFile& file, Settings::Film request, app::FrameSource& frame_source,
               const app::PollCallback& on_poll, const Warn& warn);

}  // namespace sandglyph::player
