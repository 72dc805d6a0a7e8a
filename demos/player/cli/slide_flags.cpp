#include "cli/slide_flags.hpp"

#include "app/base/values.hpp"
#include "import/logo_files.hpp"
#include "import/text_file.hpp"
#include "platform/console.hpp"
#include "platform/user.hpp"

#include <algorithm>
#include <set>

namespace sandglyph::player {
namespace {

/// Finds the logo that a caption belongs to: the last one given before it, or else the first of all.
Settings::Slide& logo_for(std::vector<Settings::Slide>& slides, std::size_t given_before, const std::string& caption) {
    Settings::Slide* chosen = nullptr;
    for (std::size_t i = 0; i < slides.size(); ++i) {
        if (!slides[i].logo.empty() && (i < given_before || chosen == nullptr)) chosen = &slides[i];
    }
    if (chosen == nullptr) app::refuse("--caption", caption, "needs a --logo to stand under");
    return *chosen;
}

void warn_if_file(const std::filesystem::path& text) {
    const std::string ending = app::lower_case(text.extension().string());
    const bool logo = std::ranges::count(logo_endings, ending) > 0;
    if (std::error_code ignored; (!logo && ending != ".json") || !is_regular_file(text, ignored)) return;
    report_warning("'" + text.string() + "' is shown as text: " +
                   (logo ? "put --logo before it to show the picture"
                         : "settings go after --config, and a scene after 'sandbox' or 'render --scene'"));
}

}  // namespace

void add_slide_flags(Arguments& arguments) {
    arguments.add_repeatable("--text", "TEXT", "A text, as a flag");
    arguments.add_repeatable("--logo", "FILE", "A logo: SVG, PDF, or a picture such as a PNG or a JPEG");
    arguments.add_repeatable("--caption", "TEXT", "Text under the logo given before it");
    arguments.add_repeatable("--text-file", "FILE", "Texts to play in turn, one on each line; - is standard input");
}

void read_slide_flags(std::vector<Settings::Slide>& slides, const Arguments& arguments, bool words_are_text) {
    std::vector<Settings::Slide> given;
    std::vector<std::pair<std::size_t, std::string>> captions;
    for (const auto& [flag, value] : arguments.in_order()) {
        if (flag == "--logo") {
            if (value.empty()) app::refuse(flag, value, "is not a file's name");
            given.push_back({.logo = typed_path(value)});
        } else if (flag == "--caption") {
            captions.emplace_back(given.size(), value);
        } else if (flag == "--text-file") {
            for (std::string& line : load_lines(typed_path(value))) given.push_back({.text = std::move(line)});
        } else if (flag == "--text") {
            given.push_back({.text = value});
        } else if (words_are_text) {
            warn_if_file(value);
            given.push_back({.text = value});
        }
    }
    if (!given.empty()) slides = std::move(given);
    std::set<const Settings::Slide*> captioned;
    for (const auto& [given_before, caption] : captions) {
        Settings::Slide& slide = logo_for(slides, given_before, caption);
        if (!captioned.insert(&slide).second) app::refuse("--caption", caption, "is a second one for the same logo");
        slide.text = caption;
    }
}

}  // namespace sandglyph::player
