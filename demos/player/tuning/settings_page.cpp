#include "tuning/settings_page.hpp"

#include "storage/settings_file.hpp"
#include "window/theme.hpp"

namespace player {

namespace fs = std::filesystem;

SettingsPage::SettingsPage(const fs::path& opened) {
    if (opened.empty()) return;
    current_ = fs::absolute(opened);
    file_.start_at(current_);
}

bool SettingsPage::save_again(Tuner& tuner) {
    if (!current_.empty()) save(tuner, current_);
    return !current_.empty();
}

void SettingsPage::open(Tuner& tuner) {
    tuner.notices.attempt([&] {
        sandglyph::Settings settings = load_settings(file_.path());
        if (tuner.unsaved && !tuner.notices.confirmed("Your changes are not saved. Open it again to lose them")) return;
        tuner.settings = std::move(settings);
        tuner.apply(0);
        tuner.unsaved = false;
        current_ = file_.path();
        tuner.notices.inform("Opened '" + current_.string() + "'");
    });
}

void SettingsPage::save(Tuner& tuner, const fs::path& file) {
    tuner.notices.attempt([&] {
        if (file != current_ && !may_replace(file, tuner.notices)) return;
        save_settings(file, tuner.settings);
        tuner.unsaved = false;
        current_ = file;
        file_.refresh();
        tuner.controls.focus().move_to(Focus::grid);
        if (tuner.failure.empty()) return tuner.notices.inform("Wrote '" + file.string() + "'. Give it to --config");
        tuner.notices.warn("Wrote '" + file.string() + "', but it will not play: " + tuner.failure);
    });
}

void SettingsPage::lay_out(Tuner& tuner) {
    show_heading("Settings file");
    bool entered = file_.lay_out_field(tuner.controls);
    if (std::error_code ignored; entered && file_.path() != current_ && exists(file_.path(), ignored)) {
        tuner.notices.inform("That file exists. Choose Save to replace it, or Open");
        entered = false;
    }
    const float half = column_width(2);
    if (tuner.controls.button("Save", {.width = half, .tip = "Ctrl+S, or Enter in the field"}) || entered) {
        tuner.notices.attempt([&] { save(tuner, file_.path_to_write(".json")); });
    }
    ImGui::SameLine();
    const bool pressed = tuner.controls.button("Open", {.width = half});
    if (file_.lay_out_folder(tuner.controls) || pressed) open(tuner);
}

}  // namespace player
