#pragma once

#include <sandglyph/option_table.hpp>
#include <sandglyph/settings.hpp>
#include "base/values.hpp"

#include <array>
#include <string>
#include <string_view>

namespace sandglyph::app {

/// How long the sand fades in and out when the user asks for empty ends.
inline constexpr Seconds default_fade{0.5};
/// The quality of an export, from 1 to 100, unless the settings give one.
inline constexpr int default_quality = 80;

/// The options that a Show starts every slide from, which allow for a backdrop, photographs and reduced motion.
[[nodiscard]] Options options_to_show(const Settings& settings);

/// The colours that a light background changes: its own, and the text's.
[[nodiscard]] inline std::array<Colour, 4> gradients_of(const Options& options) {
    return {options.background_top, options.background_bottom, options.top_colour, options.bottom_colour};
}

/// Whether the text of a file says that it holds settings, and so is no scene. Throws Error if it is not JSON.
[[nodiscard]] bool holds_settings(std::string_view json);

/// Any text becomes the logo's caption, but for the default one, which was never meant as that.
void set_logo(Settings::Slide& slide, const std::string& file);

/// The sand's own sound stays, if the film has it.
inline void set_music(Settings::Film& film, const std::string& file) {
    film.mixes_own_sound = film.has_own_sound();
    film.sound = file;
}

/// Sets a real number to the nearest value that is in range and has three digits.
void set_near(Options& options, std::string_view name, double value);

}  // namespace sandglyph::app
