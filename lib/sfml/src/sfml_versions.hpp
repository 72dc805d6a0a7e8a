#pragma once

#include <sandglyph/types.hpp>

#include <SFML/Config.hpp>
#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Text.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

// Every difference between versions of SFML that the drawables meet.
namespace sandglyph::detail {

#if SFML_VERSION_MAJOR >= 3

[[nodiscard]] inline bool resize_texture(auto& texture, sf::Vector2u size) {
    return texture.resize(size);
}

[[nodiscard]] inline bool create_texture(sf::Texture& texture, sf::Vector2u size, bool srgb) {
    return texture.resize(size, srgb);
}

inline void update_texture(sf::Texture& texture, std::span<const Colour> pixels, Rect area) {
    texture.update(&pixels.front().r, sf::Vector2u{sf::Vector2i{area.width(), area.height()}},
                   sf::Vector2u{sf::Vector2i{area.left, area.top}});
}

[[nodiscard]] inline std::array<sf::Vector2f, 2> corners_of(const sf::FloatRect& area) {
    return {area.position, area.position + area.size};
}

/// The path is UTF-8.
[[nodiscard]] inline bool load_image(sf::Image& image, const std::string& path) {
    return image.loadFromFile(std::filesystem::path{std::u8string{path.begin(), path.end()}});
}

#else

[[nodiscard]] inline bool load_image(sf::Image& image, const std::string& path) {
    return image.loadFromFile(path);
}

[[nodiscard]] inline bool resize_texture(auto& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

[[nodiscard]] inline bool create_texture(sf::Texture& texture, sf::Vector2u size, bool srgb) {
    texture.setSrgb(srgb);
    return texture.create(size.x, size.y);
}

inline void update_texture(sf::Texture& texture, std::span<const Colour> pixels, Rect area) {
    texture.update(&pixels.front().r, static_cast<unsigned>(area.width()), static_cast<unsigned>(area.height()),
                   static_cast<unsigned>(area.left), static_cast<unsigned>(area.top));
}

[[nodiscard]] inline std::array<sf::Vector2f, 2> corners_of(const sf::FloatRect& area) {
    return {{{area.left, area.top}, {area.left + area.width, area.top + area.height}}};
}

#endif

/// Whether a target takes linear light, and encodes it as sRGB.
[[nodiscard]] inline bool encodes_srgb(const sf::RenderTarget& target) {
#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6
    return target.isSrgb();
#else
    const auto* const window = dynamic_cast<const sf::RenderWindow*>(&target);
    return window != nullptr && window->getSettings().sRgbCapable;
#endif
}

/// Is null if the text has none, as SFML 2 allows.
[[nodiscard]] inline const sf::Font* font_of(const sf::Text& text) {
#if SFML_VERSION_MAJOR >= 3
    return &text.getFont();
#else
    return text.getFont();
#endif
}

/// Where a letter lies along a line of an sf::Text.
struct LetterPlace {
    std::size_t index = 0;  ///< of its first character
    float left = 0;
    float advance = 0;
};

/// Lists the letters of a text of one line, in reading order. From SFML 3.1, a letter may be several characters.
[[nodiscard]] inline std::vector<LetterPlace> letters_of(const sf::Text& line) {
    std::vector<LetterPlace> letters;
    const sf::Font& font = *font_of(line);
    const unsigned size = line.getCharacterSize();
    const bool bold = (line.getStyle() & sf::Text::Bold) != 0;
    const float spacing = font.getGlyph(U' ', size, bold).advance / 3 * (line.getLetterSpacing() - 1);
#if SFML_VERSION_MAJOR * 100 + SFML_VERSION_MINOR >= 301
    for (const sf::Text::ShapedGlyph& glyph : line.getShapedGlyphs()) {
        if (glyph.glyph.advance <= 0) continue;
        if (letters.empty() || letters.back().index != glyph.cluster)
            letters.push_back({glyph.cluster, glyph.position.x, spacing});
        letters.back().left = std::min(letters.back().left, glyph.position.x);
        letters.back().advance += glyph.glyph.advance;
    }
#else
    // For each character, findCharacterPos would walk the line from its start.
    const sf::String& text = line.getString();
    float pen = 0;
    for (std::size_t i = 0; i < text.getSize(); ++i) {
        const float kerning = i + 1 < text.getSize() ? font.getKerning(text[i], text[i + 1], size) : 0;
        letters.push_back({i, pen, font.getGlyph(text[i], size, bold).advance + spacing + kerning});
        pen += letters.back().advance;
    }
#endif
    return letters;
}

}  // namespace sandglyph::detail
