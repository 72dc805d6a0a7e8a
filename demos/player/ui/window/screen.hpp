#pragma once

#include "app/panels/keys.hpp"
#include "ui/window/window.hpp"

namespace sandglyph::player {

/// The contents of the window: the word's screen, or the sandbox's.
class Screen {
public:
    virtual ~Screen() = default;

    /// Returns whether the input was used up.
    virtual bool handle(const Input& input) = 0;
    /// Returns whether there is something new to draw.
    virtual bool update(Seconds elapsed, Size window_size) = 0;
    /// Lays out the screen's Dear ImGui panels, which may happen several times for each `draw`.
    virtual void lay_out(const app::FrontEndActions& actions) = 0;
    /// Draws what lies under the panels.
    virtual void draw(sf::RenderTarget& target) = 0;
    /// Returns the keys for what `handle` leaves. The screen adds its own actions to those of the window.
    [[nodiscard]] virtual app::KeyTable keys(app::FrontEndActions actions) = 0;
};

}  // namespace sandglyph::player
