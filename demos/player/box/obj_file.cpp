#include "box/obj_file.hpp"

#include "platform/files.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>

namespace player {
namespace {

using sandglyph::Error;
using sandglyph::Triangle;

void check_mesh_size(std::uintmax_t bytes) {
    constexpr std::uintmax_t most_mebibytes = 64;
    if (bytes > most_mebibytes << 20U) throw Error{"past the limit of " + std::to_string(most_mebibytes) + " MiB"};
}

/// tinyobjloader takes a coordinate that is missing or misspelt for 0, and drops a face that is cut short.
void check_statements(const std::string& text) {
    std::istringstream lines{text};
    std::string line;
    for (std::size_t number = 1; std::getline(lines, line); ++number) {
        std::istringstream words{line};
        std::string kind;
        words >> kind;
        std::array<float, 3> place{};
        std::array<std::string, 3> corners;
        const auto refuse = [&](const char* cause) { throw Error{"line " + std::to_string(number) + ": " + cause}; };
        if (kind == "v" && !(words >> place[0] >> place[1] >> place[2] && words.peek() != ','))
            refuse("a vertex needs three numbers");
        if (kind == "f" && !(words >> corners[0] >> corners[1] >> corners[2])) refuse("a face needs three corners");
    }
}

tinyobj::ObjReader parsed(const std::string& text, bool as_triangles) {
    tinyobj::ObjReaderConfig config;
    config.triangulate = as_triangles;
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(text, "", config))
        throw Error{"not a valid OBJ mesh: " + reader.Error().substr(0, reader.Error().find('\n'))};
    const std::size_t vertices = reader.GetAttrib().vertices.size() / 3;
    for (const tinyobj::shape_t& part : reader.GetShapes()) {
        for (const tinyobj::index_t corner : part.mesh.indices) {
            if (static_cast<std::size_t>(corner.vertex_index) < vertices) continue;
            throw Error{"a face names a vertex that the file lacks: it has " + std::to_string(vertices)};
        }
    }
    return reader;
}

Mesh triangles_in(std::string text) {
    if (constexpr std::string_view byte_order_mark = "\xef\xbb\xbf"; text.starts_with(byte_order_mark))
        text.erase(0, byte_order_mark.size());
    check_statements(text);
    parsed(text, false);  // Cutting faces into triangles would pass over those that are broken.
    const tinyobj::ObjReader reader = parsed(text, true);
    Mesh mesh;
    for (const tinyobj::shape_t& part : reader.GetShapes()) {
        for (std::size_t i = 0; i < part.mesh.indices.size(); ++i) {
            if (i % 3 == 0) mesh.emplace_back();
            const float* const place =
                &reader.GetAttrib().vertices[3 * static_cast<std::size_t>(part.mesh.indices[i].vertex_index)];
            // In the file y is up, and z toward the eye.
            mesh.back()[i % 3] = {place[0], -place[1], -place[2]};
        }
    }
    if (mesh.empty()) throw Error{"has no faces: it is not an OBJ mesh in UTF-8"};
    return mesh;
}

void fit(Mesh& mesh) {
    std::array<float, 3> least = mesh.front().front();
    std::array<float, 3> most = least;
    const auto for_each_number = [&](auto&& visit) {
        for (Triangle& triangle : mesh) {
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
}

}  // namespace

Mesh load_mesh(const std::filesystem::path& file) {
    return naming_file(file, [&] {
        Mesh mesh = triangles_in(read_file(file, check_mesh_size));
        fit(mesh);
        return mesh;
    });
}

sandglyph::Shape shape_of(const Mesh& mesh, int cells) {
    Mesh scaled = mesh;
    for (Triangle& triangle : scaled) {
        for (auto& corner : triangle) {
            for (float& number : corner) number = number * static_cast<float>(cells) + (cells % 2 == 0 ? 0 : 0.5F);
        }
    }
    return sandglyph::Shape::mesh(scaled);
}

}  // namespace player
