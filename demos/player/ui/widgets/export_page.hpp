#pragma once

#include "app/panels/film_panel.hpp"
#include "export/export_task.hpp"
#include "import/file_kinds.hpp"
#include "ui/widgets/file_chooser.hpp"

namespace sandglyph::player {

/// Writes the word or a scene as a film, while the player carries on. All its choices but the format and the file are
/// kept in some settings: their `film`, their duration, and whether they draw a background.
class ExportPage {
public:
    enum class Subject { word, scene };

    /// Takes a copy of what is to be exported, from which the export's thread then makes frames of a size and a rate.
    using Source = std::function<ExportTask::MakeFrames(FrameDefaults)>;

    explicit ExportPage(Subject subject);

    /// Returns whether there is something new to show.
    bool update(app::Notices& notices);
    /// `lay_out_top` lays out the controls that say what plays, and for how long.
    void lay_out(PanelForm& form, app::Notices& notices, Settings& settings, const std::function<void()>& lay_out_top,
                 const Source& source);
    [[nodiscard]] app::FilmOffer offer(const Settings& settings);
    /// Lays out the picker of a backdrop or a sound, if the offer has opened one. Returns whether it has.
    bool lay_out_picker(PanelForm& form, Settings::Film& film);
    /// The size and the rate that an export would have.
    [[nodiscard]] FrameDefaults frames(const Settings::Film& film) const {
        return {film.size.value_or(row().defaults.size), film.fps.value_or(row().defaults.fps)};
    }
    /// Returns whether a picker was open.
    bool close_picker() { return backdrop_.close() || sound_.close() || file_.close(); }
    [[nodiscard]] bool busy() const { return task_.has_value(); }
    /// Stops any export, and waits until its files are gone.
    void cancel() { task_.reset(); }

private:
    [[nodiscard]] const FormatRow& row() const { return film_formats.at(static_cast<std::size_t>(format_)); }
    void set_format(Format format);
    void lay_out_format(app::Form& form, Settings& settings);
    void lay_out_progress(PanelForm& form);
    void start(app::Notices& notices, const Settings& settings, const Source& source);

    Subject subject_;
    Format format_ = Format::mp4;
    FileChooser file_;
    FileChooser backdrop_{"", endings_of({FileKind::bitmap, FileKind::drawing, FileKind::video})};
    FileChooser sound_{"", endings_of({FileKind::sound, FileKind::video})};
    std::string caption_;
    std::optional<ExportTask> task_;
};

}  // namespace sandglyph::player
