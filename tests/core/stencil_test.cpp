#include "support/catch.hpp"
#include "support/effects.hpp"

using namespace test;

TEST_CASE("A cell has the coverage and the colour of its pixels") {
    constexpr Colour red{200, 0, 0};
    const Pixels pixels{red, red, red, transparent, red, red, transparent, transparent};
    const Stencil stencil{{8, 4}, {2, 2, 6, 4}, pixels, {.grain = 2}};
    CHECK(stencil.grid() == Size{4, 2});
    CHECK(stencil.bounds() == Rect{1, 1, 3, 2});
    CHECK(stencil.at({1, 1}) == red);
    CHECK(stencil.at({2, 1}) == Colour{200, 0, 0, 64});
    CHECK(stencil.at({-5, 99}) == transparent);

    CHECK(Stencil{{8, 4}, {2, 2, 6, 4}, pixels, {.grain = 2, .threshold = 64}}.grain_count() == 1);
    CHECK(Stencil{{8, 4}, {2, 2, 6, 4}, pixels, {.grain = 2, .smooth_edges = false}}.at({2, 1}) == red);
}

TEST_CASE("The grid's floor is a whole row") {
    const Stencil stencil = block({7, 7}, {0, 4, 3, 7}, {.grain = 3});
    CHECK(stencil.grid() == Size{3, 3});
    CHECK(stencil.bounds() == Rect{0, 2, 1, 3});
    CHECK(stencil.at({0, 2}) == ochre);
}

TEST_CASE("The grain follows the canvas's shorter side, but soft grains are no larger at 4K than at 1080p") {
    CHECK(block({1920, 1080}, {0, 0, 9, 9}).grain() == 2);
    CHECK(block({1080, 1920}, {0, 0, 9, 9}).grain() == 2);
    CHECK(block({3840, 2160}, {0, 0, 9, 9}).grain() == 2);
    CHECK(block({7680, 4320}, {0, 0, 9, 9}).grain() == 4);
    CHECK(block({3840, 2160}, {0, 0, 9, 9}, preset(Preset::classic)).grain() == 6);
    CHECK(block({1920, 1080}, {0, 0, 9, 9}, preset(Preset::classic)).grain() == 3);
}

TEST_CASE("A stencil that cannot be made says why") {
    check_refused("0x10 is empty", [] { block({0, 10}, {0, 0, 1, 1}); });
    check_refused("16384 a side", [] { block({16'385, 10}, {0, 0, 1, 1}); });
    check_refused("33554432 pixels", [] { block({8192, 4097}, {0, 0, 1, 1}); });
    check_refused("outside the canvas", [] { block({10, 10}, {20, 20, 22, 22}); });
    check_refused("does not match", [] { Stencil{{10, 10}, {0, 0, 2, 2}, Pixels(3)}; });
    check_refused("too small or faint", [] { block({100, 100}, {0, 0, 1, 1}, {.grain = 50}); });
}
