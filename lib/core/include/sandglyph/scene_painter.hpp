#pragma once

#include <sandglyph/box_view.hpp>
#include <sandglyph/picture.hpp>
#include <sandglyph/scene.hpp>

#include <memory>
#include <optional>

namespace sandglyph {

/// Draws scenes into a Picture, with no window. A flat scene gets a pixel for each cell, and a box the size of its
/// view. The painter finds what changed by comparing cells, so it can be given any scene at any time.
class ScenePainter {
public:
    /// `background` is a flat colour, which may be transparent. Unset, it is a dusk sky.
    explicit ScenePainter(std::optional<Colour> background = {});
    ScenePainter(ScenePainter&& other) noexcept;
    ScenePainter& operator=(ScenePainter&& other) noexcept;
    ScenePainter(const ScenePainter&) = delete;
    ScenePainter& operator=(const ScenePainter&) = delete;
    ~ScenePainter();

    /// Sets how a box is seen. Throws Error, and changes nothing, if a field is out of range.
    void set_view(const BoxView& view);
    /// Colours a flat scene by its temperature: blue is cold, grey is the room's, and heat goes from purple to white.
    void set_heat_view(bool on);

    /// Whether `draw` may have anything to repaint in the area that it last drew. It always may for a scene with a
    /// living word.
    [[nodiscard]] bool needs_draw(const Scene& scene) const;
    /// Repaints what has changed since the last call.
    Picture draw(const Scene& scene);
    /// Brings only an area of a flat scene's picture up to date, so what lies far outside it costs nothing.
    Picture draw(const Scene& scene, Rect area);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sandglyph
