#include "window/theme.hpp"

#include <cmath>
#include <span>

namespace player {

std::span<const unsigned char> panel_font();  // compiled in by the build

void apply_theme(float scale) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    // Dear ImGui only reads a font that it does not own.
    auto* bytes = const_cast<unsigned char*>(panel_font().data());
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes, static_cast<int>(panel_font().size()), std::round(17 * scale),
                                               &config);
}

}  // namespace player
