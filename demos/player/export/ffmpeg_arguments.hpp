#pragma once

#include "export/encoding.hpp"
#include "platform/ffmpeg_clip.hpp"

#include <filesystem>

// Commands that read raw frames from standard input.
namespace sandglyph::player {

/// Whether an MP4 of this size can halve the colour's resolution, as most players need.
[[nodiscard]] inline bool has_even_sides(Size size) {
    return size.width % 2 == 0 && size.height % 2 == 0;
}

struct FilmJob {
    app::FrameSource::VideoInfo film;
    Encoding encoding;
    std::filesystem::path sound;  ///< a WAV of the film's length, or empty
    std::string video_encoder{};  ///< empty for the best that the format has
    std::string audio_encoder{};  ///< likewise
};

/// Lists the ways to do a job with an ffmpeg that lacks the best encoders, best first. `installed` is what
/// `ffmpeg -encoders` prints. The list is empty if nothing is lacking. Throws Error if nothing will do.
[[nodiscard]] std::vector<FilmJob> with_other_encoders(Format format, const FilmJob& job, std::string_view installed);

/// The part of a video's sound that goes with one showing of its picture.
struct SoundLoop {
    Seconds start{};
    std::optional<Seconds> period{};  ///< unset if the picture does not repeat
};

/// This command reads no frames. It writes a user's sound as raw stereo at 48 kHz, cut or padded to a length.
[[nodiscard]] Command sound_command(const Clip& sound, std::optional<SoundLoop> loop, Seconds length);
/// This command writes the palette that suits the frames best.
[[nodiscard]] Command palette_command(const FilmJob& job, const std::filesystem::path& palette);
[[nodiscard]] Command gif_command(const FilmJob& job, const std::filesystem::path& palette,
                                  const std::filesystem::path& file);
/// The format must be one of those from APNG to MOV.
[[nodiscard]] Command video_command(Format format, const FilmJob& job, const std::filesystem::path& file);

}  // namespace sandglyph::player
