#include "cli/slide_flags.hpp"

#include "base/values.hpp"
#include "import/file_kinds.hpp"
#include "import/text_file.hpp"
#include "platform/console.hpp"
#include "platform/user.hpp"

#include <algorithm>

namespace sandglyph::player {
namespace {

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
void add_photo_or_text(std::vector<detail::NamedValue>& values, const std::string& word, bool among_photos) {
    const std::filesystem::path path = typed_path(word);
    std::error_code ignored;
    const bool is_path = path.has_parent_path();
    if (among_photos && names_photos(word)) {
        // After --logo, a shell's list has its first file as the flag's value.
        const std::filesystem::path last = !values.empty() && values.back().name == "--logo" ? values.back().value : "";
        if (kind_of(last) == FileKind::bitmap && kind_of(path) == FileKind::bitmap &&
            last.parent_path() == path.parent_path())
            values.back().name = "photo";
        return values.push_back({"photo", path.string()});
    }
    // A shell's list of a folder has its videos, drawings and notes too.
    if (among_photos && (is_path ? exists(path, ignored) : is_regular_file(path, ignored))) return;
    // A path must not stand on an unattended screen because its disk is away.
    if (path.has_root_directory() || word.starts_with("./") || word.starts_with("../") ||
        (is_path && (is_picture(kind_of(path)) || is_directory(path, ignored)))) {
        const std::string fault = "'" + word + (exists(path, ignored) ? "' holds no photographs" : "' does not exist");
        if (!among_photos) throw Error{fault + ": name a folder of them, or put --text before it to show it as text"};
        return report_warning(fault + ", and is left out");
    }
    warn_if_file(word);
    values.push_back({"text", word});
}

using Slides = std::vector<Settings::Slide>;

/// The flag that asks for a feed, or "".
std::string feed_flag(const Arguments& arguments) {
    for (const char* flag : {"--countdown", "--until", "--watch"}) {
        if (arguments.has(flag)) return flag;
    }
    return detail::to_switch(arguments.value("--clock").value_or("off")).value_or(true) ? "--clock" : "";
}

/// Joins a text and a logo that were typed into the one slide that a feed has.
Settings::Slide joined_slide(const Slides& typed, const std::string& label) {
    Settings::Slide joined;
    for (const Settings::Slide& slide : typed) {
        if (slide.photo) continue;
        const bool is_logo = !slide.logo.empty();
        if (!is_logo && !slide.text.empty() && label == "--watch") throw Error{label + " takes no other text"};
        const std::string& caption = is_logo ? slide.text : slide.caption;
        joined.caption += (joined.caption.empty() || caption.empty() ? "" : "\n") + caption;
        std::string& part = is_logo ? joined.logo : joined.text;
        if (!part.empty()) throw Error{label + " takes one text at most, and one logo"};
        part = is_logo ? slide.logo : slide.text;
    }
    return joined;
}

// A file with no feed is for the look alone. But one with a heading was made for a feed, and so gives its logo too.
Settings::Slide slide_of_look(const Settings& look) {
    const auto has_logo = [](const Settings::Slide& slide) { return !slide.photo && !slide.logo.empty(); };
    const auto slide = std::ranges::find_if(look.slides, has_logo);
    return {.logo = slide == look.slides.end() || look.options.heading.empty() ? "" : slide->logo};
}

}  // namespace

void add_slide_flags(Arguments& arguments) {
    arguments.add_repeatable("--text", "TEXT", "A text, as a flag");
    arguments.add_repeatable("--logo", "FILE", "A logo: SVG, PDF, or a picture such as a PNG or a JPEG");
    arguments.add_repeatable("--caption", "TEXT", "A smaller line under the text or logo given before it");
    arguments.add_repeatable("--text-file", "FILE", "Texts to play in turn, one on each line; - is standard input");
}

std::vector<detail::NamedValue> slide_values(const Arguments& arguments, BareWords words) {
    const bool takes_photos = words == BareWords::texts_or_photos;
    const bool among_photos = takes_photos && std::ranges::any_of(arguments.words(), names_photos);
    std::vector<detail::NamedValue> values;
    for (const auto& [flag, value] : arguments.in_order()) {
        if (flag == "--logo") {
            if (value.empty()) detail::throw_invalid(flag, value, "is not a file's name");
            std::error_code ignored;
            const bool is_folder = takes_photos && std::filesystem::is_directory(value, ignored);
            values.push_back({is_folder ? "photo" : flag, value});
        } else if (flag == "--text-file") {
            for (std::string& line : load_lines(value)) values.push_back({"text", std::move(line)});
        } else if (!flag.empty()) {
            values.push_back({flag, value});
        } else if (takes_photos) {
            add_photo_or_text(values, value, among_photos);
        } else if (words == BareWords::texts) {
            warn_if_file(value);
            values.push_back({"text", value});
        }
    }
    // A feed's caption needs a slide, which must not be the default text.
    if (values.size() == 1 && values[0].name == "--caption" && !feed_flag(arguments).empty())
        values.insert(values.begin(), {"text", ""});
    return values;
}

Slides slides_for_feed(const Slides& typed, const Arguments& arguments, const Settings& in_file) {
    const std::string flag = feed_flag(arguments);
    if (in_file.feed ? typed.empty() : flag.empty()) return typed;
    Slides slides{typed.empty() ? slide_of_look(in_file)
                                : joined_slide(typed, flag.empty() ? "the feed of --config" : flag)};
    std::ranges::copy_if(typed.empty() ? in_file.slides : typed, std::back_inserter(slides), &Settings::Slide::photo);
    return slides;
}

}  // namespace sandglyph::player
