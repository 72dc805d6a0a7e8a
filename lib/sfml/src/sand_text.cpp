#include <sandglyph/sand_text.hpp>

#include "picture_texture.hpp"

#include <sandglyph/text.hpp>

#include <chrono>
#include <string>

namespace sandglyph {
namespace {

Seconds to_seconds(sf::Time time) {
    return std::chrono::microseconds{time.asMicroseconds()};
}

}  // namespace

struct SandText::State {
    State(std::string_view shown_text, sf::Vector2u canvas, Options chosen_options)
        : text{shown_text},
          size{canvas},
          options{std::move(chosen_options)},
          effect{text_stencil(text, detail::to_size(size), options), options} {}

    std::string text;
    sf::Vector2u size;
    Options options;
    Effect effect;
    detail::PictureTexture texture;
};

SandText::SandText(std::string_view text, sf::Vector2u size, const Options& options)
    : state_{std::make_unique<State>(text, size, options)} {}

SandText::SandText(SandText&& other) noexcept = default;
SandText& SandText::operator=(SandText&& other) noexcept = default;
SandText::~SandText() = default;

void SandText::update(sf::Time elapsed) {
    state_->effect.update(to_seconds(elapsed));
}

void SandText::seek(sf::Time time) {
    state_->effect.seek(to_seconds(time));
}

void SandText::resize(sf::Vector2u size) {
    if (size == state_->size) return;
    auto resized = std::make_unique<State>(state_->text, size, state_->options);
    // A cycle's length differs a little between sizes, so whole cycles are left out, and an end stays an end.
    Seconds time = effect().time();
    if (const auto cycles = static_cast<double>(effect().cycles_played()); cycles > 0) {
        time = state_->options.mode == Mode::loop ? time - cycles * effect().duration() : Seconds::max();
    }
    resized->effect.seek(time);
    state_ = std::move(resized);
}

sf::Vector2u SandText::size() const {
    return state_->size;
}

const Effect& SandText::effect() const {
    return state_->effect;
}

void SandText::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    state_->texture.upload(state_->effect.draw());
    states.transform *= getTransform();
    state_->texture.draw(target, states);
}

}  // namespace sandglyph
