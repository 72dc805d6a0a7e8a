#include "grains/stencil_internals.hpp"
#include "grains/stroke_widths.hpp"
#include "playback/effect_internals.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/effects.hpp"

using namespace test;

namespace {

constexpr Size studio{480, 270};
constexpr Rect plaque{140, 40, 340, 130};
constexpr int floor_line = 224;

/// Sandstone with a short cycle.
Options quick_stone() {
    Options options = preset(Preset::sandstone);
    options.glints = 0;
    options.formed_hold = options.reform_delay = Seconds{1};
    options.release_time = options.flight_time = Seconds{1.5};
    return options;
}

Effect plaque_effect(const Options& options) {
    return Effect{block(studio, plaque, options), options};
}

template <typename Test>
int count_within(const Pixels& pixels, Rect area, Test&& test) {
    int count = 0;
    for_each_point(area, [&](Point pixel) { count += test(pixels[offset_in(rect_of(studio), pixel)]) ? 1 : 0; });
    return count;
}

bool is_painted(Colour pixel) {
    return pixel.a != 0;
}

bool is_solid(Colour pixel) {
    return pixel.a == 255;
}

double mean_red(const Pixels& pixels, Rect area) {
    double sum = 0;
    for_each_point(area, [&](Point pixel) { sum += pixels[offset_in(rect_of(studio), pixel)].r; });
    return sum / static_cast<double>(area_of(area));
}

const SandSimulation& sand_of(Effect& effect) {
    return EffectInternals::playhead(effect).machine().sand();
}

Pixels pixels_in_reform(Effect& effect, double fraction) {
    const PhaseSpan reform = span_of(effect, Phase::reforming);
    return pixels_at(effect, reform.start + fraction * (reform.end - reform.start));
}

}  // namespace

TEST_CASE("Each part of sandstone changes the picture of another preset, and keeps its grains") {
    struct Part {
        std::string_view option, value;
        double seconds;
    };
    const Part part = GENERATE(Part{"thickness", "15", 0}, Part{"cracks", "1", 1.7}, Part{"clumps", "0.5", 1.8},
                               Part{"dust", "1", 2.4}, Part{"self_shadow", "1", 2}, Part{"grain_variety", "2", 2},
                               Part{"shadows", "1", 0}, Part{"strays", "1", 3.8}, Part{"avalanches", "1", 3.8},
                               Part{"floor_height", "0.25", 0}, Part{"glints", "30", 0.5});
    CAPTURE(part.option);
    Options options{
        .formed_hold = Seconds{1}, .draw_background = true, .release_time = Seconds{1.5}, .floor_height = 0.17F};
    Effect without = plaque_effect(options);
    set_option(options, part.option, part.value);
    Effect with = plaque_effect(options);
    CHECK(count_differences(pixels_at(with, Seconds{part.seconds}), pixels_at(without, Seconds{part.seconds}), 3) > 30);
    const GrainCounts counts = with.counts();
    CHECK(counts.word + counts.air + counts.pile == area_of(plaque));
}

TEST_CASE("Solid text has sides above it and to its right, of which the right is the darker") {
    Options options = quick_stone();
    options.thickness = 30;
    Stencil text = block(studio, plaque, options);
    StencilInternals::lettering(text) = text.bounds();
    Effect effect{text, options};
    const Pixels pixels = pixels_of(effect);
    const Rect top_side{160, 37, 320, 40};
    const Rect right_side{340, 50, 343, 120};
    CHECK(count_within(pixels, top_side, is_solid) == 480);
    CHECK(count_within(pixels, {130, 40, 140, 140}, is_painted) == 0);
    CHECK(mean_red(pixels, right_side) + 20 < mean_red(pixels, top_side));
    CHECK(mean_red(pixels, top_side) + 20 < mean_red(pixels, plaque));
}

TEST_CASE("A solid drawing has its sides inside its outline, and so has text with a clean finish") {
    Options options = quick_stone();
    options.thickness = 30;
    options.finish = GENERATE(ShapeFinish::sand, ShapeFinish::clean);
    Stencil stencil = block(studio, plaque, {.grain = 1});
    if (options.finish == ShapeFinish::clean) StencilInternals::lettering(stencil) = stencil.bounds();
    Effect effect{stencil, options};
    const Pixels pixels = pixels_of(effect);
    const Rect top_side{160, 40, 320, 43};
    const Rect right_side{337, 50, 340, 120};
    CHECK(count_within(pixels, rect_of(studio), is_painted) == static_cast<int>(area_of(plaque)));
    CHECK(mean_red(pixels, right_side) + 20 < mean_red(pixels, top_side));
    CHECK(mean_red(pixels, top_side) + 20 < mean_red(pixels, plaque));
}

