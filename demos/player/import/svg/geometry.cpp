#include "import/svg/geometry.hpp"

#include "import/svg/properties.hpp"
#include "import/svg/values.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player::svg {
namespace {

Transform plain_step(const Call& call, Vec2 viewport) {
    const Strings arguments = split(call.arguments);
    const auto at = [&](std::size_t index, float fallback = 0, float whole = 1) {
        return index < arguments.size() ? to_quantity(arguments[index], whole).value_or(0) : fallback;
    };
    const auto scaled = [](float x, float y) {
        return x == 1 && y == 1 ? Transform{} : Transform{"scale(" + to_text({x, y}) + ")", std::sqrt(std::abs(x * y))};
    };
    const std::string& name = call.name;
    if (name == "matrix")
        return {"matrix(" + call.arguments + ")", std::sqrt(std::abs(at(0) * at(3) - at(1) * at(2))),
                at(1) * at(0) != 0 || at(2) * at(3) != 0};
    if (name == "translatey") return {"translate(" + to_text({0, at(0, 0, viewport.y)}) + ")"};
    if (is_one_of(name, "translate translatex translate3d"))
        return {"translate(" + to_text({at(0, 0, viewport.x), at(1, 0, viewport.y)}) + ")"};
    if (is_one_of(name, "scale scale3d")) return scaled(at(0), at(1, at(0)));
    if (is_one_of(name, "scalex scaley")) return name == "scalex" ? scaled(at(0), 1) : scaled(1, at(0));
    if (std::fmod(at(0), 360.0F) == 0 && (name != "skew" || at(1) == 0)) return {};
    if (name == "rotate") return {"rotate(" + to_text({at(0), at(1), at(2)}) + ")", 1, true};
    if (is_one_of(name, "skewx skewy"))
        return {(name == "skewx" ? "skewX(" : "skewY(") + to_text(at(0)) + ")", 1, true};
    throw_unsupported("the transform " + name + "()");
}

}  // namespace

Transform plain_transform(const Values& style, Vec2 viewport) {
    std::string list;
    for (const std::string name : {"translate", "rotate", "scale"}) {
        if (value_of(style, name, "none") != "none") list += name + "(" + style.at(name) + ")";
    }
    list += value_of(style, "transform");
    Transform whole;
    bool needs_box = false;
    for (auto call = find_call(list); call; call = find_call(list, call->end)) {
        const Transform step = plain_step(*call, viewport);
        whole = {whole.list + step.list, whole.scale * step.scale, whole.turns || step.turns};
        const bool is_shift = call->name.starts_with("translate") && call->arguments.find('%') == std::string::npos;
        needs_box |= !is_shift && !step.list.empty() && step.list != "translate(0 0)";
    }
    const auto is_zero = [](const std::string& offset) { return is_one_of(offset, "0 0px 0% left top"); };
    const Strings origin = split(value_of(style, "transform-origin", "0 0"));
    const bool is_about_zero = value_of(style, "transform-box", "view-box") == "view-box" && origin.size() > 1 &&
                               std::ranges::all_of(origin, is_zero);
    if (needs_box && whole.scale != 0 && !is_about_zero)
        throw_unsupported("a transform-origin or a transform-box",
                          "flatten its transforms, or export the logo as a PNG");
    return whole;
}

Values plain_attributes(const Element& element, const Values& style) {
    Values attributes = element.attributes;
    if (element.name != "path") attributes.erase("d");
    for (const auto& [name, value] : style) {
        if (is_shape(element.name) && is_one_of(name, "x y width height cx cy r rx ry")) attributes[name] = value;
        if (name == "d" && element.name == "path")
            attributes[name] = unquoted(find_call(value).value_or(Call{}).arguments);
    }
    // librsvg drops a list of points with a fault in it, but draws a path up to its fault, as a browser does both.
    if (element.name.starts_with("poly"))
        attributes["d"] = "M" + element.attribute("points") + (element.name == "polygon" ? "z" : "");
    for (auto& [name, value] : attributes) {
        // In a definition, a percentage may be of the box of whatever uses it. librsvg knows which.
        if (!is_one_of(name, "x y width height cx cy r rx ry x1 y1 x2 y2 fx fy offset") || value.ends_with('%'))
            continue;
        const auto length = element.name == "text" ? std::nullopt : to_quantity(value, 1, font_size_of(style));
        value = length ? to_text(*length) : "";
    }
    std::erase_if(attributes, [](const auto& entry) {
        const auto& [name, value] = entry;
        return value.empty() || name.find_first_of(":-") != std::string::npos || is_presentation_attribute(name) ||
               is_one_of(
                   name,
                   "id class style href points xmlns font marker systemLanguage requiredFeatures requiredExtensions");
    });
    return attributes;
}

std::optional<Vec2> view_size(const Values& attributes) {
    const Strings box = split(value_of(attributes, "viewBox"));
    if (box.size() != 4) return std::nullopt;
    return Vec2{to_quantity(box[2]).value_or(0), to_quantity(box[3]).value_or(0)};
}

}  // namespace sandglyph::player::svg
