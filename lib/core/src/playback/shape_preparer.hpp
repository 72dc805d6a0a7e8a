#pragma once

#include "playback/shape_set.hpp"
#include "simulation/prepared_shape.hpp"

#include <optional>

namespace sandglyph::detail {

/// Plans one shape of a set and its flights a stage at a time, so that no frame takes long.
class ShapePreparer {
public:
    /// The shape whose sand the flights take, if that is known ahead.
    struct Origin {
        std::size_t shape = 0;
        SharedPlan plan;
        bool morphs = false;  ///< whether the flights take it as it stands, and not from its pile
    };

    /// With no origin, the flights are on demand.
    ShapePreparer(SharedShapes shapes, std::size_t shape, std::optional<Origin> origin = {})
        : shapes_{std::move(shapes)}, shape_{shape}, origin_{std::move(origin)} {}

    [[nodiscard]] const SharedShapes& shapes() const { return shapes_; }
    [[nodiscard]] std::size_t shape() const { return shape_; }
    [[nodiscard]] const std::optional<Origin>& origin() const { return origin_; }
    /// Whether `advance` has nothing left to do.
    [[nodiscard]] bool done() const { return prepared_ || failed_; }
    [[nodiscard]] bool failed() const { return failed_; }

    /// Does one stage, if any is left. It never throws: `finish` meets the same error again.
    void advance();
    /// Does the stages that are left. Throws what `ShapeSet::plan` does.
    [[nodiscard]] PreparedShape& finish();

private:
    void do_stage();

    SharedShapes shapes_;
    std::size_t shape_;
    std::optional<Origin> origin_;
    std::optional<ShapePlanner> planner_;
    SharedPlan plan_;
    std::optional<PreparedShape> prepared_;
    bool failed_ = false;
};

}  // namespace sandglyph::detail
