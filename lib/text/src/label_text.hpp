#pragma once

#include <sandglyph/effect.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::detail {

/// How the texts of a label or a dialogue become sand. Each kind is a class of its own, so that a program links only
/// those that it uses.
class LabelText {
public:
    LabelText() = default;
    LabelText(const LabelText&) = delete;
    LabelText& operator=(const LabelText&) = delete;
    virtual ~LabelText() = default;

    /// Makes the empty effect that the other calls take.
    [[nodiscard]] virtual Effect start() = 0;
    /// Starts the change to a text, which may be blank. Throws Error, and changes nothing, if it cannot be used.
    virtual void set_text(Effect& effect, std::string_view text, bool at_once) = 0;
    /// Where the whole text stands on the canvas.
    [[nodiscard]] virtual Rect bounds(const Effect& effect) const { return effect.word_bounds(); }
    [[nodiscard]] virtual std::vector<std::string> warnings() const { return {}; }

    // These are for a text that comes a letter at a time.
    [[nodiscard]] virtual bool wraps() const { return false; }
    virtual void write(Effect& /*effect*/, Seconds /*elapsed*/, float /*letters_per_second*/) {}
    /// Has so many letters of a new text stand at once, as they did before it was set again.
    virtual void skip_to(Effect& /*effect*/, double /*letters_due*/) {}
    [[nodiscard]] virtual double letters_due() const { return 0; }
    [[nodiscard]] virtual std::size_t letters_written() const { return 0; }
    [[nodiscard]] virtual bool is_writing() const { return false; }
};

/// A label's sand flies straight from one text to the next, and has no floor.
[[nodiscard]] inline Options with_label_motion(Options options) {
    options.transition = ShapeTransition::morph;
    options.floor_height = options.dim = 0;
    options.fade_in = options.fade_out = {};
    return options;
}

/// With these options, sand that stands shows just the pixels that it was made from, unless it has a `thickness`.
[[nodiscard]] inline Options with_exact_pixels(Options options) {
    options.grain = options.grain.value_or(1);
    options.threshold = 0;
    options.stage = ShapeStage::flat;
    options.texture = options.specks = options.relief = 0;
    return options;
}

}  // namespace sandglyph::detail
