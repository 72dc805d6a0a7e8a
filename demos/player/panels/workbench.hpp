#pragma once

#include "panels/controls.hpp"
#include "panels/notices.hpp"
#include "sandbox/camera.hpp"
#include "sandbox/editor.hpp"
#include "sandbox/examples.hpp"
#include "sandbox/toolbox.hpp"

namespace player {

/// What the sandbox's panels and its grid share.
struct Workbench {
    /// Starts on the scene from last time, paused, or else on the first example, running.
    Workbench(const std::optional<sandglyph::Scene>& restored, bool always_open_paused)
        : editor{restored ? *restored : examples().front().scene()}, reduced_motion{always_open_paused} {
        editor.set_running(!restored && !reduced_motion);
    }

    void clear() {
        toolbox.cancel();
        editor.clear();
        notices.inform("Cleared. Ctrl+Z brings it back");
    }

    void replay() {
        toolbox.cancel();
        editor.replay();
        if (!reduced_motion) editor.set_running(true);
    }

    void scrub(std::uint64_t step) {
        toolbox.cancel();
        editor.scrub(step);
    }

    /// Loads a scene or a run, as one step of undo.
    template <typename SceneOrRun>
    void open(SceneOrRun opened, bool running) {
        toolbox.cancel();
        editor.load(Recording{std::move(opened)});
        editor.set_running(running && !reduced_motion);
        camera.fit();
    }

    Editor editor;
    Toolbox toolbox{editor};
    Camera camera;
    Controls controls;
    Notices notices;
    bool reduced_motion;
};

}  // namespace player
