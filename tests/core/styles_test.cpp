#include "base/maths.hpp"
#include "base/values.hpp"
#include "options/option_table.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

using namespace test;

namespace {

constexpr Size stage{320, 180};
constexpr Rect slab{100, 50, 220, 100};

/// The mean place of what is drawn.
Vec2 centre_of(const Pixels& pixels) {
    double x = 0;
    double y = 0;
    double weight = 0;
    for_each_point(rect_of(stage), [&](Point pixel) {
        const int alpha = pixels[offset_in(rect_of(stage), pixel)].a;
        x += pixel.x * alpha;
        y += pixel.y * alpha;
        weight += alpha;
    });
    return {static_cast<float>(x / weight), static_cast<float>(y / weight)};
}

/// The fraction of an area's pixels that are as they are in the whole shape, half way through a phase.
double share_standing(const Options& options, Phase phase, Rect area) {
    Effect effect{block(stage, slab, options), options};
    const Pixels whole = pixels_of(effect);
    const Pixels now = pixels_at(effect, middle_of(effect, phase));
    double same = 0;
    for_each_point(area, [&](Point pixel) {
        same += whole[offset_in(rect_of(stage), pixel)] == now[offset_in(rect_of(stage), pixel)] ? 1 : 0;
    });
    return same / static_cast<double>(area_of(area));
}

constexpr Rect left{100, 50, 125, 100};
constexpr Rect right{195, 50, 220, 100};
constexpr Rect top{100, 50, 220, 60};
constexpr Rect bottom{100, 90, 220, 100};
constexpr Rect middle{145, 65, 175, 85};

}  // namespace

TEST_CASE("Each release pattern starts where it says") {
    struct Case {
        ReleasePattern pattern;
        float wind;
        Rect first, last;
    };
    const Case tried = GENERATE(
        Case{ReleasePattern::sweep, 0, left, right}, Case{ReleasePattern::sweep, 10, right, left},
        Case{ReleasePattern::top, 0, top, bottom}, Case{ReleasePattern::bottom, 0, bottom, top},
        Case{ReleasePattern::centre, 0, middle, left}, Case{ReleasePattern::edges, 0, {100, 50, 220, 52}, middle});
    CAPTURE(name_of(tried.pattern), tried.wind);
    const Options options{.release_pattern = tried.pattern,
                          .release_noise = 0.1F,
                          .wind = tried.wind,
                          .vanish = true,
                          .vanish_time = Seconds{0.05}};
    CHECK(share_standing(options, Phase::releasing, tried.first) + 0.5 <
          share_standing(options, Phase::releasing, tried.last));
}

TEST_CASE("Each reform pattern starts where it says") {
    struct Case {
        ReformPattern pattern;
        Rect first, last;
    };
    const Case tried = GENERATE(Case{ReformPattern::sweep, left, right}, Case{ReformPattern::centre, middle, right},
                                Case{ReformPattern::bottom, bottom, top});
    const Options options{.reform_pattern = tried.pattern, .flight_time = Seconds{0.1}};
    CHECK(share_standing(options, Phase::reforming, tried.first) >
          0.7 + share_standing(options, Phase::reforming, tried.last));
}

TEST_CASE("The presets differ in where their sand goes") {
    const auto travel = [](Preset name) {
        Effect effect{block(stage, slab, preset(name)), preset(name)};
        const Vec2 from = centre_of(pixels_of(effect));
        const Vec2 to = centre_of(pixels_at(effect, span_of(effect, Phase::falling).start + Seconds{0.7}));
        return Vec2{to.x - from.x, to.y - from.y};
    };
    CHECK(travel(Preset::dune).y > 60);
    CHECK(travel(Preset::embers).y < -5);
    CHECK(std::abs(travel(Preset::dust).y) < 30);

    const auto fall_time = [](Preset name) {
        // Where the last grains start from would else depend on the preset.
        Options options = preset(name);
        options.release_pattern = ReleasePattern::random;
        options.release_depth = options.release_noise = 0;
        return length_of(Effect{block(stage, slab, options), options}, Phase::falling);
    };
    CHECK(fall_time(Preset::snow) > 2 * fall_time(Preset::dune));
    CHECK(fall_time(Preset::pixels) < fall_time(Preset::dune));
}

TEST_CASE("Wind carries the pile along") {
    const auto pile_at = [](float wind) {
        Effect effect{block(stage, slab), {.wind = wind}};
        return centre_of(pixels_at(effect, middle_of(effect, Phase::piled))).x;
    };
    CHECK(pile_at(900) > 190);
    CHECK(pile_at(-900) < 130);
}

TEST_CASE("Sand that fades, or that gravity cannot land, leaves an empty picture and all comes back") {
    const Options options =
        GENERATE(Options{.vanish = true}, Options{.gravity = 0}, Options{.bloom = 3, .gravity = -900});
    Effect effect{block(stage, slab), options};
    CHECK(conserves_grains(effect, area_of(slab)));
    const Pixels piled = pixels_at(effect, middle_of(effect, Phase::piled));
    CHECK(std::ranges::count(piled, transparent) == std::ssize(piled));
}

TEST_CASE("Bloom lights the air around the sand, and stays premultiplied") {
    const auto lit = [](float bloom) {
        Effect effect{block(stage, slab), {.streak = Seconds{0}, .bloom = bloom, .grain_variety = 0}};
        const Pixels pixels = pixels_at(effect, middle_of(effect, Phase::reforming));
        CHECK(std::ranges::all_of(pixels, [](Colour pixel) {
            return std::max({pixel.r, pixel.g, pixel.b}) <= pixel.a;
        }));
        return std::ssize(pixels) - std::ranges::count(pixels, transparent);
    };
    CHECK(lit(4) > lit(0) * 3 / 2);
}

TEST_CASE("With snap, every grain is drawn on a whole cell") {
    const Options options{.grain = 5, .snap = true};
    Effect effect{block(stage, slab, options), options};
    const Pixels pixels = pixels_at(effect, Seconds{4.004});
    REQUIRE(effect.counts().air > 10);
    int astray = 0;
    for_each_point(rect_of(stage), [&](Point pixel) {
        astray += pixels[offset_in(rect_of(stage), pixel)] ==
                          pixels[offset_in(rect_of(stage), {pixel.x / 5 * 5, pixel.y / 5 * 5})]
                      ? 0
                      : 1;
    });
    CHECK(astray == 0);
}

TEST_CASE("A change of preset keeps what the user had changed") {
    Options options = preset(Preset::snow);
    options.gravity = 77;
    const Options changed = with_changes(preset(Preset::dust), preset(Preset::snow), options);
    for (const OptionInfo& row : option_table())
        CHECK(row.differs(changed, preset(Preset::dust)) == (row.name == "gravity"));
}
