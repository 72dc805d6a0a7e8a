#include "ui/word/settings_page.hpp"

#include "platform/files.hpp"
#include "storage/settings_file.hpp"
#include "ui/window/theme.hpp"

namespace sandglyph::player {

namespace fs = std::filesystem;

SettingsPage::SettingsPage(const fs::path& opened, bool overridden) : old_draft_{newest_draft_file()} {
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
        keep_draft(model);
        forget_draft();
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
        save_settings(file, model.settings, current_);
        if (std::error_code ignored; file != draft_) fs::remove(draft_, ignored);
        forget_draft();
        model.unsaved = false;
        follow(file);
        file_.refresh();
        form.focus().move_to(Focus::grid);
        if (model.failure.empty()) return model.notices.inform("Wrote '" + file.string() + "'. Give it to --config");
        model.notices.warn("Wrote '" + file.string() + "', but it will not play: " + model.failure);
    });
}

void SettingsPage::keep_draft(const app::WordModel& model) {
    if (!model.unsaved || drafted_ == model.settings) return;
    drafted_ = model.settings;
    try {
        if (draft_.empty()) draft_ = new_draft_file();
        save_settings(draft_, model.settings);
        draft_report_ = "your tuning is kept as '" + draft_.string() + "'";
    } catch (const std::exception& error) {
        draft_report_ = std::string{"your tuning cannot be kept: "} + error.what();
    }
}

void SettingsPage::forget_draft() {
    draft_.clear();
    drafted_.reset();
    draft_report_.clear();
}

void SettingsPage::tell_of_old_draft(app::Notices& notices) const {
    if (!old_draft_.empty() && take_news_of_draft(old_draft_))
        notices.warn("Your last tuning was not saved, but it is kept. Press T, and open it on the File page");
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
    if (!old_draft_.empty() && form.button({"Open the last unsaved tuning"})) open(model, old_draft_);
    if (file_.lay_out_folder(form) || pressed) open(model, file_.path());
}

}  // namespace sandglyph::player
