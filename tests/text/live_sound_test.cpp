#include "support/catch.hpp"
#include "support/effects.hpp"

#include <sandglyph/live_sound.hpp>
#include <sandglyph/show.hpp>

#include <atomic>
#include <cmath>
#include <list>
#include <thread>

// The sound of sand as a game plays it, pulled as the game's own mixer would.
using namespace test;

namespace {

using Samples = std::vector<std::int16_t>;

constexpr int samples_a_second = LiveSound::channels * LiveSound::sample_rate;

/// Calls `frame(elapsed)` at a rate, and pulls a frame's sound after each call.
Samples record(LiveSound& sound, double seconds, const auto& frame, int rate = 60) {
    const auto block = static_cast<std::size_t>(samples_a_second / rate);
    Samples samples(block * static_cast<std::size_t>(std::lround(seconds * rate)));
    for (std::size_t first = 0; first < samples.size(); first += block) {
        frame(Seconds{1.0 / rate});
        sound.render(std::span{samples}.subspan(first, block));
    }
    return samples;
}

Samples play_and_record(LiveSound& sound, auto& sand, double seconds, int rate = 60) {
    const auto frame = [&](Seconds elapsed) {
        sand.update(elapsed);
        sound.listen(sand);
    };
    return record(sound, seconds, frame, rate);
}

/// The root mean square between two times, in dB of full scale. Silence is far below -100.
double level_of(const Samples& samples, double from = 0, double to = 1000) {
    const auto first = static_cast<std::size_t>(from * samples_a_second);
    const auto end = std::min(samples.size(), static_cast<std::size_t>(to * samples_a_second));
    REQUIRE(first < end);
    double sum = 1e-9;
    for (std::size_t i = first; i < end; ++i) sum += samples[i] * samples[i];
    return 10 * std::log10(sum / static_cast<double>(end - first) / (32768.0 * 32768));
}

constexpr double silence = -150;
constexpr double audible = -45;

Effect falling_ring(const Options& options = {}) {
    Effect effect = ring_effect(options);
    effect.seek(middle_of(effect, Phase::releasing));
    return effect;
}

}  // namespace

TEST_CASE("The live sound is as loud as the film's own from moment to moment, at any rate of frames") {
    Effect effect = ring_effect(preset(GENERATE(Preset::dune, Preset::embers, Preset::sandstone)));
    const int rate = GENERATE(10, 60, 240);
    const double length = std::floor(effect.duration().count());
    const Samples film = Soundtrack{effect, effect.duration()}.samples();
    effect.seek({});
    LiveSound sound;
    const Samples live = play_and_record(sound, effect, length, rate);
    CHECK(level_of(live, 0, 1) < silence);
    for (int second = 1; second < length; ++second) {
        const double wanted = level_of(film, second - 0.5, second + 0.5);
        CAPTURE(rate, second, wanted);
        if (wanted > -35) CHECK(std::abs(level_of(live, second - 0.5, second + 0.5) - wanted) < 3);
    }
}

TEST_CASE("Each order is heard, and then there is silence") {
    Effect effect = ring_effect();
    LiveSound sound;
    effect.reform();
    CHECK(level_of(play_and_record(sound, effect, 1)) < silence);
    const auto check_heard = [&] {
        const Samples samples = play_and_record(sound, effect, 9);
        CHECK(level_of(samples, 0, 1.5) > audible);
        CHECK(level_of(samples, 8) < silence);
    };
    effect.blast({120, 25}, 14, 200);
    check_heard();
    effect.crumble();
    check_heard();
    effect.push({120, 130}, 25, {200, -200});
    check_heard();
    effect.set_progress(0.5F);
    check_heard();
    effect.reform();
    check_heard();
}

