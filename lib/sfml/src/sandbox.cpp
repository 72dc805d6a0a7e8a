#include <sandglyph/sandbox.hpp>

#include "base/maths.hpp"
#include "options/option_table.hpp"
#include "scene/step_pacing.hpp"
#include "world/materials.hpp"

#include <sandglyph/picture_texture.hpp>
#include <sandglyph/scene_painter.hpp>

#include <chrono>
#include <cmath>

namespace sandglyph {

struct Sandbox::State {
    State(Scene shown, std::optional<Colour> background) : scene{std::move(shown)}, painter{background} {}

    Scene scene;
    ScenePainter painter;
    PictureTexture texture;
    std::optional<int> steps_per_second;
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
    const int rate = state_->steps_per_second.value_or(detail::row_of(scene().rules()).steps_per_second);
    const Seconds time = std::chrono::microseconds{elapsed.asMicroseconds()};
    for (int left = detail::steps_due(time, rate, state_->steps_owed); left > 0; --left) {
        state_->scene.step();
        if (after_step) after_step();
    }
}

void Sandbox::set_steps_per_second(int rate) {
    detail::check_range(rate, {1, 1000}, "steps a second");
    state_->steps_per_second = rate;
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
    state_->texture.draw(state_->painter.draw(state_->scene), target, states);
}

}  // namespace sandglyph
