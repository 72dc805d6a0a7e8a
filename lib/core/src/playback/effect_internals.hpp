#pragma once

#include <sandglyph/effect.hpp>
#include "depth/depth_painter.hpp"
#include "playback/playhead.hpp"

namespace sandglyph::detail {

/// Gives the project's other libraries their own way into an Effect, for timelines, resizing and restyling.
/// An effect that is not given `make_depth_painter` is flat, whatever its options say.
struct EffectInternals {
    /// Makes an effect in which each shape arrives, looks and leaves by options of its own, unless `styles` is empty.
    /// They must all have the mode of `options`, which also gives the timing, the floor and the threads.
    [[nodiscard]] static Effect styled(Sequence sequence, Options options, std::vector<Options> styles,
                                       DepthPainterMaker make_deep = nullptr);
    /// Makes an empty effect with no film, whose machine takes `change_text`. `sample` is a typical text, which gives
    /// the canvas, the grain and the glow of the background.
    [[nodiscard]] static Effect for_changing_text(const Stencil& sample, const Options& options,
                                                  DepthPainterMaker make_deep = nullptr);
    static void change_text(Effect& effect, TextChange change) {
        playhead(effect).touch().change_text(std::move(change), effect.time());
    }

    [[nodiscard]] static Playhead& playhead(Effect& effect);
    [[nodiscard]] static const Playhead& playhead(const Effect& effect);

    /// Is `Effect::set_options` for options that the shapes were made with too. The sequence must be as long as the old
    /// one. Throws as `Effect::become` does.
    static void restyle(Effect& effect, Sequence sequence, Options options, std::vector<Options> styles = {});
    /// Has the next picture say that all of it has changed, for a host that did not see the last.
    static void report_whole_picture(Effect& effect);
};

}  // namespace sandglyph::detail
