#include "export/ffmpeg_arguments.hpp"

#include "base/limits.hpp"

#include <cmath>

namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;

std::string as_time(Seconds time) {
    return std::to_string(std::chrono::round<std::chrono::microseconds>(time).count()) + "us";
}

std::string rate_of(const FilmJob& job) {
    return exact_rate(job.film.fps / static_cast<double>(job.encoding.stride));
}

Command raw_input(Size size) {
    return {"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", detail::format_size(size)};
}

Command reading(const FilmJob& job) {
    // Without -xerror, a file whose end cannot be written counts as done.
    return quiet_ffmpeg() + Command{"-xerror"} + raw_input(job.film.size) +
           Command{"-framerate", rate_of(job), "-i", "pipe:0"};
}

/// The start of a chain of filters, which gives the frames the encoding's size.
std::string resizing(const FilmJob& job) {
    if (job.encoding.size == job.film.size) return "null";
    const std::string scale = "scale=size=" + detail::format_size(job.encoding.size) + ":flags=area";
    // Clear pixels are black, and would darken the sand beside them.
    return job.film.transparent ? "premultiply=inplace=1," + scale + ",unpremultiply=inplace=1,format=rgba"
                                : scale + ",format=rgba";
}

/// An encoder's own measure of quality, on a straight line through its values for two qualities.
std::string at_quality(const FilmJob& job, double at_zero, double at_default, double max = 100) {
    return std::to_string(
        std::lround(std::min(max, std::lerp(at_zero, at_default, 1.0 * job.encoding.quality / default_quality))));
}

/// Colours shift unless they are both converted with BT.709's matrix and tagged so. The transfer curve stays sRGB's,
/// and must be tagged as that, or QuickTime and Safari show the film lighter.
Command in_bt709(const FilmJob& job, const std::string& pixels) {
    const std::string filters =
        resizing(job) +
        ",scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_int,format=" + pixels +
        ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv";
    return Command{"-vf", filters, "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"};
}

Command encoding_frames(Format format, const FilmJob& job) {
    const bool with_alpha = job.film.transparent;
    const std::string plays = job.film.loops ? "0" : "1";
    switch (format) {
        case Format::apng:
            return {"-vf", resizing(job), "-pix_fmt", with_alpha ? "rgba" : "rgb24", "-pred", "up", "-plays",
                    plays, "-f",          "apng"};
        case Format::webp:
            // The plain libwebp encoder leaves trails.
            return Command{"-vf", resizing(job), "-c:v", "libwebp_anim", "-pix_fmt", "bgra"} +
                   Command{"-quality", at_quality(job, 0, 88), "-loop", plays, "-f", "webp"};
        case Format::mp4:
            // This mode of quantising spends more on dark areas, where the backdrop would otherwise show bands.
            return in_bt709(job, has_even_sides(job.encoding.size) ? "yuv420p" : "yuv444p") +
                   Command{"-c:v", "libx264", "-preset", "veryfast", "-crf", at_quality(job, 42, 18), "-aq-mode", "3"} +
                   Command{"-movflags", "+faststart", "-f", "mp4"};
        case Format::webm:
            // On sand, the default deadline takes three times as long for half a decibel.
            return in_bt709(job, with_alpha ? "yuva420p" : "yuv420p") +
                   Command{"-c:v", "libvpx-vp9", "-crf", at_quality(job, 63, 20), "-b:v", "0"} +
                   Command{"-deadline", "realtime", "-cpu-used", "5", "-row-mt", "1", "-f", "webm"};
        default:
            return in_bt709(job, with_alpha ? "yuva444p10le" : "yuv444p10le") +
                   Command{"-c:v", "prores_ks", "-profile:v", "4444", "-qscale:v", at_quality(job, 16, 4)} +
                   Command{"-vendor", "apl0", "-f", "mov"};
    }
}

Command adding_sound(Format format, const FilmJob& job) {
    if (job.sound.empty()) return {};
    const Command input{"-f", "wav", "-i", as_file(job.sound), "-c:a"};
    if (format == Format::mov) return input + Command{"pcm_s16le"};
    return input + Command{format == Format::mp4 ? "aac" : "libopus", "-b:a",
                           std::to_string(job.encoding.sound_kilobits) + "k"};
}

}  // namespace

Command sound_command(const fs::path& sound, Seconds length, const fs::path& wav) {
    // A sound that is cut off would end on a click.
    const Seconds fade = std::min(Seconds{0.05}, length / 2);
    const std::string filters = "apad,afade=t=out:st=" + as_time(length - fade) + ":d=" + as_time(fade);
    return quiet_ffmpeg() + opening(sound, "wav,mp3,aac,ogg,flac,aiff,mov,matroska,avi,mpeg,mpegts,flv") +
           Command{"-map", "0:a:0", "-af", filters, "-t", as_time(length)} +
           Command{"-ar", "48000", "-ac", "2", "-c:a", "pcm_s16le", "-f", "wav", as_file(wav)};
}

Command palette_command(const FilmJob& job, const fs::path& palette) {
    const std::string filters = resizing(job) + ",palettegen=max_colors=" + at_quality(job, 8, 256, 256);
    return reading(job) + Command{"-vf", filters, "-pix_fmt", "rgba", "-f", "rawvideo", as_file(palette)};
}

Command gif_command(const FilmJob& job, const fs::path& palette, const fs::path& file) {
    constexpr Size palette_size{16, 16};
    // An ordered dither stands still, where error diffusion would shimmer and swell the file.
    return reading(job) + raw_input(palette_size) + Command{"-i", as_file(palette)} +
           Command{"-lavfi",
                   "[0]" + resizing(job) + "[film];[film][1]paletteuse=dither=bayer:bayer_scale=5:alpha_threshold=96"} +
           // Cropping a transparent frame would lose pixels of its last row.
           Command{"-gifflags", job.film.transparent ? "-offsetting" : "+offsetting"} +
           Command{"-loop", job.film.loops ? "0" : "-1", "-f", "gif", as_file(file)};
}

Command video_command(Format format, const FilmJob& job, const fs::path& file) {
    // Left to choose the output's rate, ffmpeg rounds 119.88 to 120.
    return reading(job) + adding_sound(format, job) + encoding_frames(format, job) +
           Command{"-r", rate_of(job), as_file(file)};
}

}  // namespace sandglyph::player
