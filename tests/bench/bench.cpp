#include "support/plain_world.hpp"
#include "support/scenes.hpp"

#include <sandglyph/effect.hpp>
#include <sandglyph/text.hpp>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <numeric>
#include <vector>

// Prints processor times, each beside a plain job of the same size that was timed in the same run.
namespace {

using namespace sandglyph;

template <typename Work>
double milliseconds(Work&& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double frame_copy_milliseconds(Size size) {
    constexpr int copies = 60;
    const std::vector<Colour> source(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    std::vector<Colour> target = source;
    // Through a volatile pointer, or the unused copies would be left out.
    void* (*volatile copy)(void*, const void*, std::size_t) = std::memcpy;
    return milliseconds([&] {
               for (int i = 0; i < copies; ++i) copy(target.data(), source.data(), source.size() * sizeof(Colour));
           }) /
           copies;
}

void measure_word(Size canvas, int grain, float text_size) {
    const Options options{.text_size = text_size, .grain = grain, .draw_background = true};
    Effect effect{text_stencil("SANDY", canvas, options), options};
    const std::size_t grains = effect.counts().word;
    effect.draw();
    std::vector<double> frames;
    std::vector<double> moving;
    while (effect.cycles_played() == 0) {
        bool drew = false;
        frames.push_back(milliseconds([&] {
            effect.update(Seconds{1.0 / 60});
            drew = !effect.draw().changed.empty();
        }));
        if (drew) moving.push_back(frames.back());
    }
    const auto mean = [](const std::vector<double>& times) {
        return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
    };
    const double worst = std::ranges::max(frames);
    std::printf(
        "word %dx%d, %d px, %zu grains: mean frame %.2f ms (%.1f frame copies), worst %.1f ms (%.1f moving frames)\n",
        canvas.width, canvas.height, grain, grains, mean(frames), mean(frames) / frame_copy_milliseconds(canvas), worst,
        worst / mean(moving));

    // The first seek back takes the snapshots.
    const Seconds duration = effect.duration();
    effect.seek(duration * 0.5);
    effect.seek({});
    effect.seek(duration * 0.999);
    double slowest = 0;
    for (int seek = 1; seek < 20; ++seek) {
        slowest = std::max(slowest, milliseconds([&] {
                               effect.seek(duration * (seek * 7 % 20) / 20);
                               effect.draw();
                           }));
    }
    std::printf("  slowest seek %.1f ms\n", slowest);
}

void measure_scene(const test::BusyScene& busy) {
    constexpr int steps = 1000;
    Scene scene = busy.make({1920, 1080});
    test::PlainWorld plain{scene};
    const auto per_step = [](auto& world) {
        return milliseconds([&] {
                   for (int i = 0; i < steps; ++i) world.step();
               }) /
               steps;
    };
    const double ours = per_step(scene);
    std::printf("sandbox 1920x1080, %s: %.3f ms a step (%.1f times the plain reference's speed)\n", busy.name, ours,
                per_step(plain) / ours);
}

}  // namespace

int main() {
    for (const test::BusyScene& busy : test::busy_scenes) measure_scene(busy);
    measure_word({1920, 1080}, 2, 400);
    measure_word({3840, 2160}, 1, 880);
}
