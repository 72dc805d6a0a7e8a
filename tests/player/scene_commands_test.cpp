#include "app/sandbox/recording.hpp"
#include "app/sandbox/word_scene.hpp"
#include "platform/atomic_file.hpp"
#include "run_json.hpp"
#include "support/failures.hpp"
#include "support/scene_files.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/text.hpp>

using namespace test;

namespace {

const std::string plain_game = PROJECT_FOLDER "/demos/scenes/plain.json";

}  // namespace

TEST_CASE("step prints the counts and saves the result, also over its own input") {
    const Folder folder;
    player::save_scene(folder / "a.json", scene_of({"sw", "..", "..", "#."}));
    const Outcome outcome = run_player({"step", folder / "a.json", "--steps", "1", "-o", folder / "a.json"});
    CHECK(outcome.output == R"({"step":1,"empty":5,"wall":1,"sand":1,"water":1})"
                            "\n");
    CHECK(rows_of(scene_from_json(run_player({"step", folder / "a.json", "--steps", "1", "-o", "-"}).output)) ==
          Rows{"..", "..", "sw", "#."});
}

TEST_CASE("step takes another seed") {
    CHECK(scene_from_json(run_player({"step", plain_game, "--steps", "1", "--seed", "99", "-o", "-"}).output).seed() ==
          99);
}

TEST_CASE("render warns of a scene that is taken for text, and of flags that a material has no use for") {
    const Words render{"render", "--size", "320x180", "--at", "0", "-o", "-"};
    CHECK(mentions(run_player(render + Words{plain_game}).errors, "is shown as text"));
    CHECK(mentions(run_player(render + Words{"--material", "wood", "--top-color", "red"}).errors,
                   "--top-colour has no effect"));
}

TEST_CASE("check runs the three checks") {
    const Outcome outcome = run_player({"check", plain_game});
    CHECK(outcome.status == 0);
    for (const char* line : {"pass  falling", "pass  conservation", "pass  determinism"})
        CHECK(mentions(outcome.output, line));
}

TEST_CASE("render --scene has sharp square cells, and runs the scene first") {
    const Folder folder;
    const Words render{"render", "--scene", plain_game, "--steps", "40", "--background", "transparent", "-o"};
    REQUIRE(run_player(render + Words{folder / "a.png", "--grain", "3"}).status == 0);
    const Image image = read_png(folder / "a.png");
    const Scene scene = after(player::load_scene(plain_game), 40);
    REQUIRE(image.bounds() == Rect{0, 0, 720, 480});
    int wrong = 0;
    for_each_point(image.bounds(), [&](Point pixel) {
        const Point cell{pixel.x / 3, pixel.y / 3};
        const bool right = image[pixel] == image[{cell.x * 3, cell.y * 3}] &&
                           (image[pixel].a == 0) == (scene.at(cell) == Material::empty);
        wrong += right ? 0 : 1;
    });
    CHECK(wrong == 0);
    CHECK(run_player(render + Words{"-", "--size", "300x200", "--fps", "30"}).output.size() ==
          std::size_t{20} * 300 * 200 * 4);
}

TEST_CASE("A scene fills a size of its own shape, even at a part of a pixel to a cell") {
    const Folder folder;
    player::save_scene(folder / "a.json", scene_of({"####", "####"}));
    REQUIRE(run_player({"render", "--scene", folder / "a.json", "--size", "14x7", "--background", "transparent", "-o",
                        folder / "a.png"})
                .status == 0);
    const Image image = read_png(folder / "a.png");
    CHECK(std::ranges::count(image.values(), 255, &Colour::a) == std::ptrdiff_t{14} * 7);
}

TEST_CASE("Every command refuses a bad scene by name, and leaves it alone") {
    const Folder folder;
    const std::string newer = R"({"format": "sandglyph-scene", "version": 4})";
    player::write_file(folder / "newer.json", newer);
    player::write_file(folder / "huge.json", "");
    std::filesystem::resize_file(folder / "huge.json", (std::uintmax_t{256} << 20U) + 1);
    for (const Words& command :
         {Words{"check"}, Words{"sandbox"}, Words{"step", "--steps", "1", "-o", folder / "newer.json"},
          Words{"render", "-o", folder / "a.png", "--scene"}}) {
        check_failure(run_player(command + Words{folder / "newer.json"}), "newer.json': version: 4 is newer");
        check_failure(run_player(command + Words{folder / "huge.json"}), "huge.json': past the limit of 256 MiB");
        check_failure(run_player(command + Words{folder / "none.json"}), "none.json': cannot be read: No such file");
        check_failure(run_player(command + Words{folder / ""}), "Is a directory");
    }
    CHECK(read_text(folder / "newer.json") == newer);
    CHECK(folder.files() == Words{"huge.json", "newer.json"});
}

