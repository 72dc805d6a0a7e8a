#pragma once

#include "app/frames/frame_source.hpp"
#include "export/formats.hpp"

#include <sandglyph/settings.hpp>
#include <sandglyph/text.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace sandglyph::player {

/// This callback is told, often, the fraction of an export that is done. It may throw to stop the export.
using Progress = std::function<void(double)>;

/// Where frames are written, and in which format.
class Destination {
public:
    /// The format follows the name's ending, and - is standard output. Throws Error if no format has that ending.
    explicit Destination(const std::string& output, Warn warn);

    [[nodiscard]] Format format() const { return format_; }
    [[nodiscard]] FrameDefaults defaults() const;
    /// Returns the rate that is asked for, as far as the format can play it, or else the format's default.
    [[nodiscard]] double fps(std::optional<double> wanted) const;
    /// Returns the file that `write` starts with.
    [[nodiscard]] std::filesystem::path first_file() const;

    /// Throws Error if writing would replace one of these files, by whatever name or link. `write` itself protects the
    /// backdrop, the sound and what came from standard input.
    void protect(const std::vector<std::filesystem::path>& inputs) const;

    /// If there is a backdrop, the frames must be transparent.
    /// Throws Error, or what `progress` throws, and then leaves every file as it was.
    void write(app::FrameSource& frame_source, const Settings::Film& request, const Progress& progress) const;

private:
    void write_frames(app::FrameSource& frame_source, const Settings::Film& request, const Progress& progress) const;
    /// Writes a file whose size cannot be chosen.
    void write_whole(app::FrameSource& frame_source, const Settings::Film& request, const Progress& progress) const;

    std::filesystem::path file_;
    Format format_;
    Warn warn_;
};

}  // namespace sandglyph::player
