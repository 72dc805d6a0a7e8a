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

bool SettingsPage::save_again(WordContext& context) {
    if (!current_.empty()) save(context, current_);
    return !current_.empty();
}

void SettingsPage::open(WordContext& context) {
    context.notices.attempt([&] {
        Settings settings = load_settings(file_.path());
        const bool had_changes = context.unsaved;
        context.end_edit();
        context.settings = std::move(settings);
        context.apply(0);
        context.end_edit();
        context.unsaved = false;
        follow(file_.path());
        context.notices.inform("Opened '" + current_.string() + "'" +
                               (had_changes ? ". Undo brings back your unsaved changes" : ""));
    });
}

void SettingsPage::save(WordContext& context, const fs::path& file) {
    context.notices.attempt([&] {
        if (!may_save_to(file, context.notices)) return;
        save_settings(file, context.settings);
        context.unsaved = false;
        follow(file);
        file_.refresh();
        context.form.focus().move_to(Focus::grid);
        if (context.failure.empty())
            return context.notices.inform("Wrote '" + file.string() + "'. Give it to --config");
        context.notices.warn("Wrote '" + file.string() + "', but it will not play: " + context.failure);
    });
}

void SettingsPage::lay_out(WordContext& context) {
    show_heading("Settings file");
    bool entered = file_.lay_out_field(context.form);
    if (std::error_code ignored; entered && file_.path() != current_ && exists(file_.path(), ignored)) {
        context.notices.inform("That file exists. Choose Save to replace it, or Open");
        entered = false;
    }
    context.form.row({1, 1});
    if (context.form.button({.label = "Save", .tip = "Ctrl+S, or Enter in the field"}) || entered) {
        context.notices.attempt([&] { save(context, file_.path_to_write(".json")); });
    }
    const bool pressed = context.form.button({"Open"});
    if (file_.lay_out_folder(context.form) || pressed) open(context);
}

}  // namespace sandglyph::player