TEST_CASE("The scene commands name what is wrong with their flags") {
    check_failure(run_player({"step", plain_game}), "needs --steps");
    check_failure(run_player({"step", plain_game, "--steps", "-1"}), "--steps: '-1' is out of range");
    check_failure(run_player({"check"}), "SCENE is missing");
    check_failure(run_player({"render", "-o", "-", "--scene", plain_game, "--size", "100x100"}),
                  "a size of at least 240x160");
    check_failure(run_player({"render", "-o", "-", "--scene", plain_game, "--gravity", "99"}), "--gravity is for text");
}

TEST_CASE("step names the materials of the scene's rules, and plays a baked run's edits") {
    const Folder folder;
    player::write_file(folder / "run.json",
                       run_to_json({scene_of({"#.p"}, 0, Rules::lab), {{2, {{{{1, 0}, 1}, Material::fire}}}}, 30}));
    CHECK(run_player({"step", folder / "run.json", "--steps", "17"}).output ==
          R"({"step":17,"empty":0,"stone":1,"sand":0,"water":0,"steam":0,"fire":2,"plant":0})"
          "\n");
    // The run's 30 steps are one second in the lab.
    const Words render{"render", "--scene", folder / "run.json", "--grain", "1", "--fps", "10", "-o", "-"};
    CHECK(run_player(render).output.size() == std::size_t{10} * 3 * 4);
    CHECK(run_player(render + Words{"--speed", "2"}).output.size() == std::size_t{5} * 3 * 4);
}

TEST_CASE("A word of wood burns, one of stone is eaten, and others melt or wash away") {
    const Stencil word = stencil_from_text("SAND", {240, 135}, {.position_y = 0.55F, .grain = 1, .threshold = 127});
    const auto left_of = [&](Material material, Material counted) {
        app::Recording recording = app::word_scene(word, material, std::nullopt, 1);
        Scene scene = recording.begin();
        while (recording.step_of(scene) < recording.length()) recording.step(scene);
        return 100 * scene.count(counted) / word.grain_count();
    };
    CHECK(left_of(Material::wood, Material::wood) < 3);
    CHECK(left_of(Material::wall, Material::wall) < 20);
    CHECK(left_of(Material::sand, Material::glass) > 90);
    const Scene names{{1, 1}, 0, Rules::nature};
    CHECK(left_of(Material::ice, Material::water) > 90);
    CHECK(left_of(names.material("wet_sand"), names.material("wet_sand")) < 40);
    for (const char* name : {"metal", "wax"}) {
        app::Recording recording = app::word_scene(word, names.material(name), std::nullopt, 1);
        Scene scene = recording.begin();
        while (recording.step_of(scene) < recording.length()) recording.step(scene);
        std::size_t standing = 0;
        for_each_point(word.bounds(),
                       [&](Point cell) { standing += scene.at(cell) == names.material(name) ? 1U : 0U; });
        CHECK(standing < word.grain_count() / 20);
        CHECK(scene.count(names.material(name)) + scene.count(names.material("molten_" + std::string{name})) ==
              word.grain_count());
    }

    const Words render{"render", "HI", "--size", "160x90", "--fps", "2", "-o", "-", "--material"};
    CHECK(run_player(render + Words{"Stone"}).output.size() == std::size_t{22} * 160 * 90 * 4);
    check_failure(run_player(render + Words{"cheese"}), "--material: 'cheese'");
    check_failure(run_player({"render", "HI", "-o", "-", "--against", "fire"}), "--against needs --material");
}

TEST_CASE("step keeps the rest of a baked run, so that two parts equal the whole") {
    const Folder folder;
    player::write_file(folder / "run.json",
                       run_to_json({scene_of({"#.p"}, 0, Rules::lab), {{2, {{{{1, 0}, 1}, Material::fire}}}}, 30}));
    for (const auto& [first, second] : {std::pair{"1", "16"}, {"2", "15"}}) {
        REQUIRE(run_player({"step", folder / "run.json", "--steps", first, "-o", folder / "a.json"}).status == 0);
        CHECK(run_player({"step", folder / "a.json", "--steps", second, "-o", "-"}).output ==
              run_player({"step", folder / "run.json", "--steps", "17", "-o", "-"}).output);
    }
}
