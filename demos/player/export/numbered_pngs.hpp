#pragma once

#include "export/destination.hpp"

namespace sandglyph::player {

/// Puts a number in place of the first %d or %0Nd in a file's own name. The result is unset if the name has neither.
[[nodiscard]] std::optional<std::filesystem::path> numbered(const std::filesystem::path& pattern, std::int64_t number);

/// Whether a file that exists is the one that the pattern names for some number.
[[nodiscard]] bool is_numbered_as(const std::filesystem::path& pattern, const std::filesystem::path& file);

/// Numbers the frames from 0, and makes the folder if it is missing. No frame appears until all have been written.
void write_numbered_pngs(const std::filesystem::path& pattern, app::FrameSource& frame_source, const Progress& progress,
                         const Warn& warn);

}  // namespace sandglyph::player
