#include "export/destination.hpp"

#include "app/base/values.hpp"
#include "export/numbered_pngs.hpp"
#include "export/png.hpp"
#include "export/video.hpp"
#include "platform/atomic_file.hpp"
#include "platform/console.hpp"

namespace sandglyph::player {
namespace {

Format format_of(const std::string& output) {
    if (output == "-") {
        if (prints_to_terminal())
            app::refuse("-o", output, "would write raw frames to the terminal: pipe them to a program");
        return Format::raw;
    }
    const auto ends_output = [&](const FormatRow& row) { return app::lower_case(output).ends_with(row.ending); };
    const auto format = static_cast<Format>(std::ranges::find_if(film_formats, ends_output) - film_formats.begin());
    if (format > Format::numbered_pngs)
        app::refuse("-o", output,
                    "has no known format: use .png, .gif, .apng, .webp, .mp4, .webm, .mov, or - for raw frames");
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
    constexpr double fastest_gif = 50;
    if (format_ != Format::gif || wanted <= fastest_gif) return wanted.value_or(defaults().fps);
    warn_("viewers play a GIF of over 50 frames a second in slow motion: writing 50");
    return fastest_gif;
}

std::filesystem::path Destination::first_file() const {
    return format_ == Format::numbered_pngs ? *numbered(file_, 0) : file_;
}

void Destination::write(app::FrameSource& frame_source, const Progress& progress) const {
    switch (format_) {
        case Format::png: return write_file(file_, encode_png(frame_source.info().size, frame_source.frame(0)));
        case Format::numbered_pngs: return write_numbered_pngs(file_, frame_source, progress, warn_);
        case Format::raw: break;
        default: return write_video(file_, format_, frame_source, progress, warn_);
    }
    for (std::int64_t index = 0; frame_source.has_frame(index); ++index)
        print(std::as_bytes(frame_source.frame(index)));
}

}  // namespace sandglyph::player