TEST_CASE("Depth never changes a drawing's outline, whatever its strokes, gaps and holes") {
    Dice dice{GENERATE(range(0, 12))};
    Array2D<Colour> drawing{plaque, transparent};
    drawing.fill({140, 40, 220, 130}, ochre);
    for (int mark = 0; mark < 40; ++mark) {
        const Point corner{dice.between(140, 320), dice.between(40, 110)};
        const Rect bar{corner.x, corner.y, corner.x + dice.between(1, 20), corner.y + dice.between(1, 20)};
        drawing.fill(bar, mark % 2 == 0 ? transparent : Colour{0, 0, 0, static_cast<std::uint8_t>(135 + 3 * mark)});
    }
    Options options = quick_stone();
    options.thickness = static_cast<float>(dice.between(10, 40));
    Effect effect{Stencil{studio, plaque, drawing.values(), options}, options};
    const Pixels pixels = pixels_of(effect);
    int changed = 0;
    for_each_point(rect_of(studio), [&](Point pixel) {
        changed += pixels[offset_in(rect_of(studio), pixel)].a != drawing.value_or(pixel, transparent).a ? 1 : 0;
    });
    CHECK(changed == 0);
}

TEST_CASE("Each stroke of a drawing has its own width, and is narrower where it faces a narrow gap") {
    Array2D<Colour> drawing{{100, 100, 400, 300}, transparent};
    drawing.fill({100, 100, 200, 300}, ochre);
    drawing.fill({150, 180, 152, 220}, transparent);
    drawing.fill({300, 100, 304, 300}, ochre);
    drawing.fill({380, 100, 400, 300}, ochre);
    const StrokeWidths widths = measure_stroke_widths({{960, 540}, drawing.bounds(), drawing.values()});
    CHECK(widths[{199, 120}] == 40);
    CHECK(widths[{303, 200}] == 4);
    CHECK(widths[{399, 200}] == 20);
    CHECK(widths[{149, 200}] == 6);
}

TEST_CASE("Black has a texture, and sides that catch the light") {
    const Array2D<Colour> ink{plaque, {0, 0, 0}};
    Effect effect{Stencil{studio, plaque, ink.values(), quick_stone()}, quick_stone()};
    const Pixels pixels = pixels_of(effect);
    CHECK(mean_red(pixels, grown(plaque, -8)) < 20);
    CHECK(count_within(pixels, grown(plaque, -8), [](Colour pixel) { return pixel.r > 25; }) > 1000);
    CHECK(mean_red(pixels, {160, 40, 320, 42}) > 50);
}

TEST_CASE("A clump holds together as it falls, and counts as in the air") {
    Options options = quick_stone();
    options.clumps = 1;
    Effect effect = plaque_effect(options);
    effect.seek(Seconds{1.7});
    const SandSimulation& word = sand_of(effect);
    const AirborneGrains& clumps = word.view().clumps;
    REQUIRE(clumps.count > 500);
    CHECK(effect.counts().air == clumps.count + word.falling().count);
    std::size_t touching = 0;
    for (std::size_t i = 0; i < clumps.count; ++i) {
        const auto is_beside = [&](std::size_t other) {
            return other != i && length_of({clumps.x[i] - clumps.x[other], clumps.y[i] - clumps.y[other]}) < 1.05F;
        };
        std::size_t other = 0;
        while (other < clumps.count && !is_beside(other)) ++other;
        touching += other < clumps.count ? 1 : 0;
    }
    CHECK(touching > clumps.count * 9 / 10);
}

TEST_CASE("Little shows through where a few grains have left, unless they are flat squares") {
    const auto holes = [](Options options) {
        options.release_pattern = ReleasePattern::random;
        options.release_depth = options.release_noise = 0;
        Effect effect = plaque_effect(options);
        const Pixels pixels = pixels_at(effect, options.formed_hold + 0.3 * options.release_time);
        REQUIRE(effect.counts().word < area_of(plaque) * 5 / 6);
        return count_within(pixels, {150, 50, 330, 120}, [](Colour pixel) { return pixel.a < 200; });
    };
    const int between_squares = holes({.streak = Seconds{0}, .grain_variety = 0});
    CHECK(between_squares > 1000);
    CHECK(holes({}) < between_squares / 8);
}

