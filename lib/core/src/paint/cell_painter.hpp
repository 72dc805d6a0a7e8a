#pragma once

#include "paint/scene_shading.hpp"

#include <vector>

namespace sandglyph::detail {

/// Paints the cells of a flat world, a pixel to each. It finds what changed by comparing them with those that it last
/// saw, and looks only at a view and at the cells whose shade reaches it.
///
/// Each row is cut into spans. A change marks the spans that depend on it as stale, and they stay so until a view needs
/// them. So a view's pixels never depend on the views before it.
class CellPainter {
public:
    CellPainter(Size grid, SharedPack pack, std::optional<Colour> background);

    /// Whether nothing has changed for a view that was the last to be painted.
    [[nodiscard]] bool shows(const World& world, Rect view) const;
    /// Brings a view of `pixels` up to date, and appends the rectangles that it repainted to `changed`.
    void paint(Array2D<Colour>& pixels, std::vector<Rect>& changed, const World& world, Rect view);

private:
    static constexpr int span_width = SceneShading::longest_run;
    using RunMask = SceneShading::RunMask;

    struct Span {
        bool cover_is_stale = true;
        RunMask stale_pixels = ~RunMask{0};
        std::uint32_t colours_hash = 0;
    };

    /// Lists the cells of each row whose cover a view depends on, from the bottom up.
    void find_needed(const World& world, Rect view);
    /// The cells that must be compared for one of `needed_`.
    [[nodiscard]] Rect compared_for(std::size_t index) const;
    [[nodiscard]] Rect cells_of(Point span) const;
    [[nodiscard]] static Rect spans_of(Rect cells);
    /// Calls `visit(span, mask)` for the cells of a mask and those beside them, which may lie in the next spans.
    template <typename Visit>
    void for_each_widened(Point span, RunMask cells, Visit&& visit);
    void take_cells(const World& world, Rect run);
    void update_cover(Point span);
    /// Returns whether there was anything to repaint.
    bool update_pixels(Array2D<Colour>& pixels, const World& world, Point span);
    /// Appends the repainted parts of a band of rows to `changed`, with those that lie side by side joined.
    void report_band(std::vector<Rect>& changed);

    Rect grid_;
    SceneShading shading_;
    SeenCells seen_;
    Array2D<Cover> cover_;
    Array2D<Span> spans_;
    std::vector<Rect> needed_;
    std::vector<Rect> repainted_;  ///< in the present band, for each column of spans
};

}  // namespace sandglyph::detail
