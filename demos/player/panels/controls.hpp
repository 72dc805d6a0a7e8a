#pragma once

#include "panels/focus.hpp"

#include <SFML/Graphics/Texture.hpp>

#include <optional>
#include <span>
#include <string>

namespace player {

struct ButtonLook {
    float width = 0;  ///< 0 fits the label
    bool selected = false;
    bool enabled = true;
    ImU32 swatch = 0;  ///< a dot of this colour before the label
    const char* tip = nullptr;
};

/// Dear ImGui's controls, each of which also works by keyboard alone. Each returns whether it was used.
class Controls {
public:
    [[nodiscard]] Focus& focus() { return focus_; }

    bool button(const char* label, const ButtonLook& look = {});
    /// One of a row of pages.
    bool tab(const char* label, bool selected, float width);
    bool toggle(const char* label, bool& on);
    /// `format` is the caption, with %d for the value. Arrows step by 1, and with Shift by 10.
    bool slider(const char* format, int& value, int least, int most, float width);
    /// Returns whether Enter was pressed in it. `hint` names it, and shows while it is empty.
    bool field(const char* hint, std::string& text, float width, bool take_focus = false);
    /// A picture with a caption. `picture` may be null.
    bool tile(const std::string& caption, const sf::Texture* picture, float width);
    /// A scrolling list that fills the panel, and is one stop for Tab. Returns the entry that was chosen.
    std::optional<std::size_t> list(const char* name, std::span<const std::string> entries, std::size_t& selected);

private:
    /// After a button: returns whether it was clicked, or has the focus and was pressed.
    bool pressed(bool clicked, ImGuiID control);

    Focus focus_;
};

}  // namespace player
