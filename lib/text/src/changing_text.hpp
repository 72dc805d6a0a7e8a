#pragma once

#include <sandglyph/effect.hpp>
#include <sandglyph/text.hpp>
#include "playback/text_changer.hpp"
#include "slide_design.hpp"
#include "steady_digits.hpp"

#include <optional>

namespace sandglyph::detail {

/// Text that keeps changing, as a clock's or a score's does. Only the glyphs that differ move, by the pile or by a
/// morph as the option `transition` says. Digits all take the same space, so that their neighbours stay put.
class ChangingText {
public:
    enum class Fit {
        slide,  ///< It is set as a slide's text is, with any heading and logo above it.
        label,  ///< It fills the canvas's height, has a fixed baseline, and morphs.
    };

    /// Starts empty. Throws Error if the size, the font, the logo or an option cannot be used.
    ChangingText(Size canvas, const Options& options, Fit fit, const Logo* logo = nullptr);
    ChangingText(const ChangingText&) = delete;
    ChangingText& operator=(const ChangingText&) = delete;

    /// Starts the change to a text, and fills in the shapes of `how`. Blank text leaves nothing standing. A change by
    /// the pile must wait until the effect is formed. Throws Error, and changes nothing, if the text is too long or not
    /// UTF-8.
    void show(std::string_view text, TextChange how = {});
    /// The next text stands here, as fractions of the canvas, and under this heading.
    void place(Vec2 position, std::string heading);
    /// Has the effect's time, and so its fades, run from 0 now and up to `end`.
    void start_time(std::optional<Seconds> end);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] Size canvas() const { return canvas_; }
    [[nodiscard]] Effect& effect() { return effect_; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

private:
    [[nodiscard]] SlideDesign design_of(std::string_view text, SteadyDigits* steady);
    /// A typical text, from which the grain and the lighting are chosen.
    [[nodiscard]] Stencil sample();

    Size canvas_;
    Fit fit_;
    Options options_;
    FontSet fonts_;
    std::optional<Array2D<Colour>> logo_;
    SteadyDigits steady_;
    Effect effect_;
    std::optional<Seconds> end_;
    std::string text_;
    std::optional<SlideDesign> shown_;
    std::vector<std::string> warnings_;
};

}  // namespace sandglyph::detail
