#include "storage/settings_file.hpp"

#include "base/limits.hpp"
#include "options/font_name.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"
#include "settings_defaults.hpp"

namespace sandglyph::player {
namespace {

namespace fs = std::filesystem;

template <typename Change>
void change_paths(Settings& settings, Change&& change) {
    for (Settings::Slide& slide : settings.slides) {
        if (!slide.logo.empty()) slide.logo = change(slide.logo);
    }
    std::string& font = settings.options.font;
    if (!detail::names_a_file(font)) return;
    font = change(font);
    if (!detail::names_a_file(font)) font.insert(0, "./");
}

}  // namespace

Options player_preset(Preset preset) {
    Options options = sandglyph::preset(preset);
    options.draw_background = true;
    return options;
}

Settings default_settings() {
    return {.slides = {{.text = "SAND"}}, .options = player_preset(Preset::dune)};
}

void change_preset(Settings& settings, Preset preset) {
    settings.options = detail::with_preset(settings.options, settings.preset, preset);
    settings.preset = preset;
}

Settings load_settings(const fs::path& file) {
    Settings settings = with_file_in_errors(
        file, [&] { return detail::settings_from_json(read_file(file, detail::check_json_size), player_preset); });
    change_paths(settings, [&](const fs::path& path) { return file.parent_path() / path; });
    if (settings.slides.empty()) settings.slides = default_settings().slides;
    return settings;
}

// What lies in or below the file's folder is written relative to it, so that the folder can be moved.
void save_settings(const fs::path& file, Settings settings) {
    std::erase(settings.slides, Settings::Slide{});
    const fs::path folder = fs::weakly_canonical(fs::absolute(file).parent_path());
    change_paths(settings, [&](const fs::path& path) {
        const fs::path whole = fs::weakly_canonical(fs::absolute(path).parent_path()) / path.filename();
        const fs::path relative = whole.lexically_relative(folder);
        return relative.empty() || *relative.begin() == ".." ? whole : relative;
    });
    write_file(file, with_file_in_errors(file, [&] { return settings_to_json(settings); }));
}

}  // namespace sandglyph::player
