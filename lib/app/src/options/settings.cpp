#include "app/options/settings.hpp"

#include "options/font_name.hpp"
#include "options/option_table.hpp"
#include "settings_defaults.hpp"

namespace sandglyph::app {

Options preset_with_background(Preset name) {
    Options options = preset(name);
    options.draw_background = true;
    return options;
}

Settings default_settings() {
    return {.slides = {{.text = "SAND"}}, .options = preset_with_background(Preset::dune)};
}

bool same_settings(const Settings& a, const Settings& b) {
    const auto differs = [&](const detail::OptionRow& row) { return detail::differs(row, a.options, b.options); };
    return a.slides == b.slides && a.preset == b.preset && std::ranges::none_of(detail::option_table(), differs);
}

void change_preset(Settings& settings, Preset name) {
    settings.options = detail::with_preset(settings.options, settings.preset, name);
    settings.preset = name;
}

Settings read_settings(std::string_view json) {
    Settings settings = detail::settings_from_json(json, preset_with_background);
    if (settings.slides.empty()) settings.slides = default_settings().slides;
    return settings;
}

void change_paths(Settings& settings, const std::function<std::string(const std::string&)>& change) {
    for (Settings::Slide& slide : settings.slides) {
        if (!slide.logo.empty()) slide.logo = change(slide.logo);
    }
    std::string& font = settings.options.font;
    if (!detail::names_a_file(font)) return;
    font = change(font);
    if (!detail::names_a_file(font)) font.insert(0, "./");
}

}  // namespace sandglyph::app
