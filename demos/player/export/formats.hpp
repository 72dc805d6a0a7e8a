#pragma once

#include <sandglyph/types.hpp>

#include <array>
#include <string_view>

namespace sandglyph::player {

enum class Format { gif, apng, webp, mp4, webm, mov, numbered_pngs, png, raw };

/// The size and rate of the frames, unless the user gives others.
struct FrameDefaults {
    Size size{1920, 1080};
    double fps = 60;
};

struct FormatRow {
    std::string_view name;
    std::string_view ending;
    std::string_view summary;
    FrameDefaults defaults{};
};

/// Grains in motion hardly compress, so the formats for web pages start small.
inline constexpr FrameDefaults web_defaults{{960, 540}, 25};

/// The formats that hold a film in files, in the order of Format.
inline constexpr auto film_formats = std::to_array<FormatRow>({
    {"GIF", ".gif", "Plays anywhere, in 256 colours", web_defaults},
    {"APNG", ".apng", "Every pixel exact, but large", web_defaults},
    {"WebP", ".webp", "Small, for web pages", web_defaults},
    {"MP4", ".mp4", "For sharing. No transparency"},
    {"WebM", ".webm", "VP9, for OBS and browsers"},
    {"MOV", ".mov", "ProRes 4444, for video editors"},
    {"PNGs", ".png", "A numbered file for each frame"},
});

}  // namespace sandglyph::player
