#include "base/pixels.hpp"
#include "logo/cut_out.hpp"
#include "logo/inner_detail.hpp"
#include "logo/legibility.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/marks.hpp"

#include <sandglyph/show.hpp>

using namespace test;

namespace {

constexpr Rect ring_bounds{50, 30, 131, 111};
constexpr Point hole{90, 70};
constexpr Point band{120, 70};
constexpr Colour night{12, 12, 18};

Array2D<Colour> cut(const Array2D<Colour>& picture, const Options& options = {}) {
    return cut_out(size_of(picture), picture.values(), options);
}

Array2D<Colour> seen_against(Colour backdrop, const Array2D<Colour>& logo, Rect area) {
    return legible_logo(logo, area, {Array2D<Colour>{{0, 0, 1, 1}, backdrop}}, ShapeFinish::sand);
}

/// The first frame of a logo, over a backdrop that the host shows itself.
Array2D<Colour> over_footage(const Array2D<Colour>& logo, const std::vector<Array2D<Colour>>& frames) {
    Settings settings{.slides = {{.logo = "logo"}}, .options = {.texture = 0, .specks = 0, .relief = 0}};
    settings.film.backdrop = "clip";
    ShowHost host;
    host.load_picture = [&](const Settings::Slide& /*slide*/, Size /*canvas*/) { return slide_of(logo).logo; };
    host.sample_backdrop = [&](const std::string& /*path*/, Seconds /*length*/) {
        std::vector<Logo> samples;
        samples.reserve(frames.size());
        for (const Array2D<Colour>& frame : frames) samples.push_back(*slide_of(frame).logo);
        return samples;
    };
    Show show{settings, {320, 180}, host};
    Array2D<Colour> picture{{0, 0, 320, 180}};
    std::ranges::copy(show.draw().pixels, picture.values().begin());
    return cropped(picture, visible_bounds(picture, 200));
}

/// A picture as JPEG leaves it: its colour is smeared over several pixels, and its brightness rings beside edges.
Array2D<Colour> compressed(const Array2D<Colour>& picture) {
    Dice dice{9};
    const auto luma = [](Colour pixel) { return (299 * pixel.r + 587 * pixel.g + 114 * pixel.b) / 1000; };
    Array2D<Colour> lossy = picture;
    for_each_point(grown(picture.bounds(), -6), [&](Point pixel) {
        const auto mean_within = [&](int radius) {
            std::array<int, 3> sums{};
            const Rect window = grown(rect_of(pixel), radius);
            for_each_point(window, [&](Point other) {
                sums = {sums[0] + picture[other].r, sums[1] + picture[other].g, sums[2] + picture[other].b};
            });
            const auto mean = [&](int sum) {
                return to_channel(static_cast<float>(sum) / static_cast<float>(area_of(window)));
            };
            return Colour{mean(sums[0]), mean(sums[1]), mean(sums[2])};
        };
        const Colour smeared = mean_within(1);
        const int ringing = mean_within(5) == picture[pixel] ? 0 : dice.between(-9, 9);
        const auto channel = [&](int level) {
            return to_channel(static_cast<float>(level + luma(picture[pixel]) - luma(smeared) + ringing));
        };
        lossy[pixel] = {channel(smeared.r), channel(smeared.g), channel(smeared.b)};
    });
    return lossy;
}

/// Checks for the ring alone: trimmed, open in the middle, and of its own colour right up to its outline.
void check_ring(const Array2D<Colour>& logo, Colour ink, int tolerance) {
    CAPTURE(logo.bounds().left, logo.bounds().top, logo.bounds().right, logo.bounds().bottom);
    REQUIRE(overlap(logo.bounds(), grown(ring_bounds, 1)) == logo.bounds());
    REQUIRE(joined(logo.bounds(), grown(ring_bounds, -1)) == logo.bounds());
    int astray = 0;
    for_each_point(logo.bounds(), [&](Point pixel) {
        const Colour found = logo[pixel];
        const bool wrong_colour = found.a > 40 && count_differences(Pixels{opaque(found)}, Pixels{ink}, tolerance) > 0;
        astray +=
            wrong_colour || std::abs(static_cast<float>(found.a) / 255 - ring_cover(pixel, hole, 40)) > 0.3F ? 1 : 0;
    });
    CHECK(astray == 0);
}

}  // namespace

