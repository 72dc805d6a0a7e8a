#include "support/catch.hpp"
#include "support/effects.hpp"

// What makes a film a finished intro: exact holds, a way in and out, and the artwork as its end card.
using namespace test;

namespace {

constexpr Size film_canvas{161, 91};

/// Blocks of differing sizes, whose falls take differing times.
Effect blocks_effect(std::size_t shapes, const Options& options) {
    const auto shape = [options](std::size_t index) {
        const int shift = static_cast<int>(index);
        return block(film_canvas, {20, 5 + 7 * shift, 60 + 12 * shift, 20 + 7 * shift}, options);
    };
    return Effect{Sequence{shapes, shape}, options};
}

bool is_empty(const Pixels& pixels) {
    return std::ranges::all_of(pixels, [](Colour pixel) { return pixel == transparent; });
}

constexpr Rect artwork_area{41, 13, 122, 48};

/// Stripes one pixel wide, which no grain of two could show.
Pixels striped_artwork() {
    Pixels pixels;
    for_each_point(artwork_area, [&](Point pixel) {
        pixels.push_back(pixel.x % 2 == 0 ? Colour{250, 20, 40} : Colour{10, 90, 200});
    });
    return pixels;
}

Options with_clean_finish(Options options) {
    options.finish = ShapeFinish::clean;
    options.grain = 2;
    return options;
}

bool is_only_the_artwork(const Pixels& pixels, Rect area = artwork_area) {
    const Pixels artwork = striped_artwork();
    bool same = true;
    for_each_point(rect_of(film_canvas), [&](Point pixel) {
        same &= pixels[offset_in(rect_of(film_canvas), pixel)] ==
                (contains(area, pixel) ? artwork[offset_in(area, pixel)] : transparent);
    });
    return same;
}

}  // namespace

TEST_CASE("Each shape stands for its hold, whatever the duration, the mode and the number of shapes", "[replay]") {
    const std::size_t shapes = GENERATE(1U, 3U, 7U);
    const Mode mode = GENERATE(Mode::loop, Mode::reveal, Mode::dissolve, Mode::in_out);
    const double each = GENERATE(0.0, 2.0, 12.0);
    Options options{.mode = mode, .hold = Seconds{1.5}};
    if (each > 0) options.duration = Seconds{each * static_cast<double>(shapes)};
    const Effect effect = blocks_effect(shapes, options);
    std::size_t holds = 0;
    for (const PhaseSpan span : effect.phases()) {
        if (span.phase != Phase::formed) continue;
        CHECK(std::abs((span.end - span.start).count() - 1.5) < 0.025);
        ++holds;
    }
    CHECK(holds == shapes);
    if (options.duration) CHECK(effect.duration() == *options.duration);
}

TEST_CASE("Holds that leave no time to move are refused") {
    check_refused("(hold) come to 6 s in all", [] { blocks_effect(3, {.duration = Seconds{6}, .hold = Seconds{2}}); });
}

TEST_CASE("An in-out film starts and ends empty, and shows each shape whole between", "[replay]") {
    // A bed's sand fills the picture.
    Options options =
        preset(GENERATE(filter([](Preset name) { return name != Preset::buried; }, from_range(all_presets))));
    options.mode = Mode::in_out;
    const std::size_t shapes = GENERATE(1U, 2U);
    Effect effect = blocks_effect(shapes, options);
    CHECK(is_empty(pixels_of(effect)));
    const bool touched = GENERATE(false, true);
    if (touched) effect.set_obstacles(std::array{Rect{0, 80, 9, 85}});
    std::vector<std::size_t> shown;
    for (int frame = 0; !effect.finished(); ++frame) {
        REQUIRE(frame < 600);
        effect.update(Seconds{0.1});
        if (effect.phase() == Phase::formed && (shown.empty() || shown.back() != effect.slide()))
            shown.push_back(effect.slide());
    }
    CHECK(shown.size() == shapes);
    CHECK(is_empty(pixels_of(effect)));
}

TEST_CASE("With a clean finish, a shape is its artwork for all of its hold, and no frame pops", "[replay]") {
    Options options = with_clean_finish(preset(GENERATE(from_range(flat_presets))));
    options.glints = 0;
    options.mode = GENERATE(Mode::loop, Mode::in_out);
    Effect effect{Stencil{film_canvas, artwork_area, striped_artwork(), options}, options};
    for (Pixels last = pixels_of(effect); effect.cycles_played() == 0;) {
        const Phase before = effect.phase();
        effect.update(one_tick);
        const Pixels pixels = pixels_of(effect);
        if (effect.phase() == Phase::formed) REQUIRE(is_only_the_artwork(pixels));
        if ((before == Phase::formed) != (effect.phase() == Phase::formed))
            CHECK(count_differences(pixels, last, 24) < 150);
        last = pixels;
    }
    const Pixels sought = pixels_at(effect, span_of(effect, Phase::releasing).start + Seconds{0.1});
    Effect fresh{Stencil{film_canvas, artwork_area, striped_artwork(), options}, options};
    CHECK(sought == pixels_at(fresh, effect.time()));
}