TEST_CASE("A jump is not heard") {
    Effect effect = ring_effect(preset(Preset::sandstone));
    LiveSound sound;
    effect.set_progress(0);
    CHECK(level_of(play_and_record(sound, effect, 0.2)) < silence);
    effect.seek({});
    CHECK(level_of(play_and_record(sound, effect, 0.2)) < silence);
    effect.seek(middle_of(effect, Phase::piled));
    CHECK(level_of(play_and_record(sound, effect, 0.1)) < -70);

    effect.seek(middle_of(effect, Phase::releasing));
    const Samples sought = play_and_record(sound, effect, 0.4);
    CHECK(level_of(sought, 0, 0.1) < level_of(sought, 0.1) + 2);
}

TEST_CASE("Sand that is no longer updated, heard or there fades out") {
    auto effect = std::make_unique<Effect>(falling_ring());
    LiveSound sound;
    const double level = level_of(play_and_record(sound, *effect, 0.3), 0.2);
    const bool is_still_heard = GENERATE(true, false);
    if (!is_still_heard) effect.reset();
    const Samples after = record(sound, 3, [&](Seconds /*elapsed*/) {
        if (effect) sound.listen(*effect);
    });
    CHECK(level_of(after, 0, 0.1) > level - 3);
    CHECK(level_of(after, 0.16, 0.18) < level - 3);
    CHECK(level_of(after, 0.16, 0.18) > level - 20);
    CHECK(level_of(after, 0.5) < silence);
}

TEST_CASE("Things are heard together, in one call or in several") {
    std::array effects{falling_ring(), falling_ring(preset(Preset::embers))};
    std::array<LiveSound, 3> sounds;
    for (Effect& effect : effects) effect.update(one_tick);
    sounds[0].listen(effects[0], effects[1]);
    for (const Effect& effect : effects) sounds[1].listen(effect);
    sounds[2].listen(effects[1]);
    const auto pull = [](LiveSound& sound) { return record(sound, 0.1, [](Seconds /*elapsed*/) {}); };
    const Samples together = pull(sounds[0]);
    CHECK(together == pull(sounds[1]));
    CHECK(together != pull(sounds[2]));
}

TEST_CASE("Thirty things at once are hardly louder than one, and never clip") {
    std::list<Effect> effects;
    for (int count = 0; count < 30; ++count) effects.push_back(ring_effect(preset(Preset::sandstone), {64, 36}));
    for (Effect& effect : effects) effect.crumble();
    LiveSound sound;
    const Samples samples = record(sound, 3, [&](Seconds elapsed) {
        for (Effect& effect : effects) effect.update(elapsed);
        for (const Effect& effect : effects) sound.listen(effect);
    });
    CHECK(level_of(samples) > -25);
    CHECK(level_of(samples) < -15);
    CHECK(std::ranges::max(samples) < 0.7 * 32768);
}

TEST_CASE("The samples do not depend on the size of the mixer's blocks") {
    Effect effect = falling_ring();
    effect.update(one_tick);
    std::array<LiveSound, 2> sounds;
    for (LiveSound& sound : sounds) sound.listen(effect);
    Samples whole(7000);
    Samples pieces(whole.size());
    sounds[0].render(whole);
    sounds[1].render({});
    for (std::size_t first = 0; first < pieces.size(); first += 7)
        sounds[1].render(std::span{pieces}.subspan(first, 7));
    CHECK(level_of(whole) > audible);
    CHECK(whole == pieces);
}

TEST_CASE("Sand is heard on the side where it is") {
    Effect effect{block({241, 135}, {5, 20, 45, 60})};
    effect.crumble();
    LiveSound sound;
    Samples left = play_and_record(sound, effect, 2);
    const double both = level_of(left);
    for (std::size_t i = 1; i < left.size(); i += 2) left[i] = 0;
    CHECK(level_of(left) > both - 1);
}

TEST_CASE("A mixer's thread pulls the sound while the game listens", "[threads]") {
    LiveSound sound;
    std::atomic<bool> was_heard = false;
    std::thread mixer{[&] {
        for (Samples block(256); !was_heard; was_heard = std::ranges::max(block) > 100) sound.render(block);
    }};
    for (Effect effect = falling_ring(); !was_heard; sound.listen(effect)) effect.update(one_tick);
    mixer.join();
    CHECK(level_of(record(sound, 1, [](Seconds /*elapsed*/) {}), 0.5) < silence);
}
