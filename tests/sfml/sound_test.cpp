#include "support/catch.hpp"
#include "support/render_target.hpp"

#include <sandglyph/debris.hpp>
#include <sandglyph/sand_dialogue.hpp>
#include <sandglyph/sand_text.hpp>
#include <sandglyph/screen_transition.hpp>

#if __has_include(<sandglyph/sand_sound.hpp>)
#include <sandglyph/sand_sound.hpp>
#endif

#include <SFML/Graphics.hpp>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>

// The drawables as they are heard, and the stream that plays them.
using namespace sandglyph;

namespace {

/// Plays some frames, and returns the highest sample.
int peak_of(LiveSound& sound, auto& drawable, int frames) {
    std::array<std::int16_t, LiveSound::channels * LiveSound::sample_rate / 50> block{};
    int peak = 0;
    for (int frame = 0; frame < frames; ++frame) {
        drawable.update(sf::milliseconds(20));
        sound.listen(drawable);
        sound.render(block);
        peak = std::max<int>(peak, std::ranges::max(block));
    }
    return peak;
}

bool falls_silent(LiveSound& sound, auto& drawable, int frames) {
    peak_of(sound, drawable, frames);
    return peak_of(sound, drawable, 10) == 0;
}

constexpr int clearly_heard = 500;

}  // namespace

TEST_CASE("A title's sound follows its speed, its pause and its new text, wherever the title is moved to") {
    LiveSound sound;
    SandText first{"HI", {320, 180}};
    first.seek(sf::seconds(3));
    CHECK(peak_of(sound, first, 10) > clearly_heard);
    SandText title = std::move(first);
    const SandActivity usual = title.activity();
    title.set_speed(0.5F);
    CHECK(title.activity().breaking == usual.breaking / 2);
    CHECK(title.activity().speed == usual.speed / 2);
    CHECK(peak_of(sound, title, 20) > clearly_heard);
    title.pause();
    CHECK(falls_silent(sound, title, 25));

    title.play();
    title.set_speed(4);
    title.seek({});
    title.set_text("HO");
    CHECK(peak_of(sound, title, 20) > clearly_heard);
}

TEST_CASE("A label is heard as its sand moves, and not when its text is replaced at once") {
    LiveSound sound;
    SandLabel label{"10", {200, 64}};
    CHECK(peak_of(sound, label, 50) == 0);
    label.set_text_at_once("8888");
    CHECK(peak_of(sound, label, 50) == 0);
    label.set_text_at_once("1");
    CHECK(peak_of(sound, label, 50) == 0);
    label.set_text("2");
    CHECK(peak_of(sound, label, 10) > clearly_heard);
    CHECK(falls_silent(sound, label, 50));
}

TEST_CASE("A dialogue is heard until it is written") {
    LiveSound sound;
    SandDialogue dialogue{"Who goes there?", {400, 100}};
    CHECK(peak_of(sound, dialogue, 20) > clearly_heard);
    CHECK(falls_silent(sound, dialogue, 150));
}

TEST_CASE("Each kind of debris is heard as it dissolves or forms, and thirty sprites do not clip") {
    const DebrisKind kind = GENERATE(DebrisKind::sand, DebrisKind::embers, DebrisKind::dust, DebrisKind::snow);
    const sf::RectangleShape sprite{{48, 48}};
    const bool forms = GENERATE(false, true);
    LiveSound sound;
    Debris debris{1};
    const auto peak_for = [&](int sprites) {
        for (int count = 0; count < sprites; ++count)
            forms ? debris.form(sprite, {.kind = kind}) : debris.dissolve(sprite, {.kind = kind});
        const int peak = peak_of(sound, debris, 50);
        CHECK(falls_silent(sound, debris, 50));
        return peak;
    };
    const int one = peak_for(1);
    const int thirty = peak_for(30);
    CHECK(one > clearly_heard);
    CHECK(thirty > one);
    CHECK(thirty < 0.6 * 32768);
}

TEST_CASE("Debris is heard to land only once it reaches the terrain") {
    Sandbox terrain{Scene{{200, 250}}};
    Debris debris{1};
    sf::RectangleShape sprite{{48, 48}};
    sprite.setPosition({76, 20});
    debris.dissolve(sprite);
    std::vector<float> landing;
    while (debris.count() > 0) {
        debris.update(sf::milliseconds(20), terrain);
        landing.push_back(debris.activity().landing);
    }
    CHECK(std::ranges::max(std::span{landing}.first(20)) == 0);
    CHECK(std::ranges::max(landing) > 0.1F);
}

TEST_CASE("A transition is heard while it plays") {
    test::Canvas screen{{320, 180}};
    screen.target().clear(sf::Color::Blue);
    sf::Texture picture;
    REQUIRE(picture.loadFromImage(screen.image()));
    LiveSound sound;
    ScreenTransition transition;
    CHECK(peak_of(sound, transition, 5) == 0);
    transition.start(picture);
    CHECK(peak_of(sound, transition, 20) > clearly_heard);
    CHECK(falls_silent(sound, transition, 120));
}

// SFML 2 plays through OpenAL, which can be told to write a file in place of using a device.
#if __has_include(<sandglyph/sand_sound.hpp>) && SFML_VERSION_MAJOR == 2
TEST_CASE("A SandSound plays what it listens to, and may be destroyed as it plays") {
    const auto folder = std::filesystem::temp_directory_path() / ("sandglyph" + std::to_string(std::random_device{}()));
    create_directory(folder);
    std::ofstream{folder / "openal.conf"} << "sample-type = int16\n[wave]\nfile = " << (folder / "out.wav").string()
                                          << '\n';
    setenv("ALSOFT_CONF", (folder / "openal.conf").c_str(), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    const auto has_sound = [&] {
        std::ifstream file{folder / "out.wav", std::ios::binary};
        file.ignore(100);
        std::vector<std::int16_t> samples(file_size(folder / "out.wav") / 2);
        file.read(reinterpret_cast<char*>(samples.data()), std::ssize(samples) * 2);
        return std::ranges::any_of(samples, [](int sample) { return sample > clearly_heard; });
    };
    {
        SandText title{"HI", {320, 180}};
        SandSound sound;
        sound.play();
        title.crumble();
        for (const sf::Clock clock; !has_sound(); sf::sleep(sf::milliseconds(20))) {
            REQUIRE(clock.getElapsedTime() < sf::seconds(60));
            title.update(sf::milliseconds(20));
            if (title.finished()) title.seek(sf::seconds(3));
            sound.listen(title);
        }
        CHECK(sound.getStatus() == sf::SoundStream::Playing);
    }
    remove_all(folder);
}
#endif