TEST_CASE("A clean shape can be moved, turns to sand at a blow, and is clean again once it has healed") {
    const Options options = with_clean_finish({});
    const Stencil moved = Stencil{film_canvas, artwork_area, striped_artwork(), options}.moved_by({3, 2});
    const Rect area = moved_by(artwork_area, {6, 4});
    Effect effect{moved, options};
    effect.reform();
    CHECK(is_only_the_artwork(pixels_of(effect), area));
    effect.blast({50, 20}, 8, 100);
    effect.update(Seconds{0.1});
    CHECK(std::ranges::count(pixels_of(effect), Colour{250, 20, 40}) == 0);
    for (int frame = 0; frame < 60; ++frame) effect.update(Seconds{0.1});
    CHECK(is_only_the_artwork(pixels_of(effect), area));
}

TEST_CASE("A morph goes straight from shape to shape, and keeps its holds and its duration", "[replay]") {
    const std::size_t shapes = GENERATE(2U, 6U);
    const Mode mode = GENERATE(Mode::loop, Mode::reveal, Mode::dissolve, Mode::in_out);
    const Options options{.mode = mode,
                          .duration = Seconds{3.0 * static_cast<double>(shapes)},
                          .hold = Seconds{1},
                          .transition = ShapeTransition::morph};
    Effect effect = blocks_effect(shapes, options);
    CHECK(effect.duration() == *options.duration);
    const std::vector<PhaseSpan> phases = effect.phases();
    CHECK(std::ranges::count(phases, Phase::falling, &PhaseSpan::phase) ==
          (mode == Mode::dissolve || mode == Mode::in_out ? 1 : 0));
    for (const PhaseSpan span : phases) {
        // The empty picture at either end of an in-out lasts a single tick, and so has no middle.
        if (mode == Mode::in_out && span.phase == Phase::piled) continue;
        effect.seek((span.start + span.end) / 2);
        CHECK(effect.phase() == span.phase);
        CHECK(effect.slide() == span.slide);
        if (span.phase != Phase::formed) continue;
        CHECK(std::abs((span.end - span.start).count() - 1) < 0.025);
        CHECK(effect.counts() == GrainCounts{(40 + 12 * span.slide) * 15, 0, 0});
    }
}

TEST_CASE("A morph starts with no dark line, and its grains leave in no bars") {
    constexpr Size canvas{400, 240};
    constexpr Rect block{50, 40, 350, 200};
    Options options = preset(GENERATE(Preset::sandstone, Preset::snow));
    options.transition = ShapeTransition::morph;
    const Stencil shape{canvas, block, Pixels(area_of(block), {200, 200, 200}), {.grain = 1}};
    Effect effect{Sequence{2, [&](std::size_t /*index*/) { return Stencil{shape}; }}, options};
    for (const double time : {0.1, 0.2, 0.3}) {
        effect.seek(effect.phases().at(1).start + Seconds{time});
        const Picture picture = effect.draw();
        // A speck is dark too, but a line or a bar is dark for several cells on end.
        int dark_runs = 0;
        for_each_point(grown(block, -12), [&](Point cell) {
            const auto is_dark = [&](int down) {
                return picture.pixels[offset_in(rect_of(canvas), {cell.x, cell.y + down})].g < 130;
            };
            dark_runs += is_dark(0) && is_dark(1) && is_dark(2) && is_dark(3) ? 1 : 0;
        });
        CHECK(dark_runs < 10);
    }
}

TEST_CASE("No grain of a morph lands or is lost, however long the delays, and a blow leaves a whole shape in the end") {
    Options options = preset(GENERATE(Preset::sandstone, Preset::dust, Preset::classic));
    options.transition = ShapeTransition::morph;
    options.formed_hold = Seconds{0.2};
    options.flight_time = Seconds{GENERATE(0.05, 0.6)};
    options.reform_delay = Seconds{30};
    Effect effect = blocks_effect(2, options);
    while (effect.cycles_played() == 0) {
        effect.update(one_tick);
        const GrainCounts counts = effect.counts();
        REQUIRE(counts.pile == 0);
        REQUIRE(counts.word + counts.air >= std::size_t{40} * 15);
        if (effect.phase() == Phase::formed) REQUIRE(counts == GrainCounts{(40 + 12 * effect.slide()) * 15, 0, 0});
    }
    options.reform_delay = Seconds{0.3};
    effect = blocks_effect(2, options);
    const PhaseSpan morph = effect.phases().at(1);
    effect.seek(morph.start + (morph.end - morph.start) * GENERATE(0.1, 0.6));
    effect.blast({40, 15}, 10, 100);
    for (int frame = 0; frame < 300 && effect.phase() != Phase::formed; ++frame) effect.update(Seconds{0.1});
    CHECK(effect.counts().word == std::size_t{52} * 15);
}
