#pragma once

#include <sandglyph/effect.hpp>
#include <sandglyph/text.hpp>
#include "label_text.hpp"
#include "playback/text_changer.hpp"
#include "slide_design.hpp"
#include "steady_digits.hpp"

#include <optional>

namespace sandglyph::detail {

/// Text that keeps changing, as a clock's or a score's does. Only the glyphs that differ move, by the pile or by a
/// morph as the option `transition` says. Digits all take the same space, so that their neighbours stay put.
class ChangingText final : public LabelText {
public:
    enum class Fit {
        slide,  ///< It is set as a slide's text is, with any heading and logo above it, and caption under it.
        label,  ///< It fills the canvas's height, has a fixed baseline, and morphs.
    };

    /// Throws Error if the size, the font, the logo or an option cannot be used.
    ChangingText(Size canvas, const Options& options, Fit fit, const Logo* logo = nullptr,
                 const BackdropSamples& backdrop = {}, std::string caption = {});

    [[nodiscard]] Effect start() override;
    void set_text(Effect& effect, std::string_view text, bool at_once) override {
        show(effect, text, {.at_once = at_once});
    }
    /// Starts the change to a text, and fills in the shapes of `how`. Blank text leaves nothing standing. A change by
    /// the pile must wait until the effect is formed. Throws Error, and changes nothing, if the text is too long or not
    /// UTF-8.
    void show(Effect& effect, std::string_view text, TextChange how = {});
    /// The next text stands here, as fractions of the canvas, and under this heading.
    void place(Vec2 position, std::string heading);

    [[nodiscard]] std::vector<std::string> warnings() const override { return fonts_.warnings(); }

private:
    [[nodiscard]] SlideDesign design_of(std::string_view text, SteadyDigits* steady);

    Size canvas_;
    Fit fit_;
    Options options_;
    FontSet fonts_;
    std::string caption_;
    std::unique_ptr<FontSet> caption_fonts_;  ///< null if there is no caption
    std::optional<CutLogo> logo_;
    SteadyDigits steady_;
    std::optional<SlideDesign> shown_;
};

}  // namespace sandglyph::detail
