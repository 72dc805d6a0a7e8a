#include "export/ffmpeg_arguments.hpp"

#include "app/base/values.hpp"

#include <array>
#include <charconv>

namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;

Command operator+(Command first, const Command& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// With no prefix, a name such as take:1.mp4 would be a protocol.
std::string as_file(const fs::path& file) {
    return "file:" + file.string();
}

/// Given every digit, ffmpeg finds the fraction again, such as 30000/1001.
std::string exact_rate(double fps) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), fps).ptr};
}

Command reading(const app::FrameSource::VideoInfo& film) {
    const std::string size = app::format_size(film.size);
    // Without -xerror, a file whose end cannot be written counts as done.
    return Command{"ffmpeg", "-hide_banner", "-loglevel", "error", "-xerror", "-y"} +
           Command{"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", size} +
           Command{"-framerate", exact_rate(film.fps), "-i", "pipe:0"};
}

/// Colours shift unless they are both converted with BT.709's matrix and tagged so. The transfer curve stays sRGB's,
/// and must be tagged as that, or QuickTime and Safari show the film lighter.
Command in_bt709(const std::string& pixels) {
    const std::string filters =
        "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_int,format=" + pixels +
        ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv";
    return Command{"-vf", filters, "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"};
}

Command encoding(Format format, const app::FrameSource::VideoInfo& film) {
    const std::string plays = film.loops ? "0" : "1";
    switch (format) {
        case Format::apng:
            return {"-pix_fmt", film.transparent ? "rgba" : "rgb24", "-pred", "up", "-plays", plays, "-f", "apng"};
        case Format::webp:
            // The plain libwebp encoder leaves trails.
            return {"-c:v", "libwebp_anim", "-pix_fmt", "bgra", "-quality", "88", "-loop", plays, "-f", "webp"};
        case Format::mp4:
            // This mode of quantising spends more on dark areas, where the backdrop would otherwise show bands.
            return in_bt709(has_even_sides(film.size) ? "yuv420p" : "yuv444p") +
                   Command{"-c:v", "libx264", "-preset", "veryfast", "-crf", "18", "-aq-mode", "3"} +
                   Command{"-movflags", "+faststart", "-f", "mp4"};
        case Format::webm:
            // On sand, the usual deadline takes three times as long for half a decibel.
            return in_bt709(film.transparent ? "yuva420p" : "yuv420p") +
                   Command{"-c:v", "libvpx-vp9", "-crf", "20", "-b:v", "0"} +
                   Command{"-deadline", "realtime", "-cpu-used", "5", "-row-mt", "1", "-f", "webm"};
        default:
            return in_bt709(film.transparent ? "yuva444p10le" : "yuv444p10le") +
                   Command{"-c:v", "prores_ks", "-profile:v", "4444", "-qscale:v", "4", "-vendor", "apl0", "-f", "mov"};
    }
}

}  // namespace

Command palette_command(const app::FrameSource::VideoInfo& film, const fs::path& palette) {
    return reading(film) + Command{"-vf", "palettegen", "-pix_fmt", "rgba", "-f", "rawvideo", as_file(palette)};
}

Command gif_command(const app::FrameSource::VideoInfo& film, const fs::path& palette, const fs::path& file) {
    // An ordered dither stands still, where error diffusion would shimmer and swell the file.
    return reading(film) +
           Command{"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", "16x16", "-i", as_file(palette)} +
           Command{"-lavfi", "paletteuse=dither=bayer:bayer_scale=5:alpha_threshold=96"} +
           // Cropping a transparent frame would lose pixels of its last row.
           Command{"-gifflags", film.transparent ? "-offsetting" : "+offsetting"} +
           Command{"-loop", film.loops ? "0" : "-1", "-f", "gif", as_file(file)};
}

Command video_command(Format format, const app::FrameSource::VideoInfo& film, const fs::path& file) {
    // Left to choose the output's rate, ffmpeg rounds 119.88 to 120.
    return reading(film) + encoding(format, film) + Command{"-r", exact_rate(film.fps), as_file(file)};
}

}  // namespace sandglyph::player
