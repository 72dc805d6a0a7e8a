#include "app/word/starting_points.hpp"

#include "base/values.hpp"

#include <sandglyph/show.hpp>

#include <algorithm>

namespace sandglyph::app {
namespace {

constexpr const char* countdown_heading = "Starting soon";

/// The options that belong to the user's brand or machine, and not to a kind of film.
constexpr auto own_options = std::to_array<std::string_view>(
    {"heading", "font", "font_face", "weight", "language", "caption_font", "caption_colour", "top_colour",
     "bottom_colour", "background_top", "background_bottom", "glow", "logo_background", "logo_threshold",
     "logo_colours", "threads"});

}  // namespace

const std::vector<StartingPoint>& starting_points() {
    // clang-format off
    static const std::vector<StartingPoint> points{
        {"Sting", "Five seconds: it whirls in, stands sharp and bursts", Seconds{1.4},
         {{"mode", "in-out"}, {"in", "1.8"}, {"hold", "2"}, {"out", "1.2"}, {"enter", "vortex"}, {"exit", "burst"}, {"finish", "clean"}, {"sound", "auto"}}},
        {"Stinger", "Sand covers the whole frame while a stream cuts between scenes", Seconds{1.3},
         {{"preset", "dune"}, {"mode", "in-out"}, {"in", "0.8"}, {"hold", "0.4"}, {"out", "0.8"}, {"enter", "left"}, {"exit", "right"}, {"finish", "clean"},
          {"card", "#e0a458"}, {"self_shadow", "0.2"}, {"auto_grain", "3"}, {"logo_width", "0.5"}, {"text_box_width", "0.6"}, {"draw_background", "off"}, {"sound", "auto"}}},
        {"Lower third", "A name in the corner, to lay over footage", Seconds{2},
         {{"preset", "dust"}, {"mode", "in-out"}, {"in", "1.2"}, {"hold", "4"}, {"out", "0.8"}, {"enter", "left"}, {"exit", "left"}, {"finish", "clean"},
          {"anchor", "bottom-left"}, {"dust", "0"}, {"self_shadow", "0.2"}, {"drop_shadow", "0.6"}, {"draw_background", "off"}}},
        {"Title", "It forms letter by letter, and blows away", Seconds{1.6},
         {{"preset", "dune"}, {"mode", "in-out"}, {"in", "2.4"}, {"hold", "2"}, {"out", "1.6"}, {"enter", "above"}, {"exit", "right"}, {"order", "letters"}, {"sound", "auto"}}},
        {"Countdown", "Five minutes to the start of a stream, and then your text", Seconds{1.3},
         {{"countdown", "5:00"}, {"heading", countdown_heading}}},
        {"Loop", "It crumbles and forms again, with no seam", Seconds{4.6}, {}},
    };
    // clang-format on
    return points;
}

Settings started_from(const StartingPoint& point, const Settings& own) {
    Settings settings = default_settings();
    settings.slides = own.slides;
    settings.reduced_motion = own.reduced_motion;
    // Ending a feed brings the default text back.
    settings.feed = own.feed;
    set_feed(settings, std::nullopt);
    detail::apply_values(settings, point.values, {});

    const std::string sound = settings.film.sound;
    settings.film = own.film;
    if (own.film.sound.empty() || own.film.sound == Settings::Film::own_sound) settings.film.sound = sound;
    for (const OptionInfo* option : detail::chosen_options(own)) {
        const bool is_own = std::ranges::count(own_options, option->name) > 0;
        if (!is_own || option->format(own.options) == countdown_heading) continue;
        option->copy(settings.options, own.options);
        if (own.pinned.contains(option->name)) settings.pinned.emplace(option->name);
    }
    return settings;
}

Image tile_picture(const std::string& name, Size size) {
    Settings settings = default_settings();
    settings.slides = {{.text = "Sand"}};
    Options& options = settings.options;
    Seconds moment{};
    const auto point = std::ranges::find(starting_points(), name, &StartingPoint::name);
    if (point != starting_points().end()) {
        settings = started_from(*point, settings);
        moment = point->telling_moment;
    } else {
        change_preset(settings, detail::parse_choice<Preset>("preset", name));
        moment = options.formed_hold + 0.42 * options.release_time;
    }
    options.max_text_size = 1000;
    options.max_text_size_of_width = options.anchor == Anchor::none ? 1 : 0.15F;
    options.max_text_size_of_height = 1;
    options.text_box_width = 0.86F;
    Show show{settings, size};
    show.seek(moment);
    Image image;
    update_image(image, show.draw());
    return image;
}

}  // namespace sandglyph::app
