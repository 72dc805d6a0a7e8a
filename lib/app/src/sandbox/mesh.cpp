#include "app/sandbox/mesh.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <sstream>

namespace sandglyph::app {
namespace {

/// Blanks out continued lines and comments.
std::string plain_statements(std::string_view file) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    std::string text{file.substr(file.starts_with(byte_order_mark) ? byte_order_mark.size() : 0)};
    for (std::size_t at = 0; (at = text.find_first_of("#\\", at)) != std::string::npos; ++at) {
        if (text[at] == '\\' && text.compare(at + 1, 1, "\n") != 0 && text.compare(at + 1, 2, "\r\n") != 0) continue;
        const std::size_t end = text[at] == '#' ? text.find_first_of("\r\n", at) : text.find('\n', at) + 1;
        const std::size_t length = std::min(end, text.size()) - at;
        text.replace(at, length, length, ' ');
    }
    return text;
}

struct Faces {
    std::vector<std::array<float, 3>> vertices;
    std::vector<std::array<std::size_t, 3>> triangles;

    void read_vertex(std::istream& words) {
        std::array<float, 3> position{};
        if (!(words >> position[0] >> position[1] >> position[2]) || words.peek() == ',')
            throw Error{"a vertex needs three numbers"};
        vertices.push_back({position[0], -position[1], -position[2]});  // In the file y is up.
    }

    // A face is cut into a fan. A concave face's fan has triangles outside it, which cancel when the mesh is filled.
    void read_face(std::istream& words) {
        std::vector<std::size_t> corners;
        for (std::string word; words >> word;) {
            // What follows the vertex's number is for textures and normals.
            int number = 0;
            std::from_chars(word.data(), word.data() + word.size(), number);
            if (number == 0) throw Error{"a face's corners must be the numbers of vertices, which start at 1"};
            corners.push_back(static_cast<std::size_t>(number < 0 ? std::ssize(vertices) + number : number - 1));
        }
        if (corners.size() < 3) throw Error{"a face needs three corners"};
        for (std::size_t i = 2; i < corners.size(); ++i) triangles.push_back({corners[0], corners[i - 1], corners[i]});
    }
};

Faces faces_in(const std::string& text) {
    Faces faces;
    std::istringstream lines{text};
    const char line_end = text.find('\n') == std::string::npos ? '\r' : '\n';
    std::string line;
    for (std::size_t number = 1; std::getline(lines, line, line_end); ++number) {
        std::istringstream words{line};
        std::string kind;
        words >> kind;
        try {
            if (kind == "v") faces.read_vertex(words);
            if (kind == "f") faces.read_face(words);
        } catch (const Error& error) {
            throw Error{"line " + std::to_string(number) + ": " + error.what()};
        }
    }
    return faces;
}

/// Centres and scales some triangles. Throws Error if they have no size.
Mesh normalised_mesh(std::vector<Triangle> triangles) {
    if (triangles.empty()) throw Error{"has no faces: it is not an OBJ mesh in UTF-8"};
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

}  // namespace

Mesh mesh_from_obj(std::string_view text) {
    const Faces faces = faces_in(plain_statements(text));
    std::vector<Triangle> mesh;
    for (const auto& corners : faces.triangles) {
        if (std::ranges::max(corners) >= faces.vertices.size())
            throw Error{"a face names a vertex that the file lacks: it has " + std::to_string(faces.vertices.size())};
        mesh.push_back({faces.vertices[corners[0]], faces.vertices[corners[1]], faces.vertices[corners[2]]});
    }
    return normalised_mesh(std::move(mesh));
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
