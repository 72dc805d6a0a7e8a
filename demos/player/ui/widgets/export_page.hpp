#pragma once

#include "export/export_task.hpp"
#include "ui/widgets/file_chooser.hpp"

namespace sandglyph::player {

/// What the user has chosen for an export.
struct ExportSettings {
    Size size;
    double fps = 0;
    std::optional<Seconds> duration;  ///< unset for the usual
    bool transparent = false;
};

/// Writes the word or a scene as a film, while the player carries on.
class ExportPage {
public:
    /// Takes a copy of what is to be exported, which the export's thread then makes into a reel.
    using Source = std::function<ExportTask::MakeFrames(const ExportSettings&)>;

    explicit ExportPage(const std::string& name);

    /// Returns whether there is something new to show.
    bool update(app::Notices& notices);
    /// The choice of transparency follows each change of the source's own.
    void lay_out(Controls& controls, app::Notices& notices, const Source& source, bool with_alpha = false);
    [[nodiscard]] bool busy() const { return task_.has_value(); }

private:
    [[nodiscard]] const FormatRow& row() const { return film_formats.at(static_cast<std::size_t>(format_)); }
    void lay_out_choices(Controls& controls);
    void lay_out_progress(Controls& controls);
    [[nodiscard]] ExportSettings settings() const;
    [[nodiscard]] std::filesystem::path path() const;
    void start(app::Notices& notices, const Source& source);

    Format format_ = Format::mp4;
    std::string size_;  ///< as typed, as are the next two; empty for the default
    std::string fps_;
    std::string seconds_;
    bool transparent_ = false;
    bool source_transparent_ = false;
    FileChooser file_;
    std::string caption_;
    std::optional<ExportTask> task_;
};

}  // namespace sandglyph::player
