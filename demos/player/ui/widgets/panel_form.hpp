#pragma once

#include "app/panels/form.hpp"
#include "ui/widgets/focus.hpp"
#include "ui/widgets/thumbnails.hpp"

namespace sandglyph::player {

/// Dear ImGui's controls, each of which also works by keyboard alone. Arrows step a slider, ten times as far with
/// Shift.
class PanelForm final : public app::Form {
public:
    static constexpr float timeline_height = 3.8F;  ///< in ems

    void row(std::vector<float> proportions) override;
    /// Has the next controls follow the cursor, with these widths in pixels.
    void fixed_row(std::vector<float> widths);
    void group(const std::string& name, const std::string& tip, const std::function<void()>& lay_out) override;
    void heading(const std::string& text) override;
    void text(const std::string& text, Tone tone) override;
    bool button(const Button& button) override;
    bool tile(const Button& button, const Thumbnail& picture) override;
    bool toggle(const std::string& label, bool& on, Tone tone) override;
    bool slider(const Slider& slider, int& value) override;
    bool bar(const Bar& bar, float& fraction) override;
    bool colour(const std::string& label, Colour& colour, Tone tone) override;
    bool list(const std::string& name, const std::vector<std::string>& entries, std::size_t& selected) override;
    std::optional<Timeline::Drag> timeline(const Timeline& timeline) override;
    bool live_field(const std::string& label, std::string& text) override;
    void lines(const std::string& label, std::string& text) override;
    std::optional<std::string> field(const std::string& label, const std::string& text) override;
    void value_field(const std::string& hint, const std::string& value,
                     const std::function<void(const std::string&)>& set) override;
    [[nodiscard]] bool is_idle() const override;

    // The rest is for what only the player has.
    [[nodiscard]] Focus& focus() { return focus_; }
    [[nodiscard]] Thumbnails& thumbnails() { return thumbnails_; }
    /// Lays out a row of tabs, and starts the page under it, which scrolls by itself. `end_page` must follow. Returns
    /// the page that is chosen.
    std::size_t begin_page(std::span<const char* const> labels, std::size_t shown);
    static void end_page();
    /// Is `live_field`, but the field keeps the keyboard after Enter.
    bool line(const std::string& hint, std::string& text);
    /// Lays out a scrolling list that is one stop for Tab. With no height, the list fills the panel and marks an entry
    /// only while it has the focus. Returns the entry that was chosen. With `picture_of`, each entry has space for a
    /// picture.
    std::optional<std::size_t> tall_list(const char* name, std::span<const std::string> entries, std::size_t& selected,
                                         float height,
                                         const std::function<const sf::Texture*(std::size_t)>& picture_of = {});

private:
    static constexpr float key_fraction = 0.01F;

    struct TileClick {
        std::string label;
        ImVec2 pointer;
        double time = -1;  ///< in seconds, by Dear ImGui's clock
        int frame = -1;
    };

    [[nodiscard]] bool in_row() const { return column_ < widths_.size(); }
    /// Moves to where the next control goes, and returns its width.
    float next_cell();
    /// Returns whether the button that was just laid out was clicked, or has the focus and was pressed by a key.
    bool pressed(bool clicked, const char* label);
    /// A button that is given a height is blank, for the caller to draw on.
    bool push_button(const Button& button, ImVec2 size, ImU32 text_colour);
    bool tab(const std::string& label, bool selected, float width);
    /// Lays out a bare strip along which a fraction from 0 to 1 is dragged, or stepped. Returns whether it has moved.
    bool track(const std::string& name, float& fraction, float width, float key_step, float height = 0);
    /// Lays out a field with `input(text, flags)`. Returns whether it has the focus.
    template <typename Input>
    bool type_in(const std::string& name, std::string& text, Focus::Kind kind, Input&& input);

    Focus focus_;
    Thumbnails thumbnails_;
    std::vector<float> widths_;
    std::size_t column_ = 0;
    float cell_left_ = 0;
    ImGuiID typed_in_ = 0;  ///< the `field` that is being typed in
    std::string typed_;
    std::string before_typing_;  ///< the earlier value of the `value_field` that is being typed in
    int key_steps_ = 0;          ///< by how many steps a key has just moved the last track
    std::optional<std::size_t> held_handle_;
    TileClick last_tile_;
};

}  // namespace sandglyph::player
