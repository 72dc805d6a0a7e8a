#include "app/panels/film_panel.hpp"
#include "app/panels/keys.hpp"
#include "app/panels/word_panels.hpp"
#include "app/word/plain_text.hpp"
#include "app/word/pointer_tool.hpp"
#include "canvas.hpp"
#include "film.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <map>

namespace sandglyph::web {
namespace {

/// A countdown whose time cannot be read stays in the settings, so that they fail. Without it, they would show its last
/// text at once.
Settings with_unreadable_countdown(Settings settings, std::span<const detail::NamedValue> values) {
    using enum Settings::Feed::Kind;
    for (const auto& [name, value] : values) {
        if (!settings.feed && (name == "countdown" || name == "until"))
            set_feed(settings, Settings::Feed{name == "until" ? until : countdown, value});
    }
    return settings;
}

/// The page's word, or its clock.
class WordPage final : public PageScreen {
public:
    /// `address` is the pairs of names and values that the address holds, and `space` the pixels that there are for the
    /// picture.
    WordPage(const val& host, const val& address, int space_width, int space_height, bool reduced_motion)
        : PageScreen{host, app::WordPanel::tabs},
          space_{space_width, space_height},
          model_{make_model(address, reduced_motion)} {
        model_.sound.host.load_picture = [this](const Settings::Slide& slide, Size) { return picture_of(slide.logo); };
        model_.sound.load_music = [this](const Settings::Film& film, auto&&...) { return music_of(film); };
        model_.sound.speaker = [host](std::span<const std::int16_t> samples, Seconds from, bool loops) {
            const auto view = emscripten::typed_memory_view(samples.size(), samples.data());
            host.call<void>("playSamples", view, from.count(), loops);
        };
        // Settings that cannot be played stay in the controls, where they can be mended.
        if (!unplayable_) return;
        model_.settings = *unplayable_;
        model_.apply();
    }

    /// Plays on and draws. New settings take effect only with `may_rebuild`, since that takes many frames' time.
    /// With `repeats`, a film that plays once starts again.
    void update(double seconds, int space_width, int space_height, bool may_rebuild, bool repeats) {
        space_ = {space_width, space_height};
        model_.notices.update(Seconds{seconds});
        const bool had_failed = has_failed();
        model_.notices.attempt([&] {
            if (may_rebuild) model_.preview.resize(canvas_for(model_.settings));
            if (may_rebuild && model_.poll()) canvas_.forget();
            model_.play(Seconds{seconds}, repeats);
            if (!has_failed()) canvas_.show(model_.preview.draw(), model_.preview.is_opaque());
        });
        if (had_failed && !has_failed()) model_.notices.outdate_warning();
        // The cause of a failure stands in place of the picture, until that is mended.
        const bool hides_failure = model_.notices.text().empty() || model_.notices.text() == model_.failure;
        if (has_failed() && (hides_failure || !warnings_.empty())) add_warning(failure());
        if (!warnings_.empty()) model_.notices.warn(warnings_);
        warnings_.clear();
    }

    [[nodiscard]] bool has_failed() const { return !model_.failure.empty(); }
    [[nodiscard]] bool shows_guides() const { return bar_.shows_guides; }
    [[nodiscard]] std::string first_text() const { return model_.settings.slides.front().text; }
    [[nodiscard]] bool is_transparent() const { return !app::options_to_show(model_.settings).draw_background; }

    void press(int x, int y) {
        if (!model_.paused) pointer_.press(model_.preview.effect(), {x, y}, model_.preview.canvas());
    }

    void move(int x, int y) { pointer_.move(model_.preview.effect(), {x, y}, model_.preview.canvas()); }
    void release() { pointer_.release(); }
    /// Returns whether the key does anything.
    bool press_key(const app::KeyPress& key) { return app::press_key(app::word_keys(model_, {}), key); }
    [[nodiscard]] val address() const { return to_pairs(detail::values_of(model_.settings)); }

    // These two throw Error if the file cannot be used.
    void open_settings(const std::string& json) {
        model_.settings = without_files(settings_from_json(json));
        model_.apply(0);
        model_.end_edit();
    }

    void open_lines(const std::string& file) {
        std::vector<Settings::Slide> slides;
        for (std::string& line : app::decode_lines(file)) slides.push_back({.text = std::move(line)});
        model_.settings.slides = std::move(slides);
        model_.apply(0);
        model_.end_edit();
    }

