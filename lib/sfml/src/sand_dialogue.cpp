#include <sandglyph/sand_dialogue.hpp>

#include "conversions.hpp"
#include "label_state.hpp"
#include "own_text.hpp"
#include "typewriter.hpp"

namespace sandglyph {
namespace {

detail::LabelKind own_dialogue_kind(const sf::Text& text) {
    // An outline, and a slanted letter, reach past the start of their line.
    const int margin =
        detail::nearest(std::abs(text.getOutlineThickness()) + 0.1F * static_cast<float>(text.getCharacterSize()));
    const auto make = [text, margin](Size canvas, const Options& options) {
        return std::make_unique<detail::Typewriter>(detail::own_page_setter(text, canvas, margin, options), canvas,
                                                    detail::with_exact_pixels(options));
    };
    return {make, [margin](Size /*canvas*/) { return Point{-margin, -margin}; }, true};
}

}  // namespace

SandDialogue::SandDialogue(const sf::Text& text, sf::Vector2u size, const Options& options)
    : SandLabel{own_dialogue_kind(text), size, options} {
    static_cast<sf::Transformable&>(*this) = text;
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
