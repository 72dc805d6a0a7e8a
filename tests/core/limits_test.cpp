#include "base/limits.hpp"
#include "logo/cut_out.hpp"
#include "logo/inner_detail.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/meshes.hpp"
#include "support/scenes.hpp"

#include <sandglyph/scene_json.hpp>

#include <climits>

// Each size here is chosen so that a product or a sum of 32 bits would wrap round to a small number.
using namespace test;

TEST_CASE("A shape is refused if its volume is a multiple of 2^32", "[portable]") {
    const char* const cause = "spans more than the limit of 67108864 cells";
    check_refused(cause, [] { return Shape::cuboid({}, {2047, 2047, 1023}); });
    check_refused(cause, [] { return Shape::cuboid({-32'768, -32'768, -32'768}, {32'767, 32'767, 32'767}); });
    check_refused(cause, [] { return Shape::rectangle({-32'768, -32'768, 32'768, 32'768}); });
    check_refused(cause, [] { return Shape::rectangle({0, 0, 512, 512}).extruded(16'384); });
    check_refused(cause, [] { return Shape::tube(std::to_array<Voxel>({{}, {2044, 2044, 1020}}), 2); });
    check_refused(cause, [] { return Shape::mesh(Triangles{{{{0, 0, 0}, {2047, 0, 0}, {0, 2047, 1023}}}}); });
    std::string json = R"({"format": "sandglyph-scene", "version": 1, "width": 1, "height": 1, "rows": ["."],
        "emitters": [{"mode": "erase", "x": -32768, "y": -32768, "width": 65536, "rows": ["65536#")";
    for (int row = 1; row < 65'536; ++row) json += R"(, "65536#")";
    check_refused(cause, [&] { return scene_from_json(json + "]}]}"); });
}

TEST_CASE("A mesh is refused if the work of all its parts adds up to just over 2^32", "[portable]") {
    Triangles parts;
    for (int i = 0; i < 64; ++i) {
        const float inset = static_cast<float>(i) / 128;
        parts.push_back({{{inset, 0, 0}, {511 + inset, 0, 0}, {inset, 511, 255}}});
    }
    check_refused("too many large triangles or parts", [&] { return Shape::mesh(parts); });
}

TEST_CASE("An empty list of pixels does not match an area of 2^32", "[portable]") {
    check_refused("does not match", [] { return Stencil{{10, 10}, {0, 0, 65'536, 65'536}, {}}; });
    check_refused("does not match", [] { return Stencil{{10, 10}, {INT_MIN, INT_MIN, INT_MAX, INT_MAX}, Pixels(1)}; });
}

TEST_CASE("A canvas, a box, a logo and a file are refused at 2^32", "[portable]") {
    check_refused("16384 a side", [] { return Scene{{65'536, 65'536}}; });
    check_refused("256 a side", [] { return Scene::box({2048, 2048}, 1024); });
    check_refused("200 megapixels", [] { return cut_out({65'536, 65'536}, {}, {}); });
    check_refused("256 MiB", [] { check_file_size(std::uintmax_t{1} << 32U, max_json_mebibytes); });
    check_refused("has more cells than the width", [] {
        return scene_from_json(
            R"({"format": "sandglyph-scene", "version": 1, "width": 1, "height": 1, "rows": ["4294967297."]})");
    });
}

TEST_CASE("A logo with over a million clear pixels is known to have transparency", "[portable]") {
    Array2D<Colour> picture{{0, 0, 1200, 1000}, transparent};
    picture.fill({500, 400, 600, 500}, {255, 255, 255});
    picture.fill({540, 440, 560, 460}, ochre);
    CHECK(cut_out({1200, 1000}, picture.values(), {}).bounds() == Rect{500, 400, 600, 500});
}

TEST_CASE("The usual brightness of a logo is found though its alphas add up to over 2^32", "[portable]") {
    Array2D<Colour> logo{{0, 0, 4200, 4020}, {255, 255, 255}};
    logo.fill({0, 0, 4200, 10}, {0, 0, 0});
    Array2D<Colour> painted{logo.bounds(), ochre};
    shade_detail(painted, logo);
    CHECK(painted[{0, 10}] == ochre);
    CHECK(painted[{0, 0}].r < ochre.r / 2);
}

TEST_CASE("A word of so many grains that their square passes 2^32 plays as pinned", "[pinned]") {
    constexpr Size canvas{640, 480};
    Options options{.formed_hold = Seconds{0.1}, .piled_hold = Seconds{0.1}, .grain = 1};
    options.release_time = options.flight_time = options.reform_delay = Seconds{0.3};
    options.gravity = 9000;
    const auto shape = [&](std::size_t index) { return block(canvas, {20, 60, index == 0 ? 620 : 420, 260}, options); };
    Effect effect{Sequence{2, shape}, options};
    std::vector<std::uint64_t> hashes;
    for (const Phase phase : {Phase::releasing, Phase::piled, Phase::reforming})
        hashes.push_back(hash_of(std::as_bytes(std::span<const Colour>{pixels_at(effect, middle_of(effect, phase))})));
    // After a blast, the flights home are picked as they start.
    effect.seek(middle_of(effect, Phase::piled));
    effect.blast({320, 440}, 60, 300);
    effect.reform();
    effect.update(Seconds{0.25});
    hashes.push_back(hash_of(std::as_bytes(effect.draw().pixels)));
    CHECK(hashes == std::vector<std::uint64_t>{0x8c1f9677fd067281U, 0x758c33b066765091U, 0x36a2b68c96f5adefU,
                                               0xbc5d65941aba7cf2U});
}
