#pragma once

#include "grains/release_order.hpp"

#include <memory>

namespace sandglyph::detail {

/// What never changes about a shape as it plays.
struct WordPlan {
    std::size_t grains;
    Array2D<Colour> colours;  ///< transparent where there is no grain
    ReleaseOrder release;
};

using SharedPlan = std::shared_ptr<const WordPlan>;

/// Makes a WordPlan in stages, each about as long as a frame or two with all its grains in the air.
class WordPlanner {
public:
    explicit WordPlanner(Stencil stencil) : stencil_{std::move(stencil)} {}

    /// Does the next stage. The last stage returns the plan, and the others return null.
    [[nodiscard]] SharedPlan step(const Options& options);

private:
    enum class Stage { depth, colours, erosion, cohesion, islands, order };

    Stencil stencil_;
    Stage stage_ = Stage::depth;
    ShapeDepth shape_;
    Array2D<Colour> colours_;
    Array2D<float> erosion_times_;
    Array2D<Level> cohesion_;
};

/// Makes a WordPlan in one call.
[[nodiscard]] SharedPlan plan_word(const Stencil& stencil, const Options& options);

/// Plans the word that has a grain in each cell that is not transparent. Returns null if there is no such cell.
[[nodiscard]] SharedPlan plan_cells(const Array2D<Colour>& cells, Size grid, const Options& options);

}  // namespace sandglyph::detail
