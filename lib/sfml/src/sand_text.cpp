#include <sandglyph/sand_text.hpp>

#include "picture_texture.hpp"

#include <chrono>
#include <string>

namespace sandglyph {
namespace {

Seconds to_seconds(sf::Time time) {
    return std::chrono::microseconds{time.asMicroseconds()};
}

}  // namespace

struct SandText::State {
    State(std::vector<Slide> shown, sf::Vector2u canvas, Options chosen_options)
        : slides{std::move(shown)},
          size{canvas},
          options{std::move(chosen_options)},
          effect{sequence_of(slides, detail::to_size(size), options,
                             [this](const std::string& line) { warnings.push_back(line); }),
                 options} {}

    std::vector<Slide> slides;
    sf::Vector2u size;
    Options options;
    std::vector<std::string> warnings;
    Effect effect;
    detail::PictureTexture texture;
};

SandText::SandText(std::string_view text, sf::Vector2u size, const Options& options)
    : SandText{sequence({{std::string{text}}}, size, options)} {}

SandText::SandText(std::unique_ptr<State> state) : state_{std::move(state)} {}

SandText SandText::sequence(std::vector<Slide> slides, sf::Vector2u size, const Options& options) {
    return SandText{std::make_unique<State>(std::move(slides), size, options)};
}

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
    auto resized = std::make_unique<State>(state_->slides, size, state_->options);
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

const std::vector<std::string>& SandText::warnings() const {
    return state_->warnings;
}

void SandText::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    state_->texture.upload(state_->effect.draw());
    states.transform *= getTransform();
    state_->texture.draw(target, states);
}

}  // namespace sandglyph
