#include "run_json.hpp"
#include "support/catch.hpp"
#include "support/plain_elements.hpp"
#include "support/scenes.hpp"

#include <sandglyph/settings.hpp>

#include <fstream>
#include <sstream>

// Every release must open these files whole. Neither they nor what is expected of them may change.
using namespace test;

namespace {

std::string stored(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream{PROJECT_FOLDER "/tests/data/" + name}.rdbuf();
    return text.str();
}

}  // namespace

TEST_CASE("A classic scene of version 1 opens with its sources, shades and living word") {
    const Scene scene = run_from_json(stored("classic_v1.json")).start;
    CHECK(rows_of(scene) == Rows{"........", "........", "#.ss.w.#", "########"});
    CHECK(Setup::of(scene) == Setup{Edges::open, 42, {{{3, 0}, Material::water, 40}}});
    CHECK(scene.step_number() == 7);
    CHECK(SceneInternals::world(scene).at({3, 2}).shade() == 7);
    CHECK(scene.word_phase() == Phase::releasing);
    CHECK(word_counts(scene) == GrainCounts{1, 1, 1});
}

TEST_CASE("A living word of version 1 opens in mid-air with every grain, and comes back whole") {
    const auto [name, phase, counts] =
        GENERATE(std::tuple{"word_releasing_v1.json", Phase::releasing, GrainCounts{17, 20, 3}},
                 std::tuple{"word_reforming_v1.json", Phase::reforming, GrainCounts{13, 27, 0}});
    Scene scene = run_from_json(stored(name)).start;
    CHECK(scene.word_phase() == phase);
    CHECK(word_counts(scene) == counts);
    for (int step = 0; step < 3000 && scene.word_phase() != Phase::formed; ++step) scene.step();
    CHECK(word_counts(scene) == GrainCounts{40, 0, 0});
}

TEST_CASE("A baked lab run and a box of version 1 play as they did") {
    std::vector<std::uint64_t> hashes;
    for (const char* name : {"lab_v1.json", "box_v1.json"}) {
        const Run run = run_from_json(stored(name));
        Scene scene = run.start;
        hashes.push_back(0);
        for (int step = 0; step < 20; ++step, scene.step()) {
            for (const Change& change : run.changes) {
                if (change.step == scene.step_number()) change.apply_to(scene);
            }
            hashes.back() = hash_of(bytes_in(scene), hashes.back());
        }
    }
    CHECK(hashes == std::vector<std::uint64_t>{0xcfdcdea9fb352836U, 0x8607689dc58eab43U});
}

TEST_CASE("Settings of version 1 open with every kind of value") {
    const Settings settings = settings_from_json(stored("settings_v1.json"));
    CHECK(settings.slides == std::vector<Settings::Slide>{{"HELLO", ""}, {"A caption", "art/logo.svg"}});
    CHECK(settings.preset == Preset::embers);
    const Options& options = settings.options;
    CHECK(std::tie(options.seed, options.threads, options.wrap, options.gravity) == std::tuple{9U, 2, false, -120.5F});
    CHECK(options.mode == Mode::reveal);
    CHECK(options.duration == Seconds{4.5});
    CHECK(options.grain == 3);
    CHECK(options.font == "Some Family");
    CHECK(options.top_colour == Colour{16, 32, 48});
    CHECK(options.release_pattern == ReleasePattern::edges);
}
