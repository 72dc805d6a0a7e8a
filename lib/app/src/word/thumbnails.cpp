#include "app/word/thumbnails.hpp"

#include "base/rects.hpp"
#include "base/strings.hpp"
#include "freetype/installed_fonts.hpp"

#include <sandglyph/text.hpp>

#include <algorithm>
#include <sstream>

namespace sandglyph::app {

std::vector<std::string> font_families() {
    return detail::installed_families();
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
