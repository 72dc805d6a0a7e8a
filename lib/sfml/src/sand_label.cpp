#include <sandglyph/sand_label.hpp>

#include <sandglyph/option_table.hpp>
#include "changing_text.hpp"
#include "conversions.hpp"
#include "tiled_texture.hpp"

namespace sandglyph {

struct SandLabel::State {
    State(std::string_view first_text, Size size, const Options& options)
        : label{size, options, detail::ChangingText::Fit::label},
          effect{label.start()},
          unused{unused_options(options, OptionUse::label)} {
        show(first_text, true);
    }

    void show(std::string_view next, bool at_once) {
        label.show(effect, next, {.at_once = at_once});
        text = next;
        warnings = label.warnings();
        warnings.insert(warnings.end(), unused.begin(), unused.end());
    }

    detail::ChangingText label;
    Effect effect;
    std::string text;
    std::vector<std::string> unused;  ///< the warnings of options that a label has no use for
    std::vector<std::string> warnings;
    detail::TiledTexture texture;
};

SandLabel::SandLabel(std::string_view text, sf::Vector2u size, const Options& options)
    : state_{std::make_unique<State>(text, detail::to_size(size), options)} {}

SandLabel::SandLabel(SandLabel&& other) noexcept = default;
SandLabel& SandLabel::operator=(SandLabel&& other) noexcept = default;
SandLabel::~SandLabel() = default;

void SandLabel::update(sf::Time elapsed) {
    state_->effect.update(detail::to_seconds(elapsed));
}

void SandLabel::set_text(std::string_view text) {
    if (text != state_->text) state_->show(text, false);
}

void SandLabel::set_text_at_once(std::string_view text) {
    if (text != state_->text || !finished()) state_->show(text, true);
}

void SandLabel::set_options(const Options& options) {
    auto restyled = std::make_unique<State>(state_->text, state_->label.canvas(), options);
    restyled->texture = std::move(state_->texture);
    state_ = std::move(restyled);
}

bool SandLabel::finished() const {
    return state_->effect.counts().air == 0;
}

sf::FloatRect SandLabel::getLocalBounds() const {
    return detail::to_sfml(detail::rect_of(state_->label.canvas()));
}

sf::FloatRect SandLabel::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

sf::FloatRect SandLabel::word_bounds() const {
    return getTransform().transformRect(detail::to_sfml(state_->effect.word_bounds()));
}

const std::vector<std::string>& SandLabel::warnings() const {
    return state_->warnings;
}

void SandLabel::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    states.transform *= getTransform();
    state_->texture.draw(state_->effect.draw(), target, states, vertex_colour());
}

}  // namespace sandglyph
