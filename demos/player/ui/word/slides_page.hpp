#pragma once

#include "import/logo_files.hpp"
#include "ui/widgets/file_chooser.hpp"
#include "ui/word/word_context.hpp"

namespace sandglyph::player {

/// The page for the preset, and for the texts and logos.
class SlidesPage {
public:
    /// Returns whether the chooser of logos was open.
    bool close_chooser() { return std::exchange(choosing_logo_, false); }
    void lay_out(WordContext& context);

private:
    static void lay_out_presets(WordContext& context);
    void lay_out_order(WordContext& context);
    void lay_out_slide(WordContext& context);

    std::size_t slide_ = 0;
    bool wants_focus_ = false;
    bool choosing_logo_ = false;
    FileChooser logo_{"", logo_endings};
};

}  // namespace sandglyph::player
