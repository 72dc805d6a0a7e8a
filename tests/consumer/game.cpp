#include <sandglyph/sand_text.hpp>

#include <SFML/Graphics.hpp>

int main() {
    sf::RenderWindow window{sf::VideoMode::getDesktopMode(), "game"};
    sf::Clock clock;

    sandglyph::SandText title{"HELLO", window.getSize()};
    title.update(clock.restart());
    window.draw(title);

    const bool has_drawn = title.effect().counts().word > 0 && !title.effect().needs_draw();
    return has_drawn ? 0 : 1;
}
