#include "app/show/live_feed.hpp"
#include "app/show/show_over_backdrop.hpp"
#include "app/show/show_with_inset.hpp"
#include "base/values.hpp"
#include "cli/commands/commands.hpp"
#include "cli/feed_flags.hpp"
#include "cli/saver_slides.hpp"
#include "cli/word_flags.hpp"
#include "import/backdrop_file.hpp"
#include "import/logo_files.hpp"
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
        defaults.insert(defaults.end(), {{"logo_width", "0.55"}, {"logo_height", "0.42"}});
        if (!has_feed) defaults.emplace_back("formed_hold", "6");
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
void warn_of_unused_flags(const Arguments& arguments) {
    for (const std::string flag : {"--size", "--sound", "--max-size", "--quality"}) {
        if (arguments.has(flag)) report_warning(flag + " has no effect on the screensaver");
    }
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

MakeShow live_feed_of(const Settings& settings, app::LiveFeed::Behaviour behaviour) {
    behaviour.warn = warn_once();
    // This clock goes on while the computer sleeps.
    const auto stopwatch = [start = uptime()] { return Seconds{uptime() - start}; };
    // A bad font, text or file is named before a display is looked for.
    const Show trial{app::sand_alone(settings), {640, 360}, file_host()};
    std::ranges::for_each(trial.warnings(), behaviour.warn);
    return [=](Size size, std::size_t /*surface*/) {
        return std::make_unique<app::LiveFeed>(app::sand_alone(settings), size, file_host(), stopwatch, behaviour);
    };
}

/// Puts a feed in the strip below the photographs, where it leaves no pile.
MakeShow with_feed_below(const MakeShow& make_photos, Settings settings) {
    std::erase_if(settings.slides, std::mem_fn(&Settings::Slide::photo));
    Options& options = settings.options;
    // These two are the photographs'.
    options.transition = ShapeTransition::pile;
    options.formed_hold = Options{}.formed_hold;
    options.draw_background = false;
    options.vanish = true;
    options.text_box_height = options.heading.empty() ? 0.45F : 0.62F;
    options.max_text_size = 4000;
    options.max_text_size_of_height = 1;
    options.caption_size = 240;
    options.position_y = 0.5F;
    options.logo_height = 0.5F;
    options.auto_grain = 1;
    const MakeShow make_feed = live_feed_of(settings, {.wanders = true});
    return [=](Size size, std::size_t surface) {
        return std::make_unique<app::ShowWithInset>(
            make_photos(size, surface),
            make_feed({size.width, std::max(1, std::min(size.width, size.height) / 7)}, surface));
    };
}

MakeShow feed_show_of(const WordJob& job, app::Shuffle shuffle) {
    if (!has_photos(job.settings)) return live_feed_of(job.settings, {.wanders = true});
    WordJob photos = job;
    photos.settings.feed.reset();
    std::erase_if(photos.settings.slides, std::not_fn(&Settings::Slide::photo));
    return with_feed_below(slideshow_of(photos, shuffle), job.settings);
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
    warn_of_unused_flags(arguments);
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

void play_feed(const WindowOptions& options) {
    const Settings& settings = options.word.settings;
    const bool ends =
        settings.feed->kind == Settings::Feed::Kind::countdown || settings.feed->kind == Settings::Feed::Kind::until;
    if (options.once && !ends) throw Error{"--once needs something that ends, such as --countdown"};
    const MakeShow make_show = over_backdrop(live_feed_of(settings, {.ends = options.once}), settings.film.backdrop);
    catch_stop_requests();
    const DisplayTarget window{.kind = DisplayTarget::Kind::own_window,
                               .size = options.size.value_or(default_window_size),
                               .transparent = !settings.options.draw_background && settings.film.backdrop.empty(),
                               .full_screen = options.full_screen};
    run_shows(window, make_show, {options.fps.value_or(default_fps), Budget::unlimited});
}

}  // namespace sandglyph::player
