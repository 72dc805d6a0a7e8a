#pragma once

#include "base/array_2d.hpp"
#include "base/maths.hpp"
#include "base/random.hpp"
#include "base/units.hpp"

#include <optional>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// One travelling wave of a TurbulenceField.
struct Wave {
    float length;   ///< pt
    float heading;  ///< turns from the x axis, toward which it travels
    float rate;     ///< crests a second
    Vec2 push;      ///< at a crest
};

/// A smooth field of vectors that changes slowly. Where it converges it gathers sand into ribbons.
/// It is a sum of waves, worked out on a coarse lattice once a tick so that each grain only looks it up.
class TurbulenceField {
public:
    /// `waves` must outlive this. Their phases are random. The field is turned so that its y axis points along `down`.
    TurbulenceField(Size grid, std::span<const Wave> waves, Random random, Vec2 down = {0, 1}, float max_rows = 120);

    void set_time(Tick tick);

    [[nodiscard]] const Array2D<Vec2>& nodes() const { return nodes_; }
    [[nodiscard]] float nodes_per_cell() const { return nodes_per_cell_; }

    /// Adds the field at each position's nearest node, times `strength`. That is exact enough for a force, since the
    /// motion smooths its steps.
    void push(std::span<float> dx, std::span<float> dy, std::span<const float> x, std::span<const float> y,
              Vec2 strength) const;

    /// Gives the field at each position, interpolated between nodes. The positions must fit in one batch.
    void interpolate(std::span<Vec2> out, std::span<const float> x, std::span<const float> y) const;

private:
    std::span<const Wave> waves_;
    Random random_;
    Vec2 down_;
    float nodes_per_cell_;
    float points_per_node_;
    Vec2 last_;
    std::optional<Tick> tick_;  ///< for which the nodes were worked out
    Array2D<Vec2> nodes_;
    std::vector<Vec2> column_phases_;
};

}  // namespace sandglyph::detail
