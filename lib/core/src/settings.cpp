#include <sandglyph/settings.hpp>

#include "options/option_table.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph {

Settings default_settings(Preset name) {
    Settings settings{.slides = {{.text = "SAND"}}, .preset = name, .options = preset(name)};
    settings.options.draw_background = true;
    return settings;
}

void change_preset(Settings& settings, Preset name) {
    settings.options = detail::with_changes(preset(name), preset(settings.preset), settings.options);
    // A pinned value was the old preset's, and goes with it. The number of threads is the same in all.
    if (name != settings.preset) std::erase_if(settings.pinned, [](const auto& option) { return option != "threads"; });
    settings.preset = name;
}

void set_feed(Settings& settings, std::optional<Settings::Feed> feed) {
    const std::vector<Settings::Slide> blank(1);
    if (feed && !settings.feed && settings.slides == default_settings().slides) settings.slides = blank;
    if (!feed && settings.feed && settings.slides == blank) settings.slides = default_settings().slides;
    const bool counts_down =
        feed && (feed->kind == Settings::Feed::Kind::countdown || feed->kind == Settings::Feed::Kind::until);
    if (counts_down && feed != settings.feed) settings.options.duration.reset();
    settings.feed = std::move(feed);
}

bool has_photos(const Settings& settings) {
    return std::ranges::any_of(settings.slides, &Settings::Slide::photo);
}

void change_paths(Settings& settings, const std::function<std::string(const std::string&)>& change) {
    const auto change_font = [&](std::string& font) {
        if (!detail::names_a_file(font)) return;
        font = change(font);
        if (!detail::names_a_file(font)) font.insert(0, "./");
    };
    change_font(settings.options.font);
    change_font(settings.options.caption_font);
    for (Settings::Slide& slide : settings.slides) {
        change_font(slide.font);
        if (!slide.logo.empty()) slide.logo = change(slide.logo);
    }
    if (settings.feed && settings.feed->kind == Settings::Feed::Kind::watch)
        settings.feed->value = change(settings.feed->value);
    // A file that is named as a word such as "auto" or "none" keeps a folder in front.
    for (std::string* path : {&settings.film.backdrop, &settings.film.sound}) {
        if (path->empty() || (path == &settings.film.sound && *path == Settings::Film::own_sound)) continue;
        *path = change(*path);
        if (path->find_first_of("./") == std::string::npos) path->insert(0, "./");
    }
}

void resolve_paths(Settings& settings, std::string_view folder) {
    if (folder.empty()) return;
    change_paths(settings, [&](const std::string& path) {
        const bool has_drive = path.size() > 2 && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
        if (has_drive || path.starts_with('/') || path.starts_with('\\')) return path;
        return std::string{folder} + (folder.ends_with('/') || folder.ends_with('\\') ? "" : "/") + path;
    });
}

}  // namespace sandglyph
