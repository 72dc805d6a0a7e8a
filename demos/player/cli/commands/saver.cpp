#include "base/values.hpp"
#include "cli/commands/commands.hpp"
#include "cli/word_flags.hpp"
#include "import/backdrop_file.hpp"
#include "import/file_kinds.hpp"
#include "import/logo_files.hpp"
#include "platform/console.hpp"
#include "platform/user.hpp"
#include "settings/named_values.hpp"
#include "ui/main_window.hpp"
#include "ui/show_loop.hpp"

#include <cstdlib>
#include <mutex>
#include <random>
#include <set>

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

/// Returns a Warn that reports each warning once, however many surfaces or changes give it.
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

using Slides = std::vector<Settings::Slide>;

/// `list` finds the photographs in a folder.
Slides with_folders_opened(const Slides& slides, decltype(photos_in) list) {
    Slides opened;
    for (const Settings::Slide& slide : slides) {
        if (std::error_code ignored; !slide.photo || !std::filesystem::is_directory(slide.logo, ignored)) {
            opened.push_back(slide);
            continue;
        }
        for (const std::filesystem::path& photo : list(slide.logo)) opened.emplace_back(slide).logo = photo.string();
    }
    return opened;
}

/// While every photograph is gone, as when a server sleeps, the default word stands in.
Slides slides_that_remain(const Slides& slides) {
    Slides remaining = with_folders_opened(slides, photos_in);
    std::erase_if(remaining, [](const Settings::Slide& slide) {
        std::error_code ignored;
        return slide.photo && !std::filesystem::exists(slide.logo, ignored);
    });
    return remaining.empty() ? default_settings().slides : remaining;
}

/// Names the faults of the slides before a display is looked for. Among photographs, one that can be read is enough.
void try_slides(Settings settings) {
    const Slides slides = settings.slides;
    std::erase_if(settings.slides, std::mem_fn(&Settings::Slide::photo));
    if (!settings.slides.empty()) {
        const Show trial{settings, {1920, 1080}, backdrop_host()};
        std::ranges::for_each(trial.warnings(), report_warning);
        return;
    }
    for (const Settings::Slide& photo : slides) {
        try {
            static_cast<void>(read_logo(photo, {64, 64}));
            return;
        } catch (const Error&) {
            if (&photo == &slides.back()) throw;
        }
    }
}

/// A folder stands for the photographs in it, which are then shuffled.
MakeShow slideshow_of(Settings settings, app::Shuffle shuffle) {
    const Slides opened = with_folders_opened(settings.slides, photos_of);
    if (has_photos(settings)) shuffle.list_slides = std::bind_front(slides_that_remain, settings.slides);
    shuffle.slides |= opened != settings.slides;
    settings.slides = opened;
    try_slides(settings);
    return [=, warn = warn_once()](Size size, std::size_t surface) {
        Settings own = settings;
        own.options.seed += surface;
        return app::slideshow(own, size, shuffle, backdrop_host(), warn);
    };
}

MakeShow live_feed_of(const Settings& settings, app::LiveFeed feed) {
    feed.warn = warn_once();
    // This clock goes on while the computer sleeps.
    feed.stopwatch = [start = uptime()] { return Seconds{uptime() - start}; };
    // A bad font, text or file is named before a display is looked for.
    const Show trial{settings, {640, 360}, backdrop_host()};
    std::ranges::for_each(trial.warnings(), feed.warn);
    return [=](Size size, std::size_t /*surface*/) { return app::live_feed(settings, size, backdrop_host(), feed); };
}

/// Puts a feed in the strip below the photographs, where it leaves no pile.
MakeShow with_feed_below(const MakeShow& make_photos, Settings settings) {
    std::erase_if(settings.slides, std::mem_fn(&Settings::Slide::photo));
    Options& options = settings.options;
    // These two are the photographs'.
    options.transition = ShapeTransition::pile;
    options.formed_hold = Options{}.formed_hold;
    options.draw_background = false;
    options.stage = ShapeStage::flat;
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
        return app::with_inset(make_photos(size, surface),
                               make_feed({size.width, std::max(1, std::min(size.width, size.height) / 7)}, surface));
    };
}

MakeShow feed_show_of(const Settings& settings, const app::Shuffle& shuffle) {
    if (!has_photos(settings)) return live_feed_of(settings, {.wanders = true});
    Settings photos = settings;
    photos.feed.reset();
    std::erase_if(photos.slides, std::not_fn(&Settings::Slide::photo));
    return with_feed_below(slideshow_of(photos, shuffle), settings);
}

/// A backdrop that cannot be read is named before a display is looked for.
MakeShow over_backdrop(MakeShow make_show, const std::string& file) {
    if (file.empty()) return make_show;
    static_cast<void>(open_backdrop(file, {16, 16}, window_backdrop_fps));
    return [=](Size size, std::size_t surface) {
        return app::over_backdrop(make_show(size, surface), open_backdrop(file, size, window_backdrop_fps));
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
    const MakeShow make_show =
        job.settings.feed ? feed_show_of(job.settings, shuffle) : slideshow_of(job.settings, shuffle);
    // The rate in a settings file is an export's.
    const bool has_rate = arguments.has("--fps");
    const double fps = has_rate ? job.settings.film.fps.value_or(default_fps) : default_fps;
    run_shows(target, over_backdrop(make_show, job.settings.film.backdrop),
              {fps, has_rate ? Budget::unlimited : Budget::thrifty});
}

void show_default_word(const DisplayTarget& target, const Error& error) {
    report_warning(error.what());
    Settings settings = default_settings();
    for (const auto& [name, value] : saver_defaults(false, false)) set_option(settings.options, name, value);
    run_shows(target, slideshow_of(settings, {}), {default_fps, Budget::thrifty});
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
        // If a hack ends, XScreenSaver writes on the screen that it has crashed.
        if (target.kind != DisplayTarget::Kind::given_window || !arguments.has("--root")) throw;
        show_default_word(target, error);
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
