#include "export/film_writers.hpp"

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

void write_wav(const AtomicFile& file, const Soundtrack& sound, const app::PollCallback& on_poll) {
    constexpr std::uint32_t header_bytes = 36;
    constexpr std::uint32_t frame_bytes = 2 * Soundtrack::channels;
    if (sound.length() > (std::numeric_limits<std::uint32_t>::max() - header_bytes) / frame_bytes)
        throw Error{"the film is too long to have a sound of its own: the limit is six hours"};
    const std::uint32_t data_bytes = static_cast<std::uint32_t>(sound.length()) * frame_bytes;
    constexpr std::uint32_t pcm = 1;
    file.write("RIFF" + little_endian(header_bytes + data_bytes, 4) + "WAVEfmt " + little_endian(16, 4) +
               little_endian(pcm, 2) + little_endian(Soundtrack::channels, 2) +
               little_endian(Soundtrack::sample_rate, 4) + little_endian(Soundtrack::sample_rate * frame_bytes, 4) +
               little_endian(frame_bytes, 2) + little_endian(16, 2) + "data" + little_endian(data_bytes, 4));
    sound.render([&](std::span<const std::int16_t> samples) {
        on_poll();
        std::string bytes;
        for (const std::int16_t sample : samples) bytes += little_endian(static_cast<std::uint16_t>(sample), 2);
        file.write(bytes);
    });
}

}  // namespace sandglyph::player
