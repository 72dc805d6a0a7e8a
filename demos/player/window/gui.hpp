#pragma once

#include "window/window.hpp"

namespace player {

/// Dear ImGui in the player's window. There is one at a time, and the window must outlive it.
class Gui {
public:
    explicit Gui(float scale);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    static void begin_frame(sf::Vector2u window_size, sf::Time elapsed);
    static void draw(sf::RenderTarget& target);
};

}  // namespace player
