#include "export/destination.hpp"

#include "app/frames/frames_over_backdrop.hpp"
#include "base/values.hpp"
#include "export/encoding.hpp"
#include "export/film_writers.hpp"
#include "export/png.hpp"
#include "import/backdrop_file.hpp"
#include "platform/console.hpp"

namespace sandglyph::player {
namespace {

Format format_of(const std::string& output) {
    if (output == "-") {
        if (is_terminal(Stream::output))
            detail::throw_invalid("-o", output, "would write raw frames to the terminal: pipe them to a program");
        return Format::raw;
    }
    if (detail::lower_case(output).ends_with(".wav")) return Format::wav;
    const auto ends_output = [&](const FormatRow& row) { return detail::lower_case(output).ends_with(row.ending); };
    const auto format = static_cast<Format>(std::ranges::find_if(film_formats, ends_output) - film_formats.begin());
    if (format > Format::numbered_pngs)
        detail::throw_invalid(
            "-o", output,
            "has no known format: use .png, .gif, .apng, .webp, .mp4, .webm, .mov, .wav, or - for raw frames");
    return format == Format::numbered_pngs && !numbered(output, 0) ? Format::png : format;
}

}  // namespace

Destination::Destination(const std::string& output, Warn warn)
    : file_{output}, format_{format_of(output)}, warn_{std::move(warn)} {}

FrameDefaults Destination::defaults() const {
    const auto row = static_cast<std::size_t>(format_);
    return row < film_formats.size() ? film_formats.at(row).defaults : FrameDefaults{};
}

double Destination::fps(std::optional<double> wanted) const {
    const auto index = static_cast<std::size_t>(format_);
    if (index >= film_formats.size() || wanted <= film_formats.at(index).fastest)
        return wanted.value_or(defaults().fps);
    const FormatRow& row = film_formats.at(index);
    const std::string fastest = detail::format_number(row.fastest);
    warn_("viewers play a " + std::string{row.ending} + " of over " + fastest +
          " frames a second in slow motion: writing " + fastest);
    return row.fastest;
}

void Destination::protect(const std::vector<std::filesystem::path>& inputs) const {
    // Where the system has this name, it finds a file that the shell has opened for standard output.
    std::vector<std::filesystem::path> outputs{format_ == Format::raw ? "/dev/stdout" : file_};
    if (format_ == Format::numbered_pngs) outputs = files_numbered_as(file_);
    for (const std::filesystem::path& output : outputs) {
        if (std::error_code ignored; !is_regular_file(output, ignored)) continue;
        for (const std::filesystem::path& input : inputs) {
            if (input.empty() || !is_same_file(output, input)) continue;
            throw Error{"writing '" + file_.string() + "' would replace the input '" + input.string() +
                        "': choose another name"};
        }
    }
}

std::filesystem::path Destination::first_file() const {
    return format_ == Format::numbered_pngs ? *numbered(file_, 0) : file_;
}

void Destination::write_whole(app::FrameSource& frame_source, const Settings::Film& request,
                              const Progress& progress) const {
    AtomicFile pending{file_};
    const auto on_poll = [&] { progress(0); };
    format_ == Format::wav ? write_wav(pending, request, frame_source, on_poll, warn_)
                           : pending.write(encode_png(frame_source.info().size, frame_source.frame(0)));
    pending.close();  // Windows tells a file's size only once it is closed.
    if (const auto bytes = file_size(pending.path()); bytes > request.max_size.value_or(bytes))
        throw_too_large(file_, *request.max_size, bytes);
    pending.commit();
}

void Destination::write(app::FrameSource& frame_source, const Settings::Film& request, const Progress& progress) const {
    protect({request.sound, request.backdrop, standard_input});
    if (request.backdrop.empty() || format_ == Format::wav) return write_frames(frame_source, request, progress);
    // A single frame has no rate of its own to find its moment by.
    const app::FrameSource::VideoInfo film = frame_source.info();
    const double rate = film.frames > 1 ? film.fps : window_backdrop_fps;
    const auto backdrop =
        open_backdrop(request.backdrop, film.size, rate, frame_source.time_of(film.frames - 1), warn_);
    app::FramesOverBackdrop frames{frame_source, *backdrop};
    write_frames(frames, request, progress);
}

void Destination::write_frames(app::FrameSource& frame_source, const Settings::Film& request,
                               const Progress& progress) const {
    if (!request.sound.empty() && !holds_sound(format_))
        warn_("the sound is left out, since only .mp4, .webm, .mov and .wav hold one");
    if (request.max_size && (format_ == Format::numbered_pngs || format_ == Format::raw))
        warn_("a limit on the size has no effect on numbered PNGs or raw frames");
    switch (format_) {
        case Format::png:
        case Format::wav: return write_whole(frame_source, request, progress);
        case Format::numbered_pngs: return write_numbered_pngs(file_, frame_source, progress, warn_);
        case Format::raw: break;
        default: return write_video(file_, format_, frame_source, request, progress, warn_);
    }
    for (std::int64_t index = 0; frame_source.has_frame(index); ++index)
        print(std::as_bytes(frame_source.frame(index)));
}

}  // namespace sandglyph::player
