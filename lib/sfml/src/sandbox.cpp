#include <sandglyph/sandbox.hpp>

#include "base/limits.hpp"
#include "base/units.hpp"
#include "conversions.hpp"
#include "images.hpp"
#include "tiled_texture.hpp"

#include <sandglyph/scene_painter.hpp>

#include <cmath>

namespace sandglyph {

struct Sandbox::State {
    State(Scene shown, std::optional<Colour> colour) : scene{std::move(shown)}, background{colour}, painter{colour} {}

    Scene scene;
    std::optional<Colour> background;
    BoxView view;
    ScenePainter painter;
    detail::TiledTexture texture;
    double steps_owed = 0;
};

Sandbox::Sandbox(Scene scene, std::optional<Colour> background)
    : state_{std::make_unique<State>(std::move(scene), background)} {}

Sandbox::Sandbox(Sandbox&& other) noexcept = default;
Sandbox& Sandbox::operator=(Sandbox&& other) noexcept = default;
Sandbox::~Sandbox() = default;

Scene& Sandbox::scene() {
    return state_->scene;
}

const Scene& Sandbox::scene() const {
    return state_->scene;
}

void Sandbox::update(sf::Time elapsed, const std::function<void()>& after_step) {
    const int rate = describe(scene().rules()).steps_per_second;
    for (int left = detail::steps_due(detail::to_seconds(elapsed), rate, state_->steps_owed); left > 0; --left) {
        state_->scene.step();
        if (after_step) after_step();
    }
}

void Sandbox::stamp(const sf::Image& image, Point cell, Brush brush) {
    const auto near_the_grid = [](int coordinate) { return std::clamp(coordinate, -1'000'000'000, detail::max_side); };
    const detail::Array2D<Colour> pixels = detail::pixels_of(image);
    scene().stamp_image(detail::moved_by(pixels.bounds(), {near_the_grid(cell.x), near_the_grid(cell.y)}),
                        pixels.values(), brush);
}

void Sandbox::set_view(BoxView view) {
    const auto within = [](float value, Range range) {
        return static_cast<float>(std::fmin(std::fmax(value, range.min), range.max));
    };
    view.size = {std::max(view.size.width, 1), std::max(view.size.height, 1)};
    view.yaw = within(std::fmod(view.yaw, 360.0F), {-360, 360});
    view.pitch = within(view.pitch, detail::pitch_range);
    view.zoom = within(view.zoom, detail::zoom_range);
    view.cut = within(view.cut, {0, 1});
    state_->painter.set_view(view);
    state_->view = view;
}

const BoxView& Sandbox::view() const {
    return state_->view;
}

std::optional<Colour> Sandbox::background() const {
    return state_->background;
}

sf::FloatRect Sandbox::getLocalBounds() const {
    return detail::to_sfml(detail::rect_of(scene().depth() > 0 ? view().size : scene().size()));
}

sf::FloatRect Sandbox::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

Point Sandbox::cell_at(sf::Vector2f point) const {
    return getInverseTransform().transformPoint(point);
}

bool Sandbox::needs_draw() const {
    return state_->painter.needs_draw(state_->scene);
}

void Sandbox::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    states.transform *= getTransform();
    const Rect seen = detail::TiledTexture::area_needed(scene().size(), target, states);
    state_->texture.draw(state_->painter.draw(scene(), seen.empty() ? Rect{} : seen), target, states, vertex_colour());
}

}  // namespace sandglyph
