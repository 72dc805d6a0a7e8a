#include "cli/slide_flags.hpp"

#include "base/values.hpp"
#include "import/file_kinds.hpp"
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
    if (chosen == nullptr) detail::throw_invalid("--caption", caption, "needs a --logo to stand under");
    return *chosen;
}

void warn_if_file(const std::filesystem::path& text) {
    const bool logo = is_picture(kind_of(text));
    if (std::error_code ignored; (!logo && kind_of(text) != FileKind::json) || !is_regular_file(text, ignored)) return;
    report_warning("'" + text.string() + "' is shown as text: " +
                   (logo ? "put --logo before it to show the picture"
                         : "settings go after --config, and a scene after 'sandbox' or 'render --scene'"));
}

/// Whether a word names a bitmap, or a folder with some in it.
bool names_photos(const std::string& word) {
    const std::filesystem::path path = typed_path(word);
    std::error_code ignored;
    return is_directory(path, ignored) ? !photos_in(path).empty()
                                       : kind_of(path) == FileKind::bitmap && is_regular_file(path, ignored);
}

/// Adds the slide of a word that is given to the screensaver. `among_photos` says whether any word names photographs.
void add_photo_or_text(std::vector<Settings::Slide>& slides, const std::string& word, bool among_photos) {
    const std::filesystem::path path = typed_path(word);
    std::error_code ignored;
    const bool is_path = path.has_parent_path();
    if (among_photos && names_photos(word)) {
        // After --logo, a shell's list has its first file as the flag's value.
        const std::filesystem::path last = slides.empty() ? "" : slides.back().logo;
        if (kind_of(last) == FileKind::bitmap && kind_of(path) == FileKind::bitmap &&
            last.parent_path() == path.parent_path())
            slides.back().photo = true;
        return slides.push_back({.logo = path.string(), .photo = true});
    }
    // A shell's list of a folder has its videos, drawings and notes too.
    if (among_photos && (is_path ? exists(path, ignored) : is_regular_file(path, ignored))) return;
    if (is_path && is_directory(path, ignored)) {
        report_warning("'" + word + "' is shown as text: the folder holds no photographs");
    } else if (is_path && is_picture(kind_of(path)) && !exists(path, ignored)) {
        report_warning("'" + word + "' is shown as text: there is no such file");
    }
    warn_if_file(word);
    slides.push_back({.text = word});
}

}  // namespace

void add_slide_flags(Arguments& arguments) {
    arguments.add_repeatable("--text", "TEXT", "A text, as a flag");
    arguments.add_repeatable("--logo", "FILE", "A logo: SVG, PDF, or a picture such as a PNG or a JPEG");
    arguments.add_repeatable("--caption", "TEXT", "Text under the logo given before it");
    arguments.add_repeatable("--text-file", "FILE", "Texts to play in turn, one on each line; - is standard input");
}

void read_slide_flags(std::vector<Settings::Slide>& slides, const Arguments& arguments, BareWords words) {
    const bool takes_photos = words == BareWords::texts_or_photos;
    const bool among_photos = takes_photos && std::ranges::any_of(arguments.words(), names_photos);
    std::vector<Settings::Slide> given;
    std::vector<std::pair<std::size_t, std::string>> captions;
    for (const auto& [flag, value] : arguments.in_order()) {
        if (flag == "--logo") {
            if (value.empty()) detail::throw_invalid(flag, value, "is not a file's name");
            std::error_code ignored;
            given.push_back({.logo = typed_path(value).string(),
                             .photo = takes_photos && is_directory(typed_path(value), ignored)});
        } else if (flag == "--caption") {
            captions.emplace_back(given.size(), value);
        } else if (flag == "--text-file") {
            for (std::string& line : load_lines(typed_path(value))) given.push_back({.text = std::move(line)});
        } else if (flag == "--text") {
            given.push_back({.text = value});
        } else if (takes_photos) {
            add_photo_or_text(given, value, among_photos);
        } else if (words == BareWords::texts) {
            warn_if_file(value);
            given.push_back({.text = value});
        }
    }
    if (!given.empty()) slides = std::move(given);
    std::set<const Settings::Slide*> captioned;
    for (const auto& [given_before, caption] : captions) {
        Settings::Slide& slide = logo_for(slides, given_before, caption);
        if (!captioned.insert(&slide).second)
            detail::throw_invalid("--caption", caption, "is a second one for the same logo");
        slide.text = caption;
    }
}

}  // namespace sandglyph::player
