#include "base/pixels.hpp"
#include "grains/release_order.hpp"
#include "grains/shape_plan.hpp"
#include "grains/support.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

using namespace test;

namespace {

Array2D<Tick> planned_ticks(const Stencil& stencil, const Options& options) {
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

/// Two letters T, whose bars a sweep cuts off from their stems.
Stencil two_tees(const Options& options) {
    Array2D<Colour> pixels{{100, 80, 860, 340}, transparent};
    for (const int left : {100, 520}) {
        pixels.fill({left, 80, left + 340, 150}, ochre);
        pixels.fill({left + 130, 80, left + 210, 340}, ochre);
    }
    return {{960, 540}, pixels.bounds(), pixels.values(), options};
}

/// How many cells will still stand `patience` ticks after `now`, although they are cut off from the lowest rows.
std::size_t hanging_cells(const Array2D<Tick>& ticks, Tick now, Tick patience) {
    const int foot = ticks.bounds().bottom - ticks.bounds().height() / 5;
    std::size_t hanging = 0;
    const auto stands = [&](Point cell) { return ticks[cell] > now; };
    for_each_region(ticks.bounds(), stands, [&](std::span<const Point> part) {
        if (std::ranges::max(part, {}, &Point::y).y >= foot) return;
        for (const Point cell : part) hanging += ticks[cell] > now + patience ? 1U : 0U;
    });
    return hanging;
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
    const Array2D<Tick> ticks = planned_ticks(stencil, options);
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
    const Array2D<Tick> ticks = planned_ticks(stencil, options);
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

TEST_CASE("What is cut off from its letter's foot falls within a few ticks, and the release still takes its time") {
    const Options options = preset(GENERATE(Preset::dune, Preset::snow, Preset::sandstone, Preset::desert));
    const Array2D<Tick> ticks = planned_ticks(two_tees(options), options);
    const Tick length = to_ticks(options.release_time);
    for (Tick now = 0; now < length; now += 5) REQUIRE(hanging_cells(ticks, now, options.clumps > 0 ? 2 : 10) == 0);
    CHECK(std::ranges::max(ticks.values()) == length - 1);
}

TEST_CASE("The stump of a letter of snow does not stay in the air while it drains") {
    const Options options = preset(Preset::snow);
    const Array2D<Tick> ticks = planned_ticks(two_tees(options), options);
    const int middle = (ticks.bounds().left + ticks.bounds().right) / 2;
    std::array<std::vector<Tick>, 2> letters;
    for_each_point(ticks.bounds(), [&](Point cell) {
        if (ticks[cell] >= 0) letters.at(cell.x < middle ? 0 : 1).push_back(ticks[cell]);
    });
    for (std::vector<Tick>& letter : letters) {
        std::ranges::sort(letter);
        CHECK(letter.back() - letter[letter.size() * 9 / 10] <= 10);
    }
}

TEST_CASE("A large part that is cut off goes as a few clumps, and no cell is in two") {
    const Options options = preset(Preset::sandstone);
    const Stencil stencil = two_tees(options);
    const SharedPlan plan = plan_shape(stencil, options);
    Array2D<Tick> ticks = planned_ticks(stencil, options);
    std::size_t largest = 0;
    std::size_t misplaced = 0;
    for (Tick tick = 0; tick < plan->release.ticks(); ++tick) {
        for (const Clump& clump : plan->fracture.clumps_due(tick)) {
            largest = std::max(largest, clump.cells.size());
            for (const PackedPoint cell : clump.cells)
                misplaced += std::exchange(ticks[cell.unpacked()], -1) != tick ? 1U : 0U;
        }
    }
    CHECK(misplaced == 0);
    CHECK(largest > stencil.grain_count() / 100);
    CHECK(largest < stencil.grain_count() / 20);
}

TEST_CASE("A shape on the ground is worn from its top and its windward side") {
    const Options options = preset(Preset::desert);
    const Stencil stencil = block({960, 540}, {200, 100, 700, 400}, options);
    const Array2D<Tick> ticks = planned_ticks(stencil, options);
    const Rect box = grown(stencil.bounds(), -10);
    CHECK(ticks[{box.left, box.top}] + 30 < ticks[{box.left, box.bottom}]);
    CHECK(ticks[{box.left, box.top}] + 30 < ticks[{box.right, box.top}]);
    CHECK(ticks[{box.right, box.top}] + 30 < ticks[{box.right, box.bottom}]);
}

TEST_CASE("A crack runs on from another crack or from a grain that has gone, well ahead of the crumbling") {
    const Options options = preset(Preset::sandstone);
    const Stencil stencil = two_tees(options);
    const SharedPlan plan = plan_shape(stencil, options);
    const Array2D<Tick> ticks = planned_ticks(stencil, options);
    Array2D<std::uint8_t> cracked{ticks.bounds()};
    Tally lead;
    for (Tick now = 0; now < plan->release.ticks(); ++now) {
        plan->fracture.for_each_opening(now, [&](Point cell, std::uint8_t /*depth*/) {
            if (cracked[cell] != 0) return;
            bool runs_on = ticks[cell] <= now;
            for_each_point(grown(rect_of(cell), 1), [&](Point beside) { runs_on |= cracked[beside] != 0; });
            REQUIRE(runs_on);
            cracked[cell] = 1;
            lead.add(ticks[cell] - now);
        });
    }
    CHECK(lead.count > 2000);
    CHECK(lead.mean() > 10);
}
