#include <sandglyph/debris.hpp>
#include <sandglyph/sand_dialogue.hpp>
#include <sandglyph/sand_label.hpp>
#include <sandglyph/sand_text.hpp>
#include <sandglyph/sandbox.hpp>

#include <SFML/Graphics.hpp>

namespace {

template <typename Sand>
void play(Sand& sand, sf::RenderWindow& window) {
    sand.update(sf::milliseconds(100));
    window.draw(sand);
}

template <typename Sand>
void play_text(const sf::Text& text, sf::RenderWindow& window) {
    Sand sand{text, window.getSize()};
    sand.set_text("BYE");
    play(sand, window);
}

}  // namespace

// A game that uses one part of Sandglyph, and none of its fonts. Its argument is the path of a font.
int main(int /*count*/, char** arguments) {
    sf::RenderWindow window{sf::VideoMode::getDesktopMode(), "game"};
#if SFML_VERSION_MAJOR >= 3
    const sf::Font font{arguments[1]};
    const sf::Text text{font, "HELLO", 60};
#else
    sf::Font font;
    if (!font.loadFromFile(arguments[1])) return 1;
    const sf::Text text{"HELLO", font, 60};
#endif
    window.draw(text);

#if defined(USES_DEBRIS)
    sandglyph::Debris debris;
    debris.dissolve(text);
    play(debris, window);
#elif defined(USES_SANDBOX)
    sandglyph::Sandbox sandbox;
    sandbox.scene().stamp(sandglyph::Shape::disc({20, 20}, 10), {.material = sandglyph::Material::sand});
    play(sandbox, window);
#elif defined(USES_OWN_TEXT)
    play_text<sandglyph::SandText>(text, window);
    play_text<sandglyph::SandLabel>(text, window);
    play_text<sandglyph::SandDialogue>(text, window);
#endif
}
