#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/render_target.hpp"

#include <sandglyph/sand_text.hpp>

#include <SFML/Graphics.hpp>

using namespace test;

namespace {

const sf::Vector2u little{160, 90};

void run_for(SandText& title, float seconds) {
    for (int frame = 0; static_cast<float>(frame) < seconds * 20; ++frame) title.update(sf::milliseconds(50));
}

/// Draws with some render states.
class Under : public sf::Drawable {
public:
    Under(const sf::Drawable& inner, const sf::RenderStates& states, const sf::View* view = nullptr)
        : inner_{inner}, states_{states}, view_{view} {}

private:
    void draw(sf::RenderTarget& target, sf::RenderStates /*states*/) const override {
        if (view_ != nullptr) target.setView(*view_);
        target.draw(inner_, states_);
        target.setView(target.getDefaultView());
    }

    const sf::Drawable& inner_;
    sf::RenderStates states_;
    const sf::View* view_;
};

}  // namespace

TEST_CASE("Pause, speed and odd time steps") {
    SandText title{"HI", little, {.mode = Mode::reveal}};
    for (const sf::Time step : {sf::seconds(-1), sf::microseconds(INT64_MIN), sf::Time::Zero}) title.update(step);
    title.pause();
    title.update(sf::seconds(1));
    CHECK(title.effect().time() == Seconds{0});
    title.play();
    title.update(sf::microseconds(INT64_MAX));
    CHECK(title.effect().time() == Effect::longest_update);
    title.set_speed(4);
    title.update(sf::milliseconds(50));
    CHECK(std::abs(title.effect().time().count() - 0.3) < 1e-9);
    title.set_speed(std::numeric_limits<float>::quiet_NaN());
    CHECK(title.speed() == 0);
    title.set_speed(4);
    CHECK_FALSE(title.finished());
    title.seek(title.duration());
    CHECK(title.finished());
}

TEST_CASE("The callback hears of every phase, however short, and may give orders") {
    SandText title{"HI", little, {.formed_hold = {}, .piled_hold = {}}};
    std::vector<Phase> heard;
    title.on_phase([&](Phase phase) {
        heard.push_back(phase);
        if (heard.size() == 7) title.reform();
    });
    title.set_speed(16);
    run_for(title, 5);
    using enum Phase;
    CHECK(heard == std::vector{formed, releasing, falling, piled, reforming, formed, releasing, reforming, formed});
}

TEST_CASE("Progress starts from the pile, and new text from the same sand; a resize keeps both") {
    SandText title{"HI", little};
    title.set_progress(0.5F);
    CHECK(title.effect().counts().word == 0);
    title.resize({200, 100});
    run_for(title, 6);
    const GrainCounts half = title.effect().counts();
    CHECK(std::max(half.word, half.pile) - std::min(half.word, half.pile) <= 1);
    CHECK_FALSE(title.finished());

    CHECK_THROWS_AS(title.set_text("\xff"), Error);
    title.set_text("THERE");
    run_for(title, 20);
    CHECK(title.finished());
    Canvas canvas{title.size()};
    CHECK(count_differences(canvas.show(title), canvas.show(SandText{"THERE", title.size()})) == 0);
}

TEST_CASE("Bounds, blasts and obstacles are in the coordinates that it is drawn in") {
    SandText title{"I", little, {.turbulence = 0, .bounce = 0}};
    title.setPosition({100, 20});
    title.setScale({2, 2});
    CHECK(title.getGlobalBounds() == sf::FloatRect{{100, 20}, {320, 180}});
    CHECK(title.word_bounds().contains({260, 80}));
    title.blast({80, 30}, 10);
    title.blast({std::numeric_limits<float>::quiet_NaN(), 0}, std::numeric_limits<float>::infinity());
    CHECK(title.effect().counts().air == 0);
    title.push({260, 80}, 10, {0, 50});
    CHECK(title.effect().counts().air > 20);

    Canvas mask{little};
    sf::RectangleShape shelf{{160, 5}};
    shelf.setPosition({0, 70});
    static_cast<void>(mask.show(shelf, sf::Color::Transparent));
    GENERATE(true, false) ? title.set_obstacles({{{100, 160}, {320, 10}}}) : title.set_obstacle_mask(mask.image());
    title.crumble();
    run_for(title, 8);
    const Pixels shown = Canvas{{420, 200}}.show(title);
    const auto last_sand = std::find_if(shown.rbegin(), shown.rend(), [](Colour pixel) { return pixel.r > 0; });
    CHECK((shown.rend() - last_sand) / 420 == 159);
}

