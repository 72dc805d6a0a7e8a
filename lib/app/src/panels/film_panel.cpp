#include "app/panels/film_panel.hpp"

#include "app/panels/word_panels.hpp"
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
    const char* label;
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

ValueRow film_row(Settings::Film& film, std::string_view key, const char* label, std::string unset) {
    const auto* const known = detail::find_film_key(key);
    const auto set = [&film, known, label](const std::string& text) {
        Settings changed{.film = film};
        known->set(changed, label, text);
        film = changed.film;
    };
    return {label, known->format({.film = film}), std::move(unset), set};
}

/// `option` is a length of time that may be unset.
void lay_out_length(Form& form, Options& options, std::string_view option, const char* label,
                    std::initializer_list<const char*> common) {
    const OptionInfo& length = option_named(option);
    std::vector<CommonValue> values{{"Auto", ""}};
    for (const char* seconds : common) values.push_back({seconds, seconds});
    const auto set = [&](const std::string& text) { length.set(options, label, text.empty() ? "auto" : text); };
    lay_out_row(form, {label, length.number(options) ? length.format(options) : "", "auto", set}, values,
                values.size());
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
    lay_out_row(form, film_row(film, "size", "Size", detail::format_size(default_size)), sizes, 4);
}

void lay_out_rate(Form& form, Settings::Film& film, const FilmOffer& offer) {
    const std::optional<double> before = film.fps;
    std::vector<CommonValue> rates;
    for (const double rate : {24.0, 25.0, 29.97, 30.0, 50.0, 60.0})
        rates.push_back({detail::format_number(rate), detail::format_number(rate), rate <= offer.max_fps});
    lay_out_row(form, film_row(film, "fps", "Frames a second", detail::format_number(offer.default_fps)), rates,
                rates.size());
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

void lay_out_background(Form& form, Settings& settings, const FilmOffer& offer) {
    std::string& backdrop = settings.film.backdrop;
    const auto chosen = choice_or_file(form, "Behind the sand",
                                       {{"Colour", settings.options.draw_background && backdrop.empty()},
                                        {"Transparent", is_transparent(settings), offer.transparency},
                                        {"Backdrop…", !backdrop.empty()}},
                                       backdrop, offer.choose_backdrop);
    if (!chosen) return;
    settings.options.draw_background = chosen == 0;
    backdrop.clear();
}

void lay_out_sound(Form& form, std::string& sound, const FilmOffer& offer) {
    const bool is_own = sound == Settings::Film::own_sound;
    const std::string file = is_own ? "" : sound;
    const auto chosen = choice_or_file(
        form, "Sound", {{"None", sound.empty()}, {"The sand's", is_own, offer.own_sound}, {"File…", !file.empty()}},
        file, offer.choose_sound);
    if (chosen) sound = chosen == 0 ? "" : Settings::Film::own_sound;
}

}  // namespace

void lay_out_playing(Form& form, WordModel& model) {
    Options& options = model.settings.options;
    const std::optional<Settings::Feed>& feed = model.settings.feed;
    form.heading("Plays");
    if (const auto mode = form.choice(detail::names_of(Mode{}), static_cast<std::size_t>(options.mode)))
        options.mode = static_cast<Mode>(*mode);
    if (model.settings.slides.size() > 1 && !feed) lay_out_option(form, model, "transition");
    bool clean = options.finish == ShapeFinish::clean;
    if (form.toggle("Sharp and exact while whole", clean, Form::Tone::plain))
        options.finish = clean ? ShapeFinish::clean : ShapeFinish::sand;
    bool fades = options.fade_in + options.fade_out > Seconds{0};
    if (form.toggle("Start and end on an empty frame", fades, Form::Tone::plain))
        options.fade_in = options.fade_out = fades ? default_fade : Seconds{0};
    lay_out_duration(form, options);
    if (!feed) {
        lay_out_length(form, options, "hold", "Seconds whole", {"0.5", "1.5", "3", "5"});
    } else if (options.duration && feed->kind != Settings::Feed::Kind::clock) {
        form.text("The film ends after that time, whatever is left. With Auto it reaches zero.", Form::Tone::changed);
    }
}

void lay_out_duration(Form& form, Options& options) {
    lay_out_length(form, options, "duration", "Seconds in all", {"3", "5", "10", "30"});
}

void lay_out_film(Form& form, Settings& settings, const FilmOffer& offer) {
    Settings::Film& film = settings.film;
    lay_out_film_size(form, film, offer.default_size);
    lay_out_rate(form, film, offer);
    lay_out_background(form, settings, offer);
    if (offer.sound) lay_out_sound(form, film.sound, offer);
    if (offer.quality) {
        lay_out_row(form, film_row(film, "quality", "Quality, of 100", std::to_string(default_quality)),
                    {{"Low", "40"}, {"Medium", "60"}, {"High", "80"}, {"Best", "100"}}, 4);
    }
    if (offer.max_size) {
        lay_out_row(form, film_row(film, "max_size", "Largest file", "any"),
                    {{"Any", ""}, {"2 MB", "2MB"}, {"5 MB", "5MB"}, {"10 MB", "10MB"}, {"25 MB", "25MB"}}, 5);
    }
}

}  // namespace sandglyph::app
