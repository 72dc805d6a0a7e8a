#include "own_text.hpp"

#include <sandglyph/utf8_string.hpp>
#include "base/limits.hpp"
#include "conversions.hpp"
#include "grains/stencil_internals.hpp"
#include "playback/effect_internals.hpp"

namespace sandglyph::detail {
namespace {

/// The nearest of the left, the middle and the right to a text's origin.
float side_of_origin(sf::Text text) {
    if (text.getString().isEmpty()) text.setString("0");
    const auto [corner, opposite] = corners_of(text.getLocalBounds());
    return std::round(2 * saturate((text.getOrigin().x - corner.x) / std::max(1.0F, opposite.x - corner.x))) / 2;
}

/// The least move that takes a length into a space, in whole pixels so that the text stays sharp.
float shift_into(float first, float end, int space) {
    return std::round(std::max(-first, std::min(0.0F, static_cast<float>(space) - end)));
}

class OwnLabelText final : public LabelText {
public:
    OwnLabelText(const sf::Text& text, Size canvas, const Options& options)
        : text_{text},
          to_canvas_{sf::Transform{}.translate(-to_sfml(text_.corner_of(canvas, text.getTransform()))) *
                     text.getTransform()},
          canvas_{canvas},
          options_{for_own_text(with_label_motion(options))} {}

    [[nodiscard]] Effect start() override {
        const Stencil sample = stencil_of("H").value_or(unseen_stencil(canvas_, options_.grain.value_or(1)));
        return EffectInternals::for_changing_text(sample, options_);
    }

    void set_text(Effect& effect, std::string_view text, bool at_once) override {
        EffectInternals::change_text(effect, {.next = stencil_of(text), .at_once = at_once});
    }

private:
    [[nodiscard]] std::optional<Stencil> stencil_of(std::string_view text) {
        return lettering_if_any(canvas_, text_.pixels_of(text, to_canvas_, canvas_), options_);
    }

    OwnText text_;
    sf::Transform to_canvas_;
    Size canvas_;
    Options options_;
};

}  // namespace

OwnText::OwnText(const sf::Text& text, bool is_centred) : style_{text} {
    if (font_of(text) == nullptr) throw Error{"the sf::Text has no font"};
    side_ = is_centred ? 0.5F : side_of_origin(text);
    static_cast<sf::Transformable&>(style_) = sf::Transformable{};
}

sf::Text OwnText::with_string(std::string_view string) const {
    sf::Text text = style_;
    text.setString(sf::String::fromUtf8(string.begin(), string.end()));
    if (text.getString().getSize() > max_characters)
        throw Error{"the text is past the limit of " + std::to_string(max_characters) + " characters"};
    if (Utf8String{text.getString()}.bytes() != string) throw Error{"the text is not valid UTF-8"};
    return text;
}

float OwnText::anchor_of(const sf::Text& text) const {
    const auto [corner, opposite] = corners_of(text.getLocalBounds());
    // SFML's own left side is the start of the pen, wherever the ink starts.
    return side_ == 0 ? 0 : mix(corner.x, opposite.x, side_);
}

float OwnText::overhang() const {
    return 2 + 0.3F * static_cast<float>(style_.getCharacterSize());
}

Point OwnText::corner_of(Size canvas, const sf::Transform& place) const {
    sf::Text sample = style_;
    if (sample.getString().isEmpty()) sample.setString("0");
    // A little more than the ink, so that other letters fit too.
    const Rect local = grown(nearest(sample.getLocalBounds()), nearest(overhang() / 2));
    const auto [first, end] = corners_of(place.transformRect(to_sfml(local)));
    const Vec2 spare{static_cast<float>(canvas.width) - (end.x - first.x),
                     static_cast<float>(canvas.height) - (end.y - first.y)};
    return {nearest(first.x - (spare.x < 0 ? 0.5F : side_) * spare.x), nearest(first.y - spare.y / 2)};
}

Array2D<Colour> OwnText::pixels_of(std::string_view string, sf::Transform to_canvas, Size canvas) {
    const sf::Text text = with_string(string);
    to_canvas.translate({std::round(anchor_of(style_) - anchor_of(text)), 0});
    const auto corners = [&] { return corners_of(to_canvas.transformRect(text.getLocalBounds())); };

    const auto [first, end] = corners();
    const float scale = std::min({1.0F, static_cast<float>(canvas.width) / std::max(1.0F, end.x - first.x),
                                  static_cast<float>(canvas.height) / std::max(1.0F, end.y - first.y)});
    to_canvas = sf::Transform{}.scale({scale, scale}, (first + end) / 2.0F) * to_canvas;
    const auto [corner, opposite] = corners();
    const sf::Vector2f shift{shift_into(corner.x, opposite.x, canvas.width),
                             shift_into(corner.y, opposite.y, canvas.height)};
    to_canvas = sf::Transform{}.translate(shift) * to_canvas;

    const Rect local = grown(nearest(text.getLocalBounds()), nearest(overhang()));
    return copier_.copy_area(text, to_canvas,
                             overlap(nearest(to_canvas.transformRect(to_sfml(local))), rect_of(canvas)));
}

Options for_own_text(const Options& options) {
    Options exact = with_exact_pixels(options);
    constexpr int min_hard_alpha = 100;
    if (!options.smooth_edges) exact.threshold = min_hard_alpha;
    return exact;
}

ShowRequest request_for_own_text(const sf::Text& text, Size canvas, const Options& options) {
    const auto [corner, opposite] = corners_of(text.getGlobalBounds());
    // A game that centres a text by its width alone is out by the first letter's bearing.
    const float off_centre = std::abs(corner.x + opposite.x - static_cast<float>(canvas.width)) / 2;
    const float max_bearing = text.getScale().x * static_cast<float>(text.getCharacterSize()) / 4;
    const auto own = std::make_shared<OwnText>(text, off_centre < max_bearing);

    // On another canvas, the text keeps its place and its proportions.
    const auto draw = [own, place = text.getTransform(), middle = (corner + opposite) / 2.0F,
                       first = to_vec2(canvas.width, canvas.height)](const Settings& settings, Size size) {
        const sf::Vector2f stretch{static_cast<float>(size.width) / first.x, static_cast<float>(size.height) / first.y};
        const float scale = std::min(stretch.x, stretch.y);
        sf::Transform fit;
        fit.translate({middle.x * (stretch.x - scale), middle.y * (stretch.y - scale)}).scale({scale, scale});
        return own->pixels_of(settings.slides.front().text, fit * place, size);
    };
    return {drawn_source(draw, true), {.slides = {{Utf8String{text.getString()}}}, .options = options}, canvas};
}

std::unique_ptr<LabelText> own_label_text(const sf::Text& text, Size canvas, const Options& options) {
    return std::make_unique<OwnLabelText>(text, canvas, options);
}

}  // namespace sandglyph::detail