TEST_CASE("A flat background goes, with no halo and with the holes open") {
    const Colour background = GENERATE(as<Colour>{}, white, black, Colour{250, 220, 60}, transparent);
    check_ring(cut(ring_on_flat(crimson, background)), crimson, 1);
}

TEST_CASE("A background of noisy, unevenly lit paper goes") {
    Dice dice{GENERATE(1, 2, 3)};
    const auto paper = [&](Point pixel) {
        const int level = 235 - pixel.x / 6 - pixel.y * pixel.y / 1500 + dice.between(-4, 4);
        return Colour{static_cast<std::uint8_t>(level), static_cast<std::uint8_t>(level - 5),
                      static_cast<std::uint8_t>(level - 20)};
    };
    check_ring(cut(ring_on(crimson, paper)), crimson, 1);
}

TEST_CASE("A faint logo, a hairline frame, dust and a tight crop make no difference") {
    check_ring(cut(ring_on_flat({235, 235, 235}, white)), {235, 235, 235}, 1);
    check_ring(cut(ring_on(crimson,
                           [](Point pixel) {
                               return contains({1, 1, 299, 199}, pixel) ? white : black;
                           })),
               crimson, 1);
    check_ring(cut(ring_on(crimson,
                           [](Point pixel) {
                               return pixel == Point{250, 150} ? Colour{215, 215, 215} : white;
                           })),
               crimson, 1);

    Array2D<Colour> letter{{0, 0, 90, 90}, black};
    letter.fill({30, 0, 60, 35}, white);
    letter.fill({30, 55, 60, 90}, white);
    CHECK(cut(letter)[{10, 10}] == black);
    CHECK(cut(letter)[{45, 10}].a == 0);
}

TEST_CASE("A shadow becomes translucent, not a pale plate") {
    const auto shadow = [](Point pixel) {
        const auto level = to_channel(255 - 90 * saturate(1 - length_of(to_vec2(pixel.x - 200, pixel.y - 120)) / 50));
        return Colour{level, level, level};
    };
    const Colour shade = cut(ring_on(crimson, shadow))[{200, 120}];
    CHECK(shade.r < 10);
    CHECK((shade.a > 50 && shade.a < 100));
}

TEST_CASE("A photograph, and a plate with transparency around it, stay whole") {
    Dice dice{4};
    const auto any = [&] { return static_cast<std::uint8_t>(dice.between(0, 255)); };
    const auto photograph = ring_on(crimson, [&](Point /*pixel*/) { return Colour{any(), any(), any()}; });
    CHECK(std::ranges::equal(cut(photograph).values(), photograph.values()));

    const auto plate = ring_on(crimson, [](Point pixel) {
        return contains({20, 10, 200, 150}, pixel) ? white : transparent;
    });
    CHECK(cut(plate).bounds() == Rect{20, 10, 200, 150});
    CHECK(cut(plate)[hole] == white);
    CHECK(cut(plate, {.logo_background = LogoBackground::remove})[hole].a == 0);
}

TEST_CASE("The options keep, invert and threshold") {
    auto picture = ring_on_flat(crimson, white);
    CHECK(std::ranges::equal(cut(picture, {.logo_background = LogoBackground::keep}).values(), picture.values()));
    const auto inverted = cut(picture, {.logo_background = LogoBackground::invert});
    CHECK(inverted[hole] == white);
    CHECK(inverted[band].a == 0);

    picture.fill({200, 100, 260, 160}, {200, 200, 200});
    CHECK(cut(picture).bounds().right == 260);
    CHECK(cut(picture, {.logo_threshold = 80}).bounds().right < 135);
}

