#include "app/word/thumbnails.hpp"

#include "base/rects.hpp"
#include "base/strings.hpp"
#include "freetype/installed_fonts.hpp"
#include "paragraphs.hpp"
#include "shaper.hpp"

#include <sandglyph/text.hpp>

#include <sstream>

namespace sandglyph::app {

std::vector<std::string> font_families() {
    return detail::installed_families();
}

std::optional<InstalledFont> find_font(const std::string& name, const std::string& text) {
    constexpr int regular = 400;
    const auto file = detail::find_family(name, regular);
    if (!file) return std::nullopt;
    detail::FontSet fonts{{.font = file->path, .font_face = file->face, .weight = regular}};
    const detail::Font& font = fonts.chosen();
    const FT_Size_Metrics& metrics = font.face()->size->metrics;
    InstalledFont found{font.face()->family_name != nullptr ? font.face()->family_name : name, file->weight,
                        font.to_ems(metrics.ascender), -font.to_ems(metrics.descender),
                        -font.ink(font.glyph_of(U'x')).top};
    for (const std::u32string& line : detail::split_paragraphs(text)) {
        for (const detail::Glyph& glyph : shape_line(fonts, line, detail::direction_of(line), 0))
            found.needs_colour |= glyph.font->in_colour();
    }
    found.lacks_characters = !fonts.warnings().empty();
    return found;
}

std::vector<std::string> names_matching(const std::vector<std::string>& names, const std::string& search) {
    std::vector<std::string> found = names;
    std::istringstream words{detail::lower_case(search)};
    for (std::string word; words >> word;)
        std::erase_if(
            found, [&](const std::string& name) { return detail::lower_case(name).find(word) == std::string::npos; });
    return found;
}

Image font_sample(const std::string& font, Size size) {
    constexpr Colour white{255, 255, 255};
    const Stencil letters = stencil_from_text("Aag", size,
                                              {.font = font,
                                               .max_text_size = 1000,
                                               .text_box_width = 0.9F,
                                               .text_box_height = 0.8F,
                                               .position_y = 0.5F,
                                               .grain = 1,
                                               .top_colour = white,
                                               .bottom_colour = white});
    Image image{size};
    detail::for_each_point(image.bounds(), [&](Point pixel) { image[pixel] = letters.at(pixel); });
    return image;
}

}  // namespace sandglyph::app
