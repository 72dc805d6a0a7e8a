#include "app/sandbox/mesh.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace sandglyph::app {

Mesh normalised_mesh(std::vector<Triangle> triangles) {
    assert(!triangles.empty());
    std::array<float, 3> min = triangles.front().front();
    std::array<float, 3> max = min;
    const auto for_each_number = [&](auto&& visit) {
        for (Triangle& triangle : triangles) {
            for (std::size_t part = 0; part < 9; ++part) visit(triangle[part / 3][part % 3], part % 3);
        }
    };
    for_each_number([&](float number, std::size_t axis) {
        min[axis] = std::min(min[axis], number);
        max[axis] = std::max(max[axis], number);
    });
    const float longest = std::max({max[0] - min[0], max[1] - min[1], max[2] - min[2]});
    if (!std::isnormal(longest)) throw Error{"has no size, or one that is too large to work with"};
    for_each_number(
        [&](float& number, std::size_t axis) { number = (number - std::midpoint(min[axis], max[axis])) / longest; });
    return triangles;
}

Shape shape_of(const Mesh& mesh, int cells) {
    Mesh scaled = mesh;
    for (Triangle& triangle : scaled) {
        for (auto& corner : triangle) {
            for (float& number : corner) number = number * static_cast<float>(cells) + (cells % 2 == 0 ? 0 : 0.5F);
        }
    }
    return Shape::mesh(scaled);
}

}  // namespace sandglyph::app
