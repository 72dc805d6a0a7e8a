#include "app/panels/option_panel.hpp"
#include "app/word/phase_timeline.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/range.hpp"
#include "word_page.hpp"

#include <array>
#include <cmath>

// The word's panels that only the page has.
namespace sandglyph::web {
namespace {

using Tone = app::Form::Tone;

void lay_out_presets(PageForm& form, app::WordModel& model) {
    form.heading("Preset");
    const int count = static_cast<int>(detail::names_of(Preset{}).size());
    for (int index = 0; index < count; ++index) {
        // The usual preset comes first.
        const auto name = static_cast<Preset>((index + static_cast<int>(default_settings().preset)) % count);
        if (index % 4 == 0) form.row({1, 1, 1, 1});
        if (form.tile({app::caption_from(detail::name_of(name)), model.settings.preset == name},
                      {"preset " + std::to_string(static_cast<int>(name)), {}})) {
            change_preset(model.settings, name);
            model.apply();
        }
    }
    form.row({});
}

void lay_out_film_field(PageForm& form, app::WordModel& model, const char* key, const char* label,
                        const std::string& placeholder) {
    form.group(label, {}, [&] {
        form.row({3, 2});
        form.text(label, Tone::plain);
        form.value_field(placeholder, app::format_film_setting(model.settings.film, key),
                         [&](const std::string& typed) {
                             app::set_film_setting(model.settings.film, key, label, typed);
                             model.apply();
                         });
    });
}

void lay_out_frame(PageForm& form, app::WordModel& model, bool has_own_sound) {
    form.heading("Frame");
    Settings& settings = model.settings;
    constexpr auto shapes = std::to_array<std::pair<const char*, Size>>(
        {{"16:9", {1920, 1080}}, {"9:16", {1080, 1920}}, {"1:1", {1080, 1080}}, {"720p", {1280, 720}}});
    form.row({1, 1, 1, 1});
    for (const auto& [label, size] : shapes) {
        if (!form.button({label, settings.film.size == size})) continue;
        settings.film.size = size;
        model.apply();
    }
    lay_out_film_field(form, model, "size", "Size", detail::format_size(WordPage::default_film_size));
    lay_out_film_field(form, model, "fps", "Frames a second", detail::format_number(WordPage::default_fps));
    if (bool clear = !settings.options.draw_background; form.toggle("Transparent", clear, Tone::plain)) {
        settings.options.draw_background = !clear;
        model.apply();
    }
    if (bool on = settings.film.sound == Settings::Film::own_sound;
        has_own_sound && form.toggle("The sand's own sound", on, Tone::plain))
        settings.film.sound = on ? Settings::Film::own_sound : "";
}

}  // namespace

void WordPage::lay_out(PageForm& form, const std::string& panel) {
    if (panel == "bar") {
        lay_out_bar(form);
    } else if (panel == "show") {
        lay_out_slides(form);
        lay_out_presets(form, model_);
        form.heading("Style");
        for (const char* name : {"top_colour", "bottom_colour", "font"}) app::lay_out_option(form, model_, name);
        lay_out_feed(form);
    } else if (panel == "export") {
        lay_out_export(form);
    } else {
        using enum app::OptionPage;
        app::lay_out_options(form, model_, panel == "shape" ? shape : (panel == "look" ? look : motion));
    }
}

void WordPage::lay_out_bar(PageForm& form) {
    if (form.button(
            {.label = model_.paused ? "Play" : "Pause", .enabled = !feed_, .tip = "Space", .name = "Play or pause"}))
        model_.paused = !model_.paused;
    if (!feed_) {
        Effect& effect = model_.preview.effect();
        const std::string phase = app::caption_from(detail::name_of(effect.phase()));
        const auto timeline = app::PhaseTimeline::to_scrub(effect);
        const double seconds = std::clamp(effect.time() - timeline.start(), Seconds{0}, timeline.length()).count();
        const std::string caption = phase + ", " + detail::format_number(std::round(10 * seconds) / 10) + " s";
        if (float fraction = timeline.fraction_of(effect.time()); form.bar({"Timeline", caption, caption}, fraction)) {
            model_.preview.prepare_to_scrub();
            effect.seek(app::PhaseTimeline::to_scrub(effect).time_at(fraction));
            model_.paused = true;
        }
    }
    if (form.button({.label = "Undo", .enabled = model_.can_undo(), .tip = "Ctrl+Z"})) model_.undo();
    if (form.button({.label = "Redo", .enabled = model_.can_redo(), .tip = "Ctrl+Y"})) model_.redo();
}

void WordPage::lay_out_slides(PageForm& form) {
    std::vector<Settings::Slide>& slides = model_.settings.slides;
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < slides.size(); ++i) {
        form.group(i == 0 ? "" : "Slide " + std::to_string(i + 1), {}, [&] {
            Settings::Slide& slide = slides[i];
            if (slides.size() > 1) form.row({7, 1});
            const std::string before = slide.text;
            form.lines(slide.logo.empty() ? "Text" : "Caption", slide.text);
            if (slide.text != before) model_.apply(i);
            if (slides.size() > 1 && form.button({.label = "×", .tip = "Remove", .name = "Remove"})) removed = i;
            if (slide.logo.empty() || !form.button({"Remove the logo"})) return;
            slide.logo.clear();
            slide.photo = false;
            model_.apply(i);
        });
    }
    if (removed) {
        slides.erase(slides.begin() + static_cast<std::ptrdiff_t>(*removed));
        model_.apply(0);
    }
    form.row({1, 1});
    if (form.button({.label = "Choose a logo", .tip = "Or drop it on the page"}))
        host_.call<void>("chooseFile", val{"image/*"});
    if (form.button({"Add a slide"})) {
        slides.emplace_back();
        model_.apply(slides.size() - 1);
    }
}