TEST_CASE("A blank or oversized picture is refused") {
    check_refused("blank: it is all transparent", [] { return cut(Array2D<Colour>{{0, 0, 9, 9}, transparent}); });
    check_refused("blank: it is all background", [] { return cut(Array2D<Colour>{{0, 0, 9, 9}, white}); });
    check_refused("threshold", [] { return cut(ring_on_flat(crimson, white), {.logo_threshold = 254}); });
    check_refused("200 megapixels", [] { return cut_out({20'000, 10'001}, {}, {}); });
    check_refused("does not match", [] { return cut_out({2, 2}, {}, {}); });
    check_refused("blank", [] { return cut_out({0, 0}, {}, {}); });
}

TEST_CASE("Pictures of any size and content are cut out or refused") {
    Dice dice{GENERATE(range(0, 60))};
    Array2D<Colour> picture{{0, 0, dice.between(1, 12), dice.between(1, 12)}};
    constexpr std::array inks{white, black, crimson, transparent, Colour{250, 250, 250, 100}};
    const int last_ink = dice.between(0, 4);
    for (Colour& pixel : picture.values()) pixel = inks.at(static_cast<std::size_t>(dice.between(0, last_ink)));
    const Options options{.logo_background = static_cast<LogoBackground>(dice.between(0, 3)), .draw_background = true};
    try {
        const Sequence sequence =
            sequence_from_slides({slide_of(picture)}, {dice.between(8, 90), dice.between(8, 90)}, options);
        CHECK(sequence.stencil(0).grain_count() > 0);
    } catch (const Error& error) {
        CHECK(mentions(error.what(), "the logo: the picture is blank"));
    }
}

TEST_CASE("A logo in one hidden ink gets another, and a logo that shows is left alone") {
    const auto seen = [](const Array2D<Colour>& logo, Colour backdrop) {
        return seen_against(backdrop, logo, logo.bounds())[band];
    };
    CHECK(seen(ring_on_flat(black, transparent), night).g > 200);
    CHECK(seen(ring_on_flat(white, transparent), white).g < 60);
    CHECK(seen(ring_on_flat(white, transparent), {200, 220, 240}).g < 60);
    CHECK(seen(ring_on_flat(black, transparent), white) == black);
    CHECK(seen(ring_on_flat(crimson, transparent), night) == crimson);
    CHECK(seen(ring_on_flat(black, {250, 220, 60}), night) == black);

    const Colour blue = seen(ring_on_flat({0, 0x33, 0xad}, transparent), night);
    CHECK(blue.b > blue.r + 90);
    CHECK(contrast_between(blue, night) >= 3);
}

TEST_CASE("A logo whose hidden colour is joined to another keeps both at any size, with a light behind it") {
    // One black bar touches the orange square, and one stands apart.
    Array2D<Colour> logo{{0, 0, 400, 100}, transparent};
    logo.fill({0, 0, 100, 100}, {255, 136, 0});
    logo.fill({100, 20, 200, 80}, black);
    logo.fill({300, 20, 400, 80}, black);
    const int unit = GENERATE(10, 25, 100);
    const Array2D<Colour> shown = seen_against(night, logo, {0, 0, 16 * unit, 4 * unit});
    CHECK(shown[{2 * unit, 2 * unit}] == Colour{255, 136, 0});
    CHECK(shown[{6 * unit, 2 * unit}] == black);
    CHECK(shown[{14 * unit, 2 * unit}] == black);
    const Colour beside = shown[{12 * unit - 1 - unit / 20, 2 * unit}];
    CHECK((beside.a > 200 && contrast_between(beside, black) > 10));
    CHECK(shown[{10 * unit, 2 * unit}].a == 0);
}

TEST_CASE("Two greys are two inks, and both are kept") {
    constexpr Colour dark_grey{51, 51, 51};
    constexpr Colour grey{128, 128, 128};
    Array2D<Colour> logo{{0, 0, 200, 100}, transparent};
    logo.fill({0, 0, 100, 100}, grey);
    logo.fill({30, 30, 70, 70}, dark_grey);
    logo.fill({120, 10, 200, 90}, dark_grey);
    const Array2D<Colour> shown = seen_against(night, logo, logo.bounds());
    CHECK(shown[{10, 10}] == grey);
    CHECK(shown[{50, 50}] == dark_grey);
}

