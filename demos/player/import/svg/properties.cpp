#include "import/svg/properties.hpp"

#include "base/strings.hpp"
#include "import/svg/values.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace sandglyph::player::svg {
namespace {

/// Who draws a property. Those that nobody draws must have their default values, everywhere or in text.
enum class DrawnBy { librsvg, us, nobody, nobody_in_text };

struct Property {
    DrawnBy drawn_by;
    bool inherited;
};

const Property* find_property(std::string_view name) {
    static const auto table = [] {
        std::map<std::string, Property, std::less<>> properties;
        const auto add = [&](Property property, std::string_view names) {
            for (const std::string& each : split(names)) properties.emplace(each, property);
        };
        add({DrawnBy::librsvg, true},
            "color fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin "
            "stroke-miterlimit stroke-dasharray stroke-dashoffset marker-start marker-mid marker-end paint-order "
            "clip-rule visibility shape-rendering image-rendering color-interpolation-filters font-size font-weight "
            "font-style font-stretch text-anchor text-decoration");
        add({DrawnBy::librsvg, false},
            "opacity clip-path mask mask-type filter mix-blend-mode isolation overflow stop-color stop-opacity "
            "flood-color flood-opacity");
        add({DrawnBy::us, true}, "font-family letter-spacing white-space dominant-baseline");
        add({DrawnBy::us, false},
            "display transform transform-origin transform-box vector-effect baseline-shift alignment-baseline");
        add({DrawnBy::nobody, false}, "color-interpolation mask-image offset-path backdrop-filter perspective");
        add({DrawnBy::nobody_in_text, true},
            "font-variant font-variant-caps font-variant-numeric font-variant-ligatures font-size-adjust "
            "font-feature-settings font-variation-settings writing-mode direction unicode-bidi word-spacing "
            "text-transform text-decoration-line text-shadow");
        return properties;
    }();
    const auto found = table.find(name);
    return found == table.end() ? nullptr : &found->second;
}

void check_defaults(const Values& style, DrawnBy group, const std::string& remedy) {
    constexpr std::string_view defaults = "none normal auto srgb 100% horizontal-tb lr lr-tb ltr 0 0px 0em";
    for (const auto& [name, value] : style) {
        const Property* const property = find_property(name);
        if (property == nullptr || property->drawn_by != group) continue;
        if (!is_one_of(detail::lower_case(value.substr(0, value.find(' '))), defaults))
            throw_unsupported(name + ": " + value.substr(0, 40), remedy);
    }
}

/// Spells out a shorthand such as "italic bold 12px/1.2 Arial, sans-serif".
void declare_font(Values& style, const std::string& value) {
    for (const char* name : {"font-style", "font-weight", "font-variant", "font-stretch"}) style[name] = "normal";
    for (const std::string& word : split(value, spaces)) {
        if (is_one_of(word, "italic oblique")) {
            style["font-style"] = word;
        } else if (is_one_of(word, "bold bolder lighter") ||
                   word.find_first_not_of("0123456789") == std::string::npos) {
            style["font-weight"] = word;
        } else if (word == "small-caps" || word.ends_with("condensed") || word.ends_with("expanded")) {
            style[word == "small-caps" ? "font-variant" : "font-stretch"] = word;
        } else if (word != "normal") {
            style["font-size"] = word.substr(0, word.find('/'));
            std::string family = value.substr(value.find(word) + word.size());
            if (family.starts_with(" / ")) family.erase(0, family.find(' ', 3));
            style["font-family"] = detail::trimmed(family);
            return;
        }
    }
}

/// Returns "" if a variable has neither a value nor a fallback.
std::string with_variables_replaced(std::string value, const Values& style) {
    // Variables that refer to each other would never end.
    constexpr int max_replacements = 64;
    for (int count = 0; count < max_replacements && value.size() < 100'000; ++count) {
        const std::size_t start = value.find("var(");
        if (start == std::string::npos) return std::string{detail::trimmed(value)};
        const Call call = *find_call(value, start);
        const std::size_t comma = call.arguments.find(',');
        const std::string fallback = comma == std::string::npos ? "" : call.arguments.substr(comma + 1);
        const std::string replacement = value_of(style, unquoted(call.arguments.substr(0, comma)), fallback);
        if (replacement.empty()) break;
        value.replace(start, call.end - start, replacement);
    }
    return "";
}

float computed_font_size(const std::string& value, float inherited) {
    const auto size = to_quantity(value == "medium" ? "16" : value, inherited, inherited);
    if (!size && (value.find("small") != std::string::npos || value.find("large") != std::string::npos))
        throw_unsupported("the font-size " + value, "write it in px");
    return size.value_or(inherited);
}

/// Takes the name of the colour space, three numbers and perhaps an alpha. The formulas are those of CSS Color 4.
std::string rgba_of_p3(const Strings& parts) {
    const auto linear = [&](std::size_t index) {
        const double level = to_quantity(parts[index]).value_or(0);
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    const std::array lights{1.22494 * linear(1) - 0.22494 * linear(2), 1.04206 * linear(2) - 0.04206 * linear(1),
                            1.09827 * linear(3) - 0.01964 * linear(1) - 0.07864 * linear(2)};
    std::string rgba = "rgba(";
    for (const double light : lights) {
        const double level = light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
        rgba += std::to_string(std::lround(255 * std::clamp(level, 0.0, 1.0))) + ",";
    }
    return rgba + to_text(parts.size() > 4 ? to_quantity(parts[4]).value_or(0) : 1) + ")";
}

/// Converts the colours that editors write: Figma's display-p3, draw.io's light-dark() and Inkscape's icc-color().
std::string with_plain_colour(const std::string& value) {
    const Call call = find_call(value).value_or(Call{});
    const Strings parts = split(call.arguments, " \t\r\n,/");
    if (call.name == "color" && parts.size() >= 4 && parts[0] == "display-p3") return rgba_of_p3(parts);
    if (call.name == "light-dark" && !parts.empty()) return parts[0];
    return call.name == "icc-color" ? value.substr(0, call.start) : value;
}

void check_value(const std::string& name, const std::string& value) {
    const std::string remedy =
        is_one_of(name, "clip-path filter") ? "export the logo as a PNG" : "write a plain value, such as #rrggbb";
    for (auto call = find_call(value); call; call = find_call(value, value.find('(', call->start) + 1)) {
        if (!is_one_of(call->name, "url rgb rgba hsl hsla blur drop-shadow") || call->arguments.starts_with("from "))
            throw_unsupported(call->name + "() in its " + name, remedy);
    }
    if (value == "plus-lighter") throw_unsupported("the blend mode " + value);
}

/// Programs write such words for a value that they lack. A browser ignores them, and keeps any earlier value.
bool is_no_value(const std::string& value) {
    return value.empty() || is_one_of(value, "undefined null NaN");
}

}  // namespace

bool is_presentation_attribute(std::string_view name) {
    return find_property(name) != nullptr && !is_one_of(name, "mix-blend-mode isolation transform-box text-transform");
}

void declare(Values& style, std::string name, std::string value) {
    if (!name.starts_with("--")) name = detail::lower_case(name);
    if (name.starts_with("-webkit-")) name.erase(0, std::size("-webkit-") - 1);
    value = detail::trimmed(value);
    if (is_no_value(value)) return;
    if (name == "animation")
        std::erase_if(style, [](const auto& entry) { return entry.first.starts_with("animation-"); });
    if (name == "font" && value != "inherit" && value.find("var(") == std::string::npos) {
        declare_font(style, value);
    } else if (name == "marker") {
        for (const char* place : {"marker-start", "marker-mid", "marker-end"}) style[place] = value;
    } else {
        style[name == "background-color" || name == "background-image" ? "background" : name] = value;
    }
}

Values computed_style(const Element& element, const Values& parent_style) {
    Values style;
    for (const auto& [name, value] : parent_style) {
        const Property* const property = find_property(name);
        if (property != nullptr ? property->inherited : name.starts_with("--")) style.emplace(name, value);
    }
    // Names that start with dashes are sorted first, so the variables are set before they are used.
    for (const auto& [name, declared] : element.declared) {
        const std::string value = name.starts_with("--") ? declared : with_variables_replaced(declared, style);
        if (value == "inherit" && parent_style.contains(name)) {
            style[name] = parent_style.at(name);
        } else if (value == "initial" && style.contains(name)) {
            style[name] = is_one_of(name, "fill color") ? "black" : name == "stroke" ? "none" : value;
        } else if (name == "font-size") {
            style[name] = to_text(computed_font_size(value, font_size_of(parent_style)));
        } else if (!is_one_of(value, "inherit initial unset revert")) {
            declare(style, name, value);
        }
    }
    if (value_of(style, "display") != "none") check_defaults(style, DrawnBy::nobody, "export the logo as a PNG");
    return style;
}

Values style_in_place(const Element& element) {
    std::vector<const Element*> ancestors;
    for (const Element* above = &element; above != nullptr; above = above->parent) ancestors.push_back(above);
    Values style;
    for (; !ancestors.empty(); ancestors.pop_back()) style = computed_style(*ancestors.back(), style);
    return style;
}

float font_size_of(const Values& style) {
    return to_quantity(value_of(style, "font-size")).value_or(16);
}

void check_text_style(const Values& style) {
    check_defaults(style, DrawnBy::nobody_in_text, text_remedy);
}

void make_stroke_plain(Values& style, const Element& element, float scale) {
    if (value_of(style, "stroke", "none") == "none") return;
    const auto length = [&](const std::string& text) { return to_quantity(text, 1, font_size_of(style)).value_or(0); };
    const std::string dashes = value_of(style, "stroke-dasharray", "none");
    if (dashes != "none" && element.attributes.contains("pathLength")) {
        // That is how an animation draws a line on, so in the end the first dash is all of it.
        if (length(value_of(style, "stroke-dashoffset")) != 0 ||
            length(dashes.substr(0, dashes.find_first_of(", "))) < length(element.attribute("pathLength")))
            throw_unsupported("dashes that go by a pathLength", "convert the stroke to a path");
        style["stroke-dasharray"] = "none";
    }
    if (value_of(style, "vector-effect") != "non-scaling-stroke") return;
    if (dashes != "none") throw_unsupported("dashes that do not scale", "convert the stroke to a path");
    style["stroke-width"] = to_text(length(value_of(style, "stroke-width", "1")) / scale);
}

std::string style_attribute(const Values& style) {
    std::string text;
    for (const auto& [name, value] : style) {
        const Property* const property = find_property(name);
        if (property == nullptr || property->drawn_by != DrawnBy::librsvg) continue;
        std::string plain = with_plain_colour(value);
        check_value(name, plain);
        if (name.ends_with("opacity")) plain = to_text(to_quantity(plain).value_or(1));
        text.append(name).append(":").append(plain).append(";");
    }
    return text;
}

}  // namespace sandglyph::player::svg
