#include "app/show/show_over_backdrop.hpp"

#include "show/backdrop.hpp"

#include <sandglyph/effect.hpp>

namespace sandglyph::app {

ShowOverBackdrop::ShowOverBackdrop(std::unique_ptr<Animation> sand, std::unique_ptr<BackdropSource> backdrop)
    : sand_{std::move(sand)}, backdrop_{std::move(backdrop)}, compositor_{std::make_unique<detail::Compositor>()} {}

ShowOverBackdrop::~ShowOverBackdrop() = default;

void ShowOverBackdrop::update(Seconds elapsed) {
    time_ += std::min(elapsed, Effect::longest_update);
    sand_->update(elapsed);
}

Picture ShowOverBackdrop::draw() {
    const Picture sand = sand_->draw();
    return compositor_->draw(sand, backdrop_->at(time_, sand.size).pixels(), backdrop_->moves());
}

}  // namespace sandglyph::app
