#pragma once

#include "playback/changing_word.hpp"
#include "slide_design.hpp"

#include <sandglyph/text.hpp>

#include <optional>
#include <string>
#include <vector>

namespace sandglyph::detail {

/// Text that keeps changing. Only the glyphs that differ crumble and re-form, and digits all take the same room, so
/// that their neighbours stay put.
class LiveText {
public:
    /// A logo stands above the text. Throws Error if the size, the font, the logo or an option cannot be used.
    LiveText(Size canvas, const Options& options, const Logo* logo = nullptr);

    /// Whether `show` may be called.
    [[nodiscard]] bool ready() const { return word_->ready(); }
    /// Starts the change to a text. `position` and `heading` replace those of the options. Blank text leaves nothing
    /// standing. Throws Error, and changes nothing, if the text is too long or not UTF-8.
    void show(std::string_view text, Vec2 position, std::string_view heading = {});

    [[nodiscard]] ChangingWord& word() { return *word_; }
    [[nodiscard]] std::vector<std::string> warnings() const { return fonts_.warnings(); }

private:
    [[nodiscard]] SlideDesign design_of(std::string_view text, SteadyDigits* steady);
    void start(const SlideDesign& design);

    Size canvas_;
    Options options_;
    FontSet fonts_;
    std::optional<Array2D<Colour>> logo_;
    SteadyDigits steady_{fonts_, options_.letter_spacing};
    int grain_ = 1;
    std::optional<SlideDesign> shown_;
    std::optional<ChangingWord> word_;
};

}  // namespace sandglyph::detail