TEST_CASE("A silver badge with a black shield is no negative") {
    constexpr Colour silver{176, 178, 182};
    Array2D<Colour> badge = ring_on_flat(silver, transparent);
    badge.fill({70, 10, 110, 150}, black);
    const Array2D<Colour> shown = seen_against(night, badge, badge.bounds());
    CHECK(shown[band] == silver);
    CHECK(shown[hole] == black);
}

TEST_CASE("A badge that shades to white stays whole, and the hole of a letter beside it is open") {
    Array2D<Colour> picture = ring_on_flat(crimson, white);
    picture.fill({160, 20, 280, 180}, {60, 60, 60});
    for_each_point({164, 24, 276, 176}, [&](Point pixel) {
        const auto level = static_cast<std::uint8_t>(std::min(255, 130 + pixel.y));
        picture[pixel] = {level, level, level};
    });
    std::string doubts;
    const auto logo = cut_out(size_of(picture), picture.values(), {}, [&](const std::string& line) { doubts += line; });
    CHECK(std::ranges::equal(cropped(logo, {164, 24, 276, 176}).values(),
                             cropped(picture, {164, 24, 276, 176}).values()));
    CHECK(logo[hole].a == 0);
    CHECK(mentions(doubts, "--logo-background remove"));
    CHECK(cut(picture, {.logo_background = LogoBackground::remove})[{220, 160}].a == 0);
}

TEST_CASE("White lettering on a plate is paint, and not a hole") {
    Array2D<Colour> picture{{0, 0, 300, 200}, white};
    picture.fill({40, 40, 260, 160}, crimson);
    picture.fill({100, 60, 115, 140}, white);
    picture.fill({100, 125, 170, 140}, white);
    CHECK(cut(picture)[{107, 100}] == white);
    CHECK(cut(picture).bounds() == Rect{40, 40, 260, 160});
}

TEST_CASE("A painted checkerboard is a background") {
    const int cell = GENERATE(5, 8, 20);
    const auto [one, other] = GENERATE(std::pair{white, Colour{204, 204, 204}}, std::pair{Colour{238, 238, 238}, white},
                                       std::pair{Colour{102, 102, 102}, Colour{153, 153, 153}});
    const std::array tones{one, other};
    const auto logo = cut(ring_on(crimson, [&](Point pixel) {
        return tones.at(static_cast<std::size_t>(((pixel.x + 3) / cell + pixel.y / cell) % 2));
    }));
    CHECK(overlap(logo.bounds(), grown(ring_bounds, 1)) == logo.bounds());
    CHECK(logo[band] == crimson);
    CHECK(visible_bounds(cropped(logo, grown(rect_of(hole), 12)), 0).empty());
}

TEST_CASE("A sky or a texture is kept whole, and the option that cuts it out is named") {
    Dice dice{7};
    const int scenery = GENERATE(0, 1, 2);
    Array2D<Colour> picture{{0, 0, 300, 200}};
    for_each_point(picture.bounds(), [&](Point pixel) {
        const Vec2 at = to_vec2(pixel);
        const Colour sky{to_channel(90 + at.y / 4), to_channel(150 + at.y / 5), 230};
        const float grain = 9 * sine(at.y / 7 + 0.3F * sine(at.x / 90)) + static_cast<float>(dice.between(-2, 2));
        const auto any = [&] { return static_cast<std::uint8_t>(dice.between(20, 120)); };
        const std::array kinds{blend(sky, white, weight_of(saturate(1.3F - length_of({at.x - 150, at.y - 90}) / 45))),
                               Colour{to_channel(150 + grain), to_channel(105 + grain), to_channel(60 + grain)},
                               pixel.y < 130 + pixel.x % 17 ? white : Colour{any(), any(), any()}};
        picture[pixel] = kinds.at(static_cast<std::size_t>(scenery));
    });
    std::string doubts;
    const auto logo = cut_out(size_of(picture), picture.values(), {}, [&](const std::string& line) { doubts += line; });
    CAPTURE(scenery);
    CHECK(std::ranges::equal(logo.values(), picture.values()));
    CHECK(mentions(doubts, "--logo-background remove"));
}