TEST_CASE("The heap is round, stands on the floor, and is lit from the left") {
    const Options options = quick_stone();
    Effect effect{block(studio, {220, 30, 260, 130}, options), options};
    const Pixels pixels = pixels_at(effect, middle_of(effect, Phase::piled));
    const auto width_at = [&](int y) { return count_within(pixels, {0, y, studio.width, y + 1}, is_solid); };
    CHECK(width_at(floor_line) > 120);
    CHECK(width_at(floor_line + 12) > 40);
    CHECK(width_at(floor_line + 12) < width_at(floor_line) - 15);
    CHECK(width_at(floor_line + 30) == 0);
    CHECK(mean_red(pixels, {195, 212, 210, 222}) > mean_red(pixels, {270, 212, 285, 222}) + 40);
}

TEST_CASE("On a transparent canvas there is dust and a contact shadow, but no floor") {
    Options options = quick_stone();
    options.clumps = 0;  // The air is clear before the last of them has landed.
    Effect effect = plaque_effect(options);
    const Rect floor{0, 170, studio.width, studio.height};
    CHECK(count_within(pixels_of(effect), floor, is_painted) == 0);

    effect.seek(middle_of(effect, Phase::falling));
    while (effect.counts().air > 0) effect.update(one_tick);
    CHECK(effect.phase() == Phase::falling);
    const Pixels dusty = pixels_of(effect);
    CHECK(count_within(dusty, {0, 0, studio.width, 120}, is_painted) > 1000);
    CHECK(std::ranges::all_of(dusty, [](Colour pixel) { return std::max({pixel.r, pixel.g, pixel.b}) <= pixel.a; }));

    const Pixels piled = pixels_at(effect, span_of(effect, Phase::piled).start);
    CHECK(count_within(piled, {0, 0, studio.width, 120}, is_painted) == 0);
    CHECK(count_within(piled, floor, [](Colour pixel) { return pixel.a > 20 && pixel.r == 0; }) > 300);
}

TEST_CASE("The floor gives way to a low shape, and a later one that reaches below it keeps its grains") {
    const Options options = quick_stone();
    constexpr Rect low{200, 230, 280, 268};
    Effect first{block(studio, low, options), options};
    CHECK(EffectInternals::playhead(first).machine().pile().world().size().height == low.bottom);

    const auto shapes = [&](Rect second) {
        return Sequence{2, [=](std::size_t index) {
                            return block(studio, index == 0 ? Rect{200, 40, 280, 78} : second, options);
                        }};
    };
    Effect later{shapes(low), options};
    CHECK(conserves_grains(later, area_of(low)));
    later.seek(later.phases().at(4).end - Seconds{0.6});
    later.crumble();
    for (int tick = 0; tick < 200; ++tick) later.update(one_tick);
    CHECK(later.counts() == GrainCounts{0, 0, area_of(low)});

    check_refused("more sand than fits above the floor", [&] {
        later.become({1, [&](std::size_t /*index*/) { return block(studio, rect_of(studio), options); }});
        return 0;
    });
    check_refused("more sand than fits above the floor", [&] {
        return Effect{shapes(rect_of(studio)), options}.duration();
    });
}

TEST_CASE("A reform builds its shape by a solid front, ends under a passing light, and then rests") {
    const Options options = preset(Preset::sandstone);
    Effect effect = plaque_effect(options);
    const Pixels whole = pixels_of(effect);
    const Pixels building = pixels_in_reform(effect, 0.66);
    CHECK(effect.counts().word > area_of(plaque) / 3);
    CHECK(count_within(building, {140, 40, 180, 130}, is_solid) == 40 * 90);
    CHECK(count_within(building, {300, 40, 340, 130}, is_solid) < 40 * 90 / 20);
    const Pixels shining = pixels_in_reform(effect, 0.85);
    CHECK(effect.counts().air > 0);
    const Rect middle{220, 70, 260, 100};
    CHECK(mean_red(shining, middle) > mean_red(whole, middle) + 4);
    CHECK(count_differences(pixels_at(effect, span_of(effect, Phase::reforming).end - one_tick), whole) == 0);
}

