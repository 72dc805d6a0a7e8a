#include "ui/word/settings_page.hpp"

#include "platform/files.hpp"
#include "storage/settings_file.hpp"
#include "ui/window/theme.hpp"

namespace sandglyph::player {

namespace fs = std::filesystem;

SettingsPage::SettingsPage(const fs::path& opened, bool overridden) {
    if (opened.empty()) return;
    follow(absolute_path(opened));
    overridden_ = overridden;
    file_.start_at(current_);
}

void SettingsPage::follow(const fs::path& file) {
    std::error_code ignored;
    written_ = fs::last_write_time(file, ignored);
    current_ = file;
    overridden_ = false;
}

bool SettingsPage::may_save_to(const fs::path& file, app::Notices& notices) const {
    if (file != current_ || !exists(file)) return may_replace(file, notices);
    if (!overridden_ && fs::last_write_time(file) == written_) return true;
    return notices.confirmed(
        "'" + file.string() + "' " +
        (overridden_ ? "holds texts or options that the command line replaced" : "has changed on the disk") +
        ". Save again to write over it, or save under another name on the File page");
}

void SettingsPage::open(app::WordModel& model, const fs::path& file) {
    file_.start_at(file);
    model.notices.attempt([&] {
        Settings settings = load_settings(file_.path());
        const bool had_changes = model.unsaved;
        model.end_edit();
        model.settings = std::move(settings);
        model.apply(0);
        model.end_edit();
        model.unsaved = false;
        follow(file_.path());
        model.notices.inform("Opened '" + current_.string() + "'" +
                             (had_changes ? ". Undo brings back your unsaved changes" : ""));
    });
}

void SettingsPage::save(PanelForm& form, app::WordModel& model, const fs::path& file) {
    model.notices.attempt([&] {
        if (!may_save_to(file, model.notices)) return;
        save_settings(file, model.settings);
        model.unsaved = false;
        follow(file);
        file_.refresh();
        form.focus().move_to(Focus::grid);
        if (model.failure.empty()) return model.notices.inform("Wrote '" + file.string() + "'. Give it to --config");
        model.notices.warn("Wrote '" + file.string() + "', but it will not play: " + model.failure);
    });
}

void SettingsPage::lay_out(PanelForm& form, app::WordModel& model) {
    show_heading("Settings file");
    bool entered = file_.lay_out_field(form);
    if (std::error_code ignored; entered && file_.path() != current_ && exists(file_.path(), ignored)) {
        model.notices.inform("That file exists. Choose Save to replace it, or Open");
        entered = false;
    }
    form.row({1, 1});
    if (form.button({.label = "Save", .tip = "Ctrl+S, or Enter in the field"}) || entered) {
        model.notices.attempt([&] { save(form, model, file_.path_to_write(".json")); });
    }
    const bool pressed = form.button({"Open"});
    if (file_.lay_out_folder(form) || pressed) open(model, file_.path());
}

}  // namespace sandglyph::player
