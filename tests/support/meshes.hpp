#pragma once

#include <sandglyph/shape.hpp>

#include <cmath>
#include <numbers>
#include <vector>

namespace test {

using Triangles = std::vector<sandglyph::Triangle>;
using Corner3 = std::array<float, 3>;

/// The surface through `point_at(u, v)`, for `u` and `v` from 0 to `steps`.
template <typename PointAt>
Triangles surface_of(int steps, PointAt&& point_at) {
    Triangles triangles;
    for (int u = 0; u < steps; ++u) {
        for (int v = 0; v < steps; ++v) {
            triangles.push_back({point_at(u, v), point_at(u + 1, v), point_at(u + 1, v + 1)});
            triangles.push_back({point_at(u, v), point_at(u + 1, v + 1), point_at(u, v + 1)});
        }
    }
    return triangles;
}

inline Triangles torus_mesh(float ring, float thickness) {
    constexpr int steps = 60;
    return surface_of(steps, [=](int u, int v) {
        const float around = 2 * std::numbers::pi_v<float> * static_cast<float>(u % steps) / steps;
        const float through = 2 * std::numbers::pi_v<float> * static_cast<float>(v % steps) / steps;
        const float radius = ring + thickness * std::cos(through);
        return Corner3{radius * std::cos(around), thickness * std::sin(through), radius * std::sin(around)};
    });
}

inline Triangles cube_mesh(Corner3 corner, float side) {
    const auto at = [&](unsigned bits) {
        const auto along = [&](unsigned axis) {
            return corner.at(axis) + side * static_cast<float>((bits >> axis) & 1U);
        };
        return Corner3{along(0), along(1), along(2)};
    };
    Triangles triangles;
    for (const auto [a, b, c, d] : std::to_array<std::array<unsigned, 4>>(
             {{0, 1, 3, 2}, {4, 6, 7, 5}, {0, 4, 5, 1}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 5, 7, 3}})) {
        triangles.push_back({at(a), at(b), at(c)});
        triangles.push_back({at(a), at(c), at(d)});
    }
    return triangles;
}

}  // namespace test
