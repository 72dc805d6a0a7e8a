#include "support/catch.hpp"

#include <sandglyph/sand_text.hpp>
#include <sandglyph/sandbox.hpp>

TEST_CASE("With no display, the drawables can be made, played, moved and resized") {
    sandglyph::SandText first{"HI", {160, 90}};
    first.set_obstacles({{{10, 70}, {50, 5}}});
    sandglyph::SandText title = std::move(first);
    title.resize({100, 100});
    title.crumble();
    for (int frame = 0; frame < 100; ++frame) title.update(sf::milliseconds(100));
    CHECK(title.finished());

    sandglyph::Sandbox box;
    box.update(sf::milliseconds(20));
    CHECK(box.scene().step_number() == 1);
}
