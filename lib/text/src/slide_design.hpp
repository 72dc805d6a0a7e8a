#pragma once

#include "layout.hpp"

#include <sandglyph/stencil.hpp>

#include <optional>

namespace sandglyph::detail {

/// Where a slide's logo and text go on a canvas.
class SlideDesign {
public:
    /// `logo` is cut out already, or null. It, `fonts` and `options` must outlive this.
    SlideDesign(FontSet& fonts, std::string_view text, const Plane<Colour>* logo, Size canvas, const Options& options);

    /// The largest grain that suits it.
    [[nodiscard]] int grain() const;
    [[nodiscard]] Stencil stencil(int grain) const;

private:
    void fit_logo(FontSet& fonts, std::string_view caption);
    /// The top left corner for a block of this size.
    [[nodiscard]] Vector place(Vector extent) const;

    const Options& options_;
    Size canvas_;
    const Plane<Colour>* logo_;
    Rect logo_area_;
    std::optional<Layout> text_;
    Vector text_corner_;
};

}  // namespace sandglyph::detail
