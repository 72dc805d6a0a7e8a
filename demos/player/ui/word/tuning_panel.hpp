#pragma once

#include "export/word_job.hpp"
#include "ui/widgets/export_page.hpp"
#include "ui/word/settings_page.hpp"
#include "ui/word/slides_page.hpp"

namespace sandglyph::player {

/// The pages at the side of the word.
class TuningPanel {
public:
    explicit TuningPanel(const WordJob& job) : file_{job.settings_file, job.overrides_file} {}

    /// Saves to the file in use, or turns to the page on which to name one.
    void save(WordContext& context);
    /// Returns whether there was something to close.
    bool back_out() { return slides_.close_chooser() && page_ == Page::slides; }
    void show_export_page() { page_ = Page::film; }
    [[nodiscard]] ExportPage& export_page() { return film_; }
    void lay_out(WordContext& context);

private:
    enum class Page { slides, shape, look, motion, file, film };

    Page page_ = Page::slides;
    SlidesPage slides_;
    SettingsPage file_;
    ExportPage film_{"sand"};
};

}  // namespace sandglyph::player
