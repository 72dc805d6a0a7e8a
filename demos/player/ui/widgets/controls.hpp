#pragma once

#include "ui/widgets/focus.hpp"
#include "ui/widgets/thumbnails.hpp"

#include <SFML/Graphics/Texture.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sandglyph::player {

struct ButtonLook {
    float width = 0;  ///< 0 fits the label
    bool selected = false;
    bool enabled = true;
    ImU32 swatch = 0;  ///< a dot of this colour before the label
    const char* tip = nullptr;
    ImU32 text_colour = 0;  ///< 0 gives the label the theme's colour
};

/// Dear ImGui's controls, each of which also works by keyboard alone. Each returns whether it was used.
class Controls {
public:
    [[nodiscard]] Focus& focus() { return focus_; }
    [[nodiscard]] Thumbnails& thumbnails() { return thumbnails_; }

    bool button(const char* label, const ButtonLook& look = {});
    /// Lays out a heading with a button at its right.
    bool heading_button(std::string_view heading, const char* label, ButtonLook look = {});
    /// Lays out a row of tabs, and starts the page under it, which scrolls by itself. `end_page` must follow. Returns
    /// the page that is chosen.
    std::size_t begin_page(std::span<const char* const> labels, std::size_t shown);
    static void end_page();
    bool toggle(const char* label, bool& on);
    /// `format` is the caption, with %d for the value. Arrows step by 1, and with Shift by 10.
    bool slider(const char* format, int& value, int min, int max, float width);
    /// A track is a bare strip along which a fraction from 0 to 1 is dragged. Arrows step by a hundredth, and with
    /// Shift by a tenth.
    bool track(const char* name, float& fraction, float width);
    /// A bar is a track with a label, filled from `zero` to the fraction.
    bool bar(const std::string& label, ImU32 text_colour, float& fraction, float zero, float width);
    /// Lays out a field in which Enter starts a new line.
    void lines(const char* name, std::string& text, float height, bool take_focus);
    /// Lays out a field of one line, which shows `hint` while it is empty. Returns whether Enter was pressed in it.
    bool field(const char* hint, std::string& text, float width, bool take_focus = false);
    /// Lays out a field that fills the row, and gives `set` each text as it is typed. If that throws Error, the cause
    /// is shown and the value from before the typing comes back.
    void value_field(const char* hint, const std::string& value, const std::function<void(const std::string&)>& set);
    /// Lays out a button that opens a picker for a colour. `look` need not have the swatch.
    bool colour(const char* label, Colour& colour, ButtonLook look);
    /// A tile is a button with a picture and a caption. `picture` may be null.
    bool tile(const std::string& caption, const sf::Texture* picture, float width, bool selected = false);
    /// Lays out a scrolling list that is one stop for Tab. With no height, the list fills the panel and marks an entry
    /// only while it has the focus. Returns the entry that was chosen. With `picture_of`, each entry has room for a
    /// picture.
    std::optional<std::size_t> list(const char* name, std::span<const std::string> entries, std::size_t& selected,
                                    float height = 0,
                                    const std::function<const sf::Texture*(std::size_t)>& picture_of = {});

private:
    bool tab(const char* label, bool selected, float width);
    /// Returns whether the button that was just laid out was clicked, or has the focus and was pressed by a key.
    bool pressed(bool clicked, const char* label);

    /// Lays out a field with `input(text, flags)`. Returns whether it has the focus.
    template <typename Input>
    bool type_in(const char* name, std::string& text, Focus::Kind kind, bool take_focus, Input&& input);

    Focus focus_;
    Thumbnails thumbnails_;
    std::string before_typing_;  ///< the earlier value of the field that is being typed in
};

}  // namespace sandglyph::player
