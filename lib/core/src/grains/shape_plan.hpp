#pragma once

#include "grains/fracture.hpp"
#include "grains/release_order.hpp"
#include "grains/stencil_internals.hpp"
#include "grains/stroke_widths.hpp"
#include "grains/turns.hpp"

#include <memory>
#include <optional>

namespace sandglyph::detail {

/// What never changes about a shape as it plays.
struct ShapePlan {
    std::size_t grains;
    Array2D<Colour> colours;  ///< transparent where there is no grain
    float stroke;             ///< as in a ShapeDepth
    StrokeWidths widths;
    ReleaseOrder release;
    Fracture fracture;
    std::size_t variation;                   ///< Shapes with different numbers are rebuilt in different ways.
    std::shared_ptr<const Artwork> artwork;  ///< null unless the finish is clean
    Turns turns;
    std::vector<Rect> turn_bounds;
};

using SharedPlan = std::shared_ptr<const ShapePlan>;

[[nodiscard]] bool have_same_cells(const ShapePlan& a, const ShapePlan& b);

/// The stencil's colours made to look like sand: lit, patterned, and different from grain to grain.
[[nodiscard]] Array2D<Colour> grain_colours(const Stencil& stencil, const ShapeDepth& shape, const Options& options);

/// Makes a ShapePlan in stages, each about as long as a frame with its grains in the air.
class ShapePlanner {
public:
    ShapePlanner(Stencil stencil, std::size_t variation) : stencil_{std::move(stencil)}, variation_{variation} {}

    /// Does the next stage. The last stage returns the plan, and the others return null.
    [[nodiscard]] SharedPlan step(const Options& options);

private:
    enum class Stage { depth, widths, colours, erosion, cohesion, islands, turns, ticks, cutting, weight, fracture };

    Stencil stencil_;
    std::size_t variation_;
    Stage stage_ = Stage::depth;
    ShapeDepth shape_;
    StrokeWidths widths_;
    Array2D<Colour> colours_;
    Array2D<float> erosion_times_;
    Array2D<Level> cohesion_;
    Turns turns_;
    std::vector<Point> feet_;
    ReleaseTicks ticks_;
    std::optional<Cutting> cutting_;
};

/// Makes a ShapePlan in one call.
[[nodiscard]] SharedPlan plan_shape(const Stencil& stencil, const Options& options, std::size_t variation = 0);

/// Plans the text that has a grain in each cell that is not transparent. Returns null if there is no such cell.
/// With `lettering`, only the cells within that are text.
[[nodiscard]] SharedPlan plan_cells(const Array2D<Colour>& cells, Size grid, const Options& options,
                                    std::size_t variation = 0, std::optional<Rect> lettering = {});

}  // namespace sandglyph::detail
