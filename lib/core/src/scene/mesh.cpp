#include "scene/shape_cells.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <utility>

// Shape::mesh, which voxelises triangles. Vertices are rounded to fixed point, so that a ray through a shared edge
// meets just one of its triangles.
namespace sandglyph {
namespace detail {
namespace {

constexpr std::int64_t subcells_per_cell = 4096;
constexpr float max_coordinate = 32'000;
constexpr std::uint64_t max_mesh_work = std::uint64_t{1} << 30U;

using Vertex = std::array<std::int64_t, 3>;
using Facet = std::array<Vertex, 3>;

int cell_of(double subcells) {
    return static_cast<int>(std::floor(subcells / subcells_per_cell));
}

Cuboid cells_of(const Facet& facet) {
    Cuboid bounds{};
    for (const Vertex& vertex : facet) {
        const auto cell = [&](std::size_t axis) { return cell_of(static_cast<double>(vertex[axis])); };
        bounds = joined(bounds, cuboid_of({cell(0), cell(1), cell(2)}));
    }
    return bounds;
}

/// Calls `visit(a, b, depth, facing)` for each line of cells along an axis whose middle passes through a triangle.
/// `a` and `b` are on the next two axes, and `facing` is 1 or -1.
template <typename Visit>
void for_each_crossing(Facet facet, std::size_t axis, Visit&& visit) {
    const std::size_t a = (axis + 1) % 3;
    const std::size_t b = (axis + 2) % 3;
    const auto edge_function = [&](const Vertex& from, const Vertex& to, std::int64_t at_a, std::int64_t at_b) {
        return (to[a] - from[a]) * (at_b - from[b]) - (to[b] - from[b]) * (at_a - from[a]);
    };
    const std::int64_t area = edge_function(facet[0], facet[1], facet[2][a], facet[2][b]);
    if (area == 0) return;
    if (area < 0) std::swap(facet[1], facet[2]);
    const auto [min_a, max_a] = std::minmax({facet[0][a], facet[1][a], facet[2][a]});
    const auto [min_b, max_b] = std::minmax({facet[0][b], facet[1][b], facet[2][b]});
    const auto line = [](std::int64_t subcells) { return cell_of(static_cast<double>(subcells)); };
    for_each_point({line(min_a), line(min_b), line(max_a) + 1, line(max_b) + 1}, [&](Point at) {
        double beyond_first = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            const Vertex& from = facet[(i + 1) % 3];
            const Vertex& to = facet[(i + 2) % 3];
            const std::int64_t weight = edge_function(from, to, at.x * subcells_per_cell + subcells_per_cell / 2,
                                                      at.y * subcells_per_cell + subcells_per_cell / 2);
            if (weight < 0 || (weight == 0 && std::pair{from[b], from[a]} < std::pair{to[b], to[a]})) return;
            beyond_first += static_cast<double>(weight) * static_cast<double>(facet[i][axis] - facet[0][axis]);
        }
        visit(at.x, at.y, static_cast<double>(facet[0][axis]) + beyond_first / static_cast<double>(std::abs(area)),
              area < 0 ? -1 : 1);
    });
}

/// Groups the triangles that are connected by shared vertices, with union-find.
std::vector<std::vector<Facet>> connected_parts(const std::vector<Facet>& facets) {
    std::vector<std::pair<Vertex, std::size_t>> vertices;
    for (std::size_t i = 0; i < facets.size(); ++i) {
        for (const Vertex& vertex : facets[i]) vertices.emplace_back(vertex, i);
    }
    std::ranges::sort(vertices);
    std::vector<std::size_t> parents(facets.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root_of = [&](std::size_t facet) {
        while (parents[facet] != facet) facet = parents[facet] = parents[parents[facet]];
        return facet;
    };
    for (std::size_t i = 1; i < vertices.size(); ++i) {
        if (vertices[i].first == vertices[i - 1].first)
            parents[root_of(vertices[i].second)] = root_of(vertices[i - 1].second);
    }
    std::vector<std::vector<Facet>> parts(facets.size());
    for (std::size_t i = 0; i < facets.size(); ++i) parts[root_of(i)].push_back(facets[i]);
    std::erase_if(parts, [](const auto& part) { return part.empty(); });
    return parts;
}

enum class Watertightness { open, closed, closed_and_wound };

/// A part is closed if every edge has an even number of triangles, and wound if half of them go each way along it.
Watertightness watertightness_of(const std::vector<Facet>& part) {
    std::vector<std::pair<std::pair<Vertex, Vertex>, int>> edges;
    for (const Facet& facet : part) {
        for (Vertex from = facet.back(); const Vertex& to : facet) {
            if (from != to) edges.emplace_back(std::minmax(from, to), from < to ? 1 : -1);
            from = to;
        }
    }
    std::ranges::sort(edges);
    Watertightness watertightness = Watertightness::closed_and_wound;
    for (auto edge = edges.begin(); edge != edges.end();) {
        int balance = 0;
        for (const auto ends = edge->first; edge != edges.end() && edge->first == ends; ++edge) balance += edge->second;
        if (balance % 2 != 0) return Watertightness::open;
        if (balance != 0) watertightness = Watertightness::closed;
    }
    return watertightness;
}

/// Marks the cells inside a closed part, by the winding number along each line of cells. Returns whether it marked any.
template <typename Mark>
bool fill_inside(const std::vector<Facet>& part, Cuboid bounds, bool wound, Mark&& mark) {
    std::vector<std::int8_t> winding(volume_of(bounds));
    const auto add = [&](Voxel cell, int count) {
        std::int8_t& sum = winding[index_in(bounds, cell)];
        return sum = static_cast<std::int8_t>(sum + count);
    };
    for (const Facet& facet : part) {
        for_each_crossing(facet, 2, [&](int x, int y, double depth, int facing) {
            const int first_behind = std::max(cell_of(depth + subcells_per_cell / 2.0), bounds.front);
            if (first_behind < bounds.back) add({x, y, first_behind}, facing);
        });
    }
    bool any = false;
    for_each_voxel(bounds, [&](Voxel cell) {
        const std::int8_t sum = add(cell, cell.z > bounds.front ? winding[index_in(bounds, cell - Voxel{0, 0, 1})] : 0);
        if (wound ? sum == 0 : sum % 2 == 0) return;
        mark(cell);
        any = true;
    });
    return any;
}

/// Marks the cells in which a line along any axis meets a part. The layer is one cell thick, and has no hole that a
/// grain could pass.
template <typename Mark>
void trace_surface(const std::vector<Facet>& part, Mark&& mark) {
    for (const Facet& facet : part) {
        for_each_crossing(facet, 0, [&](int y, int z, double x, int /*facing*/) { mark({cell_of(x), y, z}); });
        for_each_crossing(facet, 1, [&](int z, int x, double y, int /*facing*/) { mark({x, cell_of(y), z}); });
        for_each_crossing(facet, 2, [&](int x, int y, double z, int /*facing*/) { mark({x, y, cell_of(z)}); });
    }
}

std::vector<Facet> facets_of(std::span<const Triangle> triangles) {
    std::vector<Facet> facets(triangles.size());
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        for (std::size_t n = 0; n < 9; ++n) {
            const float coordinate = triangles[i][n / 3][n % 3];
            if (!(std::abs(coordinate) <= max_coordinate))
                throw Error{"triangle " + std::to_string(i + 1) +
                            " has a corner that is not a number, or is past the limit"};
            facets[i][n / 3][n % 3] = std::llround(coordinate * subcells_per_cell);
        }
    }
    return facets;
}

}  // namespace
}  // namespace detail

