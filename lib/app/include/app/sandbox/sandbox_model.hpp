#pragma once

#include "app/base/notices.hpp"
#include "app/sandbox/editor.hpp"
#include "app/sandbox/flat_camera.hpp"
#include "app/sandbox/orbit_camera.hpp"
#include "app/sandbox/toolbox.hpp"

#include <functional>
#include <optional>
#include <string>

namespace sandglyph::app {

/// All the state of a screen on which a scene is edited. Its functions are the commands that involve more than one of
/// its members: for instance, a stroke must end before an undo.
class SandboxModel {
public:
    /// Starts on the first example. With `reduced_motion`, a scene runs only when the user says so.
    explicit SandboxModel(bool reduced_motion);
    SandboxModel(const SandboxModel&) = delete;
    SandboxModel& operator=(const SandboxModel&) = delete;

    /// Starts on the scene of the last visit instead, paused.
    void restore(Scene scene, JsonComments comments = {});

    [[nodiscard]] bool in_box() const { return editor.scene().depth() > 0; }
    /// Returns the grid's width, height and depth. A flat grid is 1 deep.
    [[nodiscard]] Voxel extent() const;
    [[nodiscard]] bool on_grid(Voxel cell) const;
    /// Returns the side of a cell in pixels, by whichever camera is in use.
    [[nodiscard]] float cell_size() const { return in_box() ? orbit.cell_size() : camera.cell_size(); }

    /// Returns the size of a grid that fills the camera's area, with cells of 2 or 3 pixels.
    [[nodiscard]] Size grid_for_window() const;

    /// Plays on by a frame. Returns whether there is something new to draw.
    bool update(Seconds elapsed);
    /// Fits the cameras to an area of the window and the tools to the scene. It is to be called before each drawing.
    /// Until the user has done anything, the first example is also scaled to fill the area.
    void frame(Rect area);

    /// A flat scene zooms about `pixel`, or else about the middle.
    void zoom_by(float factor, std::optional<Vec2> pixel = {});
    /// Pans a flat scene, and turns a box.
    void pan_by(Vec2 pixels);
    void fit();

    void clear();
    void undo();
    void redo();
    void replay();
    void scrub(std::uint64_t step);
    /// Loads a recording as one step of undo, fits it to the window, and shows `news`. Returns false, and changes
    /// nothing, if the old scene cannot be kept and the user has not yet agreed to lose it.
    bool open(Recording recording, bool running, const std::string& news = {});
    bool open(Scene scene, bool running, const std::string& news = {}) {
        return open(Recording{std::move(scene)}, running, news);
    }
    /// Opens the scene in another size or under other rules. It is still the user's work, if it was.
    void convert(Scene scene, const std::string& news = {});
    /// Opens one of `examples()`. The first is scaled to the window's size.
    void open_example(std::size_t index);
    void open_welcome() { open_example(0); }
    /// Opens the game of only sand, water and wall.
    void open_plain_game() { open_example(1); }

    Editor editor;
    Toolbox toolbox{editor};
    FlatCamera camera;
    OrbitCamera orbit;
    Notices notices;
    bool heat_view = false;  ///< is for the front end's painter, and is off under rules that have no heat
    /// Is asked before the scene is replaced, and returns whether it may go. It may add to the news. Saves sets it.
    std::function<bool(std::string& news)> make_way;

private:
    bool may_replace(std::string news);
    bool replace(Recording recording, Editor::Version version, bool running, const std::string& news);

    bool is_first_visit_ = true;
    bool reduced_motion_;
};

}  // namespace sandglyph::app
