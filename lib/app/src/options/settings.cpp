#include "app/options/settings.hpp"

#include "film_settings.hpp"
#include "options/font_name.hpp"
#include "options/option_table.hpp"
#include "settings_defaults.hpp"
#include "show/source.hpp"

namespace sandglyph::app {

Options options_to_show(const Settings& settings) {
    return detail::options_to_show(settings);
}

Settings sand_alone(Settings settings) {
    if (!settings.film.backdrop.empty()) settings.options.draw_background = false;
    settings.film.backdrop.clear();
    return settings;
}

bool holds_settings(std::string_view json) {
    return detail::names_settings_format(json);
}

Settings read_settings(std::string_view json, int default_threads) {
    Settings settings = detail::settings_from_json(json, [=](Preset name) {
        Options options = default_settings(name).options;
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
