#pragma once

#include "layout.hpp"
#include "logo/legibility.hpp"

#include <sandglyph/stencil.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// A logo that has been cut out, and what it will be seen against where the sand draws no background.
struct CutLogo {
    Array2D<Colour> pixels;
    BackdropSamples backdrop{};  ///< Each covers the canvas. There are none if the backdrop is not known.
};

/// Gives `area` the colours of the options' gradient, and leaves its alpha.
void paint_gradient(Array2D<Colour>& pixels, Rect area, const Options& options);

/// The options with a caption's font and colour in place of the text's.
[[nodiscard]] Options caption_options(Options options);

/// Aligns lines to an anchor's side. At the top or the bottom, a shape is small and a text keeps one size.
[[nodiscard]] Options suited_to_anchor(Options options);

struct Caption {
    std::string_view text{};
    FontSet* fonts = nullptr;  ///< They are made from `caption_options`, and may be null if the text is blank.
};

/// Where a slide's logo, heading, text and caption go on a canvas.
class SlideDesign {
public:
    /// `logo` may be null. It and the fonts must outlive the design. With a text, it is a small emblem above that.
    SlideDesign(FontSet& fonts, std::string_view text, Caption caption, const CutLogo* logo, Size canvas,
                Options options, SteadyDigits* steady = nullptr);
    /// A logo alone. A program that makes only this kind links no layout of text.
    SlideDesign(const CutLogo& logo, Size canvas, Options options);

    /// The largest grain that suits the slide.
    [[nodiscard]] int grain() const;
    [[nodiscard]] Stencil stencil(int grain) const;
    /// Gives none, and does not throw, if the slide is too faint to fill a grain.
    [[nodiscard]] std::optional<Stencil> stencil_if_any(int grain) const;
    /// Whether one row of cells through the text has a grain, in which case the stencil has. This costs far less.
    [[nodiscard]] bool text_fills_a_grain(int grain) const;
    /// A copy with only the glyphs, and the logo, that `other` has at the same position.
    [[nodiscard]] SlideDesign shared_with(const SlideDesign& other) const;
    /// Saves scaling the logo again, if another design with the same logo and colours has drawn it in the same area.
    void reuse_logo_of(const SlideDesign& other);

private:
    struct TextBlock {
        Layout layout;
        bool is_caption = false;
        float gap = 0;  ///< above it
        Vec2 corner{};
    };

    void fit_logo(Caption caption);
    void place_logo(Vec2 box);
    [[nodiscard]] Vec2 logo_box() const;
    void fit_text(FontSet& fonts, std::string_view text, Caption caption, SteadyDigits* steady);
    /// Adds a caption that is no higher than `height`. Its size is `em`, unless one was asked for.
    void add_caption(Caption caption, float height, float em);
    /// Places the logo, and the texts from `logo_space` below its top.
    void stack(Vec2 logo, float logo_space, float min_text_height);
    [[nodiscard]] const Array2D<Colour>& drawn_logo() const;
    /// The top left corner for a block of this size, whose centre is `lower` pixels below the options' position.
    [[nodiscard]] Vec2 corner_for(Vec2 extent, float lower = 0) const;

    Options options_;
    Size canvas_;
    const CutLogo* logo_;
    bool logo_is_subject_;
    Rect logo_area_;
    mutable std::shared_ptr<const Array2D<Colour>> drawn_logo_;
    std::vector<TextBlock> texts_;  ///< from the top
};

}  // namespace sandglyph::detail
