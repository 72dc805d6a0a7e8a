#include <sandglyph/sand_label.hpp>

#include "conversions.hpp"
#include "label_state.hpp"
#include "options/option_table.hpp"
#include "own_text.hpp"

namespace sandglyph {
namespace {

std::unique_ptr<detail::LabelText> checked_text(const detail::LabelKind& kind, Size canvas, const Options& options) {
    detail::check_canvas(canvas);
    detail::check_options(options);
    return kind.make(canvas, options);
}

/// The canvas lies on whole pixels, and SFML draws the text into it already scaled, turned and between pixels.
detail::LabelKind own_label_kind(const sf::Text& text) {
    const auto corner = [text](Size canvas) {
        return detail::to_sfml(detail::OwnText{text}.corner_of(canvas, text.getTransform())) - text.getPosition();
    };
    return {std::bind_front(detail::own_label_text, text), corner, true};
}

}  // namespace

SandLabel::State::State(detail::LabelKind label_kind, sf::Vector2u label_size, Options label_options)
    : kind{std::move(label_kind)},
      size{label_size},
      options{std::move(label_options)},
      corner{kind.corner(detail::canvas_for(size))},
      lettering{checked_text(kind, detail::canvas_for(size), options)},
      effect{lettering->start()},
      unused{unused_options(options, OptionUse::label)} {
    if (!kind.is_own_text) return;
    // The text brings its own font and colours. Only a dialogue's lines can be aligned.
    Options others = options;
    if (lettering->wraps()) others.align = Options{}.align;
    std::ranges::copy(unused_options(others, OptionUse::copy), std::back_inserter(unused));
}

void SandLabel::State::set_text(const std::string& next, bool at_once) {
    lettering->set_text(effect, next, at_once);
    text = next;
    warnings = lettering->warnings();
    warnings.insert(warnings.end(), unused.begin(), unused.end());
}

SandLabel::SandLabel(detail::LabelKind kind, sf::Vector2u size, const Options& options)
    : state_{std::make_unique<State>(std::move(kind), size, options)} {}

SandLabel::SandLabel(const sf::Text& text, sf::Vector2u size, const Options& options)
    : SandLabel{own_label_kind(text), size, options} {
    setPosition(text.getPosition());
    state_->set_text(Utf8String{text.getString()}, true);
}

SandLabel::SandLabel(SandLabel&& other) noexcept = default;
SandLabel& SandLabel::operator=(SandLabel&& other) noexcept = default;
SandLabel::~SandLabel() = default;

void SandLabel::update(sf::Time elapsed) {
    const Seconds played = std::clamp(detail::to_seconds(elapsed), Seconds{0}, Effect::longest_update);
    state_->lettering->write(state_->effect, played, state_->letters_per_second);
    state_->effect.update(played);
}

void SandLabel::set_text(const Utf8String& text) {
    if (text.bytes() != state_->text) state_->set_text(text.bytes(), false);
}

void SandLabel::set_text_at_once(const Utf8String& text) {
    if (text.bytes() != state_->text || !finished()) state_->set_text(text.bytes(), true);
}

void SandLabel::rebuild(sf::Vector2u size, const Options& options) {
    if (size == state_->size && options == state_->options) return;
    auto rebuilt = std::make_unique<State>(state_->kind, size, options);
    const bool is_writing = state_->lettering->is_writing();
    rebuilt->set_text(state_->text, !is_writing);
    if (is_writing) rebuilt->lettering->skip_to(rebuilt->effect, state_->lettering->letters_due());
    rebuilt->letters_per_second = state_->letters_per_second;
    rebuilt->texture = std::move(state_->texture);
    state_ = std::move(rebuilt);
}

bool SandLabel::finished() const {
    return !state_->lettering->is_writing() && state_->effect.counts().air == 0;
}

const std::string& SandLabel::text() const {
    return state_->text;
}

const Options& SandLabel::options() const {
    return state_->options;
}

sf::Vector2u SandLabel::size() const {
    return state_->size;
}

sf::FloatRect SandLabel::getLocalBounds() const {
    return {state_->corner, sf::Vector2f{size()}};
}

sf::FloatRect SandLabel::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

sf::FloatRect SandLabel::word_bounds() const {
    const Rect bounds = state_->lettering->bounds(state_->effect);
    return sf::Transform{getTransform()}.translate(state_->corner).transformRect(detail::to_sfml(bounds));
}

const Effect& SandLabel::effect() const {
    return state_->effect;
}

const std::vector<std::string>& SandLabel::warnings() const {
    return state_->warnings;
}

void SandLabel::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    using Levels = detail::TiledTexture::Levels;
    states.transform *= getTransform();
    states.transform.translate(state_->corner);
    state_->texture.draw(state_->effect.draw(), target, states, vertex_colour(),
                         state_->kind.is_own_text ? Levels::as_drawn : Levels::srgb);
}

}  // namespace sandglyph
