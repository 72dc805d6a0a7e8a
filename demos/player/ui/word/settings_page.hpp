#pragma once

#include "ui/widgets/file_chooser.hpp"
#include "ui/word/word_context.hpp"

namespace sandglyph::player {

/// Opens and saves settings files.
class SettingsPage {
public:
    /// `opened` is the file that the settings came from, or empty.
    explicit SettingsPage(const std::filesystem::path& opened);

    void ask_for_path() { file_.ask_for_path(); }
    /// Saves over the file that was last opened or saved. Returns false if there is none.
    bool save_again(WordContext& context);
    void lay_out(WordContext& context);

private:
    void open(WordContext& context);
    void save(WordContext& context, const std::filesystem::path& file);

    FileChooser file_{"sandglyph.json", {".json"}};
    std::filesystem::path current_;
};

}  // namespace sandglyph::player
