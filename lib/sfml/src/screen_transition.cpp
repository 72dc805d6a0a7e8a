#include <sandglyph/screen_transition.hpp>

#include "conversions.hpp"
#include "debris_renderer.hpp"
#include "images.hpp"

#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/Sprite.hpp>

#include <cmath>
#include <optional>

namespace sandglyph {
namespace {

using namespace detail;

/// Every transition plays the same motion of this many seconds, faster or slower.
constexpr float natural_duration = 1.6F;

Dissolve::Launch launch_for_screen(sf::Vector2f size, const TransitionOptions& options) {
    if (std::isnan(options.direction.x) || std::isnan(options.direction.y)) throw Error{"direction is not a number"};
    // A larger screen has larger grains, and so costs little more.
    constexpr float max_grains = 1'000'000;
    return {.role = Dissolve::Role::screen,
            .kind = options.kind,
            .grain = 1 + floor_to_int(std::sqrt(size.x * size.y / max_grains)),
            .heading = {std::clamp(options.direction.x, -1e9F, 1e9F), std::clamp(options.direction.y, -1e9F, 1e9F)},
            .gravity = 600,
            .duration = natural_duration};
}

/// Draws with a view that stretches a screen over all of the target, and then puts the game's own view back.
void with_screen_view(sf::RenderTarget& target, sf::Vector2u screen, const auto& draw) {
    const sf::View view = target.getView();
    target.setView(sf::View{sf::FloatRect{{0, 0}, sf::Vector2f{screen}}});
    draw();
    target.setView(view);
}

}  // namespace

struct ScreenTransition::State {
    /// Calls `copy()` to fill `screen`, unless there is nothing to play.
    void start(sf::Vector2u size, bool srgb, const TransitionOptions& options, const auto& copy) {
        Dissolve::Launch launch = launch_for_screen(sf::Vector2f{size}, options);
        launch.seed = starts++;
        sand.reset();
        if (size.x == 0 || size.y == 0 || options.duration <= sf::Time::Zero) return;
        if ((screen.getSize() != size || screen.isSrgb() != srgb) && !create_texture(screen, size, srgb))
            throw Error{"this display has no texture as large as the screen"};
        copy();
        // The full-size copy stays on the graphics card. Only a pixel for each grain is read back.
        const Size cells{divide_up(Size{size}.width, launch.grain), divide_up(Size{size}.height, launch.grain)};
        const float scale = 1 / static_cast<float>(launch.grain);
        sand.emplace(copier.copy(sf::Sprite{screen}, sf::Transform{}.scale({scale, scale}), cells), launch);
        duration = options.duration;
    }

    sf::Texture screen;
    std::optional<Dissolve> sand;
    sf::Time duration;
    std::uint64_t starts = 0;
    DrawableCopier copier;
    DebrisRenderer renderer;
};

ScreenTransition::ScreenTransition() : state_{std::make_unique<State>()} {}
ScreenTransition::ScreenTransition(ScreenTransition&& other) noexcept = default;
ScreenTransition& ScreenTransition::operator=(ScreenTransition&& other) noexcept = default;
ScreenTransition::~ScreenTransition() = default;

void ScreenTransition::start(sf::RenderWindow& window, const TransitionOptions& options) {
    state_->start(window.getSize(), encodes_srgb(window), options, [&] {
        // A window is shown as opaque whatever its alpha, so that is filled in first. No colour changes.
        using Factor = sf::BlendMode::Factor;
        constexpr auto add = sf::BlendMode::Equation::Add;
        const sf::BlendMode only_alpha{Factor::Zero, Factor::One, add, Factor::One, Factor::Zero, add};
        with_screen_view(window, {1, 1}, [&] { window.draw(sf::RectangleShape{{1, 1}}, only_alpha); });
        state_->screen.update(window);
    });
    // Otherwise a screenshot of this frame would read the render texture that the cells were copied in.
    static_cast<void>(window.setActive());
}

void ScreenTransition::start(const sf::Texture& screen, const TransitionOptions& options) {
    state_->start(screen.getSize(), screen.isSrgb(), options, [&] { state_->screen.update(screen); });
}

void ScreenTransition::update(sf::Time elapsed) {
    if (finished()) return;
    const float seconds = std::clamp(elapsed.asSeconds(), 0.0F, Dissolve::longest_update);
    state_->sand->update(seconds * natural_duration / state_->duration.asSeconds());
    if (state_->sand->finished()) state_->sand.reset();
}

SandActivity ScreenTransition::activity() const {
    return finished() ? SandActivity{} : state_->sand->activity();
}

bool ScreenTransition::finished() const {
    return !state_->sand;
}

sf::FloatRect ScreenTransition::getLocalBounds() const {
    return finished() ? sf::FloatRect{} : to_sfml(rect_of(Size{state_->screen.getSize()}));
}

void ScreenTransition::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    if (finished()) return;
    with_screen_view(target, state_->screen.getSize(),
                     [&] { state_->renderer.draw(*state_->sand, state_->screen, target, states, vertex_colour()); });
}

}  // namespace sandglyph
