#pragma once

#include "app/image/image.hpp"

#include <sandglyph/scene.hpp>
#include <sandglyph/scene_painter.hpp>

#include <cmath>
#include <optional>

namespace sandglyph::app {

/// How a scene lies in an image.
struct SceneFraming {
    /// The size of the image, in whose middle the scene lies. Unset, the image is just as large as the scene.
    std::optional<Size> size{};
    /// The side of a cell in pixels. Unset, the scene fills `size`, or else gets the largest whole cell that fits
    /// `space`.
    std::optional<int> cell{};
    std::optional<Colour> background{};
    Size space{1920, 1080};
    bool even_sides = false;  ///< whether an image with no `size` is rounded up to even sides
    BoxView view{};           ///< for a box, which fills the image
    float turns = 0;          ///< how often a box turns round in one run
};

/// Renders scenes of one size, with sharp square cells.
class SceneRenderer {
public:
    /// Throws Error if the grid does not fit the size, or the image would be past the limits.
    explicit SceneRenderer(const Scene& scene, const SceneFraming& framing = {});

    [[nodiscard]] Size size() const { return image_.size(); }
    /// `progress` is the fraction of the run that has passed. The image is valid until the next call.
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

}  // namespace sandglyph::app
