#include "app/panels/film_panel.hpp"

#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/values.hpp"
#include "settings/keys.hpp"

#include <algorithm>

namespace sandglyph::app {
namespace {

struct CommonValue {
    std::string label;
    std::string text;  ///< as it would be typed
    bool enabled = true;
};

struct ValueRow {
    std::string label;
    std::string value;  ///< empty while it is unset
    std::string unset;  ///< what that stands for
    std::function<void(const std::string&)> set;
};

void lay_out_row(Form& form, const ValueRow& row, const std::vector<CommonValue>& common, std::size_t columns) {
    std::vector<Form::Button> buttons;
    buttons.reserve(common.size());
    for (const auto& [label, text, enabled] : common)
        buttons.push_back({label, text == row.value || (row.value.empty() && text == row.unset), enabled});
    form.group(row.label, {}, [&] {
        form.row({1, 1});
        form.heading(row.label);
        form.value_field(row.unset, row.value, row.set);
        if (const auto chosen = form.buttons(buttons, columns)) row.set(common[*chosen].text);
    });
}

ValueRow film_row(Settings::Film& film, std::string_view key, std::string unset) {
    const std::string label = caption_from(key);
    const auto* const known = detail::find_film_key(key);
    const auto set = [&film, known, label](const std::string& text) {
        Settings changed{.film = film};
        known->set(changed, label, text);
        film = changed.film;
    };
    return {label, known->format({.film = film}), std::move(unset), set};
}

/// A size of a shape such as 16:9, with a shorter side of some pixels. Video needs the longer one to be even.
std::string size_text(Size shape, int shorter) {
    const int min = std::min(shape.width, shape.height);
    const auto side = [&](int length) { return length == min ? shorter : (shorter * length + min) / (2 * min) * 2; };
    return detail::format_size({side(shape.width), side(shape.height)});
}

void lay_out_film_size(Form& form, Settings::Film& film, Size default_size) {
    const Size size = film.size.value_or(default_size);
    const int shorter = std::clamp(std::min(size.width, size.height), 16, 2160);
    Size shape = size;
    std::vector<CommonValue> sizes;
    for (const Size common : {Size{16, 9}, Size{9, 16}, Size{1, 1}, Size{4, 5}}) {
        sizes.push_back(
            {std::to_string(common.width) + ":" + std::to_string(common.height), size_text(common, shorter)});
        if (sizes.back().text == detail::format_size(size)) shape = common;
    }
    // A strip's longer side would pass the limit.
    if (std::max(shape.width, shape.height) > 3 * std::min(shape.width, shape.height)) shape = {16, 9};
    for (const int side : {540, 720, 1080, 2160})
        sizes.push_back({side == 2160 ? "4K" : std::to_string(side) + "p", size_text(shape, side)});
    lay_out_row(form, film_row(film, "size", detail::format_size(default_size)), sizes, 4);
}

void lay_out_rate(Form& form, Settings::Film& film, const FilmOffer& offer) {
    const std::optional<double> before = film.fps;
    std::vector<CommonValue> rates;
    for (const double rate : {24.0, 25.0, 29.97, 30.0, 50.0, 60.0})
        rates.push_back({detail::format_number(rate), detail::format_number(rate), rate <= offer.max_fps});
    lay_out_row(form, film_row(film, "fps", detail::format_number(offer.default_fps)), rates, rates.size());
    if (film.fps != before && film.fps > offer.max_fps) film.fps = offer.max_fps;
}

/// Lays out three choices, of which the last is for a file, and needs `choose_file`. Returns any other that was
/// pressed.
std::optional<std::size_t> choice_or_file(Form& form, const std::string& title, std::vector<Form::Button> choices,
                                          const std::string& file, const std::function<void()>& choose_file) {
    if (!choose_file) choices.pop_back();
    std::optional<std::size_t> chosen;
    form.heading(title);
    form.group(title, {}, [&] { chosen = form.buttons(choices, choices.size()); });
    if (!file.empty()) form.text(file_caption(file), Form::Tone::quiet);
    if (chosen != 2) return chosen;
    choose_file();
    return std::nullopt;
}

}  // namespace

void lay_out_background(Form& form, Settings& settings, const FilmOffer& offer) {
    std::string& backdrop = settings.film.backdrop;
    const auto chosen = choice_or_file(form, "Background",
                                       {{"Opaque", settings.options.draw_background && backdrop.empty()},
                                        {"Transparent", is_transparent(settings)},
                                        {"Backdrop…", !backdrop.empty()}},
                                       backdrop, offer.choose_backdrop);
    if (!chosen) return;
    settings.options.draw_background = chosen == 0;
    backdrop.clear();
}

void lay_out_sound(Form& form, Settings::Film& film, const FilmOffer& offer) {
    const bool is_own = film.sound == Settings::Film::own_sound;
    const std::string file = is_own ? "" : film.sound;
    const Form::Button own{.label = "Auto",
                           .selected = is_own || film.mixes_own_sound,
                           .enabled = offer.own_sound,
                           .tip = "The sand's own sound, alone or mixed with a file"};
    const auto chosen = choice_or_file(form, "Sound", {{"None", film.sound.empty()}, own, {"File…", !file.empty()}},
                                       file, offer.choose_sound);
    if (!chosen) return;
    film.mixes_own_sound = chosen == 1 && !file.empty() && !film.mixes_own_sound;
    if (chosen == 0 || file.empty()) film.sound = chosen == 0 ? "" : Settings::Film::own_sound;
}

void lay_out_playing(Form& form, WordModel& model) {
    Options& options = model.settings.options;
    const std::optional<Settings::Feed>& feed = model.settings.feed;
    lay_out_duration(form, options);
    if (feed && options.duration && feed->kind != Settings::Feed::Kind::clock)
        form.text("The film ends after that time, whatever is left. With Auto it reaches zero.", Form::Tone::changed);
}

void lay_out_duration(Form& form, Options& options) {
    const OptionInfo& length = option_named("duration");
    const auto set = [&](const std::string& text) { length.set(options, "Duration", text.empty() ? "auto" : text); };
    lay_out_row(form, {"Duration", options.duration ? length.format(options) : "", "auto", set},
                {{"Auto", ""}, {"3", "3"}, {"5", "5"}, {"10", "10"}, {"30", "30"}}, 5);
}

void lay_out_film(Form& form, Settings& settings, const FilmOffer& offer) {
    Settings::Film& film = settings.film;
    lay_out_film_size(form, film, offer.default_size);
    lay_out_rate(form, film, offer);
    lay_out_background(form, settings, offer);
    if (offer.sound) lay_out_sound(form, film, offer);
    if (offer.quality) {
        lay_out_row(form, film_row(film, "quality", std::to_string(default_quality)),
                    {{"Low", "40"}, {"Medium", "60"}, {"High", "80"}, {"Best", "100"}}, 4);
    }
    if (offer.max_size) {
        lay_out_row(form, film_row(film, "max_size", "any"),
                    {{"Any", ""}, {"2 MB", "2MB"}, {"5 MB", "5MB"}, {"10 MB", "10MB"}, {"25 MB", "25MB"}}, 5);
    }
}

}  // namespace sandglyph::app
