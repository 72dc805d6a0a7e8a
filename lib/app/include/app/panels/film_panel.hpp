#pragma once

#include "app/panels/form.hpp"
#include "app/word/word_model.hpp"

// The controls of an export. Each value has buttons for its common choices, and a field for any other.
namespace sandglyph::app {

/// What a front end can write, in the format that is chosen.
struct FilmOffer {
    Size default_size{};
    double default_fps = 0;
    double max_fps = 1000;
    bool sound = true;
    bool own_sound = true;  ///< whether what is exported has a sound of its own
    bool quality = true;
    bool max_size = false;
    // These are empty if the front end takes no such file.
    std::function<void()> choose_backdrop{};
    std::function<void()> choose_sound{};
};

/// Lays out how long a word's film is.
void lay_out_playing(Form& form, WordModel& model);
void lay_out_duration(Form& form, Options& options);
void lay_out_background(Form& form, Settings& settings, const FilmOffer& offer);
void lay_out_sound(Form& form, Settings::Film& film, const FilmOffer& offer);
/// Lays out the size, the rate, the background, the sound and the compression.
void lay_out_film(Form& form, Settings& settings, const FilmOffer& offer);

[[nodiscard]] inline bool is_transparent(const Settings& settings) {
    return !settings.options.draw_background && settings.film.backdrop.empty();
}

}  // namespace sandglyph::app
