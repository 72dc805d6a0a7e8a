#pragma once

#include "app/image/image.hpp"

#include <sandglyph/scene.hpp>
#include <sandglyph/scene_painter.hpp>

#include <cmath>
#include <optional>

namespace sandglyph::player {

/// How a scene lies in an image.
struct SceneFraming {
    /// The image's size, in whose middle the scene lies; unset, the scene's own.
    std::optional<Size> size{};
    /// The side of a cell in pixels; unset, what fills `size`, or else the largest whole one that fits `room`.
    std::optional<int> cell{};
    std::optional<Colour> background{};
    Size room{1920, 1080};
    bool even_sides = false;  ///< whether the scene's own size is rounded up
    BoxView view{};           ///< for a box, which fills the image
    float turns = 0;          ///< that it makes in a run
};

/// Pictures of scenes of one size, with sharp square cells.
class SceneRenderer {
public:
    /// Throws Error if the grid does not fit the size, or the image would be past the limits.
    explicit SceneRenderer(const Scene& scene, const SceneFraming& framing = {});

    [[nodiscard]] Size size() const { return detail::size_of(image_.bounds()); }
    /// `progress` is the share of the run that has passed.
    const Image& render(const Scene& scene, double progress = 0);

private:
    [[nodiscard]] int pixels_in(int cells) const { return static_cast<int>(std::lround(cells * cell_)); }

    ScenePainter painter_;
    BoxView view_;
    float turns_;
    double cell_ = 1;
    Point corner_;
    Image cells_;
    Image image_;
};

[[nodiscard]] Image thumbnail(const Scene& scene);

}  // namespace sandglyph::player
