#pragma once

#include <sandglyph/settings.hpp>

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace sandglyph::app {

/// How long the sand fades in and out when the user asks for empty ends.
inline constexpr Seconds default_fade{0.5};
/// The quality of an export, from 1 to 100, unless the settings give one.
inline constexpr int default_quality = 80;

/// The options that a Show starts every slide from, which allow for a backdrop, photographs and reduced motion.
[[nodiscard]] Options options_to_show(const Settings& settings);

/// Leaves the backdrop out, and the sand transparent, for a front end that lays it over a picture or a video itself.
[[nodiscard]] Settings sand_alone(Settings settings);

/// Whether a slide has neither a text nor a logo yet.
[[nodiscard]] inline bool is_blank(const Settings::Slide& slide) {
    return slide.text.empty() && slide.logo.empty();
}

/// Whether the text of a file says that it holds settings, and so is no scene. Throws Error if it is not JSON.
[[nodiscard]] bool holds_settings(std::string_view json);

/// Reads the text of a settings file. The background is drawn unless the file says otherwise, and the result has at
/// least one slide. Throws Error, naming the key at fault.
[[nodiscard]] Settings read_settings(std::string_view json, int default_threads = 1);

/// The keys of the fields of Settings::Film.
[[nodiscard]] std::span<const std::string_view> film_settings();
/// Empty text unsets the field. Throws Error, starting with `label`, for any other that it cannot take.
void set_film_setting(Settings::Film& film, std::string_view key, std::string_view label, std::string_view text);
[[nodiscard]] std::string format_film_setting(const Settings::Film& film, std::string_view key);

/// Any text becomes the logo's caption, but for the default one, which was never meant as that.
void set_logo(Settings::Slide& slide, const std::string& file);

/// Replaces the path of each logo and the backdrop, and of the fonts and the sound if they are files, with what
/// `change` makes of it.
void change_paths(Settings& settings, const std::function<std::string(const std::string&)>& change);

}  // namespace sandglyph::app
