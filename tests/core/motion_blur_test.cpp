#include "paint/band_bins.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

#include <cmath>
#include <numeric>

using namespace test;

namespace {

constexpr Size blur_canvas{480, 540};

/// The alpha of each pixel, averaged over frames that are spread evenly through a time.
std::vector<double> mean_cover(Effect& effect, Seconds middle, Seconds open, int frames) {
    std::vector<double> cover(area_of(rect_of(blur_canvas)));
    for (int frame = 0; frame < frames; ++frame) {
        const Pixels pixels = pixels_at(effect, middle + open * ((frame + 0.5) / frames - 0.5));
        for (std::size_t i = 0; i < cover.size(); ++i) cover[i] += pixels[i].a / (255.0 * frames);
    }
    return cover;
}

double total_of(const std::vector<double>& cover) {
    return std::accumulate(cover.begin(), cover.end(), 0.0);
}

double squared_error(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus{},
                              [](double x, double y) { return (x - y) * (x - y); });
}

/// A preset with nothing in its picture but the grains, which all leave at once and fall fast.
Options bare_fall(Preset name) {
    Options options = preset(name);
    options.grain = name == Preset::pixels ? 6 : 2;
    options.dust = options.bloom = options.shadows = options.floor_height = options.self_shadow = options.strays = 0;
    options.cracks = options.drag = options.wind = 0;
    options.release_time = Seconds{0.3};
    options.release_chance = 1;
    options.gravity = 4000;
    options.vanish = false;
    options.streak = {};
    return options;
}

}  // namespace

TEST_CASE("a blurred frame is near the mean of sharp ones, in every flat preset and at any pace") {
    const Preset name = GENERATE(from_range(flat_presets));
    const auto [fps, pace] = GENERATE(table<double, double>({{24, 2}, {30, 1}, {60, 3}}));
    CAPTURE(name, fps);
    Options options = bare_fall(name);
    options.clumps = 0;
    const Stencil stencil = block(blur_canvas, {60, 20, 420, 44}, options);
    options.duration = Effect{stencil, options}.duration() / pace;
    Effect sharp{stencil, options};
    options.streak = Seconds{0.5 / fps};
    Effect blurred{stencil, options};

    const Seconds time = span_of(sharp, Phase::releasing).start + Seconds{0.6 / pace};
    const auto truth = mean_cover(sharp, time, options.streak, 16);
    const auto frame = mean_cover(blurred, time, {}, 1);
    REQUIRE(sharp.counts().word == 0);
    CHECK(std::abs(total_of(frame) / total_of(truth) - 1) < 0.1);
    CHECK(squared_error(frame, truth) < 0.5 * squared_error(mean_cover(sharp, time, {}, 1), truth));
}

TEST_CASE("a clump is smeared over its whole path, and stays solid in the middle") {
    Options options = bare_fall(Preset::sandstone);
    options.clumps = options.cracks = 1;
    const Stencil stencil = block(blur_canvas, {100, 20, 380, 120}, options);
    Effect sharp{stencil, options};
    options.streak = Seconds{0.03};
    Effect blurred{stencil, options};

    const Seconds time = span_of(sharp, Phase::releasing).start + Seconds{0.45};
    const auto truth = mean_cover(sharp, time, options.streak, 16);
    const auto frame = mean_cover(blurred, time, {}, 1);
    CHECK(squared_error(frame, truth) < 0.5 * squared_error(mean_cover(sharp, time, {}, 1), truth));
    const auto solid = [](double cover) { return cover > 0.9; };
    CHECK(std::ranges::count_if(frame, solid) > std::ranges::count_if(truth, solid) * 3 / 4);
}

TEST_CASE("a streak leaves what stands as it is") {
    Options options = preset(GENERATE(from_range(all_presets)));
    options.streak = {};
    Effect sharp = ring_effect(options);
    options.streak = Seconds{0.02};
    Effect blurred = ring_effect(options);
    CHECK(count_differences(pixels_of(sharp), pixels_of(blurred)) == 0);
}

TEST_CASE("the bins of a band keep more pieces than were reserved, in order") {
    BandBins<int> bins{2};
    bins.reset(0);
    std::vector<int> added(100'000);
    std::iota(added.begin(), added.end(), 0);
    for (const int item : added) bins.add(1, item);
    std::vector<int> kept;
    bins.for_each_batch(1, [&](std::span<const int> batch) {
        REQUIRE(kept.size() < added.size());
        kept.insert(kept.end(), batch.begin(), batch.end());
    });
    CHECK(kept == added);
}