TEST_CASE("Pixel art is enlarged as squares, and a small smooth picture smoothly") {
    Array2D<Colour> sprite{{0, 0, 16, 16}, GENERATE(as<Colour>{}, transparent, white)};
    sprite.fill({2, 2, 14, 14}, {240, 140, 150});
    sprite.fill({3, 3, 4, 4}, crimson);
    const Array2D<Colour> large = resampled(cut(sprite), {0, 0, 120, 120});
    CHECK(std::ranges::count(large.values(), crimson) == 100);
    CHECK(std::ranges::count(large.values(), Colour{240, 140, 150}) == 120 * 120 - 100);
    CHECK_FALSE(is_pixel_art(cut(ring_on_flat(crimson, white))));
}

TEST_CASE("Resampling keeps flat colour, and takes none from transparent pixels") {
    Array2D<Colour> picture{{0, 0, 8, 8}, {0, 255, 0, 0}};
    picture.fill({2, 2, 6, 6}, crimson);
    const Array2D<Colour> result = resampled(picture, GENERATE(Rect{3, 3, 60, 45}, Rect{0, 0, 3, 3}));
    CHECK(visible_bounds(result, 100).width() > 0);
    CHECK(std::ranges::all_of(result.values(), [](Colour pixel) { return pixel.a == 0 || opaque(pixel) == crimson; }));
}

TEST_CASE("A logo fills its room, with its caption under it") {
    const Slide plain = slide_of(ring_on_flat(crimson, white));
    const Stencil alone = sequence_from_slides({plain}, {640, 360}).stencil(0);
    CHECK(std::abs(alone.bounds().height() - 180) <= 2);
    CHECK(std::abs(alone.bounds().left + alone.bounds().right - 640) <= 2);

    const Stencil captioned = sequence_from_slides({{"RING", plain.logo}}, {640, 360}).stencil(0);
    const auto lines = lines_of(captioned);
    REQUIRE(lines.size() == 2);
    CHECK(std::abs(lines[0].width() - lines[0].height()) <= 2);
    CHECK(lines[1].width() > 2 * lines[1].height());
    CHECK(std::abs(captioned.bounds().height() - 180) <= 2);
}

TEST_CASE("Grains carry a logo's colours into the pile") {
    Array2D<Colour> flag{{0, 0, 60, 20}, crimson};
    flag.fill({30, 0, 60, 20}, {20, 60, 220});
    const Options options{.logo_background = LogoBackground::keep};
    Effect effect{sequence_from_slides({slide_of(flag)}, {240, 135}, options), options};
    const auto count_blue = [](const Pixels& pixels) {
        return std::ranges::count_if(pixels, [](Colour pixel) { return pixel.b > pixel.r; });
    };
    const auto standing = count_blue(pixels_of(effect));
    CHECK(standing > 3000);
    CHECK(std::abs(count_blue(pixels_at(effect, middle_of(effect, Phase::piled))) - standing) < standing / 40);
}

TEST_CASE("With only the outer background removed, what the logo encloses stays") {
    const Array2D<Colour> logo = cut(ring_on_flat(crimson, white), {.logo_background = LogoBackground::outer});
    CHECK(logo[hole] == white);
    CHECK(logo[band] == crimson);
    CHECK(logo[{logo.bounds().left, logo.bounds().top}].a == 0);
}

TEST_CASE("A picture that is kept whole keeps its dark parts") {
    const Array2D<Colour> photograph = ring_on_flat(white, black);
    const Array2D<Colour> shown = seen_against(night, photograph, photograph.bounds());
    CHECK(shown.bounds() == photograph.bounds());
    CHECK(shown[hole] == black);
}

TEST_CASE("A tile that is painted as sand keeps its lettering") {
    const Array2D<Colour> tile = ring_on_flat(GENERATE(white, black), Colour{40, 130, 220});
    Array2D<Colour> painted{tile.bounds(), ochre};
    shade_detail(painted, tile);
    CHECK(painted[hole] == ochre);
    CHECK(painted[band].r < ochre.r * 2 / 3);
}

