#include "app/panels/word_panels.hpp"
#include "app/word/phase_timeline.hpp"
#include "app/word/starting_points.hpp"
#include "base/names.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::app {
namespace {

bool has_own_style(const Settings::Slide& slide) {
    return slide.colour || slide.preset || !slide.font.empty();
}

std::vector<std::string> captions_of(const std::vector<Settings::Slide>& slides) {
    std::vector<std::string> captions;
    for (const Settings::Slide& slide : slides) {
        std::string summary = slide.logo.empty() ? slide.text : file_caption(slide.logo);
        std::ranges::replace(summary, '\n', ' ');
        captions.push_back(std::to_string(captions.size() + 1) + "   " + summary);
    }
    return captions;
}

struct FeedRow {
    const char* key;
    const char* first_value;
    const char* hint;
    const char* note;
};

/// These are in the order of Settings::Feed::Kind.
constexpr auto feed_rows = std::to_array<FeedRow>({
    {"clock", "", "A format, such as %H:%M:%S", "The text is the clock's heading."},
    {"countdown", "5:00", "How long, such as 5:00 or 1h30m", "The text follows the countdown."},
    {"until", "18:00", "Until when, such as 18:30 or 2030-01-01", "The text follows the countdown."},
    {"watch", "", "The text file to watch", "What the file holds is shown as it changes."},
});

void lay_out_feed(Form& form, WordModel& model) {
    using Kind = Settings::Feed::Kind;
    const std::optional<Settings::Feed>& feed = model.settings.feed;
    const auto is = [&](Kind kind) { return feed && feed->kind == kind; };
    const std::vector<Form::Button> choices{
        {"Slides", !feed}, {"Clock", is(Kind::clock)}, {"Countdown", is(Kind::countdown)}, {"Until", is(Kind::until)}};
    form.row({3, 3, 5, 3});
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (!form.button(choices[i]) || choices[i].selected == true) continue;
        set_feed(model.settings,
                 i == 0 ? std::nullopt
                        : std::optional{Settings::Feed{static_cast<Kind>(i - 1), feed_rows.at(i - 1).first_value}});
    }
    if (!feed) return;

    const FeedRow& row = feed_rows.at(static_cast<std::size_t>(feed->kind));
    if (const auto typed = form.field(row.hint, feed->value)) {
        const std::vector<detail::NamedValue> value{{row.key, *typed}};
        model.notices.attempt([&] { detail::apply_values(model.settings, value, {}); });
    }
    lay_out_option(form, model, "heading");
    form.text(row.note, Form::Tone::quiet);
}

/// Lays out one colour for both ends of a gradient, as the flag of that name is. Returns whether it has changed them.
bool flat_colour(Form& form, const WordModel& model, const std::string& label, Colour& top, Colour& bottom) {
    const std::pair before{top, bottom};
    const auto set = [&](const std::string& typed) { top = bottom = detail::parse_colour(label, typed); };
    form.group(label, {}, [&] { lay_out_colour(form, model, label, detail::format_colour(top), set); });
    return before != std::pair{top, bottom};
}

bool lay_out_tile(Form& form, const std::string& name, bool selected, const std::string& tip = {}) {
    const auto make = [name] { return shrunk(tile_picture(name, {480, 320}), 240); };
    return form.tile({.label = caption_from(name), .selected = selected, .tip = tip}, {name, make});
}

void lay_out_starting_points(Form& form, Settings& settings) {
    form.heading("Start from");
    for (std::size_t place = 0; const StartingPoint& point : starting_points()) {
        if (place++ % 3 == 0) form.row({1, 1, 1});
        const Settings started = started_from(point, settings);
        if (lay_out_tile(form, point.name, started == settings, point.summary)) settings = started;
    }
}

/// A stinger hides the cut between two scenes, which is best made in the middle of its hold.
void lay_out_card(Form& form, WordModel& model) {
    if (!model.settings.options.card || model.settings.feed) return;
    lay_out_option(form, model, "card");
    if (model.settings.options.mode != Mode::in_out || model.settings.slides.size() > 1) return;
    const auto timeline = PhaseTimeline::to_scrub(model.preview.effect());
    const auto hold = std::ranges::find(timeline.phases(), Phase::formed, &PhaseSpan::phase);
    if (hold == timeline.phases().end()) return;
    const Seconds cut = (hold->start + hold->end) / 2 - timeline.start();
    form.text("Transition Point in OBS: " + std::to_string(std::lround(cut.count() * 1000)) + " ms", Form::Tone::good);
}

