// A title rises out of a pile of sand, and the program ends. A click skips it.

#include "window.hpp"

#include <sandglyph/sand_text.hpp>

int main() {
    sf::RenderWindow window{video_mode(960, 540), "Intro"};
    window.setFramerateLimit(60);
    sandglyph::SandText title{"MY GAME", window.getSize(), {.mode = sandglyph::Mode::reveal}};

    for (sf::Clock clock; !handle_events(window) && window.isOpen() && !title.finished();) {
        title.update(clock.restart());
        window.clear({16, 14, 22});
        window.draw(title);
        window.display();
    }
}
