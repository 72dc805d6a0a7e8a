#pragma once

#include <filesystem>

namespace sandglyph::player {

/// Corrects the frame headers of a ProRes 4444 movie from ffmpeg before 7. They give version 0 of the bitstream, which
/// has neither 4:4:4 nor alpha, so Apple's hardware shows them opaque. Returns whether any needed it. Throws Error if
/// the file cannot be written.
bool correct_prores_headers(const std::filesystem::path& movie);

}  // namespace sandglyph::player