void lay_out_motion(Form& form, WordModel& model) {
    for (const char* name : {"mode", "in", "hold", "out", "caption_delay"}) lay_out_option(form, model, name);
    // The notice of a failure goes after a while, but its cause must stay in view.
    if (!model.failure.empty() && model.failure != model.notices.text()) form.text(model.failure, Form::Tone::bad);
    for (const char* name : {"enter", "exit", "order", "transition", "anchor"}) lay_out_option(form, model, name);
}

}  // namespace

void WordPanel::lay_out(Form& form, WordModel& model, Page page, const Host& host) {
    Settings& settings = model.settings;
    const Settings before = settings;
    slide_ = slide(settings);
    if (std::exchange(has_used_font_, false)) chooses_caption_font_ = false;
    bool shows_slide = false;
    switch (page) {
        case Page::more: lay_out_more(form, model); break;
        case Page::file: return host.lay_out_files();
        case Page::film: host.lay_out_export(); break;
        case Page::show:
            form.group("Start from", {}, [&] { lay_out_starting_points(form, settings); });
            lay_out_card(form, model);
            lay_out_slide(form, settings, host);
            if (settings.slides.size() > 1) lay_out_order(form, model);
            lay_out_feed(form, model);
            lay_out_presets(form, settings);
            lay_out_style(form, model, host);
            // A change of the look is best seen on the slide as it stands, and any other in motion.
            shows_slide = settings != before && (model.paused || settings.preset == before.preset) && !settings.feed;
            lay_out_motion(form, model);
            lay_out_sound(form, settings.film, host.offer);
            form.toggle("Reduced motion", settings.reduced_motion, Form::Tone::plain);
            break;
    }
    if (settings != before) model.apply(shows_slide ? std::optional{slide_} : std::nullopt);
}

// A slide's own style must stay in reach when it is the only slide left.
bool WordPanel::styles_one_slide(const Settings& settings) const {
    return settings.slides.size() > 1 ? wants_one_slide_ : has_own_style(settings.slides.front());
}

std::string& WordPanel::font_in(Settings& settings) const {
    if (chooses_caption_font_) return settings.options.caption_font;
    return styles_one_slide(settings) ? settings.slides[slide(settings)].font : settings.options.font;
}

std::string WordPanel::unset_font(const Settings& settings) const {
    return chooses_caption_font_ || styles_one_slide(settings) ? "The film's font" : "The bundled font";
}

void WordPanel::use_font(WordModel& model, const std::string& font) {
    if (&font_in(model.settings) == &model.settings.options.font) model.settings.options.font_face = 0;
    has_used_font_ = true;
    font_in(model.settings) = font;
    model.apply(slide(model.settings));
}

void WordPanel::lay_out_slide(Form& form, Settings& settings, const Host& host) {
    Settings::Slide& slide = settings.slides[slide_];
    form.focus_next_field_if(wants_focus_);
    // Each slide has a field of its own, so that what is being typed never passes to another.
    form.group(slide_ == 0 ? "" : "Slide " + std::to_string(slide_ + 1), {}, [&] {
        const bool is_caption = !slide.logo.empty() && !settings.feed && slide.caption.empty();
        form.lines(is_caption ? "Caption" : "Text", slide.text);
        if (!is_caption) form.live_field("Caption", slide.caption);
    });

    form.row({1, 1});
    if (form.button({.label = "Logo…", .tip = slide.logo.empty() ? "Or drop its file here" : file_caption(slide.logo)}))
        host.choose_logo();
    const bool adds = form.button({.label = "Add a slide", .enabled = !settings.feed, .tip = "Slides play in turn"});
    if (!slide.logo.empty()) {
        form.row({1, 1});
        if (form.button({"No logo"})) {
            slide.logo.clear();
            slide.photo = false;
        }
        if (form.button({.label = "Photo", .selected = slide.photo, .tip = "Show it large, whole and sharp"}))
            slide.photo = !slide.photo;
    }
    if (adds) {
        ++slide_;
        settings.slides.emplace(settings.slides.begin() + static_cast<std::ptrdiff_t>(slide_));
        wants_focus_ = true;
    }
}

