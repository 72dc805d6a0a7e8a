#include "base/names.hpp"
#include "bench/timing.hpp"
#include "changing_text.hpp"

#include <sandglyph/effect.hpp>
#include <sandglyph/text.hpp>

#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <vector>

namespace bench {
namespace {

using namespace sandglyph;

double frame_copy_milliseconds(Size size) {
    const std::vector<Colour> source(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    std::vector<Colour> target = source;
    // Through a volatile pointer, or the unused copies would be left out.
    void* (*volatile copy)(void*, const void*, std::size_t) = std::memcpy;
    return mean_milliseconds(60, [&] { copy(target.data(), source.data(), source.size() * sizeof(Colour)); });
}

/// The jobs run from the smallest up, so the process's peak is the last one's.
long peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1000;
}

struct Job {
    Size canvas;
    int grain;
    float text_size;
    int threads = 1;
    std::size_t words = 1;
    Preset look = Preset::dune;

    [[nodiscard]] Options options() const {
        Options options = preset(look);
        options.threads = threads;
        options.text_size = text_size;
        options.grain = grain;
        options.draw_background = true;
        return options;
    }

    [[nodiscard]] Effect effect() const {
        const auto stencil = [job = *this](std::size_t index) {
            return stencil_from_text(std::array{"SANDY", "DUNES", "GRAIN"}.at(index), job.canvas, job.options());
        };
        return Effect{Sequence{words, stencil}, options()};
    }
};

void measure_loop(const Job& job) {
    Effect effect = job.effect();
    const std::size_t grains = effect.counts().word;
    effect.draw();
    double total = 0;
    double worst = 0;
    int frames = 0;
    double moving_total = 0;
    int moving_frames = 0;
    for (; effect.cycles_played() == 0; ++frames) {
        bool drew = false;
        const double time = milliseconds([&] {
            effect.update(Seconds{1.0 / 60});
            drew = !effect.draw().changed.empty();
        });
        total += time;
        worst = std::max(worst, time);
        moving_total += drew ? time : 0;
        moving_frames += drew ? 1 : 0;
    }
    const long megabytes = peak_megabytes();
    std::printf("%s, ", detail::name_of(job.look).data());
    std::printf("%dx%d, %d px, %zu grains, %zu words, %d threads: ", job.canvas.width, job.canvas.height, job.grain,
                grains, job.words, job.threads);
    std::printf("mean frame %.2f ms (%.1f frame copies), worst %.1f ms (%.1f moving frames), %ld MB\n", total / frames,
                total / frames / frame_copy_milliseconds(job.canvas), worst, worst * moving_frames / moving_total,
                megabytes);
}

void measure_seeks(const Job& job) {
    Effect effect = job.effect();
    const Seconds duration = effect.duration();
    effect.seek(duration * 0.99);
    const double first = milliseconds([&] { effect.seek(duration * 0.98); });
    double slowest = 0;
    for (int seek = 1; seek < 100; ++seek) {
        slowest = std::max(slowest, milliseconds([&] {
                               effect.seek(duration * (seek * 37 % 100) / 100);
                               effect.draw();
                           }));
    }
    std::printf("%dx%d: the first seek back %.0f ms, the slowest after it %.0f ms\n", job.canvas.width,
                job.canvas.height, first, slowest);
}

/// The mean frame of one loop that a blast takes off the film at its start.
double touched_frame_milliseconds(const Job& job) {
    Effect effect = job.effect();
    effect.blast({job.canvas.width / 2, job.canvas.height / 3}, job.canvas.height / 8, job.canvas.height);
    effect.draw();
    int frames = 0;
    const double total = milliseconds([&] {
        for (; effect.cycles_played() == 0; ++frames) {
            effect.update(Seconds{1.0 / 60});
            effect.draw();
        }
    });
    return total / frames;
}

/// The mean frame of a clock whose digits all change, again and again.
double clock_frame_milliseconds(const Job& job) {
    Options options = job.options();
    options.release_time = options.reform_delay = Seconds{0.2};
    options.flight_time = Seconds{0.5};
    detail::ChangingText clock{job.canvas, options, detail::ChangingText::Fit::slide};
    Effect effect = clock.start();
    int changes = 0;
    return mean_milliseconds(300, [&] {
        if (effect.phase() == Phase::formed) clock.show(effect, ++changes % 2 == 0 ? "19:59" : "20:00");
        effect.update(Seconds{1.0 / 60});
        effect.draw();
    });
}

void measure_threads(const char* name, Job job, double (*frame_milliseconds)(const Job&)) {
    const double alone = frame_milliseconds(job);
    job.threads = 2;
    const double shared = frame_milliseconds(job);
    std::printf("%dx%d, %d px, %s: mean frame %.2f ms (%.1f frame copies), %.2f times as fast on two threads\n",
                job.canvas.width, job.canvas.height, job.grain, name, alone,
                alone / frame_copy_milliseconds(job.canvas), alone / shared);
}

}  // namespace

void measure_words() {
    constexpr Job full_hd{{1920, 1080}, 2, 400};
    constexpr Job sandstone{full_hd.canvas, 2, 400, 1, 1, Preset::sandstone};
    measure_loop({{1214, 683}, 1, 278});  // a tenth of the grains and pixels of 4K
    measure_loop(full_hd);
    measure_loop(sandstone);
    measure_loop({full_hd.canvas, 2, 400, 1, 3, Preset::sandstone});
    for (const Preset look : {Preset::buried, Preset::desert}) {
        for (const int threads : {1, 2}) measure_loop({full_hd.canvas, 2, 400, threads, 1, look});
    }
    measure_loop({{3840, 2160}, 2, 880, 1, 1, Preset::sandstone});
    measure_loop({{3840, 2160}, 1, 880});
    measure_loop({{3840, 2160}, 1, 880, 2});
    measure_loop({{3840, 2160}, 1, 880, 1, 3});
    measure_seeks(sandstone);
    measure_threads("touched", sandstone, touched_frame_milliseconds);
    measure_threads("a clock", sandstone, clock_frame_milliseconds);
}

}  // namespace bench
