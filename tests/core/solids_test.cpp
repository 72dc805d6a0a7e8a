#include "support/catch.hpp"
#include "support/meshes.hpp"
#include "support/scenes.hpp"
#include "support/shapes.hpp"

#include <limits>

using namespace test;

namespace {

bool has_volume(const Shape& shape, double volume) {
    return std::abs(static_cast<double>(cell_count(shape)) / volume - 1) < 0.02;
}

Triangles both(Triangles first, const Triangles& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace

TEST_CASE("Spheres, boxes, tubes and extruded shapes have their volumes") {
    constexpr double pi = std::numbers::pi;
    CHECK(has_volume(Shape::sphere({5, -5, 0}, 40), 4 * pi * 8000 / 3));
    CHECK(has_volume(Shape::tube(std::to_array<Voxel>({{0, 0, 0}, {30, 40, 120}}), 20),
                     pi * 100 * 130 + 4 * pi * 1000 / 3));
    CHECK(cell_count(Shape::cuboid({4, 0, 9}, {2, 3, 5})) == 60);
    CHECK(Shape::rectangle({2, 0, 5, 4}).extruded(5).moved_by({0, 0, 5}) == Shape::cuboid({4, 0, 9}, {2, 3, 5}));
    check_refused("limit", [] { return Shape::sphere({}, 1000); });
}

TEST_CASE("A closed mesh fills its inside, also where its edges lie on the middles of cells") {
    const float corner = GENERATE(0.0F, 0.5F, -7.25F);
    Triangles cube = cube_mesh({corner, corner, corner}, 10);
    CHECK(cell_count(Shape::mesh(cube)) == 1000);
    for (const std::size_t flipped : {0U, 3U, 7U}) std::swap(cube[flipped][0], cube[flipped][1]);
    CHECK(cell_count(Shape::mesh(cube)) == 1000);

    const Shape torus = Shape::mesh(torus_mesh(30, 10));
    CHECK(has_volume(torus, 2 * std::numbers::pi * std::numbers::pi * 30 * 100));
    CHECK_FALSE(torus.contains({0, 0, 0}));
}

TEST_CASE("Overlapping parts of a mesh give their union, also if they share a corner") {
    CHECK(cell_count(Shape::mesh(both(cube_mesh({0, 0, 0}, 10), cube_mesh({5, 5, 5}, 10)))) == 2000 - 125);
    CHECK(cell_count(Shape::mesh(both(cube_mesh({0, 0, 0}, 10), cube_mesh({0, 0, 0}, 4)))) == 1000);
    CHECK(cell_count(Shape::mesh(both(cube_mesh({0, 0, 0}, 10), cube_mesh({2, 2, 2}, 4)))) == 1000);
}

TEST_CASE("An open mesh makes a layer one cell thick, which holds water") {
    const Triangles slope = surface_of(4, [](int u, int v) {
        return Corner3{5.0F * static_cast<float>(u), 0.3F + static_cast<float>(2 * u + v),
                       5.0F * static_cast<float>(v)};
    });
    CHECK(cell_count(Shape::mesh(slope)) == 400);
    Triangles undersides = slope;
    for (Triangle& triangle : undersides) std::swap(triangle[0], triangle[1]);
    CHECK(Shape::mesh(both(slope, undersides)) == Shape::mesh(slope));

    const Triangles bowl = surface_of(16, [](int u, int v) {
        const float x = 2.0F * static_cast<float>(u - 8);
        const float z = 2.0F * static_cast<float>(v - 8);
        return Corner3{x + 18, 26 - (x * x + z * z) / 14, z + 18};
    });
    Scene box = Scene::box({36, 30}, 36);
    box.stamp(Shape::mesh(bowl), {Material::glass});
    box.stamp(Shape::sphere({18, 18, 18}, 12), {.material = Material::water, .paint_over = false});
    box.set_edges(Edges::open);
    CHECK(after(box, 400).count(Material::water) == box.count(Material::water));
}

TEST_CASE("A mesh that is not numbers, or past the limits, is refused") {
    check_refused("triangle 1", [] {
        return Shape::mesh(cube_mesh({std::numeric_limits<float>::quiet_NaN(), 0, 0}, 1));
    });
    check_refused("limit", [] { return Shape::mesh(cube_mesh({0, 0, 0}, 5000)); });
    CHECK(Shape::mesh({}) == Shape{});
}