void WordPanel::lay_out_order(Form& form, WordModel& model) {
    std::vector<Settings::Slide>& slides = model.settings.slides;
    if (form.list("Slides", captions_of(slides), slide_)) model.preview.show_slide(slide_);

    form.row({1, 1, 1});
    const bool remove = form.button({"Delete"});
    const bool up = form.button({.label = "Up", .enabled = slide_ > 0});
    const bool down = form.button({.label = "Down", .enabled = slide_ + 1 < slides.size()});
    const auto here = slides.begin() + static_cast<std::ptrdiff_t>(slide_);
    if (remove) {
        slides.erase(here);
        slide_ = std::min(slide_, slides.size() - 1);
    } else if (up || down) {
        slide_ = up ? slide_ - 1 : slide_ + 1;
        std::swap(*here, slides[slide_]);
    }
}

void WordPanel::lay_out_presets(Form& form, Settings& settings) {
    Settings::Slide& slide = settings.slides[slide_];
    const bool one_slide = styles_one_slide(settings);
    if (one_slide) form.row({3, 1});
    form.heading("Preset");
    if (one_slide && form.button({.label = "Reset", .enabled = has_own_style(slide), .tip = "To the film's style"}))
        slide = {.text = slide.text, .logo = slide.logo, .photo = slide.photo, .caption = slide.caption};
    if (settings.slides.size() > 1) {
        constexpr std::array<std::string_view, 2> scopes{"the whole film", "this slide"};
        if (const auto scope = form.choice(scopes, one_slide ? 1 : 0)) wants_one_slide_ = scope == 1;
    }
    const std::size_t count = detail::names_of(Preset{}).size();
    const auto first = static_cast<std::size_t>(default_settings().preset);
    for (std::size_t place = 0; place < count; ++place) {
        if (place % 3 == 0) form.row({1, 1, 1});
        const auto preset = static_cast<Preset>((first + place) % count);
        const bool selected = preset == (one_slide ? slide.preset.value_or(settings.preset) : settings.preset);
        const bool chosen = lay_out_tile(form, std::string{detail::name_of(preset)}, selected);
        if (chosen && one_slide) slide.preset = preset;
        if (chosen && !one_slide) change_preset(settings, preset);
    }
    form.row({});
}

void WordPanel::lay_out_style(Form& form, WordModel& model, const Host& host) {
    Settings& settings = model.settings;
    const auto lay_out_font = [&](const std::string& label, bool of_caption) {
        const bool was_of_caption = std::exchange(chooses_caption_font_, of_caption);
        form.group(label, "A family, or a font file", [&] {
            form.row({3, 2});
            if (const auto typed = form.field(unset_font(settings), font_in(settings))) use_font(model, *typed);
            if (form.button({label + "…"})) return host.choose_font();
            chooses_caption_font_ = was_of_caption;
        });
    };
    const bool has_text =
        settings.feed || !std::ranges::all_of(settings.slides, std::ranges::empty, &Settings::Slide::text);
    if (has_text) lay_out_font("Font", false);
    lay_out_option(form, model, "logo_colours");
    Options shown = model.shown_options();
    if (styles_one_slide(settings)) {
        Colour colour = settings.slides[slide_].colour.value_or(shown.top_colour);
        if (flat_colour(form, model, "Colour", colour, colour)) settings.slides[slide_].colour = colour;
    } else if (has_text || shown.logo_colours == LogoColours::sand) {
        if (flat_colour(form, model, "Colour", shown.top_colour, shown.bottom_colour)) model.set_shown_options(shown);
    }
    if (has_effect("caption_font", settings)) lay_out_font("Caption font", true);
    for (const char* name : {"caption_colour", "caption_size", "finish", "camera", "ground_colour"})
        lay_out_option(form, model, name);

    lay_out_background(form, settings, host.offer);
    shown = model.shown_options();
    if (!has_effect("background_top", settings)) return;
    if (!flat_colour(form, model, "Background", shown.background_top, shown.background_bottom)) return;
    shown.glow = 0;
    model.set_shown_options(shown);
}

}  // namespace sandglyph::app
