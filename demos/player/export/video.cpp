#include "export/video.hpp"

#include "app/image/bleed.hpp"
#include "export/ffmpeg_arguments.hpp"
#include "export/prores.hpp"
#include "platform/atomic_file.hpp"
#include "platform/child_process.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::player {
namespace {

/// One run of ffmpeg.
struct Pass {
    Command command;
    std::int64_t stride = 1;  ///< 1 gives ffmpeg every frame, 2 every second frame, and so on
    bool bleeds = false;
    double done_before = 0;  ///< the fraction of the export that is done when this pass starts
    double done_after = 1;
};

ChildProcess start(const Command& command) {
    try {
        // The setting keeps frames off glibc's heap. There, among the palette's small entries, they would make ffmpeg's
        // memory grow with the film's length.
        return ChildProcess{command, "MALLOC_MMAP_THRESHOLD_=65536"};
    } catch (const std::system_error& error) {
        throw Error{error.code() == std::errc::no_such_file_or_directory
                        ? "ffmpeg is not installed. Install it, or write numbered PNGs such as frame-%04d.png"
                        : "ffmpeg cannot be started: " + error.code().message()};
    }
}

/// Picks the cause out of ffmpeg's messages, which is their first line. The name of the temporary file is taken out,
/// since it means nothing to the user.
std::string cause_in(std::string messages, const std::string& pending) {
    messages.erase(std::min(messages.find('\n'), messages.size()));
    // From ffmpeg 6 on, the line starts with the address of the part that failed.
    if (const std::size_t end = messages.find("] "); messages.starts_with('[') && end != std::string::npos)
        messages.erase(0, end + 2);
    if (const std::size_t at = messages.find(pending); at != std::string::npos)
        messages.replace(at, pending.size(), "the file");
    return messages;
}

/// Runs one pass. Returns why it failed, if it did.
std::optional<std::string> run(const Pass& pass, app::FrameSource& frame_source, const Progress& progress) {
    ChildProcess ffmpeg = start(pass.command);
    const std::int64_t frames = frame_source.info().frames;
    std::int64_t index = 0;
    const auto report = [&] {
        const double fraction = std::min(1.0, static_cast<double>(index) / static_cast<double>(frames));
        progress(std::lerp(pass.done_before, pass.done_after, fraction));
    };
    app::Image bled{pass.bleeds ? frame_source.info().size : Size{}};
    for (; index < frames; index += pass.stride) {
        report();
        const app::Frame frame = frame_source.frame(index);
        if (pass.bleeds) {
            std::ranges::copy(frame, bled.pixels().begin());
            app::bleed_colours(bled);
        }
        if (!ffmpeg.write(std::as_bytes(pass.bleeds ? bled.pixels() : frame), report)) break;
    }
    if (const auto messages = ffmpeg.finish(report)) return cause_in(*messages, pass.command.back());
    return index < frames ? std::optional<std::string>{"it stopped before the last frame"} : std::nullopt;
}

}  // namespace

void write_video(const std::filesystem::path& file, Format format, app::FrameSource& frame_source,
                 const Progress& progress, const Warn& warn) {
    const app::FrameSource::VideoInfo film = frame_source.info();
    if (format == Format::mp4 && film.transparent)
        throw Error{"MP4 has no transparency: use .webm, .mov, .webp, .apng, .gif or numbered PNGs"};
    if (format == Format::mp4 && !has_even_sides(film.size))
        warn("an MP4 with an odd width or height must be in 4:4:4, which many players lack");

    AtomicFile pending{file};
    const auto encode = [&](const Pass& pass) {
        const auto failure = run(pass, frame_source, progress);
        if (failure) throw Error{"'" + file.string() + "' cannot be written: ffmpeg failed: " + *failure};
    };
    if (format == Format::gif) {
        // The palette has a pass of its own. In a single pass, ffmpeg would hold every frame until it had chosen the
        // colours.
        constexpr std::int64_t samples = 60;
        constexpr double palette_fraction = 0.25;
        const AtomicFile palette{file};
        encode({.command = palette_command(film, palette.path()),
                .stride = 1 + film.frames / samples,
                .done_after = palette_fraction});
        encode({.command = gif_command(film, palette.path(), pending.path()), .done_before = palette_fraction});
    } else {
        encode({.command = video_command(format, film, pending.path()),
                .bleeds = film.transparent && (format == Format::webm || format == Format::webp)});
    }
    if (std::filesystem::is_empty(pending.path()))
        throw Error{"'" + file.string() + "' cannot be written: ffmpeg wrote nothing"};
    // An ffmpeg that writes the wrong headers also leaves the last run out of some slices of alpha, which cannot be put
    // right in place.
    if (format == Format::mov && correct_prores_headers(pending.path()) && film.transparent)
        warn(
            "ProRes alpha from ffmpeg before 7 can flicker on Apple Silicon: for a Mac, use a newer ffmpeg or numbered "
            "PNGs");
    pending.commit();
}

}  // namespace sandglyph::player
