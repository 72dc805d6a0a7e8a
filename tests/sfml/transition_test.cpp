#include "base/blend.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/render_target.hpp"

#include <sandglyph/screen_transition.hpp>

#include <SFML/Graphics.hpp>

using namespace test;

namespace {

constexpr Colour next_screen{0, 255, 0};

/// A screen in which no two corners are alike.
sf::VertexArray old_screen(sf::Vector2u size) {
    const sf::Vector2f end{size};
    sf::VertexArray corners{sf::PrimitiveType::TriangleStrip};
    corners.append({{0, 0}, {200, 10, 10}});
    corners.append({{end.x, 0}, {10, 10, 200}});
    corners.append({{0, end.y}, {3, 2, 1}});
    corners.append({end, {250, 120, 250}});
    return corners;
}

/// Returns the pixels of the screen that it starts from.
Pixels start_from_canvas(ScreenTransition& transition, sf::Vector2u size, const TransitionOptions& options = {}) {
    Canvas canvas{size};
    Pixels pixels = canvas.show(old_screen(size));
    transition.start(dynamic_cast<sf::RenderTexture&>(canvas.target()), options);
    return pixels;
}

void play_transition(ScreenTransition& transition, int tenths) {
    for (int i = 0; i < tenths; ++i) transition.update(sf::milliseconds(100));
}

Pixels back_buffer(const sf::RenderWindow& window) {
    sf::Texture texture;
    REQUIRE(create_texture(texture, window.getSize(), encodes_srgb(window)));
    texture.update(window);
    const sf::Image image = texture.copyToImage();
    Pixels pixels(std::size_t{image.getSize().x} * image.getSize().y);
    std::memcpy(&pixels.front().r, image.getPixelsPtr(), pixels.size() * sizeof(Colour));
    std::ranges::transform(pixels, pixels.begin(), opaque);
    return pixels;
}

}  // namespace

TEST_CASE("A transition is the old screen at first, whatever the view, and nothing once its time is up") {
    const sf::Vector2u size = GENERATE(sf::Vector2u{161, 91}, sf::Vector2u{64, 1}, sf::Vector2u{1367, 769});
    const DebrisKind kind = GENERATE(DebrisKind::sand, DebrisKind::embers);
    ScreenTransition transition;
    CHECK(transition.finished());
    const Pixels old = start_from_canvas(transition, size, {.duration = sf::seconds(0.5F), .kind = kind});
    CHECK(transition.getGlobalBounds() == sf::FloatRect{{0, 0}, sf::Vector2f{size}});
    Canvas canvas{size};
    sf::View view{{500, -70}, {30, 40}};
    view.setViewport({{0.25F, 0}, {0.5F, 1}});
    canvas.target().setView(view);
    CHECK(count_differences(canvas.show(transition, next_screen), old) == 0);
    CHECK(canvas.target().getView().getCenter() == view.getCenter());
    play_transition(transition, 4);
    CHECK_FALSE(transition.finished());
    play_transition(transition, 1);
    CHECK(transition.finished());
    CHECK(count_differences(canvas.show(transition, next_screen), Pixels(old.size(), next_screen)) == 0);
}

TEST_CASE("A transition's front runs in its direction, and fills a target of another size") {
    const float way = GENERATE(1.0F, -1e30F);
    ScreenTransition transition;
    start_from_canvas(transition, {160, 90}, {.direction = {way, 0}});
    play_transition(transition, 7);
    const Pixels shown = Canvas{{320, 240}}.show(transition, next_screen);
    const auto is_uncovered = [&](int x) { return shown[offset_in({0, 0, 320, 240}, {x, 230})] == next_screen; };
    CHECK(is_uncovered(2) == (way > 0));
    CHECK(is_uncovered(317) == (way < 0));
}

TEST_CASE("A transition can start again as it plays, and ends at once with nothing to play") {
    ScreenTransition transition;
    start_from_canvas(transition, {160, 90});
    play_transition(transition, 6);
    check_refused("direction", [&] { start_from_canvas(transition, {8, 8}, {.direction = {std::nanf(""), 0}}); });
    CHECK_FALSE(transition.finished());
    const Pixels old = start_from_canvas(transition, {90, 120});
    CHECK(count_differences(Canvas{{90, 120}}.show(transition), old) == 0);
    transition.set_opacity(0);
    CHECK(count_differences(Canvas{{90, 120}}.show(transition), Pixels(old.size())) == 0);
    start_from_canvas(transition, {8, 8}, {.duration = sf::Time::Zero});
    CHECK(transition.finished());
    transition.start(sf::Texture{});
    CHECK(transition.finished());
}

TEST_CASE("A transition copies a window exactly, whether it is sRGB or not, and whatever its alpha") {
    sf::ContextSettings settings;
    settings.sRgbCapable = GENERATE(false, true);
#if SFML_VERSION_MAJOR >= 3
    sf::RenderWindow window{sf::VideoMode{{160, 120}}, "Transition", sf::State::Windowed, settings};
#else
    sf::RenderWindow window{{160, 120}, "Transition", sf::Style::Default, settings};
#endif
    window.clear({90, 40, 20, 0});
    window.draw(old_screen({160, 80}));
    const Pixels old = back_buffer(window);
    ScreenTransition transition;
    transition.start(window);
    CHECK(count_differences(back_buffer(window), old) == 0);
    window.clear(next_screen);
    window.draw(transition);
    CHECK(count_differences(back_buffer(window), old) == 0);
}
