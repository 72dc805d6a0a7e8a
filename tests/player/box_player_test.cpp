#include "app/sandbox/rescale.hpp"
#include "platform/atomic_file.hpp"
#include "support/editor_fixture.hpp"
#include "support/effects.hpp"
#include "support/failures.hpp"
#include "support/scene_files.hpp"
#include "support/shapes.hpp"

#include <sstream>

using namespace test;
using namespace app;
using namespace player;

namespace {

/// The pyramid's tip is up, and its base is one face with four corners.
const std::string pyramid =
    "v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nv 0 2 0\nf 1 2 3 4\nf 2 1 5\nf 3 2 5\nf 4 3 5\nf 1 4 5\n";

Mesh mesh_of(const std::string& text) {
    const Folder folder;
    write_file(folder / "a.obj", text);
    return load_mesh(folder / "a.obj");
}

}  // namespace

TEST_CASE("An OBJ mesh stands upright and has its volume, however the file was saved") {
    const Shape shape = shape_of(mesh_of(pyramid), 42);
    CHECK(std::abs(static_cast<int>(cell_count(shape)) - 42 * 42 * 14) < 400);
    CHECK(shape.contains({18, 20, -18}));
    CHECK_FALSE(shape.contains({18, -20, -18}));

    std::string crlf;
    for (const char letter : pyramid) crlf += letter == '\n' ? "\r\n" : std::string{letter};
    const std::string textured = "mtllib /dev/zero\nvt 0 0\nvn 0 1 0\n" + pyramid.substr(0, pyramid.rfind('f')) +
                                 "usemtl none\nf -5/1/1 -2/1/1 -1/1/1";
    const std::string continued = pyramid.substr(0, pyramid.rfind('f')) + "f 1/0/0 \\\r\n4/0/0 \\\n5/0/0 # the last\n";
    for (const std::string& text : {"\xef\xbb\xbf" + crlf, textured, continued})
        CHECK(shape_of(mesh_of(text), 42) == shape);
}

TEST_CASE("A closed mesh with concave faces is filled, wherever it lies") {
    const int offset = GENERATE(0, 30, -70);
    const auto letter_e = std::to_array<Point>(
        {{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 2}, {3, 2}, {3, 3}, {1, 3}, {1, 4}, {3, 4}, {3, 5}, {0, 5}});
    std::ostringstream file;
    for (const Point corner : letter_e) {
        for (const int z : {0, 2}) file << "v " << corner.x + offset << ' ' << corner.y - offset << ' ' << z << '\n';
    }
    for (int i = 0; i < 24; i += 2)
        file << "f " << i + 1 << ' ' << (i + 2) % 24 + 1 << ' ' << (i + 2) % 24 + 2 << ' ' << i + 2 << '\n';
    file << "f 23 21 19 17 15 13 11 9 7 5 3 1\nf 2 4 6 8 10 12 14 16 18 20 22 24\n";
    CHECK(cell_count(shape_of(mesh_of(file.str()), 40)) == std::size_t{11} * 2 * 8 * 8 * 8);
}

TEST_CASE("A broken OBJ mesh is refused with its cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "has no faces"},
        {"solid an STL file\n", "has no faces"},
        {pyramid + "f 1 2 9\n", "a.obj': a face names a vertex that the file lacks"},
        {pyramid + "f 1 2 3 -9\n", "a face names a vertex that the file lacks"},
        {pyramid + "f 0 1 2\n", "line 11: a face's corners must be the numbers of vertices"},
        {pyramid + "f a b c\n", "line 11: a face's corners must be the numbers of vertices"},
        {pyramid + "f 1 2", "line 11: a face needs three corners"},
        {"v 1 two 3\n" + pyramid, "line 1: a vertex needs three numbers"},
        {"v 1 2 3,5\n" + pyramid, "line 1: a vertex needs three numbers"},
        {"v nan 0 0\n" + pyramid, "line 1: a vertex needs three numbers"},
        {"v 1 1 1\nf 1 1 1\n", "has no size"},
    };
    for (const auto& entry : cases) check_refused(entry.second, [&] { return mesh_of(entry.first); });
}

TEST_CASE("In a box the tools make solids, and undo, scrubbing, clearing and a new size keep it a box") {
    EditorFixture fixture;
    fixture.editor.load(Scene::box({40, 30}, 40));
    fixture.draw(Tool::line, Material::wall, {{2, 20, 2}, {2, 20, 30}});
    CHECK(fixture.editor.scene().count(Material::wall) == 29);
    fixture.tools.choice().word_size = 40;
    fixture.draw(Tool::word, Material::sand, {{20, 8, 33}});
    CHECK(fixture.editor.scene().count(Material::sand) > 30);
    fixture.tools.choice().kind = ShapeKind::mesh;
    fixture.tools.choice().mesh = std::make_shared<Mesh>(mesh_of(pyramid));
    fixture.draw(Tool::shape, Material::water, {{20, 8, 20}});
    fixture.draw(Tool::move, Material::sand, {{20, 29, 20}, {22, 27, 15}});
    CHECK(fixture.editor.scene().emitters().at(0).shape == shape_of(mesh_of(pyramid), 12).moved_by({22, 6, 15}));

    fixture.step(35);
    const std::string earlier = fixture.state();
    fixture.step(30);
    fixture.editor.scrub(35);
    CHECK(fixture.state() == earlier);
    CHECK(stretched(fixture.editor.scene(), {80, 60}, 80).count(Material::wall) == std::size_t{8} * 29);
    CHECK(stretched(fixture.editor.scene(), {20, 15}, 20).count(Material::wall) == 15);
    fixture.editor.clear();
    CHECK(fixture.editor.scene().depth() == 40);
    fixture.editor.undo();
    CHECK(fixture.state() == earlier);
}

TEST_CASE("step, check and render take a 3D scene, and a turntable comes round") {
    const Folder folder;
    Scene box = Scene::box({12, 10}, 8);
    box.stamp(Shape::cuboid({0, 4, 0}, {3, 9, 2}), {Material::wood});
    save_scene(folder / "box.json", box);
    CHECK(mentions(run_player({"step", folder / "box.json", "--steps", "3"}).output, R"("empty":888,)"));
    CHECK(run_player({"check", folder / "box.json"}).status == 0);

    const Words render{"render", "--scene", folder / "box.json", "--size", "120x90", "-o", "-"};
    const std::string film =
        run_player(render + Words{"--turntable", "1", "--duration", "1", "--fps", "4", "--yaw", "10"}).output;
    constexpr std::size_t frame = std::size_t{120} * 90 * 4;
    REQUIRE(film.size() == 4 * frame);
    CHECK(film.substr(frame, frame) == run_player(render + Words{"--at", "0", "--yaw", "100"}).output);
    CHECK(film.substr(frame, frame) != film.substr(0, frame));
    check_failure(run_player(render + Words{"--pitch", "90"}), "--pitch: 90 is out of range");
    check_failure(run_player({"render", "HI", "--material", "wood", "--cut", "0.5", "-o", "-"}),
                  "--cut is for a 3D scene");
}
