#pragma once

#include <sandglyph/error.hpp>

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/Text.hpp>

#include <memory>

namespace test {

/// A game's own font, and a text in it with every kind of style.
struct GameText {
    explicit GameText(const sf::String& string) {
#if SFML_VERSION_MAJOR >= 3
        if (!font->openFromFile(SECOND_FONT)) throw sandglyph::Error{"no font"};
#else
        if (!font->loadFromFile(SECOND_FONT)) throw sandglyph::Error{"no font"};
        text.setFont(*font);
#endif
        text.setString(string);
        text.setCharacterSize(30);
        text.setStyle(sf::Text::Italic | sf::Text::Bold | sf::Text::Underlined);
        text.setFillColor({90, 220, 255});
        text.setOutlineColor({200, 30, 60});
        text.setOutlineThickness(2);
        text.setPosition({40, 30});
    }

    std::unique_ptr<sf::Font> font = std::make_unique<sf::Font>();
#if SFML_VERSION_MAJOR >= 3
    sf::Text text{*font};
#else
    sf::Text text;
#endif
};

/// Plays until a drawable has finished, and returns how many frames of 1/60 s that took. It gives up after a minute.
template <typename Playing>
int frames_to_finish(Playing& playing) {
    int frames = 0;
    for (; frames < 3600 && !playing.finished(); ++frames) playing.update(sf::microseconds(16'667));
    return frames;
}

}  // namespace test
