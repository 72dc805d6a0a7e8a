#include <sandglyph/sand_dialogue.hpp>

#include "conversions.hpp"
#include "label_state.hpp"
#include "own_text.hpp"
#include "typewriter.hpp"

namespace sandglyph {
namespace {

detail::LabelKind own_dialogue_kind(const sf::Text& text) {
    const sf::Vector2f scale{std::abs(text.getScale().x), std::abs(text.getScale().y)};
    // An outline, and a slanted letter, reach past the start of their line.
    const float reach = std::abs(text.getOutlineThickness()) + 0.1F * static_cast<float>(text.getCharacterSize());
    const int margin = detail::nearest(scale.x * reach);
    const auto make = [text, margin](Size canvas, const Options& options) {
        return std::make_unique<detail::Typewriter>(detail::own_page_setter(text, canvas, margin, options), canvas,
                                                    detail::for_own_text(options));
    };
    // The canvas lies on whole pixels, so that small letters stay sharp.
    const sf::Vector2f origin{text.getOrigin().x * scale.x, text.getOrigin().y * scale.y};
    const Point start = detail::nearest(text.getPosition() - origin);
    const sf::Vector2f corner = detail::to_sfml(Point{start.x - margin, start.y - margin}) - text.getPosition();
    return {make, [corner](Size /*canvas*/) { return corner; }, true};
}

}  // namespace

SandDialogue::SandDialogue(const sf::Text& text, sf::Vector2u size, const Options& options)
    : SandLabel{own_dialogue_kind(text), size, options} {
    setPosition(text.getPosition());
    setRotation(text.getRotation());
    setScale({std::copysign(1.0F, text.getScale().x), std::copysign(1.0F, text.getScale().y)});
    state_->set_text(Utf8String{text.getString()}, false);
}

void SandDialogue::set_letters_per_second(float rate) {
    state_->letters_per_second = std::fmin(std::fmax(rate, 0.0F), std::numeric_limits<float>::max());
}

float SandDialogue::letters_per_second() const {
    return state_->letters_per_second;
}

std::size_t SandDialogue::letters_written() const {
    return state_->lettering->letters_written();
}

}  // namespace sandglyph
