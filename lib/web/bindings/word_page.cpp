#include "word_page.hpp"

#include "app/word/phase_timeline.hpp"
#include "app/word/plain_text.hpp"
#include "settings/named_values.hpp"

#include <emscripten/bind.h>

#include <algorithm>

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

}  // namespace

WordPage::WordPage(const val& host, const val& address, int space_width, int space_height, bool reduced_motion)
    : host_{host},
      space_{space_width, space_height},
      model_{make_model(read_address(address),
                        reduced_motion ? app::MotionPreference::paused : app::MotionPreference::full)},
      canvas_{host["picture"]} {
    // Settings that cannot be played stay in the controls, where they can be mended.
    if (!unplayable_) return;
    model_.settings = *unplayable_;
    model_.apply();
}

app::WordModel WordPage::make_model(const Settings& settings, app::MotionPreference motion) {
    const auto load_picture = [this](const Settings::Slide& slide, Size /*canvas*/) {
        std::string warning;
        const auto picture = picture_of(slide.logo, [&](const std::string& line) { warning = line; });
        return picture ? picture : question_mark(warning);
    };
    const app::Preview::Services services{.host = {.load_picture = load_picture},
                                          .warn = [this](const std::string& line) { add_warning(line); }};
    try {
        return {settings, canvas_for(settings), motion, services};
    } catch (const Error&) {
        unplayable_ = settings;
        Settings fallback = default_settings();
        fallback.options.draw_background = settings.options.draw_background;
        return {fallback, space_, motion, services};
    }
}

Settings WordPage::read_address(const val& address) {
    const Warn warn = [this](const std::string& line) { add_warning(line); };
    return without_files(detail::settings_from_values(to_named_values(address), warn));
}

Settings WordPage::without_files(Settings settings) {
    if (const std::string backdrop = std::exchange(settings.film.backdrop, {}); !backdrop.empty())
        add_warning("The page shows no backdrop, so '" + backdrop + "' is left out");
    if (settings.feed && settings.feed->kind == Settings::Feed::Kind::watch) {
        add_warning("The page cannot watch a file, so '" + settings.feed->value + "' is left out");
        set_feed(settings, std::nullopt);
    }
    return settings;
}

val WordPage::address() const {
    return to_pairs(detail::values_of(model_.settings));
}

std::shared_ptr<const Logo> WordPage::picture_of(const std::string& path, const Warn& warn) {
    if (logos_.contains(path)) return logos_.at(path);
    const std::string name = path.starts_with("data:") ? "the logo" : path;
    const val pixels = host_.call<val>("logo", path);
    if (!pixels.isUndefined()) return logos_[path] = to_logo(pixels, name);
    warn("The page does not have '" + name + "'. Drop that picture on it");
    return nullptr;
}

// A film's size that has been chosen gives the picture its shape.
Size WordPage::canvas_for(const Settings& settings) const {
    return settings.film.size ? app::fitted(*settings.film.size, space_) : space_;
}

void WordPage::update(double seconds, int space_width, int space_height, bool may_rebuild, bool repeats) {
    space_ = {space_width, space_height};
    model_.notices.update(Seconds{seconds});
    model_.notices.attempt([&] {
        if (may_rebuild) model_.preview.resize(canvas_for(model_.settings));
        if (may_rebuild && model_.poll()) canvas_.forget();
        model_.play(Seconds{seconds}, repeats);
        canvas_.show(model_.preview.draw(), model_.preview.is_opaque());
    });
    if (!warnings_.empty()) model_.notices.warn(std::exchange(warnings_, {}));
}

ShowHost WordPage::export_host() {
    return {.load_picture = [this](const Settings::Slide& slide, Size /*canvas*/) {
        return picture_of(slide.logo, [](const std::string& line) { throw Error{line}; });
    }};
}

Seconds WordPage::time_in_cycle() {
    model_.preview.rejoin_film();
    return app::time_in_cycle(model_.preview.effect());
}

std::string WordPage::status() const {
    return dump({{"notice", to_json(model_.notices)},
                 {"text", model_.settings.slides.front().text},
                 {"transparent", !app::options_to_show(model_.settings).draw_background}});
}

std::string WordPage::describe(const std::string& panel) {
    PageForm form;
    lay_out(form, panel);
    return form.to_json();
}

void WordPage::use(const std::string& panel, const std::string& control, const std::string& value) {
    PageForm form{{{control, value}}};
    model_.notices.attempt([&] { lay_out(form, panel); });
    if (form.is_idle()) model_.end_edit();
}

void WordPage::notify(const std::string& text, bool is_warning) {
    is_warning ? model_.notices.warn(text) : model_.notices.inform(text);
}

void WordPage::press(int x, int y) {
    if (!model_.paused) pointer_.press(model_.preview.effect(), {x, y}, model_.preview.canvas());
}

void WordPage::move(int x, int y) {
    pointer_.move(model_.preview.effect(), {x, y}, model_.preview.canvas());
}

void WordPage::open_settings(const std::string& json) {
    model_.settings = without_files(settings_from_json(json));
    model_.apply(0);
    model_.end_edit();
}

void WordPage::open_lines(const std::string& file) {
    std::vector<Settings::Slide> slides;
    for (std::string& line : app::decode_lines(file)) slides.push_back({.text = std::move(line)});
    model_.settings.slides = std::move(slides);
    model_.apply(0);
    model_.end_edit();
}

// A picture goes to a slide that is waiting for it, or that names it in the settings that it came with. Any other takes
// the place of the one that is being edited.
void WordPage::use_logo(const std::string& name, bool came_with_settings) {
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

void WordPage::use_font(const std::string& name) {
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

EMSCRIPTEN_BINDINGS(word_page) {
    emscripten::function(
        "wordTabs", +[] { return dump(app::WordPanel::tabs); });
    emscripten::class_<WordPage>("WordPage")
        .constructor<const val&, const val&, int, int, bool>()
        .function("update", &WordPage::update)
        .function("status", &WordPage::status)
        .function("describe", &WordPage::describe)
        .function("use", &WordPage::use)
        .function("notify", &WordPage::notify)
        .function("press", &WordPage::press)
        .function("move", &WordPage::move)
        .function("release", &WordPage::release)
        .function("pressKey", &WordPage::press_key)
        .function("address", &WordPage::address)
        .function("openSettings", &WordPage::open_settings)
        .function("openLines", &WordPage::open_lines)
        .function("useLogo", &WordPage::use_logo)
        .function("useFont", &WordPage::use_font);
}

}  // namespace sandglyph::web
