#include <sandglyph/settings.hpp>

#include "base/limits.hpp"
#include "base/values.hpp"
#include "document.hpp"
#include "option_json.hpp"
#include "options/option_table.hpp"
#include "settings/keys.hpp"
#include "settings/named_values.hpp"
#include "settings_format.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <map>

namespace sandglyph {
namespace {

using detail::Field;
using OrderedJson = nlohmann::ordered_json;

constexpr const char* settings_format = "sandglyph-settings";
constexpr std::uint64_t newest_settings_version = 3;
constexpr auto own_keys = std::to_array<std::string_view>({"format", "version", "preset", "slides"});

const std::string& text_of(const Field& field) {
    if (field.text().find('\0') != std::string::npos) field.throw_invalid("has a null character");
    return field.text();
}

/// Returns an object's members by their folded keys. Throws Error if two keys are spellings of one.
std::map<std::string, std::pair<std::string, Field>> by_folded_key(const Field& object) {
    // No object has this many keys that are known, so one of those that are kept will be refused.
    constexpr std::size_t max = 1000;
    std::map<std::string, std::pair<std::string, Field>> members;
    for (const auto& member : object.members()) {
        if (detail::is_annotation(member.first)) continue;
        const auto [entry, added] = members.emplace(detail::folded(member.first), member);
        if (!added) member.second.throw_invalid("this key is given twice, once as " + entry->second.first);
        if (members.size() > max) break;
    }
    return members;
}

Settings::Slide read_slide(const Field& field) {
    if (field.is_text()) return {.text = text_of(field)};
    if (field.is_number()) return {.text = field.scalar_text()};
    if (!field.is_object()) field.throw_invalid_value(R"(is no slide: write "A text" or {"logo": "logo.svg"})");
    Settings::Slide slide;
    for (const auto& [key, member] : by_folded_key(field)) {
        const Field& value = member.second;
        const auto* const known = detail::find_slide_key(key);
        if (known == nullptr) {
            value.throw_invalid(
                R"(this key is unknown: a slide has "text", "caption", "logo", "photo", "colour", "font" and "preset")");
        }
        if (key == "photo" && !slide.logo.empty())
            value.throw_invalid(R"(a slide has a "logo" or a "photo", but not both)");
        known->set(slide, value.path(), text_of(value));
    }
    return slide;
}

std::string hint_for(const std::string& key) {
    const std::string name = detail::folded(key);
    if (name == "text" || name == "caption" || name == "logo" || name == "photo")
        return R"( here: it belongs in "slides": [{...}])";
    if (name == "colour") return " (use top_colour and bottom_colour)";
    if (name == "background") return " (use background_top and background_bottom, or draw_background)";
    std::vector<std::string> names{own_keys.begin(), own_keys.end()};
    for (const auto& film_key : detail::film_keys()) names.emplace_back(film_key.name);
    for (const OptionInfo& row : option_table()) names.emplace_back(row.name);
    return detail::suggest_name(key, names);
}

OrderedJson json_of(const Settings::Slide& slide) {
    if (slide == Settings::Slide{.text = slide.text}) return slide.text;
    OrderedJson json = OrderedJson::object();
    for (const auto& key : detail::slide_keys()) {
        if (const std::string text = key.format(slide); !text.empty()) json[std::string{key.name}] = text;
    }
    return json;
}

/// The text that an option's flag would take. Throws Error if `key` is no option.
std::string option_text(const std::string& key, const Field& value) {
    const OptionInfo* const option = find_option(key);
    if (option == nullptr) value.throw_invalid("this key is unknown" + hint_for(key));
    return option->kind() == OptionInfo::Kind::text ? text_of(value) : value.scalar_text();
}

OrderedJson json_of(const detail::Key<Settings>& key, const std::string& text) {
    if (key.placeholder.empty() && text == "on") return true;
    return key.placeholder == "N" ? OrderedJson::parse(text) : OrderedJson(text);
}

}  // namespace

void detail::read_option(Options& options, const std::string& key, const Field& value) {
    set_option(options, key, option_text(key, value));
}

OrderedJson detail::option_to_json(const OptionInfo& row, const Options& options) {
    const std::string text = row.format(options);
    if (const auto* flag = std::get_if<bool Options::*>(&row.member)) return options.**flag;
    return row.number(options) ? OrderedJson::parse(text) : OrderedJson(text);
}

bool detail::names_settings_format(std::string_view json) {
    const nlohmann::json document = parse_document(json);
    const Field root{document};
    const std::string format = root.find("format") ? folded(root["format"].text()) : "";
    // Every scene has a width, so a file that lacks both that and a scene's format was meant as settings.
    return format == folded(settings_format) || (format != folded(scene_format) && !root.find("width"));
}

Settings settings_from_json(std::string_view json) {
    const nlohmann::json document = detail::parse_document(json);
    const Field root{document};
    check_format(root, settings_format, newest_settings_version);

    std::vector<Settings::Slide> slides;
    std::vector<detail::NamedValue> values;
    for (const auto& [name, member] : by_folded_key(root)) {
        const auto& [key, value] = member;
        if (name == "slides") {
            const bool is_lone = value.is_text() || value.is_object();
            for (const Field& slide : is_lone ? std::vector{value} : value.items(detail::max_sequence_length))
                slides.push_back(read_slide(slide));
        } else if (name == "sound" && !value.is_text()) {
            for (const Field& sound : value.items(2)) values.push_back({key, text_of(sound)});
        } else if (name == "preset" || detail::find_film_key(name) != nullptr) {
            values.push_back({key, value.is_text() ? text_of(value) : value.scalar_text()});
        } else if (name != "format" && name != "version") {
            values.push_back({key, option_text(key, value)});
        }
    }
    Settings settings = default_settings(Preset::dune);
    detail::apply_values(settings, values, slides);
    return settings;
}

std::string settings_to_json(const Settings& settings) {
    detail::check_options(settings.options);
    detail::check_sequence_length(settings.slides.size());
    OrderedJson json{{"format", settings_format},
                     {"version", newest_settings_version},
                     {"preset", detail::name_of(settings.preset)}};
    // A feed's blank slide comes back by itself.
    if (!settings.feed || settings.slides != std::vector<Settings::Slide>(1)) {
        for (const Settings::Slide& slide : settings.slides) json["slides"].push_back(json_of(slide));
    }
    json["draw_background"] = settings.options.draw_background;
    for (const auto& [name, text] : detail::changes_of(settings)) {
        const auto* const key = detail::find_film_key(name);
        // Nothing is written that could not be read again.
        if (Settings read; key != nullptr) key->set(read, name, text);
        const OrderedJson value =
            key != nullptr ? json_of(*key, text) : detail::option_to_json(option_named(name), settings.options);
        json[name] = name == "sound" && json.contains(name) ? OrderedJson::array({value, json[name]}) : value;
    }
    try {
        return json.dump(2) + "\n";
    } catch (const OrderedJson::type_error&) {
        throw Error{"a text or a path in the settings is not valid UTF-8"};
    }
}

}  // namespace sandglyph