TEST_CASE("Made from a drawable it starts as that looks, and from an image as a logo") {
    sf::CircleShape disc{20};
    disc.setPosition({70, 20});
    disc.setFillColor({40, 200, 90, 160});
    disc.setOutlineThickness(3);
    Canvas canvas{little};
    const Pixels drawn = canvas.show(disc, sf::Color::Blue);
    SandText sand = SandText::from_drawable(disc, {{50, 10}, {100, 80}});
    CHECK(count_differences(canvas.show(sand, sf::Color::Blue), drawn, 2) == 0);
    run_for(sand, 10);
    CHECK(sand.finished());

    static_cast<void>(canvas.show(disc, sf::Color::Black));
    const SandText logo{canvas.image(), {400, 400}};
    const Rect bounds = logo.effect().word_bounds();
    CHECK(std::abs(bounds.width() - 200) + std::abs(bounds.height() - 200) < 8);
    CHECK_THROWS_AS((SandText{sf::Image{}, little}), Error);
}

TEST_CASE("It follows the view, the states' transform and their blending") {
    const SandText title{"HI", little};
    Canvas canvas{little};
    const sf::View view{{70, 45}, {160, 90}};
    const Pixels by_view = canvas.show(Under{title, {}, &view});
    CHECK(count_differences(by_view, canvas.show(Under{title, sf::Transform{}.translate({10, 0})})) == 0);
    CHECK(count_differences(by_view, canvas.show(title)) > 100);

    const sf::Color grey{100, 100, 100};
    const Pixels added = canvas.show(Under{title, sf::BlendAdd}, grey);
    const Pixels multiplied = canvas.show(Under{title, sf::BlendMultiply}, grey);
    CHECK(added.front() == Colour{100, 100, 100});
    CHECK(multiplied.front() == Colour{100, 100, 100});
    CHECK(std::ranges::max(added, {}, &Colour::r).r == 255);
    CHECK(std::ranges::max(multiplied, {}, &Colour::b).b == 100);
    CHECK(std::ranges::min(multiplied, {}, &Colour::b).b < 60);
}

TEST_CASE("Many run at once, and what the host draws between them is as it would be") {
    std::vector<SandText> titles;
    titles.reserve(3);
    for (int i = 0; i < 12; ++i)
        titles.emplace_back("HI", sf::Vector2u{60, 40}, Options{.seed = static_cast<std::uint64_t>(i)});
    Canvas source{{8, 8}};
    static_cast<void>(source.show(sf::RectangleShape{{4, 8}}, sf::Color::Red));
    sf::Texture texture;
    REQUIRE(texture.loadFromImage(source.image()));
    sf::Sprite sprite{texture};
    sprite.setPosition({100, 60});

    Canvas canvas{little};
    const Pixels alone = canvas.show(sprite);
    for (SandText& title : titles) {
        run_for(title, 4);
        canvas.target().draw(title);
        canvas.target().draw(sprite);
    }
    const Pixels among = canvas.pixels();
    CHECK(std::ranges::equal(std::span{among}.subspan(std::size_t{160} * 40),
                             std::span{alone}.subspan(std::size_t{160} * 40)));
    CHECK(count_differences(among, alone) > 100);
}
