#include "settings/named_values.hpp"

#include "base/time_values.hpp"
#include "base/values.hpp"
#include "settings/keys.hpp"

#include <algorithm>
#include <set>

namespace sandglyph::detail {
namespace {

using Slides = std::vector<Settings::Slide>;

bool starts_slide(const NamedValue& named) {
    const std::string name = folded(named.name);
    return name == "text" || name == "logo" || name == "photo";
}

/// The key of a value that adds to a slide, or null.
const Key<Settings::Slide>* added_key(const NamedValue& named) {
    constexpr std::string_view prefix = "slide";
    const std::string name = folded(named.name);
    if (name == "caption") return find_slide_key(name);
    const NamedValue rest{name.starts_with(prefix) ? name.substr(prefix.size()) : "", ""};
    return starts_slide(rest) ? nullptr : find_slide_key(rest.name);
}

/// Finds the slide that a caption belongs to: the last one given before it, or else the first logo or the first slide.
Settings::Slide& slide_for_caption(Slides& slides, std::size_t given_before) {
    if (given_before > 0) return slides[given_before - 1];
    if (slides.empty()) slides.emplace_back();
    const auto logo = std::ranges::find_if(slides, [](const Settings::Slide& slide) { return !slide.logo.empty(); });
    return logo != slides.end() ? *logo : slides.front();
}

/// Calls `read` for each value, and passes on the message of any Error.
template <typename Read>
void for_each_value(std::span<const NamedValue> values, const OnBadValue& on_bad_value, const Read& read) {
    for (const NamedValue& named : values) {
        try {
            read(named);
        } catch (const Error& error) {
            if (!on_bad_value) throw;
            on_bad_value(error.what());
        }
    }
}

bool set_named_option(Options& options, const NamedValue& named) {
    const OptionInfo* const option = find_option(named.name);
    if (option == nullptr) return false;
    const bool is_bare_switch = named.value.empty() && option->kind() == OptionInfo::Kind::toggle;
    option->set(options, named.name, is_bare_switch && !named.name.starts_with('-') ? "on" : named.value);
    return true;
}

/// A clock's format may be given as its text, and its heading as its value. Each is put where it belongs.
void sort_out_clock(Settings& settings) {
    if (!settings.feed || settings.feed->kind != Settings::Feed::Kind::clock) return;
    auto slide = std::ranges::find(settings.slides, false, &Settings::Slide::photo);
    std::string& format = settings.feed->value;
    if (format.empty() && slide != settings.slides.end() && is_time_format(slide->text)) format.swap(slide->text);
    if (format.empty() || is_time_format(format)) return;
    if (slide == settings.slides.end()) slide = settings.slides.emplace(slide);
    slide->text += (slide->text.empty() ? "" : "\n") + format;
    format.clear();
}

void list_slide(std::vector<NamedValue>& values, const Settings::Slide& slide) {
    if (is_blank(slide)) return;
    for (const Key<Settings::Slide>& key : slide_keys()) {
        NamedValue named{std::string{key.name}, key.format(slide)};
        if (!starts_slide(named)) named.name.insert(0, "slide-");
        if (key.name == (slide.logo.empty() ? "caption" : "text")) named.name = "caption";
        if (!named.value.empty()) values.push_back(std::move(named));
    }
}

}  // namespace

Slides slides_from_values(std::span<const NamedValue> values, Slides old, const OnBadValue& on_bad_value) {
    Slides slides;
    for (const NamedValue& named : values) {
        if (starts_slide(named)) find_slide_key(named.name)->set(slides.emplace_back(), named.name, named.value);
    }
    if (slides.empty()) slides = std::move(old);
    std::size_t given_before = 0;
    std::set<const Settings::Slide*> captioned;
    for_each_value(values, on_bad_value, [&](const NamedValue& named) {
        if (starts_slide(named)) ++given_before;
        const auto* const key = added_key(named);
        if (key == nullptr) return;
        const bool is_caption = folded(named.name) == "caption";
        if (!is_caption && given_before == 0) throw Error{named.name + " must follow a text or a logo"};
        Settings::Slide& slide = is_caption ? slide_for_caption(slides, given_before) : slides[given_before - 1];
        if (is_caption && !captioned.insert(&slide).second)
            throw_invalid(named.name, named.value, "is a second one for the same slide");
        (is_caption && !slide.logo.empty() ? find_slide_key("text") : key)->set(slide, named.name, named.value);
    });
    return slides;
}

void apply_values(Settings& settings, std::span<const NamedValue> values, const Slides& slides,
                  const OnBadValue& on_bad_value) {
    // The options change the preset's, wherever that is named.
    for_each_value(values, on_bad_value, [&](const NamedValue& named) {
        if (folded(named.name) == "preset") change_preset(settings, parse_choice<Preset>(named.name, named.value));
        // The sounds that are given add up, and together replace the old ones.
        if (folded(named.name) == "sound") find_film_key("sound")->set(settings, named.name, "none");
    });
    std::string feed_name;
    std::optional<Seconds> duration;
    for_each_value(values, on_bad_value, [&](const NamedValue& named) {
        if (folded(named.name) == "preset" || starts_slide(named) || added_key(named) != nullptr) return;
        if (set_named_option(settings.options, named)) {
            note_choice(settings, option_named(named.name));
            if (folded(named.name) == "duration") duration = settings.options.duration;
            return;
        }
        const Key<Settings>* const key = find_film_key(named.name);
        if (key == nullptr) throw Error{"there is no setting called '" + named.name + "'" + suggest_option(named.name)};
        Settings alone;
        key->set(alone, named.name, named.value);
        if (alone.feed && !feed_name.empty() && feed_name != named.name)
            throw Error{feed_name + " and " + named.name + " cannot be used together"};
        if (alone.feed) feed_name = named.name;
        key->set(settings, named.name, named.value);
    });
    // A countdown clears a duration that is left from before, but not one that comes with it.
    if (duration) settings.options.duration = duration;
    // A text that was given stays, even if it is the default one, which a feed clears.
    if (!slides.empty()) settings.slides = slides;
    sort_out_clock(settings);
}

Settings settings_from_values(std::span<const NamedValue> values, const OnBadValue& on_bad_value) {
    Slides slides = slides_from_values(values, {}, on_bad_value);
    std::erase_if(slides, is_blank);
    Settings settings = default_settings();
    apply_values(settings, values, slides, on_bad_value);
    return settings;
}

std::vector<NamedValue> values_of(const Settings& settings) {
    std::vector<NamedValue> values;
    Settings defaults = default_settings();
    set_feed(defaults, settings.feed);
    if (settings.slides != defaults.slides) {
        for (const Settings::Slide& slide : settings.slides) list_slide(values, slide);
    }
    if (settings.preset != defaults.preset) values.push_back({"preset", std::string{name_of(settings.preset)}});
    for (const auto& [name, value] : changes_of(settings)) values.push_back({with_dashes(name), value});
    return values;
}

std::vector<NamedValue> changes_of(const Settings& settings) {
    std::vector<NamedValue> values;
    for (const OptionInfo* option : chosen_options(settings))
        values.push_back({std::string{option->name}, option->format(settings.options)});
    for (const Key<Settings>& key : film_keys()) {
        NamedValue named{std::string{key.name}, key.format(settings)};
        if (!named.value.empty()) values.push_back(std::move(named));
    }
    if (settings.film.has_music() && settings.film.mixes_own_sound) values.push_back({"sound", "auto"});
    return values;
}

OptionUse use_of(const Settings& settings) {
    if (!settings.feed) return OptionUse::film;
    return settings.options.transition == ShapeTransition::morph ? OptionUse::morphing_feed : OptionUse::feed;
}

std::vector<const OptionInfo*> chosen_options(const Settings& settings) {
    const Options unchanged = default_settings(settings.preset).options;
    std::vector<const OptionInfo*> chosen;
    for (const OptionInfo& option : option_table()) {
        if (option.differs(settings.options, unchanged) || settings.pinned.contains(option.name))
            chosen.push_back(&option);
    }
    return chosen;
}

void note_choice(Settings& settings, const OptionInfo& option) {
    const std::string name{option.name};
    settings.pinned.erase(name);
    // Every file names the background, whether or not it was chosen.
    if (name != "draw_background" && !option.differs(settings.options, preset(settings.preset)))
        settings.pinned.insert(name);
}

void set_attribute(Options& options, const NamedValue& named) {
    if (set_named_option(options, named)) return;
    if (const std::string suggestion = suggest_option(named.name); !suggestion.empty())
        throw Error{"there is no option called '" + named.name + "'" + suggestion};
}

std::string with_dashes(std::string_view name) {
    std::string spelt{name};
    std::ranges::replace(spelt, '_', '-');
    return spelt;
}

std::string flag_of(std::string_view name) {
    return "--" + with_dashes(name);
}

std::string suggest_option(const std::string& name) {
    std::vector<std::string> names;
    for (const OptionInfo& option : option_table())
        names.push_back(name.starts_with('-') ? flag_of(option.name) : with_dashes(option.name));
    return suggest_name(name, names);
}

}  // namespace sandglyph::detail
