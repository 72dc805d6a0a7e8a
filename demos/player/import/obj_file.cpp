#include "import/obj_file.hpp"

#include "platform/files.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>

namespace sandglyph::player {
namespace {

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
        std::array<float, 3> position{};
        std::array<std::string, 3> corners;
        const auto fail = [&](const char* cause) { throw Error{"line " + std::to_string(number) + ": " + cause}; };
        if (kind == "v" && !(words >> position[0] >> position[1] >> position[2] && words.peek() != ','))
            fail("a vertex needs three numbers");
        if (kind == "f" && !(words >> corners[0] >> corners[1] >> corners[2])) fail("a face needs three corners");
    }
}

struct Faces {
    std::vector<std::array<float, 3>> vertices;
    std::vector<std::array<std::size_t, 3>> triangles;

    void add_vertex(float x, float y, float z) { vertices.push_back({x, -y, -z}); }  // In the file y is up.

    // A face is cut into a fan, whose overhangs cancel when a closed part is filled. The library's own cuts drop parts
    // of concave faces.
    void add_face(std::span<const tinyobj::index_t> corners) {
        const auto vertex = [&](std::size_t corner) {
            const std::ptrdiff_t number = corners[corner].vertex_index;
            return static_cast<std::size_t>(number < 0 ? std::ssize(vertices) + number : number - 1);
        };
        for (std::size_t i = 2; i < corners.size(); ++i) triangles.push_back({vertex(0), vertex(i - 1), vertex(i)});
    }
};

/// Blanks out what the format allows and the library does not: continued lines, and comments after a statement.
std::string plain_statements(std::string text) {
    if (constexpr std::string_view byte_order_mark = "\xef\xbb\xbf"; text.starts_with(byte_order_mark))
        text.erase(0, byte_order_mark.size());
    for (std::size_t at = 0; (at = text.find_first_of("#\\", at)) != std::string::npos; ++at) {
        if (text[at] == '\\' && text.compare(at + 1, 1, "\n") != 0 && text.compare(at + 1, 2, "\r\n") != 0) continue;
        const std::size_t end = text[at] == '#' ? text.find_first_of("\r\n", at) : text.find('\n', at) + 1;
        const std::size_t length = std::min(end, text.size()) - at;
        text.replace(at, length, length, ' ');
    }
    return text;
}

std::vector<Triangle> triangles_in(const std::string& text) {
    check_statements(text);
    tinyobj::callback_t reader;
    reader.vertex_cb = [](void* faces, float x, float y, float z, float /*weight*/) {
        static_cast<Faces*>(faces)->add_vertex(x, y, z);
    };
    reader.index_cb = [](void* faces, tinyobj::index_t* corners, int count) {
        static_cast<Faces*>(faces)->add_face({corners, static_cast<std::size_t>(count)});
    };
    Faces faces;
    std::istringstream stream{text};
    tinyobj::LoadObjWithCallback(stream, reader, &faces);
    std::vector<Triangle> mesh;
    for (const auto& corners : faces.triangles) {
        if (std::ranges::max(corners) >= faces.vertices.size())
            throw Error{"a face names a vertex that the file lacks: it has " + std::to_string(faces.vertices.size())};
        mesh.push_back({faces.vertices[corners[0]], faces.vertices[corners[1]], faces.vertices[corners[2]]});
    }
    if (mesh.empty()) throw Error{"has no faces: it is not an OBJ mesh in UTF-8"};
    return mesh;
}

}  // namespace

app::Mesh load_mesh(const std::filesystem::path& file) {
    return with_file_in_errors(
        file, [&] { return app::normalised_mesh(triangles_in(plain_statements(read_file(file, check_mesh_size)))); });
}

}  // namespace sandglyph::player
