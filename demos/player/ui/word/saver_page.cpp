#include "ui/word/saver_page.hpp"

#include "storage/settings_file.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>

namespace sandglyph::player {

SaverPage::SaverPage() {
    try {
        flags_ = load_saver_flags();
    } catch (const Error& error) {
        flags_error_ = error.what();
    }
}

void SaverPage::keep(app::WordModel& model) {
    if (!model.unsaved || (refused_ && *refused_ == model.settings)) return;
    model.unsaved = !model.notices.attempt([&] { save_saver_settings(model.settings); });
    refused_ = model.unsaved ? std::optional{model.settings} : std::nullopt;
}

void SaverPage::lay_out(PanelForm& form, app::WordModel& model) {
    if (folder_.is_open()) {
        const bool taken = form.button({"Use this folder"});
        if (!folder_.lay_out_picker(form, "Photographs") && !taken) return;
        std::error_code ignored;
        const std::filesystem::path typed = folder_.path();
        const std::filesystem::path folder =
            typed.has_filename() && is_directory(typed, ignored) ? typed : typed.parent_path();
        if (!model.notices.attempt([&] { show_folder(model.settings, folder); })) return;
        folder_.close();
        model.apply(0);
        return;
    }
    show_heading("Screensaver");
    show_text("Every change is kept at once. Choose a text, a logo and a preset on the Design page.", theme::quiet);
    if (form.button({.label = "Show a folder of photographs…", .tip = "Or drop it on the window"})) folder_.open({});
    if (!flags_error_.empty()) return show_text(flags_error_, theme::bad);
    const auto lay_out_flag = [&](const char* label, const std::string& flag) {
        const auto is_flag = [&](const std::string& line) { return line.substr(0, line.find('=')) == flag; };
        bool on = std::ranges::any_of(flags_, is_flag);
        if (!form.toggle(label, on, app::Form::Tone::plain)) return;
        std::vector<std::string> flags = flags_;
        std::erase_if(flags, is_flag);
        if (on) flags.push_back(flag);
        if (model.notices.attempt([&] { save_saver_flags(flags); })) flags_ = flags;
    };
    lay_out_flag("Shuffle the slides", "--shuffle-slides");
    lay_out_flag("Change the preset each time", "--shuffle-presets");
    lay_out_flag("Show the time", "--clock");
    show_text("The time stands below photographs, or else in place of the slides. This window does not show it.",
              theme::quiet);
}

void show_folder(Settings& settings, const std::filesystem::path& folder) {
    static_cast<void>(photos_of(folder));
    settings.slides = {{.logo = folder.string(), .photo = true}};
}

}  // namespace sandglyph::player
