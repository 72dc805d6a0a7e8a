#include "base/blend.hpp"
#include "base/random.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/render_target.hpp"

#include <sandglyph/debris.hpp>

#include <SFML/Graphics.hpp>

#include <limits>

using namespace test;

namespace {

const sf::Time debris_frame = sf::microseconds(16'667);

/// A texture in which neighbours differ, and some pixels are translucent.
sf::Texture patterned_texture(int side) {
    Array2D<Colour> pixels{{0, 0, side, side}};
    for_each_point(pixels.bounds(), [&](Point at) {
        pixels[at] = opaque(std::bit_cast<Colour>(hash32(static_cast<std::uint32_t>(at.y * side + at.x))));
        if (at.x < 2) pixels[at].a = static_cast<std::uint8_t>(128 * at.x);
    });
    sf::Texture texture;
    REQUIRE(create_texture(texture, sf::Vector2u{sf::Vector2i{side, side}}, false));
    update_texture(texture, pixels.values(), pixels.bounds());
    return texture;
}

void play_debris(Debris& debris, int frames) {
    for (int frame = 0; frame < frames; ++frame) debris.update(debris_frame);
}

std::ptrdiff_t count_lit(const Pixels& pixels) {
    return std::ranges::count_if(pixels, [](Colour pixel) { return pixel != Colour{}; });
}

}  // namespace

TEST_CASE("A sprite forms from nothing, and its last frame is the sprite, wherever that has gone") {
    const auto [side, scale] = GENERATE(std::pair{16, 4.0F}, std::pair{151, 1.0F});
    const sf::Texture texture = patterned_texture(side);
    sf::Sprite sprite{texture};
    sprite.setScale({scale, scale});
    sprite.setPosition({10, 20});
    Canvas canvas{{240, 200}};
    Debris debris{1};
    const DebrisKind kind = GENERATE(DebrisKind::sand, DebrisKind::embers, DebrisKind::dust, DebrisKind::snow);
    const Debris::Handle handle = debris.form(sprite, {.kind = kind});
    CHECK(count_lit(canvas.show(debris)) == 0);
    play_debris(debris, 59);
    sprite.move({220, 9});
    sprite.setScale({-scale, scale});
    debris.follow(handle, sprite);
    CHECK_FALSE(debris.finished(handle));
    CHECK(count_differences(canvas.show(debris, sf::Color::Blue), canvas.show(sprite, sf::Color::Blue), 1) == 0);
    play_debris(debris, 1);
    CHECK(debris.finished(handle));
    CHECK(count_lit(canvas.show(debris)) == 0);
}

TEST_CASE("A shape that lies between pixels forms on the pixels that it covers") {
    sf::CircleShape shape{25, 32};
    shape.setPosition({10.3F, 20.6F});
    Debris debris{1};
    debris.form(shape);
    play_debris(debris, 59);
    Canvas canvas{{80, 80}};
    CHECK(count_differences(canvas.show(debris), canvas.show(shape)) == 0);
}

TEST_CASE("A sprite that is killed as it forms dissolves from what was there, and one that is cancelled is gone") {
    sf::RectangleShape sprite{{40, 40}};
    sprite.setPosition({40, 70});
    Canvas canvas{{120, 120}};
    Debris debris{1};
    const Debris::Handle forming = debris.form(sprite);
    play_debris(debris, 35);
    const Pixels half = canvas.show(debris);
    const Debris::Handle dying = debris.dissolve(forming, {.kind = DebrisKind::embers});
    CHECK(count_differences(canvas.show(debris), half, 2) == 0);
    CHECK(debris.finished(forming));
    CHECK_FALSE(debris.finished(dying));
    CHECK(debris.finished(debris.dissolve(dying)));
    debris.cancel(forming);
    CHECK(debris.count() == 1);
    debris.cancel(dying);
    CHECK(debris.finished(dying));
    CHECK(count_lit(canvas.show(debris)) == 0);

    const Debris::Handle last = debris.form(sf::RectangleShape{{9, 9}});
    debris.clear();
    CHECK(debris.finished(last));
}

TEST_CASE("Debris has bounds, a tint and an opacity") {
    sf::RectangleShape sprite{{30, 20}};
    sprite.setPosition({40, 10});
    Debris debris{1};
    CHECK(debris.getGlobalBounds() == sf::FloatRect{});
    debris.dissolve(sprite);
    CHECK(debris.getGlobalBounds() == sprite.getGlobalBounds());
    debris.set_tint({255, 0, 255});
    debris.set_opacity(0.5F);
    Canvas canvas{{120, 120}};
    sprite.setFillColor({255, 0, 255, 128});
    CHECK(count_differences(canvas.show(debris), canvas.show(sprite), 1) == 0);
    play_debris(debris, 30);
    CHECK(debris.getLocalBounds().contains({55, 60}));
    CHECK(count_lit(canvas.show(debris)) > 50);
    CHECK(std::ranges::max(canvas.show(debris), {}, &Colour::g).g == 0);
    CHECK(std::ranges::max(canvas.show(debris), {}, &Colour::r).r <= 129);
}

TEST_CASE("What shows nothing has finished at once, and only what cannot be meant is refused") {
    Debris debris{1};
    const sf::RectangleShape box{{20, 20}};
    sf::RectangleShape ghost = box;
    ghost.setFillColor(sf::Color::Transparent);
    CHECK(debris.finished({}));
    CHECK(debris.finished(debris.dissolve(ghost)));
    CHECK(debris.finished(debris.form(sf::RectangleShape{})));
    CHECK(debris.finished(debris.form(box, {.duration = sf::Time::Zero})));
    check_refused("velocity", [&] { debris.dissolve(box, {.velocity = {std::nanf(""), 0}}); });
    check_refused("pixel_size", [&] { debris.form(box, {.pixel_size = 0}); });
    check_refused("wrong way round", [&] { debris.dissolve(box, {{20, 20}, {-20, -20}}); });
    CHECK(debris.count() == 0);
    Sandbox solid{Scene::box()};
    check_refused("box", [&] { debris.update(debris_frame, solid); });
}

TEST_CASE("A game's extreme values play to their end") {
    constexpr float huge = std::numeric_limits<float>::max();
    const DebrisKind kind = GENERATE(DebrisKind::sand, DebrisKind::dust);
    Debris debris{1};
    sf::RectangleShape dot{{1, 1}};
    debris.dissolve(sf::RectangleShape{{3000, 2}}, {.kind = kind});
    debris.dissolve(sf::RectangleShape{{1e6F, 900}}, {.kind = kind});
    debris.dissolve(dot, {.velocity = {huge, -huge}, .gravity = huge, .kind = kind});
    debris.dissolve(dot, {.duration = sf::microseconds(1), .kind = kind});
    const Debris::Handle shrinking = debris.form(dot, {.velocity = {1e9F, 0}, .kind = kind});
    CHECK(debris.count() == 5);
    const Debris::Handle slow = debris.form(dot, {.gravity = huge, .duration = sf::seconds(1e6F), .kind = kind});
    dot.setScale({0, 0});
    debris.follow(shrinking, dot);
    Sandbox terrain{Scene{{40, 40}}};
    terrain.setScale(GENERATE(sf::Vector2f{0, 0}, sf::Vector2f{1e-4F, 1e-4F}, sf::Vector2f{-1, 1}));
    Canvas canvas{{64, 1}};
    for (int frame = 0; frame < 110; ++frame) {
        debris.update(sf::seconds(5), terrain);
        canvas.target().draw(debris);
    }
    CHECK(debris.count() == 1);
    CHECK_FALSE(debris.finished(slow));
}

TEST_CASE("Sand lands in a terrain that is mirrored") {
    Sandbox terrain{Scene{{100, 60}}};
    terrain.setPosition({100, 0});
    terrain.setScale({-1, 1});
    sf::RectangleShape sprite{{10, 10}};
    sprite.setPosition({15, 0});
    Debris debris{1};
    debris.dissolve(sprite);
    while (debris.count() > 0) debris.update(debris_frame, terrain);
    CHECK(terrain.scene().count(Material::sand) == 100);
    CHECK(terrain.scene().at({80, 59}) == Material::sand);
}
