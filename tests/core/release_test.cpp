#include "grains/release_order.hpp"
#include "grains/shape_plan.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

using namespace test;

namespace {

Array2D<Tick> release_ticks(const Stencil& stencil, const Options& options) {
    const ReleaseOrder order = plan_shape(stencil, options)->release;
    Array2D<Tick> ticks{grown(stencil.bounds(), 1), -1};
    for (Tick tick = 0; tick < to_ticks(options.release_time); ++tick) {
        for (const PackedPoint cell : order.due(tick)) ticks[cell.unpacked()] = tick;
    }
    return ticks;
}

bool is_bare(const Array2D<Tick>& ticks, Point cell, Tick now) {
    return std::min({ticks[{cell.x - 1, cell.y}], ticks[{cell.x + 1, cell.y}], ticks[{cell.x, cell.y + 1}]}) < now;
}

struct Tally {
    double sum = 0;
    double count = 0;

    void add(double value) {
        sum += value;
        ++count;
    }
    [[nodiscard]] double mean() const { return sum / count; }
};

}  // namespace

TEST_CASE("Edge grains leave sooner") {
    const Options options = preset(GENERATE(Preset::dune, Preset::classic));
    const Stencil stencil = ring({960, 540}, options);
    const Array2D<Tick> ticks = release_ticks(stencil, options);
    Tally edge;
    Tally inner;
    for_each_point(stencil.bounds(), [&](Point cell) {
        if (ticks[cell] >= 0) (is_bare(ticks, cell, 0) ? edge : inner).add(ticks[cell]);
    });
    CHECK(edge.count + inner.count == static_cast<double>(stencil.grain_count()));
    CHECK(edge.mean() < 0.8 * inner.mean());
}

TEST_CASE("By chance alone, a grain that is bare is edge_bias times as likely to go") {
    Options options = preset(Preset::classic);
    options.edge_bias = GENERATE(1.0F, 3.3F);
    const Stencil stencil = ring({1920, 1080}, options);
    const Array2D<Tick> ticks = release_ticks(stencil, options);
    double ratios = 0;
    for (Tick now = 10; now < 40; ++now) {
        Tally bare;
        Tally covered;
        for_each_point(stencil.bounds(), [&](Point cell) {
            if (ticks[cell] >= now) (is_bare(ticks, cell, now) ? bare : covered).add(ticks[cell] == now ? 1 : 0);
        });
        ratios += bare.mean() / covered.mean();
    }
    CHECK(std::abs(ratios / 30 / static_cast<double>(options.edge_bias) - 1) < 0.12);
}

TEST_CASE("A part that is cut off from its letter does not hang on") {
    constexpr auto before = std::to_array<Level>({0, 900, 100, 1000, 500, 0, 800, 0});
    Array2D<Level> levels{{0, 0, 8, 3}};
    std::ranges::copy(before, levels.row(1, 0, 8).begin());
    hasten_islands(levels);
    CHECK(std::ranges::equal(levels.row(1, 0, 8), std::to_array<Level>({0, 260, 100, 1000, 500, 0, 800, 0})));
}
