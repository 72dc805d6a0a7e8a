#include "app/options/settings.hpp"
#include "app/word/thumbnails.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

#include <sandglyph/show.hpp>

using namespace test;
using namespace app;

namespace {

constexpr Size slide_size{160, 90};

Effect film_of(const Settings& settings, const std::shared_ptr<const Logo>& logo = {}) {
    Show show{settings, slide_size, {.load_picture = [=](const Settings::Slide& /*slide*/, Size /*canvas*/) {
                  return logo;
              }}};
    return std::move(show.effect());
}

Pixels standing(Effect& effect, std::size_t slide) {
    const std::vector<PhaseSpan> phases = effect.phases();
    const auto span = std::ranges::find_if(
        phases, [&](PhaseSpan each) { return each.phase == Phase::formed && each.slide == slide; });
    return pixels_at(effect, (span->start + span->end) / 2);
}

Settings settings_of(Preset name, std::vector<Settings::Slide> slides) {
    return {std::move(slides), name, default_settings(name).options};
}

}  // namespace

TEST_CASE("A slide with its own colour, font or preset stands as it would in a film with those") {
    constexpr Colour green{20, 200, 90};
    Effect film = film_of(settings_of(
        Preset::dune,
        {{"A"}, {.text = "B", .colour = green, .font = "DejaVu Serif"}, {.text = "C", .preset = Preset::embers}}));
    Effect plain = film_of(settings_of(Preset::dune, {{"A"}}));
    CHECK(standing(film, 0) == standing(plain, 0));

    Settings serif = settings_of(Preset::dune, {{"B"}});
    serif.options.font = "DejaVu Serif";
    serif.options.top_colour = serif.options.bottom_colour = green;
    Effect coloured = film_of(serif);
    CHECK(standing(film, 1) == standing(coloured, 0));

    Effect embers = film_of(settings_of(Preset::embers, {{"C"}}));
    CHECK(standing(film, 2) == standing(embers, 0));
}

TEST_CASE("One preset fades into the next with no pop, leaves no pile behind, and is scrubbed as it is played") {
    const auto [first, second] =
        GENERATE(std::pair{Preset::sandstone, Preset::embers}, std::pair{Preset::classic, Preset::snow});
    Settings settings = settings_of(first, {{"A"}, {.text = "B", .preset = second}});
    settings.options.transition = GENERATE(ShapeTransition::pile, ShapeTransition::morph);
    Effect film = film_of(settings);
    Effect scrubbed = film_of(settings);
    Colour corner = pixels_of(film).front();
    for (int frame = 0; film.cycles_played() == 0; ++frame) {
        film.update(2 * one_tick);
        const Pixels pixels = pixels_of(film);
        REQUIRE(std::abs(pixels.front().b - std::exchange(corner, pixels.front()).b) < 6);
        if (film.phase() == Phase::formed) REQUIRE(film.counts().pile == 0);
        if (frame % 41 != 0) continue;
        static_cast<void>(pixels_at(scrubbed, film.time() + Seconds{5}));
        REQUIRE(pixels_at(scrubbed, film.time()) == pixels);
    }
}

TEST_CASE("A photograph is large, whole and exact, with its plain border too") {
    constexpr Colour white{255, 255, 255};
    constexpr Colour navy{10, 10, 40};
    Logo photo{{30, 20}, Pixels(600, white)};
    for_each_point(Rect{10, 5, 20, 15},
                   [&](Point pixel) { photo.pixels[offset_in(rect_of(photo.size), pixel)] = navy; });
    Effect film =
        film_of(settings_of(Preset::sandstone, {{.logo = "photo", .photo = true}}), std::make_shared<Logo>(photo));
    const Pixels pixels = standing(film, 0);
    CHECK(film.word_bounds().height() >= 72);
    CHECK(std::ranges::count(pixels, white) > 5000);
    CHECK(std::ranges::count(pixels, navy) > 700);
}

#if SHAPING
TEST_CASE("Installed fonts are found by any words of their names") {
    const std::vector<std::string> found = names_matching(font_families(), "SERIF  deja");
    CHECK(std::ranges::count(found, "DejaVu Serif") == 1);
    CHECK(std::ranges::count(found, "DejaVu Sans") == 0);
    CHECK(count_differences(font_sample("DejaVu Serif", {60, 40}).pixels(), font_sample("", {60, 40}).pixels()) > 100);
}
#endif
