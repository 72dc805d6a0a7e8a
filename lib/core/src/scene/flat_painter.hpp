#pragma once

#include "base/array_2d.hpp"
#include "paint/damage.hpp"
#include "paint/glow.hpp"
#include "paint/scene_shading.hpp"
#include "paint/word_painter.hpp"
#include "simulation/word_simulation.hpp"
#include "world/cell.hpp"

#include <sandglyph/picture.hpp>
#include <sandglyph/scene.hpp>

#include <optional>
#include <vector>

namespace sandglyph::detail {

/// Keeps a picture of a flat scene, a pixel to a cell. It finds what changed by comparing the scene's cells with those
/// that it last painted.
class FlatPainter {
public:
    /// Paints scenes with the size and the rules of `scene`. `background` is as for a ScenePainter.
    FlatPainter(const Scene& scene, std::optional<Colour> background);

    /// Whether a scene has the size and the rules that `paint` needs.
    [[nodiscard]] bool fits(const Scene& scene) const;
    /// Whether the picture is up to date. With a living word it never is.
    [[nodiscard]] bool shows(const Scene& scene) const;
    Picture paint(const Scene& scene);

private:
    /// Brings a row of `shown_` up to date, and returns the cells that differed.
    Rect update_row(const Array2D<Cell>& cells, int y);
    /// Returns the cells whose cover changed, since the row below depends on them.
    Rect repaint(Rect run);
    void paint_word(const WordSimulation& word, const World& world);

    Rules rules_;
    SceneShading shading_;
    Glow glow_;
    std::optional<WordPainter> word_painter_;
    Array2D<Cell> shown_;
    Array2D<Cover> cover_;
    Array2D<Colour> pixels_;
    Array2D<Colour> overlaid_;  ///< a copy of `pixels_` with the living word and the glow over it, if there is either
    std::optional<std::uint64_t> glow_shown_;  ///< the step at which the glow was painted
    bool word_shown_ = false;
    bool blank_ = true;
    Damage damage_;
    std::vector<Rect> changed_;
};

}  // namespace sandglyph::detail
