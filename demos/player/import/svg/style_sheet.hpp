#pragma once

#include "import/svg/document.hpp"

#include <map>
#include <set>
#include <string>

namespace sandglyph::player::svg {

/// For each property that an animation sets, its values by the fraction of the way.
using Keyframes = std::map<std::string, std::map<float, std::string>>;

/// What a document's CSS has besides its rules.
struct StyleSheet {
    std::map<std::string, Keyframes> animations;
    std::set<std::string> web_fonts;
    bool imports_fonts = false;
};

/// Gives each element its declared properties, from its attributes and from CSS. Throws Error for CSS that might
/// change the drawing and is not understood.
[[nodiscard]] StyleSheet apply_cascade(Document& document);

}  // namespace sandglyph::player::svg
