#include "export/png.hpp"
#include "import/logo_files.hpp"
#include "platform/atomic_file.hpp"
#include "support/effects.hpp"
#include "support/failures.hpp"
#include "support/render_target.hpp"

#include <sandglyph/sand_text.hpp>
#include <sandglyph/show.hpp>

using namespace test;

namespace {

/// Writes a dark disc on nothing, or an opaque field of many colours.
std::string write_picture(const std::string& file, bool is_logo) {
    Image picture{{0, 0, 96, 64}, transparent};
    for_each_point(picture.bounds(), [&](Point pixel) {
        const auto level = [](int value) { return static_cast<std::uint8_t>(value); };
        if (!is_logo) picture[pixel] = {level(2 * pixel.x), level(3 * pixel.y), level(pixel.x * pixel.y % 200)};
        if (is_logo && std::hypot(pixel.x - 48, pixel.y - 32) < 28) picture[pixel] = {12, 14, 40};
    });
    player::write_file(file, player::encode_png({96, 64}, picture.values()));
    return file;
}

}  // namespace

TEST_CASE("What was tuned in the player has the same pixels in render, a Show and a SandText") {
    const Folder folder;
    Settings tuned = default_settings();
    tuned.options.wind = 150;
    tuned.film.fps = 1;
    const Settings::Slide logo{.text = "CAPTION", .logo = write_picture(folder / "logo.png", true)};
    tuned.slides = {{.text = "ONE", .colour = Colour{20, 200, 90}, .font = SECOND_FONT},
                    {.text = "TWO", .preset = Preset::embers},
                    logo,
                    {.logo = write_picture(folder / "photo.png", false), .photo = true}};
    SECTION("styled slides, a logo and a photograph") {}
    SECTION("a dark logo, which gets a light background") {
        tuned.slides = {logo};
    }
    SECTION("over a backdrop") {
        tuned.slides.resize(2);
        tuned.film.backdrop = folder / "photo.png";
    }
    const std::string json = settings_to_json(tuned);
    player::write_file(folder / "tuned.json", json);

    Show show{settings_from_json(json), {192, 108}, player::file_host()};
    SandText title{settings_from_json(json), {192, 108}};
    Canvas canvas{title.size()};
    const Outcome film = run_player({"render", "--config", folder / "tuned.json", "--size", "192x108", "-o", "-"});
    const Pixels frames = pixels_in(film.output);
    constexpr std::size_t area = std::size_t{192} * 108;
    REQUIRE(frames.size() / area == static_cast<std::size_t>(std::ceil(show.effect().duration().count())));
    for (std::size_t second = 0; second < frames.size() / area; ++second) {
        CAPTURE(second);
        const std::span<const Colour> frame = std::span{frames}.subspan(second * area, area);
        REQUIRE(count_differences(show.draw().pixels, frame) == 0);
        REQUIRE(count_differences(canvas.show(title), frame) == 0);
        for (int step = 0; step < 20; ++step) {
            show.update(Seconds{0.05});
            title.update(sf::milliseconds(50));
        }
    }
}

TEST_CASE("Settings with no frame rate have the same motion blur in a Show as in a still") {
    Show show{default_settings(), {192, 108}};
    show.seek(Seconds{4.5});
    const Outcome still = run_player({"render", "--at", "4.5", "--size", "192x108", "-o", "-"});
    CHECK(count_differences(show.draw().pixels, pixels_in(still.output)) == 0);
}

TEST_CASE("A SandText turns a photograph upright as the player does") {
    const Folder folder;
    const char orientation = GENERATE(range<char>(1, 9));
    const std::string file = folder / "photo.jpg";
    sf::Image image;
    REQUIRE(image.loadFromFile(write_picture(folder / "photo.png", false)));
    REQUIRE(image.saveToFile(file));
    using namespace std::string_literals;
    const std::string exif = "\xff\xe1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                             orientation + std::string(6, '\0');
    player::write_file(file, read_text(file).insert(2, exif));

    Settings settings = default_settings();
    settings.slides = {{.logo = file, .photo = true}};
    Show show{settings, {192, 108}, player::file_host()};
    Canvas canvas{{192, 108}};
    CHECK(count_differences(canvas.show(SandText{settings, {192, 108}}), show.draw().pixels, 40) == 0);
}

TEST_CASE("A SandText names a logo that sf::Image cannot read, and keeps what it plays") {
    SandText title{"HI", {160, 90}};
    check_refused("'no/such.svg': sf::Image cannot",
                  [&] { title.set_settings({.slides = {{.logo = "no/such.svg"}}}); });
    const Settings other{.slides = {{.text = "YO", .preset = Preset::snow}}};
    title.set_settings(other);
    Canvas canvas{title.size()};
    CHECK(canvas.show(title) == canvas.show(SandText{other, title.size()}));
}
