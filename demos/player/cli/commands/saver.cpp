#include "app/show/show_over_backdrop.hpp"
#include "app/show/show_with_inset.hpp"
#include "app/show/ticker.hpp"
#include "base/values.hpp"
#include "cli/commands/commands.hpp"
#include "cli/feed_flags.hpp"
#include "cli/saver_slides.hpp"
#include "cli/word_flags.hpp"
#include "import/backdrop_file.hpp"
#include "platform/console.hpp"
#include "platform/user.hpp"
#include "settings/named_values.hpp"
#include "ui/main_window.hpp"
#include "ui/show_loop.hpp"

#include <cstdlib>
#include <random>

// The commands that run an Animation: the screensaver, and `play` with a feed.
namespace sandglyph::player {
namespace {

using Budget = app::FramePacer::Budget;

constexpr double default_fps = 60;

using Defaults = std::vector<std::pair<std::string_view, std::string_view>>;

/// A screensaver's shape leaves room to wander in, and stands for longer, at rest.
Defaults saver_defaults(bool has_photos, bool has_feed) {
    Defaults defaults{{"text_box_width", "0.62"}, {"text_box_height", "0.34"}, {"glints", "0"}};
    if (!has_photos) {
        defaults.insert(defaults.end(), {{"logo_width", "0.55"}, {"logo_height", "0.42"}, {"formed_hold", "6"}});
        return defaults;
    }
    // A photograph's pile would fill most of the screen.
    defaults.insert(defaults.end(), {{"formed_hold", "10"}, {"transition", "morph"}});
    if (has_feed) defaults.emplace_back("logo_height", "0.75");
    return defaults;
}

void apply_saver_defaults(Settings& settings, const Arguments& arguments) {
    const Options unchanged = default_settings(settings.preset).options;
    for (const auto& [name, value] : saver_defaults(has_photos(settings), settings.feed.has_value())) {
        const OptionInfo& option = option_named(name);
        if (!arguments.has(detail::flag_of(option.name)) && !option.differs(settings.options, unchanged))
            set_option(settings.options, name, value);
    }
}

// These are no errors, since XScreenSaver's dialogue passes every value that it has, whatever else is chosen.
void warn_of_unused_flags(const Arguments& arguments, const Settings& settings) {
    for (const std::string flag : {"--size", "--sound", "--max-size", "--quality"}) {
        if (arguments.has(flag)) report_warning(flag + " has no effect on the screensaver");
    }
    if (settings.feed && !has_photos(settings))
        std::ranges::for_each(unused_options(settings.options, OptionUse::feed), report_warning);
}

// The settings dialogue gives --window-id as well as --root, and the daemon gives its window in the environment.
DisplayTarget read_display_target(const Arguments& arguments) {
    if (const auto id = arguments.value("--window-id"))
        return {DisplayTarget::Kind::given_window, parse_window_id("--window-id", *id)};
    if (const char* id = std::getenv("XSCREENSAVER_WINDOW"); id != nullptr && *id != '\0')
        return {DisplayTarget::Kind::given_window, parse_window_id("XSCREENSAVER_WINDOW", id)};
    if (arguments.has("--root")) return {DisplayTarget::Kind::root};
    return {};
}

MakeShow ticker_of(const app::TextFeed& feed, const app::WallClock& clock, const Options& options,
                   app::Ticker::Behaviour behaviour) {
    const Warn warn = warn_once();
    // A bad font or text is named before a display is looked for. The text may be blank for now.
    static_cast<void>(stencil_from_text("0" + feed.text(feed.end.value_or(clock())), trial_size, options, warn));
    return [=](Size size, std::size_t /*surface*/) {
        return std::make_unique<app::Ticker>(feed, options, size, behaviour, clock, warn);
    };
}

/// Puts a feed in the strip below the photographs, where it leaves no pile.
MakeShow with_feed_below(const MakeShow& make_photos, const app::TextFeed& feed, const app::WallClock& clock,
                         Options options) {
    options.draw_background = false;
    options.vanish = true;
    options.text_box_height = options.heading.empty() ? 0.45F : 0.62F;
    options.max_text_size = 4000;
    options.max_text_size_of_height = 1;
    options.caption_size = 240;
    options.position_y = 0.5F;
    options.logo_height = 0.5F;
    options.auto_grain = 1;
    const MakeShow make_feed = ticker_of(feed, clock, options, {.wanders = true});
    return [=](Size size, std::size_t surface) {
        return std::make_unique<app::ShowWithInset>(
            make_photos(size, surface),
            make_feed({size.width, std::max(1, std::min(size.width, size.height) / 7)}, surface));
    };
}

MakeShow feed_show_of(WordJob job, app::Shuffle shuffle) {
    const app::WallClock clock = feed_clock(*job.settings.feed);
    const app::TextFeed feed = feed_of(job.settings, clock(), trial_size);
    const Options options = app::options_to_show(job.settings);
    if (!has_photos(job.settings)) return ticker_of(feed, clock, options, {.wanders = true});
    job.settings.feed.reset();
    std::erase_if(job.settings.slides, std::not_fn(&Settings::Slide::photo));
    return with_feed_below(slideshow_of(job, shuffle), feed, clock, options);
}

/// A backdrop that cannot be read is named before a display is looked for.
MakeShow over_backdrop(MakeShow make_show, const std::string& file) {
    if (file.empty()) return make_show;
    static_cast<void>(open_backdrop(file, {16, 16}, window_backdrop_fps));
    return [=](Size size, std::size_t surface) {
        return std::make_unique<app::ShowOverBackdrop>(make_show(size, surface),
                                                       open_backdrop(file, size, window_backdrop_fps));
    };
}

}  // namespace

// XScreenSaver writes a window's id in hexadecimal, and xdotool and Windows in decimal.
std::uint32_t parse_window_id(std::string_view label, const std::string& text) {
    char* end = nullptr;
    const unsigned long long id = std::strtoull(text.c_str(), &end, 0);
    if (id == 0 || id > UINT32_MAX || (*end != '\0' && *end != ' '))
        detail::throw_invalid(label, text, "is not a window's id such as 0x1a00004");
    return static_cast<std::uint32_t>(id);
}

void run_saver(const DisplayTarget& target, const Arguments& arguments) {
    catch_stop_requests();
    return_freed_memory();
    WordJob job = read_word_flags(arguments, BareWords::texts_or_photos);
    if (!arguments.has("--seed")) job.settings.options.seed = std::random_device{}();
    warn_of_unused_flags(arguments, job.settings);
    apply_saver_defaults(job.settings, arguments);
    const app::Shuffle shuffle{arguments.has("--shuffle-slides"), arguments.has("--shuffle-presets")};
    const MakeShow make_show = job.settings.feed ? feed_show_of(job, shuffle) : slideshow_of(job, shuffle);
    // The rate in a settings file is an export's.
    const bool has_rate = arguments.has("--fps");
    const double fps = has_rate ? job.settings.film.fps.value_or(default_fps) : default_fps;
    run_shows(target, over_backdrop(make_show, job.settings.film.backdrop),
              {fps, has_rate ? Budget::unlimited : Budget::thrifty});
}

void show_in_sand(const DisplayTarget& target, const Error& error) {
    report_warning(error.what());
    WordJob message{.settings = default_settings()};
    message.settings.slides = {{.text = error.what()}};
    message.settings.options.formed_hold = Seconds{20};
    message.settings.options.glints = 0;
    run_shows(target, slideshow_of(message, {}), {default_fps, Budget::thrifty});
}

void add_saver_flags(Arguments& arguments) {
    arguments.add_switch("--shuffle-slides", "Play the texts and logos in a random order");
    arguments.add_switch("--shuffle-presets", "Change the preset every loop");
    add_key_flags(arguments, {"clock", "countdown", "until", "watch"});
    arguments.add_switch("--root", "Draw where XScreenSaver says, or on X's root window, which most desktops cover");
    arguments.add_value("--window-id", "ID", "Draw in another program's window");
    add_word_flags(arguments);
}

void saver(const Arguments& arguments) {
    const DisplayTarget target = read_display_target(arguments);
    try {
        run_saver(target, arguments);
    } catch (const Error& error) {
        // Nobody sees a hack's standard error: XScreenSaver would only say that it had crashed.
        if (target.kind != DisplayTarget::Kind::given_window || !arguments.has("--root")) throw;
        show_in_sand(target, error);
    }
}

void play_feed(const Arguments& arguments, WindowOptions options) {
    WordJob& job = options.word;
    check_options_apply(arguments, job.settings.options, OptionUse::feed);
    const app::WallClock clock = feed_clock(*job.settings.feed);
    const app::TextFeed feed = feed_of(job.settings, clock(), default_window_size);
    if (arguments.has("--tune"))
        throw Error{"--tune needs plain text: save settings with it, and give them to --config"};
    if (arguments.has("--once") && !feed.end) throw Error{"--once needs something that ends, such as --countdown"};
    catch_stop_requests();
    const DisplayTarget window{
        .kind = DisplayTarget::Kind::own_window,
        .size = options.size.value_or(default_window_size),
        .transparent = !job.settings.options.draw_background && job.settings.film.backdrop.empty(),
        .full_screen = arguments.has("--fullscreen")};
    run_shows(
        window,
        over_backdrop(ticker_of(feed, clock, app::options_to_show(job.settings), {.ends = arguments.has("--once")}),
                      job.settings.film.backdrop),
        {options.fps.value_or(default_fps), Budget::unlimited});
}

}  // namespace sandglyph::player
