#include "support/catch.hpp"
#include "support/effects.hpp"

#include <sandglyph/live_sound.hpp>
#include <sandglyph/show.hpp>

#include <algorithm>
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

/// When the sound passes a level that only a hit has, in seconds.
std::vector<double> hits_in(const Samples& samples) {
    std::vector<double> times;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double time = static_cast<double>(i) / samples_a_second;
        if (std::abs(samples[i]) > 0.5 * 32768 && (times.empty() || time > times.back() + 0.3)) times.push_back(time);
    }
    return times;
}

Settings directed_word(Mode mode, Preset look = Preset::sandstone) {
    Settings settings = default_settings(look);
    settings.options.mode = mode;
    settings.options.in = Seconds{1.207};
    settings.options.hold = Seconds{1.6};
    settings.options.out = Seconds{1};
    return settings;
}

Samples tone(double seconds, double level) {
    Samples samples(static_cast<std::size_t>(seconds * samples_a_second));
    for (std::size_t i = 0; i < samples.size(); i += 2)
        samples[i] = static_cast<std::int16_t>(level * 32767 * std::sin(static_cast<double>(i) / 30));
    return samples;
}

}  // namespace

TEST_CASE("A hit starts just as the shape locks and as it bursts, after a swell, and is the peak of the sound") {
    const Preset look = GENERATE(Preset::sandstone, Preset::dune, Preset::embers, Preset::snow, Preset::pixels);
    Settings settings = directed_word(Mode::in_out, look);
    settings.options.exit = Exit::burst;
    const Samples film = Show{settings, {241, 135}}.soundtrack().samples();
    const std::vector<double> hits = hits_in(film);
    CAPTURE(look, hits);
    REQUIRE(hits.size() == 2);
    CHECK(std::abs(hits[0] - 1.208) < 0.0015);
    CHECK(std::abs(hits[1] - 2.808) < 0.0015);
    CHECK(level_of(film, 2.7, 2.806) < -80);
    CHECK(level_of(film, 1.207, 1.3) > level_of(film, 1.1, 1.2) + 6);
    CHECK(level_of(film, 1.1, 1.2) > level_of(film, 0.2, 0.4) + 2);
    CHECK(std::ranges::max(film) < 0.7 * 32768);
}

TEST_CASE("A loop's lock is heard at its start, and a shape that only falls has no other hit") {
    const Samples film = Show{directed_word(Mode::loop), {241, 135}}.soundtrack().samples();
    const std::vector<double> hits = hits_in(film);
    REQUIRE(hits.size() == 1);
    CHECK(hits[0] < 0.003);
    CHECK(film.back() == 0);
}

TEST_CASE("A game hears a lock once, at any rate of frames, and no hit for a healing") {
    Effect effect = ring_effect();
    LiveSound sound;
    const int rate = GENERATE(10, 60, 240);
    effect.reform();
    effect.blast({120, 25}, 14, 200);
    CHECK(hits_in(play_and_record(sound, effect, 5, rate)).empty());
    effect.crumble();
    CHECK(hits_in(play_and_record(sound, effect, 6, rate)).empty());
    effect.reform();
    CHECK(hits_in(play_and_record(sound, effect, 6, rate)).size() == 1);
}

TEST_CASE("A countdown is heard on each second, and has a hit only for an entrance") {
    Settings settings = default_settings();
    set_feed(settings, Settings::Feed{Settings::Feed::Kind::countdown, "5"});
    settings.options.mode = GENERATE(Mode::loop, Mode::reveal);
    const Samples film = Show{settings, {241, 135}}.soundtrack().samples();
    for (const int second : {2, 3, 4}) CHECK(level_of(film, second - 0.5, second + 0.5) > -60);
    CHECK(hits_in(film).size() == (settings.options.mode == Mode::reveal ? 1 : 0));
}

TEST_CASE("A countdown locks and bursts on its cues") {
    Settings settings = directed_word(Mode::in_out);
    set_feed(settings, Settings::Feed{Settings::Feed::Kind::countdown, "3"});
    settings.options.in = Seconds{1.2};
    settings.options.exit = Exit::burst;
    const std::vector<double> hits = hits_in(Show{settings, {241, 135}}.soundtrack().samples());
    REQUIRE(hits.size() == 2);
    CHECK(std::abs(hits[0] - 1.2) < 0.002);
    CHECK(std::abs(hits[1] - 4.6) < 0.002);
}

TEST_CASE("Music is added to the sand sample for sample, and gives way only where the sum would be too loud") {
    const Soundtrack sand = Show{directed_word(Mode::in_out), {241, 135}}.soundtrack();
    Samples sum = tone(3, 0.1);
    const Samples mix = sand.samples(sum);
    const Samples alone = sand.samples();
    sum.resize(alone.size());
    int worst = 0;
    for (std::size_t i = 0; i < sum.size(); ++i) worst = std::max(worst, std::abs(sum[i] + alone[i] - mix[i]));
    CHECK(worst == 0);

    const Samples loud = tone(9, 1);
    const Samples loud_mix = sand.samples(loud);
    CHECK(std::ranges::max(loud_mix) <= 27'500);
    CHECK(std::ranges::min(loud_mix) >= -27'500);
    CHECK(level_of(loud_mix, 2.3, 2.7) > level_of(loud) - 1.6);
    const Samples unmixed = Soundtrack{Seconds{1}}.samples(loud);
    CHECK(std::equal(loud.begin(), loud.begin() + 90'000, unmixed.begin()));
}

TEST_CASE("The live sound is as loud as the film's own from moment to moment, at any rate of frames") {
    Show show{default_settings(GENERATE(Preset::dune, Preset::embers, Preset::sandstone)), {241, 135}};
    Effect& effect = show.effect();
    const int rate = GENERATE(10, 60, 240);
    const double length = std::floor(effect.duration().count());
    const Samples film = show.soundtrack().samples();
    effect.seek({});
    LiveSound sound;
    const Samples live = play_and_record(sound, effect, length, rate);
    CHECK(level_of(live, 0, 1) < silence);
    // Only the film knows of the lock that a loop starts on.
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