    /// Shows pictures that the host now has, as one edit. A picture goes to the slides that are waiting for it, or that
    /// name it in a file that it came with. Any other gets a slide, which for the first is the one being edited.
    void use_logos(const val& names, bool came_with_slides) {
        std::vector<Settings::Slide>& slides = model_.settings.slides;
        std::size_t shown = panel_.slide(model_.settings);
        std::vector<std::string> unnamed;
        bool keeps_slide = came_with_slides;
        for (const std::string& name : emscripten::vecFromJSArray<std::string>(names)) {
            const auto names_it = [&](const std::string& path) { return app::file_caption(path) == name; };
            const auto waiting = std::ranges::find_if(slides, [&](const Settings::Slide& slide) {
                return names_it(slide.logo) && (came_with_slides || !logos_.contains(slide.logo));
            });
            if (waiting == slides.end()) {
                unnamed.push_back(name);
            } else {
                shown = static_cast<std::size_t>(waiting - slides.begin());
                keeps_slide = true;
            }
            std::erase_if(logos_, [&](const auto& logo) { return names_it(logo.first); });
        }
        auto next = slides.begin() + static_cast<std::ptrdiff_t>(shown);
        for (const std::string& name : unnamed) {
            if (keeps_slide) next = slides.emplace(next + 1);
            app::set_logo(*next, name);
            keeps_slide = true;
        }
        model_.apply(shown);
        model_.end_edit();
    }

    void use_font(const std::string& name) {
        // Settings that name the font by a path were only waiting for it.
        const auto waits = [&](const std::string& font) { return font.ends_with("/" + name); };
        if (waits(model_.settings.options.font) || waits(model_.settings.options.caption_font) ||
            std::ranges::any_of(model_.settings.slides, waits, &Settings::Slide::font)) {
            model_.apply();
        } else {
            panel_.use_font(model_, name);
        }
        model_.end_edit();
    }

    void use_music(const std::string& name) {
        app::set_music(model_.settings.film, name);
        model_.apply();
        model_.end_edit();
    }

    /// `rename` is given the path of each file that the settings name, and returns what to write for it.
    [[nodiscard]] std::string settings_json(const val& rename) const {
        Settings settings = model_.settings;
        if (!settings.feed) std::erase_if(settings.slides, is_blank);
        change_paths(settings, [&](const std::string& path) { return rename(path).as<std::string>(); });
        return settings_to_json(settings);
    }

    /// The longer side of an export.
    [[nodiscard]] int film_side() const {
        const Size size = model_.settings.film.size.value_or(Film::default_size);
        return std::max(size.width, size.height);
    }

    /// `pictures` is a Map from the path of each slide's picture to its pixels.
    [[nodiscard]] std::unique_ptr<Film> film(const val& pictures, bool is_still) {
        const auto load_picture = [pictures](const Settings::Slide& slide, Size /*canvas*/) {
            return to_logo(pictures.call<val>("get", slide.logo), app::file_caption(slide.logo));
        };
        const Seconds shown = is_still ? model_.preview.time_in_export() : Seconds{0};
        auto film = std::make_unique<Film>(model_.settings, ShowHost{.load_picture = load_picture}, shown, is_still);
        if (!is_still && model_.settings.film.has_music()) film->music = music_of(model_.settings.film);
        return film;
    }

private:
    app::Notices& notices() override { return model_.notices; }

    void add_warning(const std::string& line) {
        if (warnings_.find(line) == std::string::npos) warnings_ += (warnings_.empty() ? "" : "\n") + line;
    }

    /// The model's failure, without the path of a picture that a link holds whole.
    [[nodiscard]] std::string failure() const {
        const std::string& failure = model_.failure;
        return failure.starts_with("'data:") ? failure.substr(failure.find("': ") + 3) : failure;
    }

    void after_use(bool let_go) override {
        if (let_go) model_.end_edit();
    }

    [[nodiscard]] app::WordModel make_model(const val& address, bool starts_paused) {
        const Warn warn = [this](const std::string& line) { add_warning(line); };
        const std::vector<detail::NamedValue> values = to_named_values(address);
        const Settings settings =
            with_unreadable_countdown(without_files(detail::settings_from_values(values, warn)), values);
        const auto load_picture = [this](const Settings::Slide& slide, Size /*canvas*/) {
            return picture_of(slide.logo);
        };
        const app::Preview::Services services{.host = {.load_picture = load_picture}, .warn = warn};
        try {
            return {settings, canvas_for(settings), starts_paused, services};
        } catch (const Error&) {
            unplayable_ = settings;
            return {default_settings(), space_, starts_paused, services};
        }
    }

    [[nodiscard]] Settings without_files(Settings settings) {
        if (!settings.film.backdrop.empty())
            add_warning("The page shows no backdrop, so '" + settings.film.backdrop + "' is left out");
        settings.film.backdrop.clear();
        if (settings.feed && settings.feed->kind == Settings::Feed::Kind::watch) {
            add_warning("The page cannot watch a file, so '" + settings.feed->value + "' is left out");
            set_feed(settings, std::nullopt);
        }
        return settings;
    }

    /// Throws Error with the host's reason if that does not have the picture.
    [[nodiscard]] std::shared_ptr<const Logo> picture_of(const std::string& path) {
        if (logos_.contains(path)) return logos_.at(path);
        const val pixels = host().call<val>("logo", path);
        if (pixels.isString()) throw Error{pixels.as<std::string>()};
        return logos_[path] = to_logo(pixels, app::file_caption(path));
    }

