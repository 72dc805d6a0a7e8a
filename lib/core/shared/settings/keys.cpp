#include "settings/keys.hpp"

#include "base/limits.hpp"
#include "base/time_values.hpp"
#include "base/values.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace sandglyph::detail {
namespace {

constexpr auto byte_unit_rows = std::to_array<std::pair<std::string_view, std::uint64_t>>({{"GB", 1'000'000'000},
                                                                                           {"MB", 1'000'000},
                                                                                           {"kB", 1000},
                                                                                           {"B", 1},
                                                                                           {"GiB", 1U << 30U},
                                                                                           {"MiB", 1U << 20U},
                                                                                           {"KiB", 1U << 10U},
                                                                                           {"G", 1'000'000'000},
                                                                                           {"M", 1'000'000},
                                                                                           {"k", 1000}});

constexpr std::span byte_units{byte_unit_rows};

std::uint64_t parse_bytes(std::string_view label, std::string_view text) {
    const std::size_t digits = std::min(text.find_first_not_of(" 0123456789."), text.size());
    const std::string unit = digits == text.size() ? "b" : folded(text.substr(digits));
    const auto known = std::ranges::find(byte_units, unit, [](const auto& row) { return folded(row.first); });
    const auto number = to_number<double>(trimmed(text.substr(0, digits)));
    if (known == byte_units.end() || !number) throw_invalid(label, text, "is not a size such as 5MB or 800kB");
    const double bytes = *number * static_cast<double>(known->second);
    if (bytes < 1000 || bytes > 1e15)
        throw_invalid(label, text, bytes < 1000 ? "is less than 1kB: give a unit, as in 5MB" : "is more than any file");
    return static_cast<std::uint64_t>(std::llround(bytes));
}

std::string format_bytes(std::uint64_t bytes) {
    const auto unit = std::ranges::find_if(byte_units, [&](const auto& row) { return bytes % row.second == 0; });
    return std::to_string(bytes / unit->second) + std::string{unit->first};
}

bool says_none(std::string_view text) {
    return text.empty() || lower_case(text) == "none";
}

bool says_default(std::string_view text) {
    return says_none(text) || lower_case(text) == "auto";
}

using FeedKind = Settings::Feed::Kind;
using Typed = std::string_view;

template <FeedKind kind>
void set_feed_value(Settings& settings, Typed label, Typed text) {
    if (kind == FeedKind::countdown) static_cast<void>(parse_span(label, text));
    if (kind == FeedKind::until) check_time(label, text);
    if (kind == FeedKind::watch && text.empty()) throw_invalid(label, text, "is not a file's name");
    if (kind == FeedKind::watch && text == "-")
        throw Error{std::string{label} + " needs a file, and cannot read standard input"};
    const std::optional<bool> on = kind == FeedKind::clock ? to_switch(text) : std::nullopt;
    if (on.value_or(true)) {
        set_feed(settings, Settings::Feed{kind, std::string{on.has_value() ? "" : text}});
    } else if (settings.feed && settings.feed->kind == kind) {
        set_feed(settings, std::nullopt);
    }
}

template <FeedKind kind>
std::string format_feed_value(const Settings& settings) {
    if (!settings.feed || settings.feed->kind != kind) return "";
    return kind == FeedKind::clock && settings.feed->value.empty() ? "on" : settings.feed->value;
}

/// Adds to the sound that there is, so that the sand's and a file's can be given in either order.
void add_sound(Settings& settings, Typed label, Typed text) {
    Settings::Film& film = settings.film;
    const bool is_file = !says_default(text);
    if (is_file && film.has_music() && film.sound != text)
        throw_invalid(label, text,
                      "is a second file, after '" + film.sound + "': give one, and auto to mix it with the sand's");
    film.mixes_own_sound = !says_none(text) && (is_file ? film.has_own_sound() : film.has_music());
    if (is_file || !film.mixes_own_sound)
        film.sound = says_none(text) ? "" : (is_file ? text : Settings::Film::own_sound);
}

void set_photo(Settings::Slide& slide, Typed /*label*/, Typed text) {
    slide.logo = text;
    slide.photo = true;
}

// clang-format off
constexpr auto film_key_rows = std::to_array<Key<Settings>>({
    {"size",
     [](Settings& to, Typed label, Typed text) { to.film.size = says_default(text) ? std::nullopt : std::optional{parse_size(label, text)}; },
     [](const Settings& of) { return of.film.size ? format_size(*of.film.size) : ""; },
     "WxH", "Size of the canvas in pixels, or a name such as 1080p or 4k"},
    {"fps",
     [](Settings& to, Typed label, Typed text) { to.film.fps = says_default(text) ? std::nullopt : std::optional{parse_fps(label, text)}; },
     [](const Settings& of) { return of.film.fps ? format_number(*of.film.fps) : ""; },
     "N", "Frames a second, such as 60, 29.97 or 30000/1001"},
    {"backdrop",
     [](Settings& to, Typed /*label*/, Typed text) { to.film.backdrop = says_none(text) ? "" : text; },
     [](const Settings& of) { return of.film.backdrop; },
     "FILE", "A picture or a video behind the sand, which fills the frame"},
    {"sound",
     add_sound,
     [](const Settings& of) { return of.film.sound; },
     "auto|FILE", "The sand's own sound, or a file's; give both to mix them"},
    {"max_size",
     [](Settings& to, Typed label, Typed text) { to.film.max_size = says_none(text) ? std::nullopt : std::optional{parse_bytes(label, text)}; },
     [](const Settings& of) { return of.film.max_size ? format_bytes(*of.film.max_size) : ""; },
     "SIZE", "The most that an exported file may take, such as 5MB"},
    {"quality",
     [](Settings& to, Typed label, Typed text) { to.film.quality = says_default(text) ? std::nullopt : std::optional{parse_number<int>(label, text, {1, 100})}; },
     [](const Settings& of) { return of.film.quality ? std::to_string(*of.film.quality) : ""; },
     "N", "Of an exported film, from 1 to 100; 80 by default"},
    {"reduced_motion",
     [](Settings& to, Typed label, Typed text) { to.reduced_motion = text.empty() || parse_switch(label, text); },
     [](const Settings& of) { return std::string{of.reduced_motion ? "on" : ""}; },
     "", "Let the word stand still or fade, and open scenes paused"},
    {"clock",
     set_feed_value<FeedKind::clock>, format_feed_value<FeedKind::clock>,
     "", "Show the time. A TEXT is its heading, or a strftime format such as %H:%M:%S"},
    {"countdown",
     set_feed_value<FeedKind::countdown>, format_feed_value<FeedKind::countdown>,
     "LENGTH", "Count down from 90, 5:00, 5min or 1h30m, and then show TEXT"},
    {"until",
     set_feed_value<FeedKind::until>, format_feed_value<FeedKind::until>,
     "WHEN", "Count down to 18:30, 6pm or '2030-01-01 00:00', and then show TEXT"},
    {"watch",
     set_feed_value<FeedKind::watch>, format_feed_value<FeedKind::watch>,
     "FILE", "Show what a text file holds, as it changes"},
});

constexpr auto slide_key_rows = std::to_array<Key<Settings::Slide>>({
    {"logo",
     [](Settings::Slide& to, Typed /*label*/, Typed text) { to.logo = text; },
     [](const Settings::Slide& of) { return of.photo ? "" : of.logo; }},
    {"photo",
     set_photo,
     [](const Settings::Slide& of) { return of.photo ? of.logo : ""; }},
    {"text",
     [](Settings::Slide& to, Typed /*label*/, Typed text) { to.text = text; },
     [](const Settings::Slide& of) { return of.text; }},
    {"caption",
     [](Settings::Slide& to, Typed /*label*/, Typed text) { to.caption = text; },
     [](const Settings::Slide& of) { return of.caption; }},
    {"colour",
     [](Settings::Slide& to, Typed label, Typed text) { to.colour = parse_colour(label, text); },
     [](const Settings::Slide& of) { return of.colour ? format_colour(*of.colour) : ""; }},
    {"font",
     [](Settings::Slide& to, Typed /*label*/, Typed text) { to.font = text; },
     [](const Settings::Slide& of) { return of.font; }},
    {"preset",
     [](Settings::Slide& to, Typed label, Typed text) { to.preset = parse_choice<Preset>(label, text); },
     [](const Settings::Slide& of) { return std::string{of.preset ? name_of(*of.preset) : ""}; }},
});
// clang-format on

template <typename Target>
const Key<Target>* find_key(std::span<const Key<Target>> keys, std::string_view name) {
    const auto found = std::ranges::find(keys, folded(name), [](const Key<Target>& key) { return folded(key.name); });
    return found == keys.end() ? nullptr : &*found;
}

}  // namespace

std::span<const Key<Settings>> film_keys() {
    return film_key_rows;
}

std::span<const Key<Settings::Slide>> slide_keys() {
    return slide_key_rows;
}

const Key<Settings>* find_film_key(std::string_view name) {
    return find_key(film_keys(), name);
}

const Key<Settings::Slide>* find_slide_key(std::string_view name) {
    return find_key(slide_keys(), name);
}

}  // namespace sandglyph::detail
