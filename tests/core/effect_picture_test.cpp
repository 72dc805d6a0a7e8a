#include "support/catch.hpp"
#include "support/effects.hpp"

using namespace test;

namespace {

/// How many pixels change visibly in the instant after `time`, when the machine plays its next tick.
int jump_after(Effect& effect, Seconds time) {
    const Pixels before = pixels_at(effect, time);
    return count_differences(before, pixels_at(effect, time + one_tick / 240), 16);
}

}  // namespace

TEST_CASE("Nothing pops between phases or at the loop's seam", "[replay]") {
    // The pixels preset moves in jumps on purpose.
    const Preset name = GENERATE(Preset::dune, Preset::classic, Preset::dust, Preset::embers, Preset::snow,
                                 Preset::sandstone, Preset::desert, Preset::buried);
    CAPTURE(name);
    Options options = preset(name);
    options.draw_background = GENERATE(false, true);
    Effect effect = ring_effect(options, {480, 270});
    const auto grains = static_cast<int>(effect.counts().word);
    for (const PhaseSpan span : effect.phases()) {
        CAPTURE(span.phase);
        for (const int ticks : {-2, -1, 0}) {
            const int jump = jump_after(effect, span.end + one_tick * ticks);
            if (span.phase == Phase::releasing || (span.phase == Phase::formed && options.stage != ShapeStage::flat)) {
                // Sand is landing here, or a surface is being recut, so the measure is two nearby ticks with no change
                // of phase.
                const int nearby =
                    jump_after(effect, span.end - 4 * one_tick) + jump_after(effect, span.end + 3 * one_tick);
                // Before the release, the earlier of those ticks is still.
                CHECK(jump <= 2 + (span.phase == Phase::formed ? 2 : 1) * nearby);
            } else {
                // Hot grains change colour from tick to tick, and a solid word is lit anew where a grain has left.
                // Snow lifts off from all along its bank at once, and a dune may still be sliding.
                const int allowed = name == Preset::snow || name == Preset::desert
                                        ? 30
                                        : (options.heat > 0 || options.thickness > 0 ? 10 : 2);
                CHECK(jump <= (span.phase == Phase::falling ? grains / 100 + (options.heat > 0 ? 8 : 0) : allowed));
            }
        }
    }
    CHECK(count_differences(pixels_at(effect, effect.duration() - one_tick), pixels_at(effect, Seconds{0})) == 0);
}

TEST_CASE("The changed rectangles hold every change, and far from the whole picture") {
    // Every preset with two sizes of grain, and every size with three presets.
    const int round = GENERATE(range(0, 14));
    Options options = preset(all_presets.at(static_cast<std::size_t>(round / 2)));
    options.grain = std::array{1, 3, 2, 5}.at(static_cast<std::size_t>(round % 4));
    Effect effect = ring_effect(options, {403, 227});
    Pixels copy = pixels_of(effect);
    std::size_t copied = 0;
    std::size_t frames = 0;
    for (; effect.cycles_played() == 0; ++frames) {
        effect.update(Seconds{0.093});
        const Picture picture = effect.draw();
        for (const Rect area : picture.changed) {
            copied += area_of(area);
            for_each_point(area, [&](Point pixel) {
                const std::size_t offset = offset_in(rect_of(picture.size), pixel);
                copy.at(offset) = picture.pixels[offset];
            });
        }
        REQUIRE(std::ranges::equal(copy, picture.pixels));
        if (frames % 32 != 0) continue;
        Effect fresh = ring_effect(options, picture.size);
        REQUIRE(count_differences(pixels_at(fresh, effect.time()), copy) == 0);
    }
    CHECK(copied < frames * copy.size() * 2 / 5);
}

TEST_CASE("While nothing moves, nothing is drawn") {
    Options options = preset(GENERATE(from_range(all_presets)));
    options.glints = 0;
    options.camera = CameraMove::still;
    options.piled_hold = Seconds{1};
    Effect effect = ring_effect(options);
    for (const Phase phase : {Phase::formed, Phase::piled}) {
        pixels_at(effect, middle_of(effect, phase));
        for (int frame = 0; frame < 20; ++frame) {
            effect.update(one_tick);
            CHECK_FALSE(effect.needs_draw());
            CHECK(effect.draw().changed.empty());
        }
    }
    effect.seek(middle_of(effect, Phase::reforming));
    CHECK(effect.needs_draw());
}

TEST_CASE("The picture is premultiplied, and copy_straight undoes that") {
    const Options flat{.grain = 1, .texture = 0, .specks = 0, .relief = 0};
    Effect effect{Stencil{{3, 1}, {0, 0, 2, 1}, Pixels{{200, 100, 50, 255}, {200, 100, 50, 128}}, flat}, flat};
    const Picture picture = effect.draw();
    CHECK(count_differences(picture.pixels, Pixels{{200, 100, 50, 255}, {100, 50, 25, 128}, transparent}, 1) == 0);
    Pixels straight(3);
    copy_straight(straight, picture, rect_of(picture.size));
    CHECK(count_differences(straight, Pixels{{200, 100, 50, 255}, {200, 100, 50, 128}, transparent}, 2) == 0);
    check_refused("not the size", [&] { copy_straight(std::span{straight}.first(2), picture, {}); });
}

TEST_CASE("A flat background is exactly its colour") {
    constexpr Colour teal{3, 120, 131};
    Effect effect =
        ring_effect({.draw_background = true, .background_top = teal, .background_bottom = teal, .glow = 0});
    const Pixels pixels = pixels_of(effect);
    CHECK(static_cast<std::size_t>(std::ranges::count(pixels, teal)) == pixels.size() - effect.counts().word);
}
