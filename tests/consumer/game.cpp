#include <sandglyph/sand_text.hpp>

#include <SFML/Graphics.hpp>

#include <cstdio>

// Usage: game TEXT [FONT [LANGUAGE]]
int main(int count, char** arguments) try {
    sf::RenderWindow window{sf::VideoMode::getDesktopMode(), "game"};
    sf::Clock clock;

    const sandglyph::Options options{.font = count > 2 ? arguments[2] : "", .language = count > 3 ? arguments[3] : ""};
    sandglyph::SandText title{arguments[1], window.getSize(), options};
    title.update(clock.restart());
    window.draw(title);

    const bool has_drawn = title.effect().counts().word > 0 && !title.effect().needs_draw();
    return has_drawn ? 0 : 1;
} catch (const sandglyph::Error& error) {
    std::puts(error.what());
    return 1;
}
