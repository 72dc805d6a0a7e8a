#include "cli/feed_flags.hpp"

#include "base/values.hpp"
#include "platform/console.hpp"

#include <algorithm>
#include <mutex>
#include <set>

namespace sandglyph::player {
namespace {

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
        if (!is_logo && label == "--watch") throw Error{label + " takes no other text"};
        if (is_logo && !slide.text.empty()) throw Error{label + " takes no --caption: give a --heading"};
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

Slides slides_for_feed(const Slides& typed, const Arguments& arguments, const Settings& in_file) {
    const std::string flag = feed_flag(arguments);
    if (in_file.feed ? typed.empty() : flag.empty()) return typed;
    Slides slides{typed.empty() ? slide_of_look(in_file)
                                : joined_slide(typed, flag.empty() ? "the feed of --config" : flag)};
    std::ranges::copy_if(typed.empty() ? in_file.slides : typed, std::back_inserter(slides), &Settings::Slide::photo);
    return slides;
}

Warn warn_once() {
    struct Given {
        std::mutex mutex;
        std::set<std::string> warnings;
    };
    return [given = std::make_shared<Given>()](const std::string& warning) {
        constexpr std::size_t max = 100;
        const std::scoped_lock lock{given->mutex};
        if (given->warnings.size() < max && given->warnings.insert(warning).second) report_warning(warning);
    };
}

}  // namespace sandglyph::player