Shape Shape::mesh(std::span<const Triangle> triangles) {
    using namespace detail;
    const auto parts = connected_parts(facets_of(triangles));
    std::vector<Cuboid> bounds(parts.size());
    Cuboid all{};
    std::uint64_t work = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (const Facet& facet : parts[i]) {
            const Cuboid cells = cells_of(facet);
            bounds[i] = joined(bounds[i], cells);
            work += area_of(cells.face);
            work += area_of({0, cells.front, cells.face.width() + cells.face.height(), cells.back});
        }
        all = joined(all, bounds[i]);
        work += volume_of(bounds[i]);
    }
    check_shape(all);
    if (work > max_mesh_work) throw Error{"the mesh is past the limit: it has too many large triangles or parts"};

    std::vector<bool> cells(volume_of(all));
    const auto mark = [&](Voxel cell) {
        if (detail::contains(all, cell)) cells[index_in(all, cell)] = true;
    };
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Watertightness watertightness = watertightness_of(parts[i]);
        // A sheet with faces on both sides is closed, but holds nothing.
        if (watertightness == Watertightness::open ||
            !fill_inside(parts[i], bounds[i], watertightness == Watertightness::closed_and_wound, mark))
            trace_surface(parts[i], mark);
    }
    return ShapeInternals::where(all, [&](Voxel cell) -> bool { return cells[index_in(all, cell)]; });
}

}  // namespace sandglyph