TEST_CASE("A logo is legible on all the footage that passes behind it, and is left alone if it shows") {
    const Array2D<Colour> dark{{0, 0, 32, 18}, night};
    const Array2D<Colour> bright{{0, 0, 32, 18}, {235, 235, 230}};
    Array2D<Colour> dark_corner = bright;
    dark_corner.fill({0, 0, 6, 18}, night);
    const Array2D<Colour> ring = ring_on_flat(black, transparent);
    const auto edge_and_band = [&](const std::vector<Array2D<Colour>>& frames) {
        const Array2D<Colour> shown = over_footage(ring, frames);
        const Rect bounds = shown.bounds();
        const int middle = bounds.top + bounds.height() / 2;
        return std::pair{shown[{bounds.left + 1, middle}].g, shown[{bounds.left + bounds.width() / 7, middle}].g};
    };
    CHECK(edge_and_band({bright, dark_corner}).first < 20);
    CHECK(edge_and_band({dark}).second > 200);
    const auto [halo, ink] = edge_and_band({bright, dark});
    CHECK(halo > 150);
    CHECK(ink < 20);
}

TEST_CASE("A clean finish keeps a colour that can be made out, and reverses black on black") {
    const auto seen = [](Colour ink) {
        const Options options{.draw_background = true, .finish = ShapeFinish::clean};
        const Stencil stencil =
            sequence_from_slides({slide_of(ring_on_flat(ink, transparent))}, {320, 180}, options).stencil(0);
        return stencil.at({stencil.bounds().left + 10, stencil.bounds().top + stencil.bounds().height() / 2});
    };
    CHECK(seen(black).g > 200);
    CHECK(seen({170, 20, 30}) == Colour{170, 20, 30});
}

TEST_CASE("A dark tagline under a bright mark is reversed, and the mark keeps its own dark parts") {
    Array2D<Colour> logo{{0, 0, 400, 440}, transparent};
    for (int x = 0; x < 400; x += 20) logo.fill({x, 0, x + 14, 400}, {255, 136, 0});
    logo.fill({50, 420, 350, 440}, black);
    logo.fill({2, 100, 12, 110}, black);
    const Array2D<Colour> shown = seen_against(night, logo, logo.bounds());
    REQUIRE(shown.bounds() == logo.bounds());
    CHECK(shown[{200, 430}].g > 200);
    CHECK(shown[{7, 105}] == black);
}

TEST_CASE("Small pale letters in a JPEG keep their colour, and have nothing left in or between them") {
    constexpr Colour sky{120, 170, 215};
    Array2D<Colour> picture = ring_on_flat(sky, white);
    for (int left = 40; left < 260; left += 11) {
        picture.fill({left, 150, left + 9, 162}, sky);
        picture.fill({left + 3, 153, left + 6, 159}, blend(white, sky, weight_of(0.2F)));
    }
    const Array2D<Colour> logo = cut(compressed(picture));
    CHECK(std::ranges::none_of(logo.values(), [](Colour pixel) { return pixel.a > 100 && pixel.r > 160; }));
    for (int left = 40; left < 260; left += 11) {
        CHECK(logo[{left + 1, 156}].a > 230);
        CHECK(logo[{left + 4, 156}].a < 80);
    }
}

TEST_CASE("A faint tagline on a coloured page keeps every letter, in the logo's ink") {
    constexpr Colour page{163, 18, 62};
    Array2D<Colour> picture = ring_on_flat(white, page);
    for (int left = 40; left < 260; left += 4)
        picture.fill({left, 150, left + 1, 156}, blend(page, white, weight_of(0.2F)));
    const Array2D<Colour> logo = cut(compressed(picture));
    for (int left = 40; left < 260; left += 4) {
        const Colour stroke = logo.value_or({left, 153}, transparent);
        CHECK((stroke.a > 70 && stroke.g > 220));
    }
}

TEST_CASE("Thin paint of another hue is no gap, however pale it is beside its ground") {
    constexpr Colour beige{232, 200, 160};
    Array2D<Colour> picture{{0, 0, 300, 200}, white};
    picture.fill({40, 40, 260, 160}, {5, 45, 80});
    picture.fill({100, 60, 102, 140}, beige);
    CHECK(cut(picture)[{100, 100}] == beige);
}

