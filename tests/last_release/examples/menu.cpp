// A menu whose title crumbles onto its buttons. A click anywhere else blasts the sand.

#include "window.hpp"

#include <sandglyph/sand_text.hpp>

#include <array>

namespace {

struct Button {
    Button(const char* name, sf::Vector2f corner)
        : label{name,
                {200, 56},
                {.text_size = 28,
                 .position_y = 0.5F,
                 .top_colour = {240, 232, 220},
                 .bottom_colour = {240, 232, 220},
                 .texture = 0,
                 .specks = 0}} {
        box.setPosition(corner);
        box.setFillColor({52, 46, 66});
        label.setPosition(corner);
    }

    [[nodiscard]] bool holds(sf::Vector2f point) const { return box.getGlobalBounds().contains(point); }

    sf::RectangleShape box{{200, 56}};
    sandglyph::SandText label;  // It is never updated, so it just stands.
};

}  // namespace

int main() {
    sf::RenderWindow window{video_mode(960, 540), "Menu"};
    window.setFramerateLimit(60);
    const std::array buttons{Button{"Crumble", {130, 340}}, Button{"Re-form", {380, 380}}, Button{"Quit", {630, 340}}};
    const auto& [crumble, reform, quit] = buttons;

    sandglyph::SandText title{"DUNES", window.getSize(), {.text_box_height = 0.26F, .position_y = 0.22F}};
    title.set_obstacles({crumble.box.getGlobalBounds(), reform.box.getGlobalBounds(), quit.box.getGlobalBounds()});

    for (sf::Clock clock; window.isOpen();) {
        if (const auto click = handle_events(window)) {
            if (quit.holds(*click)) break;
            if (crumble.holds(*click)) {
                title.crumble();
            } else if (reform.holds(*click)) {
                title.reform();
            } else {
                title.blast(*click, 60);
            }
        }
        title.update(clock.restart());
        window.clear({16, 14, 22});
        for (const Button& button : buttons) {
            window.draw(button.box);
            window.draw(button.label);
        }
        window.draw(title);
        window.display();
    }
}
