#include "playback/effect_internals.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/plain_elements.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>
#include <sandglyph/scene_painter.hpp>

// Hashes of the word wherever it is not a film. They are the same on every platform and with any number of threads.
// They change with any deliberate change of the look or the motion.
using namespace test;

namespace {

using Hashes = std::vector<std::uint64_t>;

constexpr Size pinned_canvas{241, 135};
constexpr std::array pinned_presets{Preset::sandstone, Preset::embers, Preset::snow};

Options pinned_options(Preset name, int threads) {
    Options options = preset(name);
    options.glints = 0;
    options.grain = 1;
    options.draw_background = true;
    options.threads = threads;
    options.release_time = options.formed_hold = Seconds{0.8};
    options.reform_delay = Seconds{0.5};
    options.flight_time = Seconds{1};
    return options;
}

/// Plays `frames` frames at a rate that falls between ticks, and hashes every fourth picture.
template <typename Sand>
std::uint64_t play_and_hash(Sand& sand, int frames, std::uint64_t hash) {
    for (int frame = 1; frame <= frames; ++frame) {
        sand.update(Seconds{0.035});
        if (frame % 4 == 0) hash = hash_of(std::as_bytes(sand.draw().pixels), hash);
    }
    return hash;
}

std::uint64_t touched_word_hash(const Options& options) {
    const Sequence shapes{
        2, [&](std::size_t index) {
            return index == 0 ? ring(pinned_canvas, options) : block(pinned_canvas, {50, 20, 190, 60}, options);
        }};
    Effect effect{shapes, options};
    std::uint64_t hash = 0;
    const auto play = [&](int frames) {
        hash = play_and_hash(effect, frames, hash);
        const GrainCounts counts = effect.counts();
        const auto phase = static_cast<std::size_t>(effect.phase());
        hash = hash_of(std::array{counts.word, counts.air, counts.pile, phase, effect.slide()}, hash);
    };
    for (const Phase phase : {Phase::formed, Phase::releasing, Phase::falling, Phase::piled, Phase::reforming}) {
        effect.seek(middle_of(effect, phase));
        effect.blast({110, 40}, 18, 300);
        effect.push({120, 130}, 25, {200, -200});
        play(48);
    }
    effect.set_obstacles(std::array{Rect{70, 90, 130, 94}});
    play(120);
    effect.reform(0.4F);
    play(24);
    effect.crumble();
    play(40);
    effect.set_obstacles({});
    effect.become({1, [&](std::size_t /*index*/) { return block(pinned_canvas, {100, 30, 130, 50}, options); }});
    play(200);
    return hash;
}

/// Blocks stand in for digits, so that no font is needed. The first block never changes.
std::uint64_t clock_hash(const Options& options) {
    const auto digits = [&](std::optional<Rect> second) {
        Array2D<Colour> pixels{rect_of(pinned_canvas), transparent};
        pixels.fill({20, 20, 60, 70}, ochre);
        if (second) pixels.fill(*second, ochre);
        return Stencil{pinned_canvas, pixels.bounds(), pixels.values(), options};
    };
    Effect clock = EffectInternals::for_changing_text(digits({}), options);
    const auto change = [&](TextChange how) {
        EffectInternals::playhead(clock).touch().change_text(std::move(how), {});
    };
    std::uint64_t hash = 0;
    std::optional<Stencil> kept;
    for (const Rect second : {Rect{80, 10, 200, 70}, Rect{120, 20, 140, 70}, Rect{70, 30, 160, 60}}) {
        change({digits(second), kept});
        kept = digits({});
        hash = play_and_hash(clock, 56, hash);
        REQUIRE(clock.phase() == Phase::formed);
    }
    change({});
    return play_and_hash(clock, 160, hash);
}

Scene scene_with_living_word() {
    constexpr Size grid{90, 80};
    Scene scene{grid, 5, Rules::elements};
    scene.paint({5, 35}, {42, 50}, {.material = Material::wall});
    scene.paint({0, 75}, {89, 75}, {.material = Material::water, .size = 10});
    scene.paint({60, 45}, {80, 45}, {.material = Material::sand, .size = 5});
    scene.place_word(ring(grid, {.grain = 1}), {45, 18});
    return scene;
}

}  // namespace

TEST_CASE("A touched word plays as pinned", "[pinned][threads]") {
    const int threads = GENERATE(THREAD_COUNTS);
    Hashes hashes;
    for (const Preset name : pinned_presets) hashes.push_back(touched_word_hash(pinned_options(name, threads)));
    CHECK(hashes == Hashes{0x2443f275e453f735U, 0xc259c557cfac13dU, 0x497003e97e061acbU});
}

TEST_CASE("A clock plays as pinned", "[pinned][threads]") {
    const int threads = GENERATE(THREAD_COUNTS);
    Hashes hashes;
    for (const Preset name : pinned_presets) hashes.push_back(clock_hash(pinned_options(name, threads)));
    CHECK(hashes == Hashes{0x7cb3937b16d4cb42U, 0x669457cf356ab1b3U, 0xb7a6cd7822ad1c62U});
}

TEST_CASE("A scene with a living word is drawn as pinned", "[pinned]") {
    Scene scene = scene_with_living_word();
    ScenePainter painter;
    std::uint64_t hash = 0;
    for (int frame = 0; frame < 100; ++frame) {
        scene = after(std::move(scene), 10);
        hash = hash_of(std::as_bytes(painter.draw(scene).pixels), hash);
    }
    CHECK(Hashes{hash} == Hashes{0x7fd96fd63a288a5cU});
}

TEST_CASE("A scene of all of nature's materials steps as pinned", "[pinned]") {
    Scene scene{{130, 70}, 9, Rules::nature};
    for (const MaterialInfo& row : scene.materials()) {
        const int place = static_cast<int>(row.material) * 11 % 48;
        const Point corner{place % 12 * 11, 20 + place / 12 * 12};
        scene.stamp(Shape::rectangle({corner.x, corner.y, corner.x + 10, corner.y + 10}), {row.material});
    }
    const std::string saved = scene_to_json(after(scene, 400));
    CHECK(Hashes{hash_of(std::as_bytes(std::span{saved}), 0)} == Hashes{0x51326a8b5e101f71U});
}
