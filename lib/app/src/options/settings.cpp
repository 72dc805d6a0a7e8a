#include "app/options/settings.hpp"

#include "film_settings.hpp"
#include "options/font_name.hpp"
#include "options/option_table.hpp"
#include "settings_defaults.hpp"

namespace sandglyph::app {

Options preset_as_shown(Preset name) {
    Options options = preset(name);
    options.draw_background = true;
    if (name == Preset::sandstone) options.glints = 7;
    return options;
}

Settings default_settings() {
    return {.slides = {{.text = "SAND"}}, .preset = Preset::sandstone, .options = preset_as_shown(Preset::sandstone)};
}

bool same_settings(const Settings& a, const Settings& b) {
    const auto differs = [&](const detail::OptionRow& row) { return detail::differs(row, a.options, b.options); };
    return a.slides == b.slides && a.preset == b.preset && a.film == b.film &&
           std::ranges::none_of(detail::option_table(), differs);
}

Options options_to_show(const Settings& settings) {
    Options shown = settings.options;
    shown.draw_background = shown.draw_background && settings.film.backdrop.empty();
    if (!has_photos(settings)) return shown;
    // A photograph has several times the sand of a word, so its grains are larger.
    Options large = preset_as_shown(settings.preset);
    large.logo_width = 0.92F;
    large.logo_height = 0.8F;
    large.position_y = 0.44F;
    large.auto_grain = std::max(large.auto_grain, 4.0F);
    return detail::with_changes(large, preset_as_shown(settings.preset), shown);
}

bool has_photos(const Settings& settings) {
    return std::ranges::any_of(settings.slides, &Settings::Slide::photo);
}

void change_preset(Settings& settings, Preset name) {
    settings.options = detail::with_changes(preset_as_shown(name), preset_as_shown(settings.preset), settings.options);
    settings.preset = name;
}

bool holds_settings(std::string_view json) {
    return detail::names_settings_format(json);
}

Settings read_settings(std::string_view json, int default_threads) {
    Settings settings = detail::settings_from_json(json, [=](Preset name) {
        Options options = preset_as_shown(name);
        options.threads = default_threads;
        return options;
    });
    if (settings.slides.empty()) settings.slides = default_settings().slides;
    return settings;
}

std::span<const std::string_view> film_settings() {
    return detail::film_keys;
}

void set_film_setting(Settings::Film& film, std::string_view key, std::string_view label, std::string_view text) {
    detail::set_film_setting(film, key, label, text);
}

std::string format_film_setting(const Settings::Film& film, std::string_view key) {
    return detail::format_film_setting(film, key);
}

void set_logo(Settings::Slide& slide, const std::string& file) {
    if (slide.logo.empty() && slide.text == default_settings().slides.front().text) slide.text.clear();
    slide.logo = file;
}

void change_paths(Settings& settings, const std::function<std::string(const std::string&)>& change) {
    const auto change_font = [&](std::string& font) {
        if (!detail::names_a_file(font)) return;
        font = change(font);
        if (!detail::names_a_file(font)) font.insert(0, "./");
    };
    change_font(settings.options.font);
    for (Settings::Slide& slide : settings.slides) {
        change_font(slide.font);
        if (!slide.logo.empty()) slide.logo = change(slide.logo);
    }
    // A file that is named as a word such as "auto" or "none" keeps a folder in front.
    for (std::string* path : {&settings.film.backdrop, &settings.film.sound}) {
        if (path->empty() || (path == &settings.film.sound && *path == Settings::Film::own_sound)) continue;
        *path = change(*path);
        if (path->find_first_of("./") == std::string::npos) path->insert(0, "./");
    }
}

}  // namespace sandglyph::app
