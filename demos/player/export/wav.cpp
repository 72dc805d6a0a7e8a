#include "export/film_writers.hpp"

#include "export/ffmpeg_arguments.hpp"
#include "import/backdrop_file.hpp"

#include <sandglyph/error.hpp>

#include <limits>
#include <string>

namespace sandglyph::player {
namespace {

std::string little_endian(std::uint32_t number, unsigned bytes) {
    std::string text;
    for (unsigned byte = 0; byte < bytes; ++byte) text += static_cast<char>(number >> (8 * byte) & 0xffU);
    return text;
}

}  // namespace

void render_sound(const Soundtrack& sand, const Settings::Film& request, const Soundtrack::Take& take,
                  const app::PollCallback& on_poll, const Warn& warn) {
    if (!request.has_music()) return sand.render(take);
    const Clip clip{"sound", request.sound, on_poll};
    if (!clip.audio) clip.fail("it has no sound track: give a file that has one, or 'auto' for the sand's own sound");
    const Seconds length{static_cast<double>(sand.length()) / Soundtrack::sample_rate};
    std::optional<SoundLoop> loop;
    if (clip.video && is_same_file(request.sound, request.backdrop)) {
        FrameTimes times{clip, true};
        const auto period = times.period_within(length, request.fps.value_or(window_backdrop_fps));
        if (!times.is_still()) loop = SoundLoop{times.start(), period};
    }
    const auto ffmpeg = start_ffmpeg(sound_command(clip, loop, length), "use only the sand's own sound");
    // A read fails at the end of the samples, and leaves the rest of the block silent.
    sand.render(take,
                [&](std::span<std::int16_t> music) { static_cast<void>(ffmpeg->read(std::as_writable_bytes(music))); });
    if (const auto failure = ffmpeg->finish(on_poll)) clip.fail("ffmpeg failed: " + first_message(*failure));
    if (tells_of_cut(ffmpeg->messages()) || tells_of_damage(ffmpeg->messages()))
        warn(clip.name + " is damaged or cut off, so some of it may be missing: copy or export it again");
}

void write_wav(const AtomicFile& file, Settings::Film request, app::FrameSource& frame_source,
               const app::PollCallback& on_poll, const Warn& warn) {
    request.fps = frame_source.info().fps;
    const bool has_sand = request.mixes_own_sound || !request.has_music();
    const Soundtrack sound = has_sand ? frame_source.soundtrack(on_poll) : Soundtrack{frame_source.info().length()};
    constexpr std::uint32_t header_bytes = 36;
    constexpr std::uint32_t frame_bytes = 2 * Soundtrack::channels;
    if (sound.length() > (std::numeric_limits<std::uint32_t>::max() - header_bytes) / frame_bytes)
        throw Error{"the film is too long to have a sound: the limit is six hours"};
    const std::uint32_t data_bytes = static_cast<std::uint32_t>(sound.length()) * frame_bytes;
    constexpr std::uint32_t pcm = 1;
    file.write("RIFF" + little_endian(header_bytes + data_bytes, 4) + "WAVEfmt " + little_endian(16, 4) +
               little_endian(pcm, 2) + little_endian(Soundtrack::channels, 2) +
               little_endian(Soundtrack::sample_rate, 4) + little_endian(Soundtrack::sample_rate * frame_bytes, 4) +
               little_endian(frame_bytes, 2) + little_endian(16, 2) + "data" + little_endian(data_bytes, 4));
    const auto write = [&](std::span<const std::int16_t> samples) {
        on_poll();
        file.write({reinterpret_cast<const char*>(samples.data()), samples.size_bytes()});
    };
    render_sound(sound, request, write, on_poll, warn);
}

}  // namespace sandglyph::player