TEST_CASE("Grains leave the heap at their own speeds, and do not hang behind it as a sheet") {
    Effect effect = plaque_effect(preset(GENERATE(Preset::dune, Preset::snow, Preset::sandstone)));
    effect.seek(span_of(effect, Phase::reforming).start + Seconds{0.25});
    const AirborneGrains& flying = *sand_of(effect).view().loose[1];
    REQUIRE(flying.count > 100);
    std::size_t hanging = 0;
    for (std::size_t i = 0; i < flying.count; ++i) hanging += length_of({flying.dx[i], flying.dy[i]}) < 0.4F ? 1U : 0U;
    CHECK(hanging < flying.count / 6);
}

TEST_CASE("A heap that takes off shrinks from its ends, and does not flatten to a line") {
    Options options = preset(Preset::sandstone);
    options.reform_pattern = GENERATE(ReformPattern::sweep, ReformPattern::bottom);
    Effect effect = plaque_effect(options);
    effect.seek(span_of(effect, Phase::reforming).start);
    const auto width = [&] {
        const World& pile = EffectInternals::playhead(effect).machine().pile().world();
        return std::ranges::count_if(pile.cells().row(floor_line - 1, 0, studio.width),
                                     [](Cell cell) { return cell.is(Material::sand); });
    };
    const auto whole_width = width();
    while (effect.counts().pile > area_of(plaque) / 5) effect.update(one_tick);
    CHECK(width() < whole_width * 3 / 5);
}

TEST_CASE("A low cloud rolls out past the foot of the heap, and little dust hangs above it") {
    const Options options = quick_stone();
    Effect effect{block(studio, {220, 30, 260, 130}, options), options};
    effect.seek(span_of(effect, Phase::falling).start + Seconds{0.6});
    const Dust& dust = sand_of(effect).view().dust;
    double high = 0;
    double rolled_out = 0;
    for_each_point(dust.used(), [&](Point node) {
        const Vec2 cell = to_vec2(node) / dust.nodes_per_cell();
        const auto density = static_cast<double>(dust.density()[node]);
        high += cell.y < 140 ? density : 0;
        rolled_out += cell.y > 190 && std::abs(cell.x - 240) > 70 ? density : 0;
    });
    CHECK(rolled_out > high);
}

TEST_CASE("Yellow shades to amber, on a side and on the heap, and green keeps its hue") {
    const Colour colour = GENERATE(Colour{255, 240, 0}, Colour{120, 240, 0});
    const Options options = quick_stone();
    const Array2D<Colour> drawing{{220, 30, 260, 130}, colour};
    Effect effect{Stencil{studio, drawing.bounds(), drawing.values(), options}, options};
    const auto is_greenish = [&](Colour pixel) { return pixel.g * colour.r > pixel.r * colour.g * 72 / 100; };
    const int on_side = count_within(pixels_of(effect), {259, 50, 260, 110}, is_greenish);
    const int on_heap =
        count_within(pixels_at(effect, middle_of(effect, Phase::piled)), {275, 216, 285, 222}, is_greenish);
    CHECK((on_side < 10) == (colour.r == 255));
    CHECK((on_heap < 10) == (colour.r == 255));
}

TEST_CASE("The heap has no black rim, and the strays on its dark side are in the shade too") {
    const Options options = quick_stone();
    Effect effect{block(studio, {220, 30, 260, 130}, options), options};
    const Pixels pixels = pixels_at(effect, middle_of(effect, Phase::piled));
    const Rect dark_side{285, floor_line, 340, 250};
    CHECK(count_within(pixels, dark_side, [](Colour pixel) { return pixel.r == 0 && pixel.a > 130; }) == 0);
    CHECK(count_within(pixels, dark_side, [](Colour pixel) { return pixel.r > 170; }) <= 1);
}

TEST_CASE("What breaks off keeps its side wall for some frames") {
    Options options = quick_stone();
    options.thickness = 30;
    options.dust = 0;
    options.clumps = GENERATE(0.0F, 1.0F);
    options.release_time = Seconds{0.05};
    Stencil text = block(studio, plaque, options);
    StencilInternals::lettering(text) = text.bounds();
    Effect effect{text, options};
    const Pixels pixels = pixels_at(effect, span_of(effect, Phase::falling).start);
    REQUIRE(effect.counts().word == 0);
    CHECK(count_within(pixels, {160, 37, 320, 39}, [](Colour pixel) { return pixel.a > 100; }) > 160);
}

