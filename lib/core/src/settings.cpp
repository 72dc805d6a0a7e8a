#include <sandglyph/settings.hpp>

#include "options/option_table.hpp"

#include <algorithm>

namespace sandglyph {

Settings default_settings(Preset name) {
    Settings settings{.slides = {{.text = "SAND"}}, .preset = name, .options = preset(name)};
    settings.options.draw_background = true;
    return settings;
}

void change_preset(Settings& settings, Preset name) {
    settings.options = detail::with_changes(preset(name), preset(settings.preset), settings.options);
    settings.preset = name;
}

bool has_photos(const Settings& settings) {
    return std::ranges::any_of(settings.slides, &Settings::Slide::photo);
}

}  // namespace sandglyph
