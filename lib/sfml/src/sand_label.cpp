#include <sandglyph/sand_label.hpp>

#include "changing_text.hpp"
#include "conversions.hpp"
#include "tiled_texture.hpp"

namespace sandglyph {

namespace {

std::unique_ptr<detail::ChangingText> make_label(std::string_view text, Size size, const Options& options) {
    auto label = std::make_unique<detail::ChangingText>(size, options, detail::ChangingText::Fit::label);
    label->show(text, {.at_once = true});
    return label;
}

}  // namespace

struct SandLabel::State {
    std::unique_ptr<detail::ChangingText> label;
    detail::TiledTexture texture{};
};

SandLabel::SandLabel(std::string_view text, sf::Vector2u size, const Options& options)
    : state_{std::make_unique<State>(State{make_label(text, detail::to_size(size), options)})} {}

SandLabel::SandLabel(SandLabel&& other) noexcept = default;
SandLabel& SandLabel::operator=(SandLabel&& other) noexcept = default;
SandLabel::~SandLabel() = default;

void SandLabel::update(sf::Time elapsed) {
    state_->label->effect().update(detail::to_seconds(elapsed));
}

void SandLabel::set_text(std::string_view text) {
    if (text != state_->label->text()) state_->label->show(text);
}

void SandLabel::set_text_at_once(std::string_view text) {
    if (text != state_->label->text() || !finished()) state_->label->show(text, {.at_once = true});
}

void SandLabel::set_options(const Options& options) {
    state_->label = make_label(state_->label->text(), state_->label->canvas(), options);
}

bool SandLabel::finished() const {
    return state_->label->effect().counts().air == 0;
}

sf::FloatRect SandLabel::getLocalBounds() const {
    return detail::to_sfml(detail::rect_of(state_->label->canvas()));
}

sf::FloatRect SandLabel::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

sf::FloatRect SandLabel::word_bounds() const {
    return getTransform().transformRect(detail::to_sfml(state_->label->effect().word_bounds()));
}

const std::vector<std::string>& SandLabel::warnings() const {
    return state_->label->warnings();
}

void SandLabel::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    states.transform *= getTransform();
    state_->texture.draw(state_->label->effect().draw(), target, states);
}

}  // namespace sandglyph
