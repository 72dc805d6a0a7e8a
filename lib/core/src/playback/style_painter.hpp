#pragma once

#include "playback/effect_painter.hpp"
#include "playback/playhead.hpp"

#include <optional>
#include <vector>

namespace sandglyph::detail {

/// Paints what a playhead shows, each shape by its own options. As a shape with a style starts to form, the same sand
/// is painted both by its options and by those of the shape before, and the picture fades from the one to the other.
class StylePainter {
public:
    StylePainter(const ShapeSet& shapes, DepthPainterMaker make_deep);

    /// Must follow a change of the playhead's options or shapes. With `reshaped`, the shapes may have changed.
    void restyle(const Playhead& playhead, bool reshaped);
    /// Has the next picture say that all of it has changed, for a host that did not see the last.
    void report_whole_picture() { painter_.report_whole_picture(); }

    /// Whether the last picture is up to date.
    [[nodiscard]] bool shows(const Playhead& playhead) const;
    /// Afterwards, the caller must mark the sand as drawn.
    Picture paint(const Playhead& playhead);

private:
    DepthPainterMaker make_deep_;
    std::size_t shape_ = 0;           ///< whose painter `painter_` is
    std::optional<Stencil> stencil_;  ///< of that shape, unless it is the first
    EffectPainter painter_;
    std::optional<EffectPainter> earlier_;
    Weight weight_ = full_weight;
    std::vector<Colour> mixed_;
    Rect whole_;
};

}  // namespace sandglyph::detail
