#include "app/panels/word_panels.hpp"
#include "app/word/thumbnails.hpp"
#include "base/names.hpp"
#include "settings/named_values.hpp"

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
    form.heading("Show");
    const std::vector<Form::Button> choices{{"The word", !feed},
                                            {"A clock", is(Kind::clock)},
                                            {"A countdown", is(Kind::countdown)},
                                            {"The time left until", is(Kind::until)}};
    const auto chosen = form.buttons(choices, 2);
    if (chosen == 0) {
        set_feed(model.settings, std::nullopt);
    } else if (chosen && choices[*chosen].selected == false) {
        set_feed(model.settings, Settings::Feed{static_cast<Kind>(*chosen - 1), feed_rows.at(*chosen - 1).first_value});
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

}  // namespace

void WordPanel::lay_out(Form& form, WordModel& model, Page page, const Host& host) {
    Settings& settings = model.settings;
    const Settings before = settings;
    slide_ = slide(settings);
    switch (page) {
        case Page::shape:
        case Page::look:
        case Page::motion: return lay_out_options(form, model, page);
        case Page::file: return host.lay_out_files();
        case Page::film: host.lay_out_export(); break;
        case Page::show:
            lay_out_slide(form, settings, host);
            if (settings.slides.size() > 1) lay_out_order(form, model);
            lay_out_style(form, model, host);
            lay_out_feed(form, model);
            form.toggle("Reduced motion: only fade in and out", settings.reduced_motion, Form::Tone::plain);
            break;
    }
    if (settings == before) return;
    // A change of preset is best seen in motion, and any other on the Show page on the slide as it stands.
    const bool shows_slide = page == Page::show && settings.preset == before.preset && !settings.feed;
    model.apply(shows_slide ? std::optional{slide_} : std::nullopt);
}

// A slide's own style must stay in reach when it is the only slide left.
bool WordPanel::styles_one_slide(const Settings& settings) const {
    return settings.slides.size() > 1 ? wants_one_slide_ : has_own_style(settings.slides.front());
}

std::string& WordPanel::font_in(Settings& settings) const {
    return styles_one_slide(settings) ? settings.slides[slide(settings)].font : settings.options.font;
}

std::string WordPanel::unset_font(const Settings& settings) const {
    return styles_one_slide(settings) ? "The film's font" : "The bundled font";
}

void WordPanel::use_font(WordModel& model, const std::string& font) const {
    if (!styles_one_slide(model.settings)) model.settings.options.font_face = 0;
    font_in(model.settings) = font;
    model.apply(slide(model.settings));
}

void WordPanel::lay_out_slide(Form& form, Settings& settings, const Host& host) {
    Settings::Slide& slide = settings.slides[slide_];
    form.focus_next_field_if(wants_focus_);
    // Each slide has a field of its own, so that what is being typed never passes to another.
    form.group(slide_ == 0 ? "" : "Slide " + std::to_string(slide_ + 1), {},
               [&] { form.lines(slide.logo.empty() ? "Text" : "Caption", slide.text); });

    const bool is_alone = settings.slides.size() == 1;
    if (slide.logo.empty()) {
        if (is_alone) form.row({1, 1});
        if (form.button({.label = "Choose a logo…", .tip = "Or drop its file on the window"})) host.choose_logo();
    } else {
        form.row({1, 1, 1});
        if (form.button({.label = "Logo…", .tip = file_caption(slide.logo)})) host.choose_logo();
        if (form.button({.label = "Photo", .selected = slide.photo, .tip = "Show it large, whole and sharp"}))
            slide.photo = !slide.photo;
        if (form.button({"No logo"})) {
            slide.logo.clear();
            slide.photo = false;
        }
    }
    if (is_alone && form.button({.label = "Add a slide", .tip = "Texts and logos play in turn"})) {
        settings.slides.emplace_back();
        slide_ = 1;
        wants_focus_ = true;
    }
}

void WordPanel::lay_out_order(Form& form, WordModel& model) {
    std::vector<Settings::Slide>& slides = model.settings.slides;
    form.heading("Slides, in turn");
    if (form.list("Slides", captions_of(slides), slide_)) model.preview.show_slide(slide_);

    form.row({1, 1, 1, 1});
    const bool add = form.button({"Add"});
    const bool remove = form.button({"Delete"});
    const bool up = form.button({.label = "Up", .enabled = slide_ > 0});
    const bool down = form.button({.label = "Down", .enabled = slide_ + 1 < slides.size()});
    const auto here = slides.begin() + static_cast<std::ptrdiff_t>(slide_);
    if (add) {
        slides.emplace(here + 1);
        ++slide_;
        wants_focus_ = true;
    } else if (remove) {
        slides.erase(here);
        slide_ = std::min(slide_, slides.size() - 1);
    } else if (up || down) {
        slide_ = up ? slide_ - 1 : slide_ + 1;
        std::swap(*here, slides[slide_]);
    }
}

void WordPanel::lay_out_style(Form& form, WordModel& model, const Host& host) {
    Settings& settings = model.settings;
    Settings::Slide& slide = settings.slides[slide_];
    const bool one_slide = styles_one_slide(settings);
    if (one_slide) form.row({3, 1});
    form.heading("Style");
    if (one_slide && form.button({.label = "Reset", .enabled = has_own_style(slide), .tip = "To the film's style"}))
        slide = {.text = slide.text, .logo = slide.logo, .photo = slide.photo};
    if (settings.slides.size() > 1) {
        constexpr std::array<std::string_view, 2> scopes{"the whole film", "this slide"};
        if (const auto scope = form.choice(scopes, one_slide ? 1 : 0)) wants_one_slide_ = scope == 1;
    }
    lay_out_presets(form, settings, host.preset_columns);

    form.group("Font", "A family, or a font file", [&] {
        form.row({2, 1});
        if (const auto typed = form.field(unset_font(settings), font_in(settings))) use_font(model, *typed);
        if (form.button({"Choose…"})) host.choose_font();
    });

    Options options = model.shown_options();
    if (one_slide) {
        Colour colour = slide.colour.value_or(options.top_colour);
        if (form.colour("Colour", colour, Form::Tone::plain)) slide.colour = colour;
        return;
    }
    form.row({1, 1, 1});
    bool picked = form.colour("Colour", options.top_colour, Form::Tone::plain);
    if (picked) options.bottom_colour = options.top_colour;
    picked |= form.colour("Top", options.top_colour, Form::Tone::plain);
    picked |= form.colour("Bottom", options.bottom_colour, Form::Tone::plain);
    if (picked) model.set_shown_options(options);
}

void WordPanel::lay_out_presets(Form& form, Settings& settings, std::size_t columns) const {
    std::optional<Preset>& own = settings.slides[slide_].preset;
    const bool one_slide = styles_one_slide(settings);
    const std::size_t count = detail::names_of(Preset{}).size();
    const auto first = static_cast<std::size_t>(default_settings().preset);
    for (std::size_t place = 0; place < count; ++place) {
        if (place % columns == 0) form.row(std::vector<float>(columns, 1));
        const std::size_t index = (first + place) % count;
        const auto preset = static_cast<Preset>(index);
        const bool selected = preset == (one_slide ? own.value_or(settings.preset) : settings.preset);
        const auto make = [preset] { return shrunk(preset_picture(preset, {360, 240}), 180); };
        const bool chosen =
            form.tile({caption_from(detail::name_of(preset)), selected}, {"preset " + std::to_string(index), make});
        if (chosen && one_slide) own = preset;
        if (chosen && !one_slide) change_preset(settings, preset);
    }
    form.row({});
}

}  // namespace sandglyph::app
