#include <sandglyph/settings.hpp>

#include "base/limits.hpp"
#include "base/values.hpp"
#include "document.hpp"
#include "film_settings.hpp"
#include "option_json.hpp"
#include "options/option_table.hpp"
#include "settings_defaults.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <map>
#include <span>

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
        const auto [entry, added] = members.emplace(detail::folded(member.first), member);
        if (!added) member.second.throw_invalid("this key is given twice, once as " + entry->second.first);
        if (members.size() > max) break;
    }
    return members;
}

Settings::Slide read_slide(const Field& field) {
    if (field.is_text()) return {.text = text_of(field)};
    Settings::Slide slide;
    for (const auto& [key, member] : by_folded_key(field)) {
        const Field& value = member.second;
        if (key == "text") {
            slide.text = text_of(value);
        } else if (key == "logo" || key == "photo") {
            if (!slide.logo.empty()) value.throw_invalid(R"(a slide has a "logo" or a "photo", but not both)");
            slide.logo = text_of(value);
            slide.photo = key == "photo";
        } else if (key == "colour") {
            slide.colour = detail::parse_colour(value.path(), value.text());
        } else if (key == "font") {
            slide.font = text_of(value);
        } else if (key == "preset") {
            slide.preset = detail::parse_choice<Preset>(value.path(), value.text());
        } else {
            value.throw_invalid(
                R"(this key is unknown: a slide has "text", "logo", "photo", "colour", "font" and "preset")");
        }
    }
    return slide;
}

std::string hint_for(const std::string& key) {
    const std::string name = detail::folded(key);
    if (name == "text" || name == "logo" || name == "photo") return R"( here: it belongs in "slides": [{...}])";
    if (name == "colour") return " (use top_colour and bottom_colour)";
    if (name == "background") return " (use background_top and background_bottom, or draw_background)";
    std::vector<std::string> names{own_keys.begin(), own_keys.end()};
    names.insert(names.end(), detail::film_keys.begin(), detail::film_keys.end());
    for (const OptionInfo& row : option_table()) names.emplace_back(row.name);
    return detail::suggest_name(key, names);
}

OrderedJson json_of(const Settings::Slide& slide) {
    if (slide == Settings::Slide{.text = slide.text}) return slide.text;
    OrderedJson json = OrderedJson::object();
    if (!slide.logo.empty()) json[slide.photo ? "photo" : "logo"] = slide.logo;
    if (!slide.text.empty()) json["text"] = slide.text;
    if (slide.colour) json["colour"] = detail::format_colour(*slide.colour);
    if (!slide.font.empty()) json["font"] = slide.font;
    if (slide.preset) json["preset"] = detail::name_of(*slide.preset);
    return json;
}

}  // namespace

void detail::read_option(Options& options, const std::string& key, const Field& value) {
    const OptionInfo* const row = find_option(key);
    if (row == nullptr) value.throw_invalid("this key is unknown" + hint_for(key));
    const bool takes_text = std::holds_alternative<std::string Options::*>(row->member);
    row->set(options, key, takes_text ? text_of(value) : value.scalar_text());
}

OrderedJson detail::option_to_json(const OptionInfo& row, const Options& options) {
    const std::string text = row.format(options);
    if (const auto* flag = std::get_if<bool Options::*>(&row.member)) return options.**flag;
    return row.number(options) ? OrderedJson::parse(text) : OrderedJson(text);
}

Settings detail::settings_from_json(std::string_view json, const std::function<Options(Preset)>& defaults) {
    const nlohmann::json document = parse_document(json);
    const Field root{document};
    check_format(root, settings_format, newest_settings_version);

    Settings settings;
    const auto members = by_folded_key(root);
    if (const auto name = members.find("preset"); name != members.end())
        settings.preset = parse_choice<Preset>("preset", name->second.second.text());
    settings.options = defaults(settings.preset);
    for (const auto& [name, member] : members) {
        const auto& [key, value] = member;
        const std::span keys_of_film{film_keys};
        if (const auto film_key = std::ranges::find(keys_of_film, name, folded); film_key != keys_of_film.end()) {
            set_film_setting(settings.film, *film_key, key, value.is_text() ? text_of(value) : value.scalar_text());
        } else if (std::ranges::count(own_keys, name) == 0) {
            read_option(settings.options, key, value);
        }
        if (name != "slides") continue;
        for (const Field& slide : value.items(max_sequence_length)) settings.slides.push_back(read_slide(slide));
    }
    return settings;
}

bool detail::names_settings_format(std::string_view json) {
    const nlohmann::json document = parse_document(json);
    const auto format = Field{document}.find("format");
    return format && folded(format->text()) == folded(settings_format);
}

Settings settings_from_json(std::string_view json) {
    return detail::settings_from_json(json, preset);
}

std::string settings_to_json(const Settings& settings) {
    detail::check_options(settings.options);
    detail::check_sequence_length(settings.slides.size());
    OrderedJson json{{"format", settings_format},
                     {"version", newest_settings_version},
                     {"preset", detail::name_of(settings.preset)}};
    for (const Settings::Slide& slide : settings.slides) json["slides"].push_back(json_of(slide));
    const Options unchanged = preset(settings.preset);
    for (const OptionInfo& row : option_table()) {
        // Where the player and the library have different defaults, the option is always written.
        const bool always = row.name == "draw_background";
        if (!always && !row.differs(settings.options, unchanged)) continue;
        json[std::string{row.name}] = detail::option_to_json(row, settings.options);
    }
    for (const std::string_view key : detail::film_keys) {
        const std::string text = detail::format_film_setting(settings.film, key);
        if (text.empty()) continue;
        // Nothing is written that could not be read again.
        Settings::Film read;
        detail::set_film_setting(read, key, key, text);
        json[std::string{key}] = key == "quality" || key == "fps" ? OrderedJson::parse(text) : OrderedJson(text);
    }
    try {
        return json.dump(2) + "\n";
    } catch (const OrderedJson::type_error&) {
        throw Error{"a text or a path in the settings is not valid UTF-8"};
    }
}

}  // namespace sandglyph
