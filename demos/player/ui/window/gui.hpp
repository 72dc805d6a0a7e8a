#pragma once

#include "ui/window/window.hpp"

#include <SFML/System/Clock.hpp>

namespace sandglyph::player {

/// Dear ImGui in the player's window. There is one at a time, and the window must outlive it.
/// Every difference between Dear ImGui's versions is in gui.cpp.
class Gui {
public:
    explicit Gui(float scale);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Takes the pointer, text, and the keys that edit text. A frame must follow before the next input.
    static void feed(const Input& input);

    /// `ImGui::EndFrame` must follow.
    void begin_frame(Size window_size);
    /// Draws the last frame.
    static void draw(sf::RenderTarget& target);

private:
    sf::Clock since_frame_;
};

}  // namespace sandglyph::player
