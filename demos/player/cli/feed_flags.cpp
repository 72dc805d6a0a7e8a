#include "cli/feed_flags.hpp"

#include "import/text_file.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/user.hpp"

#include <array>
#include <clocale>

namespace sandglyph::player {
namespace {

constexpr auto feed_flags = std::to_array({"--clock", "--countdown", "--until", "--watch"});

}  // namespace

void add_feed_flags(Arguments& arguments) {
    arguments.add_switch("--clock", "Show the time. A TEXT is its heading, or a strftime format such as %H:%M:%S");
    arguments.add_value("--countdown", "LENGTH", "Count down from 90, 5:00, 5min or 1h30m, and then show TEXT");
    arguments.add_value("--until", "WHEN", "Count down to 18:30, 6pm or '2030-01-01 00:00', and then show TEXT");
    arguments.add_value("--watch", "FILE", "Show what a text file holds, as it changes");
}

app::WallClock feed_clock(const Arguments& arguments) {
    if (!arguments.has("--countdown")) return [] { return std::chrono::system_clock::now(); };
    return [] { return app::Time{std::chrono::duration_cast<app::Time::duration>(uptime())}; };
}

std::optional<app::TextFeed> read_feed_flags(const Arguments& arguments, const Settings& settings) {
    std::string flag;
    for (const char* given : feed_flags) {
        if (!arguments.has(given)) continue;
        if (!flag.empty()) throw Error{flag + " and " + given + " cannot be used together"};
        flag = given;
    }
    if (flag.empty()) return std::nullopt;

    const bool has_text = !arguments.in_order().empty();
    if (has_text && (flag == "--watch" || settings.slides.size() > 1 || !settings.slides.front().logo.empty()))
        throw Error{flag +
                    (flag == "--watch" ? " takes no other text or logo" : " takes one text at most, and no logo")};
    const std::string text = has_text ? settings.slides.front().text : "";
    if (arguments.value("--watch") == standard_input)
        throw Error{"--watch needs a file, and cannot read standard input"};
    if (flag == "--watch") return file_feed(*arguments.value(flag), report_warning);
    if (flag == "--clock") {
        std::setlocale(LC_TIME, "");
        const std::string joined = *arguments.value(flag);  // --clock=FORMAT
        return app::clock_feed(joined == "true" ? text : joined);
    }
    const app::Time now = feed_clock(arguments)();
    const std::string value = *arguments.value(flag);
    const app::Time end = flag == "--until" ? app::parse_time(flag, value, now) : now + app::parse_span(flag, value);
    if (end < now) report_warning(flag + ": '" + value + "' has passed");
    return app::countdown_feed(now, end, text);
}

}  // namespace sandglyph::player
