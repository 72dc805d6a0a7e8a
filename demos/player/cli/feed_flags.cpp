#include "cli/feed_flags.hpp"

#include "import/logo_files.hpp"
#include "import/text_file.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/user.hpp"

#include <array>
#include <clocale>
#include <mutex>
#include <set>

namespace sandglyph::player {
namespace {

constexpr auto feed_flags = std::to_array({"--clock", "--countdown", "--until", "--watch"});

/// The text and the logo that go with a feed.
struct FeedSlide {
    std::optional<std::string> text;
    std::optional<Settings::Slide> logo;
};

// A settings file is usually for the look alone. One with a heading was made for a feed, and so gives its logo too.
FeedSlide slide_for(const std::string& flag, const Arguments& arguments, const Settings& settings) {
    FeedSlide found;
    const bool is_typed = !arguments.in_order().empty();
    for (const Settings::Slide& slide : settings.slides) {
        const bool is_logo = !slide.logo.empty();
        if (slide.photo || (!is_typed && (!is_logo || found.logo || settings.options.heading.empty()))) continue;
        if (!is_logo && flag == "--watch") throw Error{flag + " takes no other text"};
        if (is_logo ? found.logo.has_value() : found.text.has_value())
            throw Error{flag + " takes one text at most, and one logo"};
        if (is_typed && is_logo && !slide.text.empty()) throw Error{flag + " takes no --caption: give a --heading"};
        if (is_logo) {
            found.logo = slide;
        } else {
            found.text = slide.text;
        }
    }
    return found;
}

app::TextFeed feed_of(const std::string& flag, const std::string& value, const std::string& text, app::Time now,
                      std::string& heading) {
    if (flag == "--watch") {
        if (value == standard_input) throw Error{"--watch needs a file, and cannot read standard input"};
        return file_feed(value, report_warning);
    }
    if (flag == "--clock") {
        // Windows spells the names of days and months by the locale of characters.
        for (const int part : {LC_TIME, LC_CTYPE}) std::setlocale(part, "");
        const std::string format = value == "true" ? text : value;  // --clock=FORMAT
        return app::time_feed({app::TimeFeedKind::clock, flag, {}, format}, now, heading, report_warning);
    }
    const auto kind = flag == "--until" ? app::TimeFeedKind::until : app::TimeFeedKind::countdown;
    return app::time_feed({kind, flag, value, text}, now, heading, report_warning);
}

}  // namespace

void add_time_flags(Arguments& arguments) {
    arguments.add_switch("--clock", "Show the time. A TEXT is its heading, or a strftime format such as %H:%M:%S");
    arguments.add_value("--countdown", "LENGTH", "Count down from 90, 5:00, 5min or 1h30m, and then show TEXT");
    arguments.add_value("--until", "WHEN", "Count down to 18:30, 6pm or '2030-01-01 00:00', and then show TEXT");
}

void add_feed_flags(Arguments& arguments) {
    add_time_flags(arguments);
    arguments.add_value("--watch", "FILE", "Show what a text file holds, as it changes");
}

bool asks_for_feed(const Arguments& arguments) {
    return std::ranges::any_of(feed_flags, [&](const char* flag) { return arguments.has(flag); });
}

app::WallClock feed_clock(const Arguments& arguments) {
    if (!arguments.has("--countdown")) return [] { return std::chrono::system_clock::now(); };
    return [] { return app::Time{std::chrono::duration_cast<app::Time::duration>(uptime())}; };
}

std::optional<app::TextFeed> read_feed_flags(const Arguments& arguments, Settings& settings, app::Time now,
                                             Size canvas) {
    std::string flag;
    for (const char* given : feed_flags) {
        if (!arguments.has(given)) continue;
        if (!flag.empty()) throw Error{flag + " and " + given + " cannot be used together"};
        flag = given;
    }
    if (flag.empty()) return std::nullopt;

    const FeedSlide slide = slide_for(flag, arguments, settings);
    app::TextFeed feed = feed_of(flag, *arguments.value(flag), slide.text.value_or(""), now, settings.options.heading);
    if (!slide.logo) return feed;
    const std::vector<Slide> logo{{.logo = read_logo(*slide.logo, canvas)}};
    // This gives the logo's warnings, and names it in any error.
    static_cast<void>(sequence_from_slides(logo, canvas, settings.options, report_warning));
    feed.logo = logo.front().logo;
    return feed;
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
