#include "export/ffmpeg_arguments.hpp"

#include "base/limits.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;

std::string as_time(Seconds time) {
    return std::to_string(std::chrono::round<std::chrono::microseconds>(time).count()) + "us";
}

std::string rate_of(const FilmJob& job) {
    return exact_rate(job.encoding.rate_for(job.film));
}

using Encoders = std::vector<std::string>;

/// Lists the encoders that a format can use, best first. Those of hardware may be installed and yet not work.
Encoders video_encoders(Format format, const FilmJob& job) {
    switch (format) {
        case Format::apng: return {"apng"};
        // The plain libwebp encoder leaves trails where the film is transparent. libwebp_anim skips blocks that have
        // changed only a little, which under a moving camera leaves stale patches.
        case Format::webp: return {job.film.pans && !job.film.transparent ? "libwebp" : "libwebp_anim"};
        case Format::mp4:
            return {"libx264", "libopenh264", "h264_videotoolbox", "h264_mf", "h264_nvenc", "h264_amf", "h264_qsv"};
        case Format::webm: return {"libvpx-vp9", "libvpx"};
        default: return {"prores_ks", "prores_aw"};
    }
}

Encoders audio_encoders(Format format) {
    if (format == Format::webm) return {"libopus", "libvorbis", "opus"};
    return format == Format::mp4 ? Encoders{"aac", "libfdk_aac", "aac_at", "aac_mf"} : Encoders{"pcm_s16le"};
}

/// Throws Error if none of them is installed.
Encoders installed_of(Encoders encoders, std::string_view installed) {
    const std::string best = encoders.front();
    std::erase_if(encoders, [&](const std::string& name) { return !has_any(installed, {" " + name + "  "}); });
    if (encoders.empty())
        throw Error{"this ffmpeg has no encoder for the format: install one that has " + best +
                    ", or choose another format"};
    return encoders;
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

/// The bits a second for an encoder that has no measure of quality. Moving grains need more than most video does.
std::string bit_rate(const FilmJob& job) {
    const double bits_per_pixel = 0.3 * std::exp2((job.encoding.quality - default_quality) / 20.0);
    const double pixels = 1.0 * job.encoding.size.width * job.encoding.size.height * job.encoding.rate_for(job.film);
    return std::to_string(std::llround(std::clamp(bits_per_pixel * pixels, 2e4, 2e8)));
}

Command encoding_mp4(const FilmJob& job, const std::string& encoder) {
    const bool is_even = has_even_sides(job.encoding.size);
    if (encoder == "libx264") {
        // This mode of quantising spends more on dark areas, where the backdrop would otherwise show bands.
        return in_bt709(job, is_even ? "yuv420p" : "yuv444p") +
               Command{"-preset", "veryfast", "-crf", at_quality(job, 42, 18), "-aq-mode", "3"};
    }
    if (!is_even) throw Error{"an MP4 with an odd width or height needs an ffmpeg with libx264: give an even --size"};
    return in_bt709(job, "yuv420p") + Command{"-b:v", bit_rate(job)};
}

Command encoding_frames(Format format, const FilmJob& job, const std::string& encoder) {
    const bool with_alpha = job.film.transparent;
    const std::string plays = job.film.loops ? "0" : "1";
    switch (format) {
        case Format::apng:
            return {"-vf", resizing(job), "-pix_fmt", with_alpha ? "rgba" : "rgb24", "-pred", "up", "-plays",
                    plays, "-f",          "apng"};
        case Format::webp:
            return Command{"-vf", resizing(job), "-pix_fmt", "bgra"} +
                   Command{"-quality", at_quality(job, 0, 88), "-loop", plays, "-f", "webp"};
        case Format::mp4: return encoding_mp4(job, encoder) + Command{"-movflags", "+faststart", "-f", "mp4"};
        case Format::webm:
            // On sand, the default deadline takes three times as long for half a decibel.
            return in_bt709(job, with_alpha ? "yuva420p" : "yuv420p") +
                   (encoder == "libvpx" ? Command{"-b:v", bit_rate(job), "-auto-alt-ref", "0"}
                                        : Command{"-crf", at_quality(job, 63, 20), "-b:v", "0", "-row-mt", "1"}) +
                   Command{"-deadline", "realtime", "-cpu-used", "5", "-f", "webm"};
        default:
            return in_bt709(job, with_alpha ? "yuva444p10le" : "yuv444p10le") +
                   Command{"-profile:v", "4", "-qscale:v", at_quality(job, 16, 4), "-vendor", "apl0", "-f", "mov"};
    }
}

Command adding_sound(Format format, const FilmJob& job) {
    if (job.sound.empty()) return {};
    const std::string encoder = job.audio_encoder.empty() ? audio_encoders(format).front() : job.audio_encoder;
    Command input{"-f", "wav", "-i", as_file(job.sound), "-c:a", encoder};
    if (format == Format::mov) return input;
    return input + (encoder == "opus" ? Command{"-strict", "experimental"} : Command{}) +
           Command{"-b:a", std::to_string(job.encoding.sound_kilobits) + "k"};
}

}  // namespace

std::vector<FilmJob> with_other_encoders(Format format, const FilmJob& job, std::string_view installed) {
    if (!has_any(installed, {"Encoders:"})) return {};
    const Encoders best_audio{audio_encoders(format).front()};
    const Encoders audio = job.sound.empty() ? best_audio : installed_of(audio_encoders(format), installed);
    const Encoders video = installed_of(video_encoders(format, job), installed);
    if (video.front() == video_encoders(format, job).front() && audio.front() == best_audio.front()) return {};
    std::vector<FilmJob> jobs;
    for (const std::string& encoder : video)
        jobs.push_back({job.film, job.encoding, job.sound, encoder, audio.front()});
    return jobs;
}

Command sound_command(const Clip& sound, std::optional<SoundLoop> loop, Seconds length) {
    const Seconds start = loop ? loop->start : Seconds{0};
    // Raw samples have no timestamps, so a late start and any gap become silence.
    std::string filters = "asetpts=PTS-" + std::to_string(std::llround(start.count() * 1e6)) + "/1000000/TB" +
                          ",aresample=" + std::to_string(Soundtrack::sample_rate) + ":async=1:first_pts=0,apad";
    if (loop && loop->period && *loop->period < length) {
        const std::string samples = std::to_string(std::llround(loop->period->count() * Soundtrack::sample_rate));
        filters += ",atrim=end_sample=" + samples + ",aloop=loop=-1:size=" + samples + ",asetpts=N/SR/TB";
    }
    // Left to itself, ffmpeg would make a mono sound 3 dB softer on each side.
    filters += ",pan=stereo|FL<FL+DL+FC+BL+SL|FR<FR+DR+FC+BR+SR";
    // A video's picture is put to use too, since an MPEG stream's time counts from the earliest track in use.
    const Command picture =
        sound.video ? Command{"-map", sound.video->stream, "-c", "copy", "-frames:v", "1", "-f", "null", "-"}
                    : Command{};
    return quiet_ffmpeg() + sound.input() + picture +
           Command{"-map", sound.audio.value(), "-af", filters, "-t", as_time(length)} +
           Command{"-f", "s16le", "pipe:1"};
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
    const std::string encoder = job.video_encoder.empty() ? video_encoders(format, job).front() : job.video_encoder;
    // Left to choose the output's rate, ffmpeg rounds 119.88 to 120.
    return reading(job) + adding_sound(format, job) + Command{"-c:v", encoder} + encoding_frames(format, job, encoder) +
           Command{"-r", rate_of(job), as_file(file)};
}

}  // namespace sandglyph::player
