#include "app/panels/film_panel.hpp"
#include "app/panels/keys.hpp"
#include "app/panels/word_panels.hpp"
#include "app/word/phase_timeline.hpp"
#include "app/word/plain_text.hpp"
#include "app/word/pointer_tool.hpp"
#include "canvas.hpp"
#include "film.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <map>

namespace sandglyph::web {
namespace {

/// Stands for a picture that the page does not have, so that the other slides can still be seen.
std::shared_ptr<const Logo> question_mark(const std::string& warning) {
    const Stencil mark = stencil_from_text("?", {1080, 1080}, {.grain = 1});
    const Rect area = mark.bounds();
    const auto logo =
        std::make_shared<Logo>(Logo{.size = {area.width(), area.height()}, .pixels = {}, .warnings = {warning}});
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) logo->pixels.push_back(mark.at({x, y}));
    }
    return logo;
}

/// What plays in place of settings that cannot. An overlay stays transparent.
Settings defaults_for(const Settings& unplayable) {
    Settings settings = default_settings();
    settings.options.draw_background = unplayable.options.draw_background;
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
        model_.notices.attempt([&] {
            if (may_rebuild) model_.preview.resize(canvas_for(model_.settings));
            if (may_rebuild && model_.poll()) canvas_.forget();
            model_.play(Seconds{seconds}, repeats);
            canvas_.show(model_.preview.draw(), model_.preview.is_opaque());
        });
        if (!warnings_.empty()) model_.notices.warn(warnings_);
        warnings_.clear();
    }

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

    /// Shows a picture that the host now has.
    /// A picture goes to a slide that is waiting for it, or that names it in the settings that it came with. Any other
    /// takes the place of the one that is being edited.
    void use_logo(const std::string& name, bool came_with_settings) {
        std::vector<Settings::Slide>& slides = model_.settings.slides;
        const auto waits = [&](const Settings::Slide& slide) {
            return (came_with_settings || !logos_.contains(slide.logo)) &&
                   (slide.logo == name || slide.logo.ends_with("/" + name));
        };
        auto index = static_cast<std::size_t>(std::ranges::find_if(slides, waits) - slides.begin());
        if (index == slides.size()) {
            index = panel_.slide(model_.settings);
            app::set_logo(slides[index], name);
        }
        logos_.erase(slides[index].logo);
        model_.apply(index);
        model_.end_edit();
    }

    void use_font(const std::string& name) {
        // Settings that name the font by a path were only waiting for it.
        const auto waits = [&](const std::string& font) { return font.ends_with("/" + name); };
        if (waits(model_.settings.options.font) ||
            std::ranges::any_of(model_.settings.slides, waits, &Settings::Slide::font)) {
            model_.apply();
        } else {
            panel_.use_font(model_, name);
        }
        model_.end_edit();
    }

    /// Unlike the preview, an export throws Error for a picture that the page does not have.
    [[nodiscard]] std::unique_ptr<Film> film(bool is_still) {
        const auto load_picture = [this](const Settings::Slide& slide, Size /*canvas*/) {
            return picture_of(slide.logo, [](const std::string& line) { throw Error{line}; });
        };
        model_.preview.rejoin_film();
        const Seconds shown = app::time_in_cycle(model_.preview.effect());
        return std::make_unique<Film>(model_.settings, ShowHost{.load_picture = load_picture}, shown, is_still);
    }

private:
    app::Notices& notices() override { return model_.notices; }
    void add_warning(const std::string& line) { warnings_ += (warnings_.empty() ? "" : "\n") + line; }

    void after_use(bool let_go) override {
        if (let_go) model_.end_edit();
    }

    [[nodiscard]] app::WordModel make_model(const val& address, bool starts_paused) {
        const Warn warn = [this](const std::string& line) { add_warning(line); };
        const Settings settings = without_files(detail::settings_from_values(to_named_values(address), warn));
        const auto load_picture = [this](const Settings::Slide& slide, Size /*canvas*/) {
            return picture_or_mark(slide.logo);
        };
        const app::Preview::Services services{.host = {.load_picture = load_picture}, .warn = warn};
        try {
            return {settings, canvas_for(settings), starts_paused, services};
        } catch (const Error&) {
            unplayable_ = settings;
            return {defaults_for(settings), space_, starts_paused, services};
        }
    }

    [[nodiscard]] std::shared_ptr<const Logo> picture_or_mark(const std::string& path) {
        std::string warning;
        const auto picture = picture_of(path, [&](const std::string& line) { warning = line; });
        return picture ? picture : question_mark(warning);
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

    /// Returns null, and warns, if the page does not have the picture.
    [[nodiscard]] std::shared_ptr<const Logo> picture_of(const std::string& path, const Warn& warn) {
        if (logos_.contains(path)) return logos_.at(path);
        const std::string name = path.starts_with("data:") ? "the logo" : path;
        const val pixels = host().call<val>("logo", path);
        if (!pixels.isUndefined()) return logos_[path] = to_logo(pixels, name);
        warn("The page does not have '" + name + "'. Drop that picture on it");
        return nullptr;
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
                        .preset_columns = 4});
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
        app::lay_out_film(
            form, settings,
            {.default_size = Film::default_size, .default_fps = Film::default_fps, .own_sound = !settings.feed});
    }

    void lay_out_files(app::Form& form) {
        form.heading("Share");
        form.row({1, 1});
        if (form.button({"Copy a link"})) host().call<void>("copyLink", false);
        if (form.button(
                {.label = "Copy an overlay link", .tip = "Bare and transparent, for a stream's browser source"}))
            host().call<void>("copyLink", true);
        form.heading("Settings, which the desktop player opens too");
        form.row({1, 1});
        if (form.button({.label = "Open a file", .tip = "Settings, a font, a picture or lines of text"}))
            choose_file("");
        if (form.button({"Download the settings"})) {
            Settings settings = model_.settings;
            std::erase_if(settings.slides, is_blank);
            host().call<void>("downloadJson", val{"settings.json"}, settings_to_json(settings));
        }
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
        .function("press", &WordPage::press)
        .function("move", &WordPage::move)
        .function("release", &WordPage::release)
        .function("pressKey", &WordPage::press_key)
        .function("address", &WordPage::address)
        .function("openSettings", &WordPage::open_settings)
        .function("openLines", &WordPage::open_lines)
        .function("useLogo", &WordPage::use_logo)
        .function("useFont", &WordPage::use_font);
    emscripten::class_<Film>("Film")
        .constructor(
            +[](WordPage& page, bool is_still) { return page.film(is_still).release(); },
            emscripten::allow_raw_pointers())
        .function("info", &Film::info)
        .function("frame", &Film::frame)
        .function("sound", &Film::sound);
}

}  // namespace sandglyph::web
