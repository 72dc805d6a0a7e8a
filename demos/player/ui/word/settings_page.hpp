#pragma once

#include "app/word/word_model.hpp"
#include "ui/widgets/file_chooser.hpp"

namespace sandglyph::player {

/// Opens and saves settings files.
class SettingsPage {
public:
    /// `opened` is the file that the settings came from, or empty. `overridden` says that flags have changed them.
    SettingsPage(const std::filesystem::path& opened, bool overridden);

    void ask_for_path() { file_.ask_for_path(); }
    /// The file that was last opened or saved, or empty.
    [[nodiscard]] const std::filesystem::path& current() const { return current_; }
    void save(PanelForm& form, app::WordModel& model, const std::filesystem::path& file);
    void open(app::WordModel& model, const std::filesystem::path& file);
    void lay_out(PanelForm& form, app::WordModel& model);

    /// Writes tuning that is not saved to this window's draft, so that no end of the program can lose it.
    void keep_draft(const app::WordModel& model);
    /// Says where the draft is, or why there is none. It is empty if nothing is unsaved.
    [[nodiscard]] const std::string& draft_report() const { return draft_report_; }
    /// Tells of a draft that an earlier player has left, once.
    void tell_of_old_draft(app::Notices& notices) const;

private:
    /// Notes that the panel holds what the file does.
    void follow(const std::filesystem::path& file);
    void forget_draft();
    /// Whether a save would lose nothing that the user has not changed in the panel, or the user has confirmed it.
    [[nodiscard]] bool may_save_to(const std::filesystem::path& file, app::Notices& notices) const;

    FileChooser file_{"sandglyph.json", {".json"}};
    std::filesystem::path current_;
    std::filesystem::file_time_type written_;  ///< when the current file was last written, as far as this page knows
    bool overridden_ = false;
    std::filesystem::path old_draft_;
    std::filesystem::path draft_;
    std::optional<Settings> drafted_;  ///< what was last tried, so that a failure is not repeated in each frame
    std::string draft_report_;
};

}  // namespace sandglyph::player
