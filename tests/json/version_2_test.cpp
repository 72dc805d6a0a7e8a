#include "run_json.hpp"
#include "support/catch.hpp"
#include "support/plain_elements.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/settings.hpp>

#include <fstream>
#include <sstream>

// Every release must open these files whole. Neither they nor what is expected of them may change.
using namespace test;

namespace {

std::string stored_v2(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream{PROJECT_FOLDER "/tests/data/" + name + "_v2.json"}.rdbuf();
    return text.str();
}

std::uint64_t hash_of_steps(const Run& run, int steps) {
    Scene scene = run.start;
    std::uint64_t hash = 0;
    for (int step = 0; step < steps; ++step, scene.step()) {
        for (const Change& change : run.changes) {
            if (change.step == scene.step_number()) change.apply_to(scene);
        }
        hash = hash_of(bytes_in(scene), hash);
    }
    return hash;
}

}  // namespace

TEST_CASE("A run of version 2 opens with its colours, forces and grains in flight, and plays as it did") {
    const Run run = run_from_json(stored_v2("physics"));
    const Scene& scene = run.start;
    CHECK(scene.physics());
    CHECK(SceneInternals::physics(scene).projectiles.all().size() == 10);
    CHECK(std::tuple{scene.count(Material::gunpowder), scene.count(Material::ice), scene.count(Material::seed)} ==
          std::tuple{3U, 3U, 2U});
    CHECK(std::pair{scene.emitters().at(0).direction, scene.emitters().at(0).speed} == std::pair{-30, 120});
    CHECK(opaque(SceneInternals::world(scene).colours()[{10, 14}]) == Colour{255, 0, 0});
    CHECK(run.changes.at(1).erased_in_flight.size() == 2);
    CHECK(hash_of_steps(run, 200) == 0xacdbd20fdc4499fdU);
}

TEST_CASE("A living word of version 2 opens in mid-air with its options and every grain, and comes back whole") {
    const Run run = run_from_json(stored_v2("word"));
    CHECK(run.start.word_options().wind == 300);
    CHECK(run.start.word_phase() == Phase::releasing);
    Scene scene = run.start;
    const auto grains =
        static_cast<std::size_t>(std::ranges::count_if(SceneInternals::word(scene)->shape().values(), &Colour::a));
    CHECK(word_counts(scene).air > 0);
    CHECK(word_counts(scene).word + word_counts(scene).air + word_counts(scene).pile == grains);
    for (int step = 0; step < 3000 && scene.word_phase() != Phase::formed; ++step) scene.step();
    CHECK(word_counts(scene) == GrainCounts{grains, 0, 0});
}

TEST_CASE("Settings of version 3 open with every key that it added, and are written back the same") {
    std::ifstream file{PROJECT_FOLDER "/tests/data/settings_v3.json"};
    const std::string stored{std::istreambuf_iterator<char>{file}, {}};
    const Settings settings = settings_from_json(stored);
    CHECK(settings.feed == Settings::Feed{Settings::Feed::Kind::countdown, "5:00"});
    CHECK(settings.slides == std::vector<Settings::Slide>{{.text = "We're live"}});
    CHECK(settings.reduced_motion);
    CHECK(settings.pinned.contains("threads"));
    CHECK(settings_to_json(settings) == stored);
}

TEST_CASE("Settings of version 2 open with every key that it added") {
    const Settings settings = settings_from_json(stored_v2("settings"));
    CHECK(settings.slides == std::vector<Settings::Slide>{
                                 {.text = "ONE", .colour = Colour{255, 0, 0}, .font = "serif", .preset = Preset::dust},
                                 {.logo = "trip/a.jpg", .photo = true}});
    CHECK(settings.preset == Preset::sandstone);
    CHECK(settings.film == Settings::Film{"sea.mp4", "auto", 5'000'000, 70, Size{1080, 1920}, 30});
    const Options& options = settings.options;
    CHECK(std::tie(options.mode, options.transition, options.finish, options.reform_pattern, options.surface) ==
          std::tuple{Mode::in_out, ShapeTransition::morph, ShapeFinish::clean, ReformPattern::varied, Surface::crust});
    CHECK(options.hold == Seconds{1.5});
    CHECK(options.heading == "Above");
    CHECK(options.language == "ja");
    CHECK(std::vector{options.thickness, options.grain_variety, options.self_shadow, options.dust, options.cracks,
                      options.clumps, options.floor_height, options.shadows, options.strays, options.avalanches,
                      options.settle, options.shine, options.glints} ==
          std::vector<float>{9, 0.5, 0.25, 2, 0.5, 0.125, 0.25, 0.5, 0.75, 0.25, 0.5, 1.5, 3});
}
