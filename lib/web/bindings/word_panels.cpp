#include "app/panels/film_panel.hpp"
#include "base/strings.hpp"
#include "word_page.hpp"

// The parts of the word's panels that only the page has.
namespace sandglyph::web {

void WordPage::lay_out(PageForm& form, const std::string& panel) {
    if (panel == "bar") {
        // The page cannot tell how long a finger stays on the timeline, so the film waits until it is played again.
        if (bar_.lay_out(form, model_)) model_.paused = true;
        return;
    }
    const auto choose = [&](const char* accepted) { host_.call<void>("chooseFile", val{accepted}); };
    const auto& tabs = app::WordPanel::tabs;
    panel_.lay_out(form, model_,
                   static_cast<app::WordPanel::Page>(std::ranges::find(tabs, panel, detail::lower_case) - tabs.begin()),
                   {.choose_logo = [&] { choose("image/*"); },
                    .choose_font = [&] { choose(".ttf,.otf,.ttc,.woff,.woff2"); },
                    .lay_out_files = [&] { lay_out_files(form); },
                    .lay_out_export = [&] { lay_out_export(form); },
                    .preset_columns = 4});
}

void WordPage::lay_out_export(PageForm& form) {
    Settings& settings = model_.settings;
    form.heading("Download");
    form.row({1, 1, 1});
    if (form.button({.label = "PNG", .tip = "The moment that is shown"})) host_.call<void>("exportFilm", val{"png"});
    if (form.button({.label = "MP4", .enabled = !app::is_transparent(settings), .tip = "An MP4 cannot be transparent"}))
        host_.call<void>("exportFilm", val{"mp4"});
    if (form.button({"WebM"})) host_.call<void>("exportFilm", val{"webm"});
    app::lay_out_playing(form, model_);
    app::lay_out_film(form, settings,
                      {.default_size = default_film_size, .default_fps = default_fps, .own_sound = !settings.feed});
}

void WordPage::lay_out_files(PageForm& form) {
    form.heading("Share");
    form.row({1, 1});
    if (form.button({"Copy a link"})) host_.call<void>("copyLink", false);
    if (form.button({.label = "Copy an overlay link", .tip = "Bare and transparent, for a stream's browser source"}))
        host_.call<void>("copyLink", true);
    form.heading("Settings, which the desktop player opens too");
    form.row({1, 1});
    if (form.button({.label = "Open a file", .tip = "Settings, a font, a picture or lines of text"}))
        host_.call<void>("chooseFile", val{""});
    if (form.button({"Download the settings"})) {
        Settings settings = model_.settings;
        std::erase_if(settings.slides, is_blank);
        host_.call<void>("downloadJson", val{"settings.json"}, settings_to_json(settings));
    }
}

}  // namespace sandglyph::web
