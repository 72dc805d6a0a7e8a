#include "storage/settings_file.hpp"

#include "base/limits.hpp"
#include "options/font_name.hpp"
#include "platform/atomic_file.hpp"
#include "platform/files.hpp"
#include "settings_defaults.hpp"

namespace player {
namespace {

namespace fs = std::filesystem;
using sandglyph::Settings;

template <typename Change>
void change_paths(Settings& settings, Change&& change) {
    for (Settings::Slide& slide : settings.slides) {
        if (!slide.logo.empty()) slide.logo = change(slide.logo);
    }
    std::string& font = settings.options.font;
    if (!sandglyph::detail::names_a_file(font)) return;
    font = change(font);
    if (!sandglyph::detail::names_a_file(font)) font.insert(0, "./");
}

}  // namespace

sandglyph::Options player_preset(sandglyph::Preset preset) {
    sandglyph::Options options = sandglyph::preset(preset);
    options.draw_background = true;
    return options;
}

Settings default_settings() {
    return {.slides = {{.text = "SAND"}}, .options = player_preset(sandglyph::Preset::dune)};
}

void change_preset(Settings& settings, sandglyph::Preset preset) {
    settings.options = sandglyph::detail::with_preset(settings.options, settings.preset, preset);
    settings.preset = preset;
}

Settings load_settings(const fs::path& file) {
    Settings settings = with_file_in_errors(file, [&] {
        return sandglyph::detail::settings_from_json(read_file(file, sandglyph::detail::check_json_size),
                                                     player_preset);
    });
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

}  // namespace player
