#include <sandglyph/error.hpp>
#include <sandglyph/sand_text.hpp>
#include <sandglyph/scene_json.hpp>
#include <sandglyph/text.hpp>

#include <SFML/Graphics.hpp>

// Calls into each of the four DLLs, and catches what one of them throws.
int main() {
    sf::RenderWindow window{sf::VideoMode::getDesktopMode(), "every layer"};
    sandglyph::SandText title{"HELLO", window.getSize()};
    title.update(sf::seconds(0.1F));
    window.draw(title);
    const sandglyph::Effect effect{sandglyph::stencil_from_text("HELLO", {320, 180})};
    if (title.effect().counts().word == 0 || effect.counts().word == 0) return 1;

    try {
        static_cast<void>(sandglyph::scene_from_json("{}"));
    } catch (const sandglyph::Error&) {
        return 0;
    }
    return 1;
}
