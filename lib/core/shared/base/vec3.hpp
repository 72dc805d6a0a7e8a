#pragma once

#include "base/maths.hpp"

namespace sandglyph::detail {

/// A position or a direction in space: x is to the right, y is down, and z is away from the viewer.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
    friend constexpr Vec3 operator*(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
};

[[nodiscard]] constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

[[nodiscard]] constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

[[nodiscard]] constexpr Vec3 mix(Vec3 from, Vec3 to, float fraction) {
    return from + (to - from) * fraction;
}

/// A vector of no length stays as it is.
[[nodiscard]] inline Vec3 normalised(Vec3 vector) {
    return vector * (1 / std::sqrt(dot(vector, vector) + 1e-20F));
}

/// A rotation, as where it takes each axis.
struct Basis {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};

    [[nodiscard]] constexpr Vec3 to_world(Vec3 local) const { return x * local.x + y * local.y + z * local.z; }
    [[nodiscard]] constexpr Vec3 to_local(Vec3 world) const { return {dot(x, world), dot(y, world), dot(z, world)}; }

    /// Turns it about `spin` by the angle whose tangent is that vector's length.
    [[nodiscard]] Basis turned(Vec3 spin) const {
        const Vec3 new_z = normalised(z + cross(spin, z));
        const Vec3 new_x = normalised(cross(y + cross(spin, y), new_z));
        return {new_x, cross(new_z, new_x), new_z};
    }
};

}  // namespace sandglyph::detail
