#include "bench/timing.hpp"
#include "support/plain_world.hpp"
#include "support/scenes.hpp"

#include <cstdio>

namespace bench {
namespace {

void measure_scene(const test::BusyScene& busy) {
    constexpr int steps = 1000;
    sandglyph::Scene scene = busy.make({1920, 1080});
    test::PlainWorld plain{scene};
    const double ours = mean_milliseconds(steps, [&] { scene.step(); });
    std::printf("classic 1920x1080, %s: %.4f ms a step (%.1f times the plain reference's speed)\n", busy.name, ours,
                mean_milliseconds(steps, [&] { plain.step(); }) / ours);
}

/// Against the same plain job as the classic rules, so that the two can be compared.
void measure_elements(const test::BusyScene& busy) {
    constexpr int steps = 1000;
    sandglyph::Scene scene = busy.make({1920, 1080}, sandglyph::Rules::elements);
    test::PlainWorld plain{busy.make({1920, 1080})};
    const double ours = mean_milliseconds(steps, [&] { scene.step(); });
    std::printf("elements 1920x1080, %s: %.4f ms a step (%.1f times the classic reference's speed)\n", busy.name, ours,
                mean_milliseconds(steps, [&] { plain.step(); }) / ours);
}

}  // namespace

void measure_sandbox() {
    for (const test::BusyScene& busy : test::busy_scenes) measure_scene(busy);
    measure_elements(test::busy_scenes[1]);
    measure_elements(test::busy_scenes[4]);
}

}  // namespace bench
