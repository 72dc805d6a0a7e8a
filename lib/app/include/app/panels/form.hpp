#pragma once

#include "app/image/image.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sandglyph::app {

/// The controls that a front end offers to the panels, which are written once for all front ends.
///
/// A panel calls the form from top to bottom whenever it is shown or used. Each call lays out one control, and reports
/// whether the user has just used it. Within a group, no two controls may have the same label.
class Form {
public:
    enum class Tone { plain, quiet, changed, good, bad };

    struct Button {
        std::string label;
        std::optional<bool> selected{};  ///< unset for a button that is no choice
        bool enabled = true;
        std::optional<Colour> swatch{};
        std::string tip{};
        std::string name{};       ///< stands for a label that changes, or that is only a symbol
        bool stands_out = false;  ///< whether it looks selected, although it is no choice
    };

    /// A slider's caption is `label`, the value and `unit`.
    struct Slider {
        std::string label;
        int min = 0;
        int max = 100;
        std::string unit{};
    };

    /// A slider for a fraction from 0 to 1, whose meaning the panel spells out.
    struct Bar {
        std::string name;
        std::string caption;
        std::string value;  ///< what a screen reader says
        float zero = 0;     ///< the fraction from which the bar is filled
        Tone tone = Tone::plain;
    };

    /// The picture of a tile. The player runs `make` on another thread, once for each key. The page has its own ways to
    /// make a picture without waiting, which it knows by the key, such as "preset 3".
    struct Thumbnail {
        std::string key;
        std::function<Image()> make;
    };

    /// A strip of frames. A drag along it moves the position, and a drag of a handle moves that.
    struct Timeline {
        /// A filled rectangle, in fractions of the strip and at least a pixel wide, or a text within one.
        struct Mark {
            float left, top, right, bottom;
            Colour colour;
            std::string text{};
            float min_width = 0;  ///< In a strip that is narrower than this many ems, it is left out.
        };

        struct Handle {
            int frame = 0;
            std::string tip;
        };

        struct Drag {
            std::optional<std::size_t> handle;  ///< none for the position
            int frames = 0;                     ///< the position, or how far the handle has been moved
            bool released = false;
        };

        /// The fraction of the strip's height that is ruler. The handles are below that.
        static constexpr float ruler = 0.38F;

        int frames = 1;
        int position = 0;
        std::string spoken{};       ///< what a screen reader says
        std::vector<Mark> marks{};  ///< from back to front
        std::vector<Handle> handles{};
    };

    virtual ~Form() = default;

    /// Has the next controls share a row, with widths in these proportions.
    virtual void row(std::vector<float> proportions) = 0;
    /// Lays out controls that belong together, such as those of one emitter.
    virtual void group(const std::string& name, const std::string& tip, const std::function<void()>& lay_out) = 0;

    virtual void heading(const std::string& text) = 0;
    virtual void text(const std::string& text, Tone tone) = 0;
    virtual bool button(const Button& button) = 0;
    virtual bool tile(const Button& button, const Thumbnail& picture) = 0;
    virtual bool toggle(const std::string& label, bool& on, Tone tone) = 0;
    virtual bool slider(const Slider& slider, int& value) = 0;
    virtual bool bar(const Bar& bar, float& fraction) = 0;
    virtual bool colour(const std::string& label, Colour& colour, Tone tone) = 0;
    /// Lays out a few rows of a list that scrolls. Returns whether the user has picked an entry.
    virtual bool list(const std::string& name, const std::vector<std::string>& entries, std::size_t& selected) = 0;
    virtual std::optional<Timeline::Drag> timeline(const Timeline& timeline) = 0;
    /// Lays out a field whose text changes with each key. Returns whether Enter was pressed in it.
    virtual bool live_field(const std::string& label, std::string& text) = 0;
    /// Lays out such a field in which Enter starts a new line.
    virtual void lines(const std::string& label, std::string& text) = 0;
    /// If it is `wanted`, gives the keyboard to the `live_field` or the `lines` that is laid out next, and clears that.
    void focus_next_field_if(bool& wanted) { focuses_next_field_ = std::exchange(wanted, false); }
    /// Lays out a field, and returns what was typed once the user has left it or pressed Enter.
    virtual std::optional<std::string> field(const std::string& label, const std::string& text) = 0;
    /// Lays out a field that gives what is typed to `set`. If that throws Error, the cause is shown, and the old value
    /// stays.
    virtual void value_field(const std::string& hint, const std::string& value,
                             const std::function<void(const std::string&)>& set) = 0;

    /// Whether the user has let go of the controls, so that the next move of a slider is a new edit.
    [[nodiscard]] virtual bool is_idle() const = 0;

    /// Lays out a heading with a button at its right.
    bool heading_button(const std::string& title, const Button& button);
    /// Lays out buttons in rows. Returns the one that was pressed.
    std::optional<std::size_t> buttons(const std::vector<Button>& buttons, std::size_t columns);
    /// Lays out a button for each name, of which one is selected. Returns the one that was pressed.
    std::optional<std::size_t> choice(std::span<const std::string_view> names, std::size_t selected);

protected:
    [[nodiscard]] bool take_focus_request() { return std::exchange(focuses_next_field_, false); }

private:
    bool focuses_next_field_ = false;
};

/// Turns a name such as "text_size" into a label such as "Text size".
[[nodiscard]] std::string caption_from(std::string_view name);
/// Gives the last part of a path, and a short name for a file that a link holds whole.
[[nodiscard]] std::string file_caption(const std::string& path);
[[nodiscard]] std::string caption_of(Size size, int depth = 0);

}  // namespace sandglyph::app
