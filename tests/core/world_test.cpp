#include "world/world.hpp"
#include "support/catch.hpp"

using namespace sandglyph;
using namespace sandglyph::detail;

TEST_CASE("Sand falls a row a step, rests on the floor, and then the world sleeps") {
    World world{{3, 5}, 1};
    world.set({1, 0}, Material::sand, {1, 2, 3});
    for (int step = 0; step < 4; ++step) CHECK(world.step());
    CHECK_FALSE(world.step());
    CHECK(world.materials()[{1, 4}] == Material::sand);
    CHECK(world.colours()[{1, 4}] == Colour{1, 2, 3});
}
