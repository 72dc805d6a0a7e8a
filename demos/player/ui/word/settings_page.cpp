#include "ui/word/settings_page.hpp"

#include "storage/settings_file.hpp"
#include "ui/window/theme.hpp"

namespace sandglyph::player {

namespace fs = std::filesystem;

SettingsPage::SettingsPage(const fs::path& opened) {
    if (opened.empty()) return;
    current_ = fs::absolute(opened);
    file_.start_at(current_);
}

bool SettingsPage::save_again(WordContext& context) {
    if (!current_.empty()) save(context, current_);
    return !current_.empty();
}

void SettingsPage::open(WordContext& context) {
    context.notices.attempt([&] {
        Settings settings = load_settings(file_.path());
        if (context.unsaved && !context.notices.confirmed("Your changes are not saved. Open it again to lose them"))
            return;
        context.settings = std::move(settings);
        context.apply(0);
        context.unsaved = false;
        current_ = file_.path();
        context.notices.inform("Opened '" + current_.string() + "'");
    });
}

void SettingsPage::save(WordContext& context, const fs::path& file) {
    context.notices.attempt([&] {
        if (file != current_ && !may_replace(file, context.notices)) return;
        save_settings(file, context.settings);
        context.unsaved = false;
        current_ = file;
        file_.refresh();
        context.controls.focus().move_to(Focus::grid);
        if (context.failure.empty())
            return context.notices.inform("Wrote '" + file.string() + "'. Give it to --config");
        context.notices.warn("Wrote '" + file.string() + "', but it will not play: " + context.failure);
    });
}

void SettingsPage::lay_out(WordContext& context) {
    show_heading("Settings file");
    bool entered = file_.lay_out_field(context.controls);
    if (std::error_code ignored; entered && file_.path() != current_ && exists(file_.path(), ignored)) {
        context.notices.inform("That file exists. Choose Save to replace it, or Open");
        entered = false;
    }
    const float half = column_width(2);
    if (context.controls.button("Save", {.width = half, .tip = "Ctrl+S, or Enter in the field"}) || entered) {
        context.notices.attempt([&] { save(context, file_.path_to_write(".json")); });
    }
    ImGui::SameLine();
    const bool pressed = context.controls.button("Open", {.width = half});
    if (file_.lay_out_folder(context.controls) || pressed) open(context);
}

}  // namespace sandglyph::player
