#include "import/svg/colours.hpp"

#include "import/svg/values.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

// The formulas and the matrices are those of CSS Color 4.
namespace sandglyph::player::svg {
namespace {

using Triple = std::array<double, 3>;
using Conversion = std::array<Triple, 3>;

constexpr Conversion p3_to_srgb{{{1.22494, -0.22494, 0}, {-0.04206, 1.04206, 0}, {-0.01964, -0.07864, 1.09827}}};
constexpr Conversion oklab_to_lms_roots{{{1, 0.39634, 0.21580}, {1, -0.10556, -0.06385}, {1, -0.08948, -1.29149}}};
constexpr Conversion lms_to_srgb{
    {{4.07674, -3.30771, 0.23097}, {-1.26844, 2.60976, -0.34132}, {-0.00420, -0.70342, 1.70761}}};

Triple converted(const Conversion& rows, Triple colour) {
    const auto dot = [&](Triple row) { return row[0] * colour[0] + row[1] * colour[1] + row[2] * colour[2]; };
    return {dot(rows[0]), dot(rows[1]), dot(rows[2])};
}

/// Takes the name of a colour space, and then three numbers.
Triple linear_srgb_of(const Strings& parts) {
    const auto at = [&](std::size_t index, float whole = 1) -> double {
        return to_quantity(parts[index], whole).value_or(0);
    };
    if (!parts[0].starts_with("ok")) {
        Triple colour{at(1), at(2), at(3)};
        for (double& part : colour) part = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        return parts[0] == "srgb" ? colour : converted(p3_to_srgb, colour);
    }
    Triple lab{at(1), at(2, 0.4F), at(3, 0.4F)};
    const double hue = lab[2] * std::numbers::pi / 180;
    if (parts[0] == "oklch") lab = {lab[0], lab[1] * std::cos(hue), lab[1] * std::sin(hue)};
    const Triple roots = converted(oklab_to_lms_roots, lab);
    return converted(lms_to_srgb, {std::pow(roots[0], 3), std::pow(roots[1], 3), std::pow(roots[2], 3)});
}

std::optional<std::string> plain_colour(const Call& call) {
    if (call.name == "light-dark") return call.arguments.substr(0, find_outside_brackets(call.arguments, ","));
    if (call.name == "icc-color") return "";  // The colour in sRGB comes before it.
    const Strings parts = split((call.name == "color" ? "" : call.name + " ") + call.arguments, " \t\r\n/");
    if (parts.size() < 4 || !is_one_of(parts[0], "srgb display-p3 oklab oklch") || parts[1] == "from")
        return std::nullopt;
    std::string rgba = "rgba(";
    for (const double light : linear_srgb_of(parts)) {
        const double level = light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
        rgba += std::to_string(std::lround(255 * std::clamp(level, 0.0, 1.0))) + ",";
    }
    return rgba + to_text(parts.size() > 4 ? to_quantity(parts[4]).value_or(0) : 1) + ")";
}

}  // namespace

std::string with_plain_colours(std::string value) {
    for (auto call = find_call(value); call;) {
        const auto plain = plain_colour(*call);
        if (plain) value.replace(call->start, call->end - call->start, *plain);
        call = find_call(value, plain ? call->start : value.find('(', call->start) + 1);
    }
    return value;
}

}  // namespace sandglyph::player::svg