void WordPage::lay_out_feed(PageForm& form) {
    form.heading("Show");
    constexpr std::array first_values{"", "5:00", "18:00"};
    const auto is = [&](app::TimeFeedKind kind) { return feed_ && feed_->kind == kind; };
    using enum app::TimeFeedKind;
    const auto chosen = form.buttons({{"The word", !feed_},
                                      {"A clock", is(clock)},
                                      {"A countdown", is(countdown)},
                                      {"The time left until", is(until)}},
                                     2);
    if (chosen) {
        feed_.reset();
        if (const std::size_t kind = *chosen - 1; *chosen > 0)
            feed_ = {static_cast<app::TimeFeedKind>(kind), std::string{feed_names.at(kind)}, first_values.at(kind), {}};
        feed_start_ = std::chrono::system_clock::now();
        needs_restart_ = true;
    }
    if (!feed_) return;
    constexpr std::array labels{"A format, such as %H:%M:%S", "How long, such as 5:00 or 1h30m",
                                "Until when, such as 18:30 or 2030-01-01"};
    if (const auto typed = form.field(labels.at(static_cast<std::size_t>(feed_->kind)), feed_->value)) {
        feed_->value = *typed;
        feed_start_ = std::chrono::system_clock::now();
        needs_restart_ = true;
    }
    app::lay_out_option(form, model_, "heading");
    if (feed_->kind != app::TimeFeedKind::clock) form.text("The text follows the countdown.", Tone::quiet);
}

void WordPage::lay_out_export(PageForm& form) {
    form.heading("Download");
    const bool is_opaque = app::options_to_show(model_.settings).draw_background;
    form.row({1, 1, 1});
    if (form.button({.label = "PNG", .tip = "The moment that is shown"})) host_.call<void>("exportFilm", val{"png"});
    if (form.button({.label = "MP4", .enabled = is_opaque, .tip = "An MP4 cannot be transparent"}))
        host_.call<void>("exportFilm", val{"mp4"});
    if (form.button({"WebM"})) host_.call<void>("exportFilm", val{"webm"});
    lay_out_frame(form, model_, !feed_);
    form.heading("Timing");
    for (const char* name : {"mode", "duration", "hold", "finish"}) app::lay_out_option(form, model_, name);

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
        std::erase_if(settings.slides, app::is_blank);
        host_.call<void>("downloadJson", val{"settings.json"}, settings_to_json(settings));
    }
}

}  // namespace sandglyph::web
