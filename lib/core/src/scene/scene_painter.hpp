#pragma once

#include "base/array_2d.hpp"
#include "paint/box_painter.hpp"
#include "paint/damage.hpp"
#include "paint/glow.hpp"
#include "paint/scene_shading.hpp"
#include "world/cell.hpp"

#include <sandglyph/picture.hpp>
#include <sandglyph/scene.hpp>

#include <optional>
#include <vector>

namespace sandglyph::detail {

class LivingWord;

/// Keeps a picture of a scene, a pixel to a cell unless it is a box. It finds what changed by comparing with the cells
/// that it last painted, so it can be shown any scene at any time.
class ScenePainter {
public:
    /// `background` is a flat colour, which may be transparent; unset, it is a dusk sky.
    explicit ScenePainter(std::optional<Colour> background = {}) : background_{background} {}

    /// For boxes. Throws Error, and changes nothing, if it is not valid.
    void set_view(const BoxView& view) {
        check_view(view);
        view_ = view;
    }

    /// Whether the picture is up to date. With a living word it never is.
    [[nodiscard]] bool shows(const Scene& scene) const;
    Picture paint(const Scene& scene);

private:
    Picture paint_flat(const Scene& scene);
    /// Copies a row that differs from the one shown, and returns the cells that did.
    Rect take_row(const Array2D<Cell>& cells, int y);
    /// Returns the cells whose cover changed, since the row below depends on them.
    Rect repaint(Rect run);
    void paint_word(const LivingWord& word, const World& world);

    std::optional<Colour> background_;
    BoxView view_;
    std::optional<BoxPainter> box_;
    std::optional<SceneShading> shading_;
    Array2D<Cell> shown_;
    Array2D<Cover> cover_;
    Array2D<Colour> pixels_;
    Array2D<Colour> overlaid_;  ///< a copy with the living word and the glow over it, if there is either
    std::optional<Glow> glow_;
    std::optional<std::uint64_t> glow_shown_;  ///< at which step
    Rules rules_ = Rules::classic;
    bool word_shown_ = false;
    Damage damage_{{}};
    std::vector<Rect> changed_;
};

}  // namespace sandglyph::detail