TEST_CASE("No two slides in a row come back the same way", "[replay]") {
    Options options = quick_stone();
    options.reform_pattern = GENERATE(ReformPattern::varied, ReformPattern::sweep);
    Effect effect{Sequence{4, [&](std::size_t /*index*/) { return block(studio, plaque, options); }}, options};
    Pixels last;
    for (const PhaseSpan span : effect.phases()) {
        if (span.phase != Phase::reforming) continue;
        const Pixels now = pixels_at(effect, span.start + Seconds{0.7});
        if (!last.empty()) CHECK(count_differences(now, last, 60) > 4000);
        last = now;
    }
}

TEST_CASE("Glints keep a hold moving, repaint little, and leave its first and last frames as they were") {
    Options options = quick_stone();
    Effect still = plaque_effect(options);
    options.glints = 20;
    Effect lively = plaque_effect(options);
    const Pixels whole = pixels_of(still);
    CHECK(count_differences(pixels_of(lively), whole) == 0);
    int changing_frames = 0;
    for (int tick = 1; tick < 60; ++tick) {
        lively.update(one_tick);
        const Picture picture = lively.draw();
        changing_frames += picture.changed.empty() ? 0 : 1;
        for (const Rect area : picture.changed) REQUIRE(overlap(area, grown(plaque, 10)) == area);
    }
    CHECK(changing_frames > 40);
    CHECK(count_differences(pixels_of(lively), whole) == 0);
}

TEST_CASE("Only text takes a surface's pattern") {
    const auto differences = [](Surface surface, Rect lettering) {
        Stencil stencil = block({960, 540}, {200, 100, 500, 300});
        StencilInternals::lettering(stencil) = lettering;
        Effect plain{stencil, {.surface = Surface::plain}};
        Effect patterned{stencil, {.surface = surface}};
        return count_differences(pixels_of(plain), pixels_of(patterned), 2);
    };
    const Surface surface = GENERATE(Surface::ripples, Surface::strata, Surface::crust, Surface::lumps);
    CHECK(differences(surface, {}) == 0);
    CHECK(differences(surface, {200, 100, 500, 300}) > 10'000);
}

TEST_CASE("A touched word of sandstone raises dust, heals its cracks, and comes to rest as it was") {
    Effect effect = plaque_effect(quick_stone());
    const Pixels whole = pixels_of(effect);
    const auto play = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            effect.update(one_tick);
            const GrainCounts counts = effect.counts();
            REQUIRE(counts.word + counts.air + counts.pile == area_of(plaque));
        }
    };
    effect.crumble();
    play(35);
    const Pixels crumbling = pixels_of(effect);
    effect.blast({240, 120}, 30, 300);
    play(5);
    CHECK(count_differences(pixels_of(effect), crumbling) > 1000);
    effect.reform();
    play(200);
    CHECK(effect.finished());
    CHECK(count_differences(pixels_of(effect), whole) == 0);
    play(1);
    CHECK_FALSE(effect.needs_draw());
}

TEST_CASE("A clock of sandstone comes to rest with the look of a film's word") {
    const Options options = quick_stone();
    Effect clock = EffectInternals::for_changing_text(block(studio, plaque, options), options);
    PhaseMachine& machine = EffectInternals::playhead(clock).touch();
    for (const Rect digit : {Rect{100, 40, 300, 130}, plaque}) {
        machine.change_text({block(studio, digit, options)}, {});
        for (int tick = 0; tick < 1000 && (machine.moving() || !machine.finished()); ++tick) {
            clock.update(one_tick);
            if (tick % 7 == 0) clock.draw();
        }
        REQUIRE_FALSE(machine.moving());
    }
    const Picture picture = clock.draw();
    const Pixels pixels{picture.pixels.begin(), picture.pixels.end()};
    const Rect above_heap{0, 0, studio.width, 110};
    Effect film = plaque_effect(options);
    CHECK(count_within(pixels, above_heap, is_painted) == count_within(pixels_of(film), above_heap, is_painted));
}
