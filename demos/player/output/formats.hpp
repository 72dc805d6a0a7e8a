#pragma once

#include <sandglyph/types.hpp>

#include <array>
#include <string_view>

namespace player {

enum class Format { gif, apng, webp, mp4, webm, mov, numbered_pngs, png, raw };

/// What a frame is, unless the user says.
struct FrameDefaults {
    sandglyph::Size size{1920, 1080};
    double fps = 60;
};

struct FormatRow {
    std::string_view name;
    std::string_view ending;
    std::string_view summary;
    FrameDefaults defaults{};
};

/// Grains in motion hardly compress, so the formats for web pages start small.
inline constexpr FrameDefaults for_the_web{{960, 540}, 25};

/// The formats that hold a film in files, in the order of Format.
inline constexpr auto film_formats = std::to_array<FormatRow>({
    {"GIF", ".gif", "Plays anywhere. 256 colours, and hard edges if transparent", for_the_web},
    {"APNG", ".apng", "Every pixel exact, for browsers. Large", for_the_web},
    {"WebP", ".webp", "For web pages: smaller than GIF, with soft transparency", for_the_web},
    {"MP4", ".mp4", "H.264, for sharing. No transparency"},
    {"WebM", ".webm", "VP9 with transparency, for OBS and browsers"},
    {"MOV", ".mov", "ProRes 4444 with transparency, for video editors"},
    {"PNGs", ".png", "A numbered file for each frame. Needs no ffmpeg"},
});

}  // namespace player
