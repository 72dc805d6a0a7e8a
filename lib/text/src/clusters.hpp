#pragma once

#include "font_set.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::detail {

/// Characters that must be drawn from one font: a letter and its marks, or a joined emoji.
struct Cluster {
    std::size_t start = 0;
    std::size_t length = 0;
    std::u32string visible{};  ///< the characters that need a glyph: all but spaces, joiners and selectors
    Presentation presentation = Presentation::text;
};

[[nodiscard]] std::vector<Cluster> split_clusters(std::u32string_view line);

/// Whether a letter is of a script whose letters touch, and so must not be spaced.
[[nodiscard]] bool joins_neighbours(char32_t character);

}  // namespace sandglyph::detail
