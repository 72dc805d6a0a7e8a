#pragma once

#include "ui/sandbox/slider_undo.hpp"

namespace sandglyph::player {

/// The page for materials and tools, with the list of sources.
class PaintPage {
public:
    void lay_out(SandboxContext& context);

private:
    void lay_out_sources(SandboxContext& context);

    SliderUndo slider_undo_;
};

}  // namespace sandglyph::player
