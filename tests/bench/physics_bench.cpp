#include "base/names.hpp"
#include "bench/timing.hpp"
#include "support/physics_scenes.hpp"
#include "support/plain_world.hpp"

#include <sandglyph/scene_painter.hpp>

#include <cstdio>

namespace bench {
namespace {

/// Steps and draws a scene with physics. Its frames are timed from the second, since the first paints every cell.
void measure_scene_frames(const char* name, sandglyph::Scene scene, int steps) {
    sandglyph::ScenePainter painter;
    painter.draw(scene);
    std::vector<std::uint32_t> frame(std::size_t{1920} * 1080);
    const std::vector<std::uint32_t> other(frame.size(), 1);
    const double copy = mean_milliseconds(50, [&] { std::ranges::copy(other, frame.begin()); });
    double stepping = 0;
    double drawing = 0;
    double flying = 0;
    std::vector<double> frames;
    for (int step = 0; step < steps; ++step) {
        const double stepped = milliseconds([&] { scene.step(); });
        const double drawn = milliseconds([&] { painter.draw(scene); });
        stepping += stepped / steps;
        drawing += drawn / steps;
        flying += static_cast<double>(test::in_flight(scene).size()) / steps;
        frames.push_back(stepped + drawn);
    }
    std::ranges::sort(frames);
    std::printf(
        "physics 960x540, %s: %.3f ms a step and %.2f ms to draw (%.1f copies of a 1080p frame), 95th percentile %.1f "
        "ms, "
        "%.0f in flight\n",
        name, stepping, drawing, (stepping + drawing) / copy, frames[frames.size() * 95 / 100], flying);
}

}  // namespace

void measure_physics() {
    using sandglyph::Material;
    using sandglyph::Shape;
    using test::with_physics;
    constexpr sandglyph::Size grid{960, 540};
    constexpr auto add = sandglyph::Emitter::Mode::add;
    sandglyph::Scene rain = with_physics(grid, {});
    rain.set_edges(sandglyph::Edges::open);
    rain.set_emitters({{Shape::rectangle({0, 0, 480, 4}), Material::sand, 770, add, 180, 200},
                       {Shape::rectangle({480, 0, 960, 4}), Material::water, 770, add, 180, 200}});
    measure_scene_frames("downpour", test::after(rain, 80), 200);
    measure_scene_frames(
        "landing", with_physics(grid, {{Material::sand, {0, 0, 480, 180}}, {Material::water, {480, 0, 960, 180}}}),
        100);
    const sandglyph::Scene dam = with_physics(grid, {{Material::water, {0, 0, 320, 540}}});
    measure_scene_frames("dam", dam, 200);
    measure_scene_frames("at rest", test::after(dam, 900), 200);
    measure_scene_frames(
        "burning", with_physics(grid, {{Material::oil, {0, 0, 320, 540}}, {Material::lava, {400, 500, 500, 540}}}),
        300);

    constexpr int steps = 300;
    test::PlainWorld plain_mixed{test::busy_scenes[1].make({1920, 1080})};
    const double plain_step = mean_milliseconds(steps, [&] { plain_mixed.step(); });
    for (const test::BusyScene& busy :
         {test::busy_scenes[1], {"hot", "swlo....", {0, 0, 6, 3}}, test::busy_scenes[4]}) {
        sandglyph::Scene scene = busy.make({1920, 1080}, sandglyph::Rules::nature);
        const double ours = mean_milliseconds(steps, [&] { scene.step(); });
        std::printf("nature 1920x1080, %s: %.2f ms a step (%.2f steps of the plain reference)\n", busy.name, ours,
                    ours / plain_step);
    }
    for (const sandglyph::Rules rules : {sandglyph::Rules::classic, sandglyph::Rules::elements}) {
        sandglyph::Scene scene = test::busy_scenes[3].make({1920, 1080}, rules);
        test::PlainWorld plain{test::busy_scenes[3].make({1920, 1080})};
        scene.set_physics(true);
        const double ours = mean_milliseconds(steps, [&] { scene.step(); });
        std::printf("physics 1920x1080, dam, %s: %.2f ms a step (%.1f times the plain reference's speed)\n",
                    std::string{sandglyph::detail::name_of(rules)}.c_str(), ours,
                    mean_milliseconds(steps, [&] { plain.step(); }) / ours);
    }
}

}  // namespace bench
