#pragma once

#include "app/base/notices.hpp"
#include "app/sandbox/editor.hpp"
#include "app/sandbox/examples.hpp"
#include "app/sandbox/flat_camera.hpp"
#include "app/sandbox/orbit_camera.hpp"
#include "app/sandbox/toolbox.hpp"
#include "scene/internals.hpp"
#include "ui/widgets/controls.hpp"

namespace sandglyph::player {

/// What the sandbox's panels and its grid share.
struct SandboxContext {
    /// Starts on the scene from last time, paused, or else on the first example, running.
    SandboxContext(const std::optional<Scene>& restored, bool always_open_paused)
        : editor{restored ? *restored : examples().front().scene()}, reduced_motion{always_open_paused} {
        editor.set_running(!restored && !reduced_motion);
    }

    [[nodiscard]] bool in_box() const { return editor.scene().depth() > 0; }
    [[nodiscard]] detail::Cuboid grid() const { return detail::bounds_of(editor.scene()); }

    void zoom_by(float factor, std::optional<sf::Vector2f> pixel = {}) {
        in_box() ? orbit.zoom_by(factor) : camera.zoom_by(factor, pixel.value_or(camera.middle()));
    }
    /// A box turns instead.
    void pan_by(sf::Vector2f pixels) { in_box() ? orbit.turn_by(pixels) : camera.pan_by(pixels); }
    void fit() {
        camera.fit();
        orbit.fit();
    }

    void clear() {
        toolbox.cancel();
        editor.clear();
        notices.inform("Cleared. Ctrl+Z brings it back");
    }

    void undo() {
        toolbox.cancel();
        editor.undo();
    }

    void redo() {
        toolbox.cancel();
        editor.redo();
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
        toolbox.forget_corners();
        editor.load(Recording{std::move(opened)});
        editor.set_running(running && !reduced_motion);
        fit();
    }

    Editor editor;
    Toolbox toolbox{editor};
    FlatCamera camera;
    OrbitCamera orbit;
    Controls controls;
    Notices notices;
    bool reduced_motion;
};

}  // namespace sandglyph::player
