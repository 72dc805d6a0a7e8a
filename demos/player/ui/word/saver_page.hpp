#pragma once

#include "app/word/word_model.hpp"
#include "import/file_kinds.hpp"
#include "ui/widgets/file_chooser.hpp"

namespace sandglyph::player {

/// The page for what only the screensaver shows. While it exists, the panel's settings are the screensaver's.
class SaverPage {
public:
    SaverPage();

    /// Returns whether the picker was open.
    bool close_picker() { return folder_.close(); }
    /// Saves the settings if they have changed. A failure is shown, and not tried again until they change again.
    void keep(app::WordModel& model);
    void lay_out(PanelForm& form, app::WordModel& model);

private:
    FileChooser folder_{"", endings_of({FileKind::bitmap})};
    std::vector<std::string> flags_;
    std::string flags_error_;  ///< why the flags could not be read, if they could not
    std::optional<Settings> refused_;
};

/// Makes a folder of photographs all that the settings show. Throws Error if it holds none.
void show_folder(Settings& settings, const std::filesystem::path& folder);

}  // namespace sandglyph::player
