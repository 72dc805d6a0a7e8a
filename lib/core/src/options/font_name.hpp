#pragma once

#include "base/values.hpp"

#include <array>
#include <string_view>

namespace sandglyph::detail {

/// Whether the option `font` is a path, and not the name of a family. Only the spelling decides, so that a setting
/// means the same in every folder.
[[nodiscard]] inline bool names_a_file(std::string_view font) {
    constexpr auto endings =
        std::to_array<std::string_view>({".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2", ".pfb", ".pfa", ".dfont",
                                         ".otb", ".bdf", ".pcf", ".pcf.gz", ".fon"});
    const std::string name = lower_case(font);
    return name.find_first_of("/\\") != std::string::npos ||
           std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

}  // namespace sandglyph::detail