TEST_CASE("A white band of a picture that is painted from edge to edge is no background") {
    Array2D<Colour> flag = ring_on_flat(crimson, white);
    flag.fill(GENERATE(Rect{0, 130, 300, 200}, Rect{160, 0, 300, 200}), {20, 60, 150});
    CHECK(std::ranges::equal(cut(flag).values(), flag.values()));
}

TEST_CASE("A clear hairline round a white page does not make the page part of the logo") {
    const auto page = [](Point pixel) { return contains({1, 1, 299, 199}, pixel) ? white : transparent; };
    check_ring(cut(ring_on(crimson, page)), crimson, 1);
}

TEST_CASE("A logo that was cut from white with hard edges loses its fringe, and keeps its white paint") {
    Array2D<Colour> picture = ring_on_flat(crimson, white);
    std::ranges::replace(picture.values(), white, transparent);
    check_ring(cut(picture), crimson, 1);
    picture.fill({116, 66, 124, 74}, white);
    CHECK(cut(picture)[band] == white);
}

TEST_CASE("With only its outer background to be removed, a transparent logo keeps the fringe in its holes") {
    Array2D<Colour> picture = ring_on_flat(crimson, white);
    std::ranges::replace(picture.values(), white, transparent);
    const Array2D<Colour> outer = cut(picture, {.logo_background = LogoBackground::outer});
    const Array2D<Colour> whole = cut(picture);
    int kept = 0;
    for_each_point(overlap(outer.bounds(), whole.bounds()), [&](Point pixel) {
        const bool is_inside = std::hypot(pixel.x - hole.x, pixel.y - hole.y) < band.x - hole.x;
        CHECK(outer[pixel] == (is_inside ? picture : whole)[pixel]);
        kept += outer[pixel] != whole[pixel] ? 1 : 0;
    });
    CHECK(kept > 50);
}

TEST_CASE("A slide's colour paints a logo that has no caption, unless its colours are to be exact") {
    const bool is_exact = GENERATE(false, true);
    Settings settings{.slides = {{.logo = "logo", .colour = Colour{0, 200, 0}}}};
    if (is_exact) settings.options.logo_colours = LogoColours::exact;
    ShowHost host;
    host.load_picture = [](const Settings::Slide& /*slide*/, Size /*canvas*/) {
        return slide_of(ring_on_flat(crimson, white)).logo;
    };
    Show show{settings, {320, 180}, host};
    const auto is_red = [](Colour pixel) { return pixel.r > 2 * pixel.g; };
    CHECK((std::ranges::count_if(show.draw().pixels, is_red) > 1000) == is_exact);
}

TEST_CASE("The seam between a white page and a shape that is set into it is no transparency") {
    Array2D<Colour> picture = ring_on_flat(crimson, white);
    for (Colour& pixel : picture.values()) pixel.a = pixel == white || pixel == crimson ? 255 : 191;
    CHECK(encloses(grown(ring_bounds, 1), cut(picture).bounds()));
}

TEST_CASE("A thin gold rim on a black plate in a JPEG stays gold") {
    Array2D<Colour> picture{{0, 0, 300, 200}, white};
    picture.fill({40, 40, 260, 160}, {235, 180, 40});
    picture.fill({43, 43, 257, 157}, black);
    const Colour rim = cut(compressed(picture))[{150, 41}];
    CHECK(rim.a > 200);
    CHECK(rim.r > rim.b + 150);
}

TEST_CASE("A logo with small lettering gets finer grains, unless their size is given") {
    Array2D<Colour> logo = ring_on_flat(crimson, transparent);
    logo = resampled(logo, {0, 0, 750, 500});
    const auto grain_of = [&](const Options& options) {
        return sequence_from_slides({slide_of(logo)}, {1920, 1080}, options).stencil(0).grain();
    };
    logo.fill({0, 490, 750, 500}, crimson);
    CHECK(grain_of({}) == 2);
    for (int left = 0; left < 750; left += 6) logo.fill({left, 0, left + 1, 12}, crimson);
    CHECK(grain_of({}) == 1);
    CHECK(grain_of({.grain = 2}) == 2);
}
