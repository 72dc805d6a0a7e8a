#include "export/film_writers.hpp"

#include "app/image/steady_pixels.hpp"
#include "export/ffmpeg_arguments.hpp"

#include <sandglyph/error.hpp>

#include <utility>

namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;

/// One run of ffmpeg.
struct Pass {
    Command command;
    std::int64_t stride = 1;  ///< 1 gives ffmpeg every frame, 2 every second frame, and so on
    bool bleeds = false;
    int tolerance = 0;       ///< the change in a pixel that is left out, as for SteadyPixels
    double done_before = 0;  ///< the fraction of the export that is done when this pass starts
    double done_after = 1;
};

std::unique_ptr<ChildProcess> start(const Command& command) {
    return start_ffmpeg(command, "write numbered PNGs such as frame-%04d.png");
}

/// The name of the temporary file is taken out of the cause, since it means nothing to the user.
std::string cause_in(const std::string& messages, const std::string& pending) {
    std::string cause = first_message(messages);
    if (const std::size_t at = cause.find(pending); at != std::string::npos)
        cause.replace(at, pending.size(), "the file");
    return cause;
}

/// Returns what ffmpeg prints of its encoders.
std::string installed_encoders() {
    const auto ffmpeg = start(quiet_ffmpeg() + Command{"-encoders"});
    // The read fails at the end of the text, and leaves the rest as it was.
    std::string text(std::size_t{1} << 18U, '\0');
    static_cast<void>(ffmpeg->read(std::as_writable_bytes(std::span{text})));
    return text;
}

/// Runs one pass. Returns why it failed, if it did.
std::optional<std::string> run(const Pass& pass, app::FrameSource& frame_source, const Progress& progress) {
    const auto ffmpeg = start(pass.command);
    const std::int64_t frames = frame_source.info().frames;
    // A film that plays once must end on its last frame.
    std::int64_t index = frame_source.info().loops ? 0 : (frames - 1) % pass.stride;
    const auto report = [&] {
        const double fraction = std::min(1.0, static_cast<double>(index) / static_cast<double>(frames));
        progress(std::lerp(pass.done_before, pass.done_after, fraction));
    };
    app::Image bled{pass.bleeds ? frame_source.info().size : Size{}};
    app::SteadyPixels steady{pass.tolerance};
    for (; index < frames; index += pass.stride) {
        report();
        app::Frame frame = frame_source.frame(index);
        if (pass.tolerance > 0) frame = steady.next(frame);
        if (pass.bleeds) {
            std::ranges::copy(frame, bled.pixels().begin());
            app::bleed_colours(bled);
        }
        if (!ffmpeg->write(std::as_bytes(pass.bleeds ? bled.pixels() : frame), report)) break;
    }
    if (const auto messages = ffmpeg->finish(report)) return cause_in(*messages, pass.command.back());
    return index < frames ? std::optional<std::string>{"it stopped before the last frame"} : std::nullopt;
}

/// Runs a film through the best encoder that this ffmpeg has. Returns why that failed, if it did.
std::optional<std::string> run_encoder(const fs::path& pending, Format format, const FilmJob& job,
                                       app::FrameSource& frame_source, const Progress& progress) {
    Pass pass{.command = video_command(format, job, pending),
              .stride = job.encoding.stride,
              .bleeds = job.film.transparent && (format == Format::webm || format == Format::webp)};
    auto failure = run(pass, frame_source, progress);
    if (!failure) return failure;
    for (const FilmJob& other : with_other_encoders(format, job, installed_encoders())) {
        pass.command = video_command(format, other, pending);
        failure = run(pass, frame_source, progress);
        if (!failure) break;
    }
    return failure;
}

/// Writes the whole film once, to `pending`, which is to become `file`.
void encode(const fs::path& file, const fs::path& pending, Format format, const FilmJob& job,
            app::FrameSource& frame_source, const Progress& progress) {
    const auto check = [&](const std::optional<std::string>& failure) {
        if (failure) throw Error{"'" + file.string() + "' cannot be written: ffmpeg failed: " + *failure};
    };
    const auto run_or_throw = [&](const Pass& pass) { check(run(pass, frame_source, progress)); };
    if (format == Format::gif) {
        // The palette has a pass of its own. In a single pass, ffmpeg would hold every frame until it had chosen the
        // colours.
        constexpr std::int64_t samples = 60;
        constexpr double palette_fraction = 0.25;
        const AtomicFile palette{file};
        run_or_throw({.command = palette_command(job, palette.path()),
                      .stride = 1 + job.film.frames / samples,
                      .done_after = palette_fraction});
        run_or_throw({.command = gif_command(job, palette.path(), pending),
                      .stride = job.encoding.stride,
                      .tolerance = (100 - job.encoding.quality) / 5,
                      .done_before = palette_fraction});
    } else {
        check(run_encoder(pending, format, job, frame_source, progress));
    }
    if (fs::is_empty(pending)) throw Error{"'" + file.string() + "' cannot be written: ffmpeg wrote nothing"};
}

}  // namespace

void write_video(const fs::path& file, Format format, app::FrameSource& frame_source, const Settings::Film& request,
                 const Progress& progress, const Warn& warn) {
    const app::FrameSource::VideoInfo film = frame_source.info();
    if (format == Format::mp4 && film.transparent)
        throw Error{"MP4 has no transparency: use .webm, .mov, .webp, .apng, .gif or numbered PNGs"};
    if (format == Format::mp4 && !has_even_sides(film.size))
        warn("an MP4 with an odd width or height must be in 4:4:4, which many players lack");

    std::optional<AtomicFile> sound;
    if (holds_sound(format) && !request.sound.empty())
        write_wav(
            sound.emplace(file), request, frame_source, [&] { progress(0); }, warn);
    SizeSearch search{format, film, request.quality.value_or(default_quality), request.max_size};
    std::unique_ptr<AtomicFile> best;
    std::string tradeoffs;
    std::uint64_t bytes = 0;
    // The number of attempts is not known in advance, so each takes a part of the progress that is left.
    for (double done = 0; const auto encoding = search.next();) {
        const double from = done;
        done = request.max_size ? std::lerp(done, 1.0, 0.35) : 1;
        auto pending = std::make_unique<AtomicFile>(file);
        const FilmJob job{film, *encoding, sound ? sound->path() : fs::path{}};
        encode(file, pending->path(), format, job, frame_source,
               [&](double part) { progress(std::lerp(from, done, part)); });
        bytes = fs::file_size(pending->path());
        if (!search.record(bytes)) continue;
        best = std::move(pending);
        tradeoffs = search.tradeoffs_of(*encoding);
    }
    if (!best) throw_too_large(file, *request.max_size, bytes);
    // An ffmpeg that writes the wrong headers also leaves the last run out of some slices of alpha, which cannot be put
    // right in place.
    if (format == Format::mov && correct_prores_headers(best->path()) && film.transparent)
        warn(
            "ProRes alpha from ffmpeg before 7 can flicker on Apple Silicon: for a Mac, use a newer ffmpeg or numbered "
            "PNGs");
    constexpr std::uint64_t large_gif = 10'000'000;
    if (!tradeoffs.empty()) warn("to fit " + format_bytes(*request.max_size) + ", it has " + tradeoffs);
    if (format == Format::gif && !request.max_size && bytes > large_gif)
        warn("the GIF takes " + format_bytes(bytes) + ": --max-size 10MB would make one that more sites accept");
    best->commit();
}

}  // namespace sandglyph::player
