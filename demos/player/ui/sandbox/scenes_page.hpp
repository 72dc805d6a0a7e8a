#pragma once

#include "ui/sandbox/sandbox_context.hpp"

namespace sandglyph::player {

/// The page for the user's named saves and the examples, each with a thumbnail.
class ScenesPage {
public:
    /// Reads the folder again at the next layout, since another player may have changed it.
    void refresh() { stale_ = true; }
    void ask_for_name() { wants_focus_ = true; }
    void lay_out(SandboxContext& context);

private:
    static void lay_out_examples(SandboxContext& context);

    bool stale_ = true;
    bool wants_focus_ = false;
};

}  // namespace sandglyph::player
