#pragma once

#include "app/panels/word_panels.hpp"
#include "export/word_job.hpp"
#include "ui/widgets/export_page.hpp"
#include "ui/word/font_picker.hpp"
#include "ui/word/saver_page.hpp"
#include "ui/word/settings_page.hpp"

namespace sandglyph::player {

/// The pages at the side of the word.
class TuningPanel {
public:
    explicit TuningPanel(const WordJob& job)
        : file_{job.settings_file, job.before_flags && job.settings != *job.before_flags} {
        if (job.edits_screensaver) saver_.emplace();
    }

    /// Saves to the file in use, or turns to the page on which to name one.
    void save(WordContext& context);
    /// Returns whether there was something to close.
    bool back_out();
    /// Saves the settings if they are the screensaver's, which need no saving by hand.
    void keep(WordContext& context) {
        if (saver_) saver_->keep(context);
    }
    /// Makes files the logos, the font, the settings or whatever else they are, and turns to their page.
    void take_files(WordContext& context, std::span<const std::filesystem::path> files);
    void show_export_page() { page_ = Page::film; }
    [[nodiscard]] ExportPage& export_page() { return film_; }
    void lay_out(WordContext& context);

private:
    using Page = app::WordPanel::Page;

    /// With `as_new_slide`, a logo comes after the slides, and not in the place of one. Throws Error if the file is of
    /// no use.
    void take_file(WordContext& context, const std::filesystem::path& file, bool as_new_slide);

    Page page_ = Page::show;
    app::WordPanel panel_;
    FileChooser logo_{"", endings_of({FileKind::bitmap, FileKind::drawing})};
    FontPicker font_;
    SettingsPage file_;
    std::optional<SaverPage> saver_;  ///< takes the place of the File page
    ExportPage film_{ExportPage::Subject::word};
};

}  // namespace sandglyph::player
