#include "support/catch.hpp"

#include <sandglyph/options.hpp>
#include <sandglyph/picture.hpp>
#include <sandglyph/scene.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

// The calls by which a host reads cells and pixels into its own buffers, and sets options from text.
using namespace sandglyph;
using test::check_refused;

namespace {

std::vector<Material> cells_one_by_one(const Scene& scene, Rect area, int slice) {
    std::vector<Material> cells;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) cells.push_back(scene.at({x, y}, slice));
    }
    return cells;
}

constexpr auto six_pixels = std::to_array<Colour>(
    {{1, 2, 3, 255}, {4, 5, 6, 255}, {7, 8, 9, 255}, {0, 0, 0, 0}, {10, 20, 30, 51}, {11, 12, 13, 255}});
constexpr Picture three_by_two{{3, 2}, six_pixels, {}};

}  // namespace

TEST_CASE("Cells that are read in bulk are those that are read one by one, on the grid and off it") {
    Scene scene = GENERATE(false, true) ? Scene::box({12, 9}, 4) : Scene{{12, 9}};
    scene.set_edges(GENERATE(Edges::closed, Edges::open));
    scene.stamp(Shape::sphere({4, 3, 1}, 7), {Material::sand});
    scene.stamp(Shape::cuboid({8, 0, 0}, {11, 5, 2}), {Material::water});
    scene.step();
    for (const Rect area : {Rect{0, 0, 12, 9}, {3, 2, 10, 4}, {-3, -2, 15, 11}, {20, 1, 23, 4}, {5, 8, 6, 12}}) {
        for (const int slice : {-1, 0, 1, 3, 4}) {
            std::vector<Material> expected = cells_one_by_one(scene, area, slice);
            expected.push_back(Material::glass);
            std::vector<Material> cells(expected.size(), Material::glass);
            scene.copy_cells(cells, area, slice);
            REQUIRE(cells == expected);
        }
    }
}

TEST_CASE("A buffer that is too small for the cells is refused, and left as it was") {
    constexpr int min = std::numeric_limits<int>::min();
    constexpr int max = std::numeric_limits<int>::max();
    const Scene scene{{4, 3}};
    std::vector<Material> cells(11, Material::glass);
    for (const Rect area : {Rect{0, 0, 4, 3}, {0, 0, 65'536, 65'536}, {min, min, max, max}})
        check_refused("too small", [&] { scene.copy_cells(cells, area); });
    check_refused("wrong way round", [&] { scene.copy_cells(cells, {3, 3, 1, 9}); });
    scene.copy_cells(cells, {3, 3, 3, 9});
    CHECK(std::ranges::count(cells, Material::glass) == 11);
}

TEST_CASE("A part of a picture is copied with a stride, in either form of alpha") {
    using Bytes = std::array<std::uint8_t, 17>;
    const auto copied = [](AlphaMode alpha) {
        Bytes bytes{};
        bytes.fill(99);
        copy_pixels(std::as_writable_bytes(std::span{bytes}), 9, three_by_two, {1, 0, 3, 2}, alpha);
        return bytes;
    };
    CHECK(copied(AlphaMode::premultiplied) == Bytes{4, 5, 6, 255, 7, 8, 9, 255, 99, 10, 20, 30, 51, 11, 12, 13, 255});
    CHECK(copied(AlphaMode::straight) == Bytes{4, 5, 6, 255, 7, 8, 9, 255, 99, 50, 100, 150, 51, 11, 12, 13, 255});
}

TEST_CASE("Straight alpha is the nearest level, for every channel at every alpha") {
    std::vector<Colour> pixels;
    std::vector<Colour> expected;
    for (int alpha = 0; alpha < 256; ++alpha) {
        const auto byte = [](int value) { return static_cast<std::uint8_t>(std::min(value, 255)); };
        const auto divided = [&](int level) { return byte(alpha == 0 ? level : (level * 255 + alpha / 2) / alpha); };
        for (int level = 0; level < 256; ++level) {
            pixels.emplace_back(byte(level), byte(255 - level), byte(level / 2), byte(alpha));
            expected.emplace_back(divided(level), divided(255 - level), divided(level / 2), byte(alpha));
        }
    }
    std::vector<Colour> straight(pixels.size());
    copy_straight(straight, {.size = {256, 256}, .pixels = pixels, .changed = {}}, {0, 0, 256, 256});
    CHECK((straight == expected));
}

TEST_CASE("A rectangle, a stride or a buffer that does not fit is refused, and nothing is written") {
    std::array<std::byte, 24> bytes{};
    const auto copy = [&](std::size_t size, std::size_t stride, Rect area) {
        copy_pixels(std::span{bytes}.first(size), stride, three_by_two, area, AlphaMode::straight);
    };
    check_refused("outside the picture", [&] { copy(24, 12, {1, 0, 4, 2}); });
    check_refused("outside the picture", [&] { copy(24, 12, {0, -1, 3, 1}); });
    check_refused("stride", [&] { copy(24, 11, {0, 0, 3, 2}); });
    check_refused("stride", [&] { copy(24, 0, {0, 0, 3, 1}); });
    check_refused("too small", [&] { copy(23, 12, {0, 0, 3, 2}); });
    check_refused("too small", [&] { copy(11, 12, {0, 0, 3, 1}); });
    // With this stride, the second row's end would wrap round to the buffer's start.
    check_refused("too small", [&] { copy(24, std::numeric_limits<std::size_t>::max() - 3, {0, 0, 3, 2}); });
    copy(0, 0, {});
    CHECK(std::ranges::count(bytes, std::byte{}) == 24);
}

TEST_CASE("An option of any type is set by its name") {
    Options options{.grain = 3};
    set_option(options, "gravity", "400");
    set_option(options, "mode", "Reveal");
    set_option(options, "top_colour", "#f80");
    set_option(options, "draw_background", "on");
    set_option(options, "duration", "2.5");
    set_option(options, "font", "DejaVu Sans");
    set_option(options, "grain", "auto");
    set_option(options, "text-size", "20");
    CHECK(options.gravity == 400);
    CHECK(options.mode == Mode::reveal);
    CHECK(options.top_colour == Colour{255, 136, 0});
    CHECK(options.draw_background);
    CHECK(options.duration == Seconds{2.5});
    CHECK(options.font == "DejaVu Sans");
    CHECK(options.text_size == 20);
    CHECK_FALSE(options.grain.has_value());
}

TEST_CASE("A bad name or value is refused with its cause, and changes no option") {
    Options options{.gravity = 123};
    check_refused("'gravty' is unknown (did you mean gravity?)", [&] { set_option(options, "gravty", "1"); });
    check_refused("(did you mean text_size?)", [&] { set_option(options, "txt-size", "20"); });
    check_refused("'' is unknown", [&] { set_option(options, "", "1"); });
    check_refused("gravity: 'heavy' is not a number", [&] { set_option(options, "gravity", "heavy"); });
    check_refused("out of range", [&] { set_option(options, "gravity", "1e9"); });
    CHECK(options.gravity == 123);
}