    [[nodiscard]] std::vector<std::int16_t> music_of(const Settings::Film& film) {
        const val samples = host().call<val>("music", film.sound);
        if (samples.isUndefined()) throw Error{"The page does not have '" + film.sound + "'. Drop that sound on it"};
        return emscripten::convertJSArrayToNumberVector<std::int16_t>(samples);
    }

    // A film's size that has been chosen gives the picture its shape.
    [[nodiscard]] Size canvas_for(const Settings& settings) const {
        return settings.film.size ? app::fitted(*settings.film.size, space_) : space_;
    }

    void lay_out_bar(app::Form& form) override {
        // The page cannot tell how long a finger stays on the timeline, so the film waits until it is played again.
        if (bar_.lay_out(form, model_)) model_.paused = true;
    }

    void lay_out_page(app::Form& form, std::size_t tab) override {
        panel_.lay_out(form, model_, static_cast<app::WordPanel::Page>(tab),
                       {.choose_logo = [&] { choose_file("image/*"); },
                        .choose_font = [&] { choose_file(".ttf,.otf,.ttc,.woff,.woff2"); },
                        .lay_out_files = [&] { lay_out_files(form); },
                        .lay_out_export = [&] { lay_out_export(form); },
                        .offer = offer()});
    }

    void lay_out_export(app::Form& form) {
        Settings& settings = model_.settings;
        form.heading("Download");
        form.row({1, 1, 1});
        if (form.button({.label = "PNG", .tip = "The moment that is shown"}))
            host().call<void>("exportFilm", val{"png"});
        if (form.button(
                {.label = "MP4", .enabled = !app::is_transparent(settings), .tip = "An MP4 cannot be transparent"}))
            host().call<void>("exportFilm", val{"mp4"});
        if (form.button({"WebM"})) host().call<void>("exportFilm", val{"webm"});
        app::lay_out_playing(form, model_);
        app::lay_out_film(form, settings, offer());
    }

    [[nodiscard]] app::FilmOffer offer() {
        return {.default_size = Film::default_size, .default_fps = Film::default_fps, .choose_sound = [this] {
                    choose_file("audio/*");
                }};
    }

    void lay_out_files(app::Form& form) {
        form.heading("Share");
        form.row({1, 1});
        if (form.button({.label = "Copy a link", .enabled = !has_failed()})) host().call<void>("copyLink", false);
        if (form.button({.label = "Copy an overlay link",
                         .enabled = !has_failed(),
                         .tip = "Bare and transparent, for a stream's browser source"}))
            host().call<void>("copyLink", true);
        form.heading("Settings, which the desktop player opens too");
        form.row({1, 1});
        if (form.button({.label = "Open a file", .tip = "Settings, a font, a picture or lines of text"}))
            choose_file("");
        if (form.button({.label = "Download the settings", .tip = "With any logos and fonts, in a ZIP file"}))
            host().call<void>("downloadSettings");
    }

    Size space_;
    std::string warnings_;  ///< since the last update
    std::map<std::string, std::shared_ptr<const Logo>> logos_;
    std::optional<Settings> unplayable_;  ///< the address's settings, if the page could not start with them
    app::WordModel model_;
    app::WordPanel panel_;
    app::PlayBar bar_;
    app::PointerTool pointer_;
    Canvas canvas_{host()["picture"]};
};

}  // namespace

EMSCRIPTEN_BINDINGS(word_page) {
    emscripten::class_<WordPage, emscripten::base<PageScreen>>("WordPage")
        .constructor<const val&, const val&, int, int, bool>()
        .function("update", &WordPage::update)
        .function("firstText", &WordPage::first_text)
        .function("isTransparent", &WordPage::is_transparent)
        .function("showsGuides", &WordPage::shows_guides)
        .function("press", &WordPage::press)
        .function("move", &WordPage::move)
        .function("release", &WordPage::release)
        .function("pressKey", &WordPage::press_key)
        .function("address", &WordPage::address)
        .function("openSettings", &WordPage::open_settings)
        .function("openLines", &WordPage::open_lines)
        .function("hasFailed", &WordPage::has_failed)
        .function("settingsJson", &WordPage::settings_json)
        .function("filmSide", &WordPage::film_side)
        .function("useLogos", &WordPage::use_logos)
        .function("useMusic", &WordPage::use_music)
        .function("useFont", &WordPage::use_font);
    emscripten::class_<Film>("Film")
        .constructor(
            +[](WordPage& page, const val& pictures, bool is_still) { return page.film(pictures, is_still).release(); },
            emscripten::allow_raw_pointers())
        .function("info", &Film::info)
        .function("frame", &Film::frame)
        .function("sound", &Film::sound);
}

}  // namespace sandglyph::web
