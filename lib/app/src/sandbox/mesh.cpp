#include "app/sandbox/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sandglyph::app {

Mesh normalised_mesh(std::vector<Triangle> triangles) {
    std::array<float, 3> least = triangles.front().front();
    std::array<float, 3> most = least;
    const auto for_each_number = [&](auto&& visit) {
        for (Triangle& triangle : triangles) {
            for (std::size_t part = 0; part < 9; ++part) visit(triangle[part / 3][part % 3], part % 3);
        }
    };
    for_each_number([&](float number, std::size_t axis) {
        least[axis] = std::min(least[axis], number);
        most[axis] = std::max(most[axis], number);
    });
    const float longest = std::max({most[0] - least[0], most[1] - least[1], most[2] - least[2]});
    if (!std::isnormal(longest)) throw Error{"has no size, or one that is too large to work with"};
    for_each_number(
        [&](float& number, std::size_t axis) { number = (number - std::midpoint(least[axis], most[axis])) / longest; });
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
