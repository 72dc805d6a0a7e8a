#include "base/limits.hpp"
#include "base/values.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

namespace sandglyph::detail {
namespace {

/// Reads a size of 16 by 9 that is known by a name, or by its height as in 1080p.
std::optional<Size> named_size(std::string_view name) {
    constexpr auto names = std::to_array<std::pair<std::string_view, std::string_view>>({{"fhd", "1080p"},
                                                                                         {"fullhd", "1080p"},
                                                                                         {"qhd", "1440p"},
                                                                                         {"uhd", "2160p"},
                                                                                         {"4k", "2160p"},
                                                                                         {"5k", "2880p"},
                                                                                         {"8k", "4320p"}});
    for (const auto& [known, lines] : names) {
        if (name == known) name = lines;
    }
    const auto height = take_suffix(name, "p") ? to_number<std::uint16_t>(name) : std::nullopt;
    // The width is the nearest even one, as video needs: 854 for 480p.
    return height ? std::optional{Size{(*height * 8 + 4) / 9 * 2, *height}} : std::nullopt;
}

std::optional<Size> size_of_sides(std::string_view label, std::string text) {
    for (std::size_t at = 0; (at = text.find("px", at)) != std::string::npos;) text.erase(at, 2);
    const std::string_view sides = trimmed(text);
    for (const std::string_view times : {"x", "×", "*", "by", ",", " "}) {
        const std::size_t split = sides.find(times);
        if (split == std::string_view::npos) continue;
        return Size{parse_number<int>(label, sides.substr(0, split)),
                    parse_number<int>(label, sides.substr(split + times.size()))};
    }
    return std::nullopt;
}

}  // namespace

double parse_fps(std::string_view label, std::string_view text) {
    const std::size_t slash = text.find('/');
    auto fps = parse_number<double>(label, text.substr(0, slash), {}, "fps");
    if (slash != std::string_view::npos) {
        fps /= parse_number<double>(label, text.substr(slash + 1), {1, 1e9}, "fps");
    } else {
        for (const double nominal : {12, 15, 24, 30, 48, 60, 120, 240}) {
            if (const double exact = nominal * 1000 / 1001; std::abs(fps - exact) < 0.005) fps = exact;
        }
    }
    check_range(fps, {1, 1000}, label);
    return fps;
}

Size parse_size(std::string_view label, std::string_view text) {
    const std::string name = folded(text);
    if (name == "2k" || name == "hd")
        throw_invalid(label, text, "is not a size that all agree on: write 1080p or 1920x1080");
    std::optional<Size> size = named_size(name);
    if (!size) size = size_of_sides(label, lower_case(text));
    if (!size) throw_invalid(label, text, "is not a size such as 1920x1080, 1080p or 4k");
    try {
        check_canvas(*size);
    } catch (const Error& error) {
        throw Error{std::string{label} + ": " + error.what()};
    }
    return *size;
}

}  // namespace sandglyph::detail
