#include "app/word/word_model.hpp"
#include "support/catch.hpp"

#include <thread>

namespace {

using sandglyph::Seconds;
using Track = sandglyph::app::PreviewSound::Samples;

sandglyph::Settings three_second_loop() {
    sandglyph::Settings settings = sandglyph::default_settings();
    settings.options.in = settings.options.hold = settings.options.out = Seconds{1};
    return settings;
}

/// A front end with a clock that the test winds, and a speaker that only notes what it is given.
struct ListeningFixture {
    ListeningFixture() {
        model.sound.host.now = [this] { return std::chrono::system_clock::time_point{std::chrono::milliseconds{now}}; };
        model.sound.load_music = [](const sandglyph::Settings::Film& film, auto&&...) {
            if (film.sound != "beat.mp3") throw sandglyph::Error{"no such music"};
            Track music(192'000);
            music[96'001] = -16'384;
            return music;
        };
        model.sound.speaker = [this](std::span<const std::int16_t> samples, Seconds start, bool /*loops*/) {
            if (!has_device) throw sandglyph::Error{"no device"};
            ++calls;
            heard.assign(samples.begin(), samples.end());
            from = start.count();
        };
    }

    void play(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            now += 50;
            model.poll();
            model.play(Seconds{0.05}, true);
        }
    }

    void wait_for(const std::function<bool()>& expected) {
        for (; !expected(); std::this_thread::yield()) {
            model.poll();
            model.play({}, true);
        }
    }

    std::atomic<int> now = 0;
    bool has_device = true;
    int calls = 0;
    Track heard;
    double from = 0;
    sandglyph::app::WordModel model{three_second_loop(), {160, 90}, /*starts_paused=*/false, {}};
};

}  // namespace

TEST_CASE_METHOD(ListeningFixture, "The preview plays the export's sound in step, once it is asked to", "[threads]") {
    play(10);
    CHECK(calls == 0);
    model.toggle_sound();
    CHECK(model.settings.film.has_own_sound());
    wait_for([&] { return !heard.empty(); });
    CHECK(heard == sandglyph::Show{model.settings, {160, 90}}.soundtrack().samples());
    CHECK(std::abs(from - 0.5) < 0.03);

    const int calls_before = calls;
    play(80);
    CHECK(calls == calls_before);

    model.paused = true;
    play(5);
    CHECK(heard.empty());
    model.preview.effect().seek(Seconds{7});
    model.paused = false;
    play(1);
    CHECK(std::abs(from - 1.05) < 0.001);
    model.preview.skip(Seconds{0.5});
    play(1);
    CHECK(std::abs(from - 1.6) < 0.001);

    model.settings.options.hold = Seconds{2};
    model.apply();
    wait_for([&] { return heard.size() == std::size_t{4} * 96'000; });
    model.toggle_sound();
    play(1);
    CHECK(heard.empty());
}

TEST_CASE_METHOD(ListeningFixture, "The music has a waveform with no device, and what fails is told", "[threads]") {
    has_device = false;
    model.settings.film.sound = "beat.mp3";
    model.apply();
    const auto waveform = [&] { return model.sound.waveform(Seconds{0.5}, Seconds{2.5}, 4); };
    wait_for([&] { return !waveform().empty(); });
    CHECK(waveform() == std::vector{0.0F, 0.5F, 0.0F, 0.0F});
    CHECK(model.notices.text().empty());

    model.toggle_sound();
    CHECK_FALSE(model.sound.is_on);
    CHECK(model.notices.text() == "no device");

    model.settings.film.sound = "other.mp3";
    model.apply();
    wait_for([&] { return model.notices.text() == "no such music"; });
    CHECK(waveform().empty());
}
