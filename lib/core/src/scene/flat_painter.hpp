#pragma once

#include "paint/cell_painter.hpp"
#include "paint/glow.hpp"
#include "paint/sand_painter.hpp"
#include "scene/scene_word.hpp"

#include <sandglyph/picture.hpp>
#include <sandglyph/scene.hpp>

#include <optional>
#include <vector>

namespace sandglyph::detail {

/// Keeps a picture of a flat scene, a pixel to a cell: its cells, and over them its living word, what is in flight, and
/// its glow.
class FlatPainter {
public:
    /// Paints scenes with the size and the materials of `scene`. `background` is as for a ScenePainter.
    FlatPainter(const Scene& scene, std::optional<Colour> background);

    /// Whether a scene has the size and the materials that `paint` needs.
    [[nodiscard]] bool fits(const Scene& scene) const;
    /// Whether the last view is up to date. With a living word or a projectile, it never is.
    [[nodiscard]] bool shows(const Scene& scene, bool heat_view) const;
    /// Brings a view up to date. It must lie on the grid, or be empty.
    Picture paint(const Scene& scene, Rect view, bool heat_view);

private:
    /// Holds every pixel that `paint_word` may change. It is empty if none of them is in view.
    [[nodiscard]] Rect reach_of(const SceneWord& word) const;
    void paint_word(const SceneWord& word);

    SharedPack pack_;
    CellPainter cells_;
    Glow glow_;
    std::optional<SandPainter> sand_painter_;
    SharedOptions word_options_;  ///< those that `sand_painter_` was made with
    Array2D<Colour> pixels_;
    Array2D<Colour> under_overlay_;            ///< the pixels that all those lie over, as the cells have them
    std::optional<std::uint64_t> glow_shown_;  ///< the step at which the glow was painted
    bool moving_shown_ = false;                ///< whether there was a word or a projectile
    bool heat_view_shown_ = false;
    std::uint32_t heat_shown_ = 0;  ///< a hash of the heat, if that shows
    Rect view_;
    Damage overlay_damage_;
    std::vector<Rect> changed_;
};

}  // namespace sandglyph::detail
