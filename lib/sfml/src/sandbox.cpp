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
    State(Scene shown, std::optional<Colour> background) : scene{std::move(shown)}, painter{background} {}

    Scene scene;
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

void Sandbox::set_view(const BoxView& view) {
    state_->painter.set_view(view);
}

Point Sandbox::cell_at(sf::Vector2f point) const {
    const sf::Vector2f local = getInverseTransform().transformPoint(point);
    const auto cell = [](float coordinate) {
        return detail::floor_to_int(std::fmin(std::fmax(coordinate, -1e9F), 1e9F));
    };
    return {cell(local.x), cell(local.y)};
}

bool Sandbox::needs_draw() const {
    return state_->painter.needs_draw(state_->scene);
}

void Sandbox::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    states.transform *= getTransform();
    const Rect view = detail::TiledTexture::area_needed(scene().size(), target, states);
    state_->texture.draw(state_->painter.draw(scene(), view.empty() ? Rect{} : view), target, states, vertex_colour());
}

}  // namespace sandglyph
