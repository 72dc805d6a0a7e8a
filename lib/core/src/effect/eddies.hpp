#pragma once

#include "base/maths.hpp"
#include "base/plane.hpp"
#include "base/random.hpp"
#include "base/units.hpp"

#include <span>
#include <vector>

namespace sandglyph::detail {

/// One travelling wave of an eddy field.
struct Wave {
    float length;   ///< pt
    float heading;  ///< turns from the x axis, toward which it travels
    float rate;     ///< crests a second
    Vector push;    ///< at a crest
};

/// A smooth field of vectors that changes slowly. Where it converges it gathers sand into ribbons.
/// It is a sum of waves, worked out on a coarse lattice once a tick so that each grain only looks it up.
class Eddies {
public:
    /// `waves` must outlive this. Chance sets their phases. The field is turned so that its y axis points along `down`.
    Eddies(Size grid, std::span<const Wave> waves, Random random, Vector down = {0, 1});

    void set_time(Tick tick);

    /// At the nearest node: enough for a force, whose steps the motion smooths.
    [[nodiscard]] Vector near(float x, float y) const {
        const Vector node = to_lattice(x, y);
        return nodes_[{round_positive(node.x), round_positive(node.y)}];
    }

    /// Interpolated between nodes.
    [[nodiscard]] Vector at(float x, float y) const {
        const Vector node = to_lattice(x, y);
        const Point corner{static_cast<int>(node.x), static_cast<int>(node.y)};
        const float across = node.x - static_cast<float>(corner.x);
        const auto along_row = [&](int row) {
            return mix(nodes_[{corner.x, row}], nodes_[{corner.x + 1, row}], across);
        };
        return mix(along_row(corner.y), along_row(corner.y + 1), node.y - static_cast<float>(corner.y));
    }

private:
    [[nodiscard]] Vector to_lattice(float x, float y) const {
        return {std::min(std::max(x * nodes_per_cell_, 0.0F), last_.x),
                std::min(std::max(y * nodes_per_cell_, 0.0F), last_.y)};
    }

    std::span<const Wave> waves_;
    Random random_;
    Vector down_;
    float nodes_per_cell_;
    float points_per_node_;
    Vector last_;
    Plane<Vector> nodes_;
    std::vector<Vector> column_phases_;
};

}  // namespace sandglyph::detail
