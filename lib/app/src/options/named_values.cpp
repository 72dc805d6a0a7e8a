#include "app/options/named_values.hpp"

#include "app/options/option.hpp"
#include "app/options/settings.hpp"
#include "base/values.hpp"

#include <algorithm>

namespace sandglyph::app {
namespace {

bool set_named_option(Options& options, const NamedValue& named) {
    const OptionInfo* const option = find_option(named.name);
    if (option == nullptr) return false;
    const bool is_bare_switch = named.value.empty() && option->kind() == OptionInfo::Kind::toggle;
    option->set(options, named.name, is_bare_switch ? "on" : named.value);
    return true;
}

bool add_to_slides(std::vector<Settings::Slide>& slides, const NamedValue& named) {
    const std::string key = detail::folded(named.name);
    const auto last = [&]() -> Settings::Slide& {
        if (slides.empty()) throw Error{named.name + " must follow a text or a logo"};
        return slides.back();
    };
    if (key == "text") {
        slides.push_back({.text = named.value});
    } else if (key == "logo" || key == "photo") {
        slides.push_back({.logo = named.value, .photo = key == "photo"});
    } else if (key == "caption") {
        if (last().logo.empty()) throw Error{named.name + " must follow a logo"};
        last().text = named.value;
    } else if (key == "slidecolour") {
        last().colour = detail::parse_colour(named.name, named.value);
    } else if (key == "slidefont") {
        last().font = named.value;
    } else if (key == "slidepreset") {
        last().preset = detail::parse_choice<Preset>(named.name, named.value);
    } else {
        return false;
    }
    return true;
}

void add_to_settings(Settings& settings, const NamedValue& named) {
    const std::string key = detail::folded(named.name);
    for (const std::string_view film_key : film_settings()) {
        if (detail::folded(film_key) == key) return set_film_setting(settings.film, film_key, named.name, named.value);
    }
    if (key == "preset" || add_to_slides(settings.slides, named) || set_named_option(settings.options, named)) return;
    throw Error{"there is no setting called '" + named.name + "'" + suggest_option(named.name)};
}

void list_slide(std::vector<NamedValue>& values, const Settings::Slide& slide) {
    if (!slide.logo.empty()) values.push_back({slide.photo ? "photo" : "logo", slide.logo});
    if (slide.logo.empty() || !slide.text.empty())
        values.push_back({slide.logo.empty() ? "text" : "caption", slide.text});
    if (slide.colour)
        values.push_back({"slide-colour", option_named("top_colour").format({.top_colour = *slide.colour})});
    if (!slide.font.empty()) values.push_back({"slide-font", slide.font});
    if (slide.preset) values.push_back({"slide-preset", std::string{detail::name_of(*slide.preset)}});
}

}  // namespace

void set_attribute(Options& options, const NamedValue& named) {
    if (set_named_option(options, named)) return;
    if (const std::string suggestion = suggest_option(named.name); !suggestion.empty())
        throw Error{"there is no option called '" + named.name + "'" + suggestion};
}

Settings settings_from_values(const std::vector<NamedValue>& values, const Warn& warn) {
    const auto for_each_value = [&](const auto& read) {
        for (const NamedValue& named : values) {
            try {
                read(named);
            } catch (const Error& error) {
                warn(error.what());
            }
        }
    };
    Settings settings = default_settings();
    settings.slides.clear();
    // The options change the preset's, wherever that is named.
    for_each_value([&](const NamedValue& named) {
        if (detail::folded(named.name) == "preset")
            change_preset(settings, detail::parse_choice<Preset>(named.name, named.value));
    });
    for_each_value([&](const NamedValue& named) { add_to_settings(settings, named); });
    std::erase_if(settings.slides, is_blank);
    if (settings.slides.empty()) settings.slides = default_settings().slides;
    return settings;
}

std::vector<NamedValue> values_of(const Settings& settings) {
    std::vector<NamedValue> values;
    const Settings defaults = default_settings();
    if (settings.slides != defaults.slides) {
        for (const Settings::Slide& slide : settings.slides) list_slide(values, slide);
    }
    if (settings.preset != defaults.preset) values.push_back({"preset", std::string{detail::name_of(settings.preset)}});
    const Options unchanged = default_settings(settings.preset).options;
    for (const OptionInfo& option : option_table()) {
        if (option.differs(settings.options, unchanged))
            values.push_back({with_dashes(option.name), option.format(settings.options)});
    }
    for (const std::string_view key : film_settings()) {
        if (std::string value = format_film_setting(settings.film, key); !value.empty())
            values.push_back({with_dashes(key), std::move(value)});
    }
    return values;
}

}  // namespace sandglyph::app
