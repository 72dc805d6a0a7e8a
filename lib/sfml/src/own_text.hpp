#pragma once

#include "images.hpp"
#include "label_text.hpp"
#include "page.hpp"

#include <SFML/Graphics/Text.hpp>

#include <memory>
#include <string_view>

// Sand from a game's own sf::Text. SFML draws it, so none of this links the library's fonts.
namespace sandglyph::detail {

/// Draws any string in the style of an sf::Text, whose font must outlive it.
class OwnText {
public:
    /// A string of another length keeps the side of the text that its origin is on, or its middle if `is_centred`.
    /// Throws Error if the text has no font.
    explicit OwnText(const sf::Text& text, bool is_centred = false);

    /// Returns the text with another string, and with no transform. Throws Error if that is too long.
    [[nodiscard]] sf::Text with_string(std::string_view string) const;
    /// Returns the pixels round a string, moved and shrunk as little as keeps it on the canvas.
    [[nodiscard]] Array2D<Colour> pixels_of(std::string_view string, sf::Transform to_canvas, Size canvas);
    /// Where a label's canvas starts, so that the text stays in its place and has space to grow.
    [[nodiscard]] Point corner_of(Size canvas, const sf::Transform& place) const;
    /// How far ink may reach past the bounds that SFML gives, as an underline does.
    [[nodiscard]] float overhang() const;
    [[nodiscard]] DrawableCopier& copier() { return copier_; }

private:
    /// The position along a text that a new string keeps.
    [[nodiscard]] float anchor_of(const sf::Text& text) const;

    sf::Text style_;
    float side_ = 0;  ///< 0 for the left, 0.5 for the middle and 1 for the right
    DrawableCopier copier_;
};

/// Is `with_exact_pixels` for a text, whose letters would be fattened by hard edges round their faintest pixels.
[[nodiscard]] Options for_own_text(const Options& options);

/// Asks for a title that stands on the canvas where the text does.
[[nodiscard]] ShowRequest request_for_own_text(const sf::Text& text, Size canvas, const Options& options);

/// Makes the text of a label whose canvas starts at `OwnText::corner_of`.
[[nodiscard]] std::unique_ptr<LabelText> own_label_text(const sf::Text& text, Size canvas, const Options& options);

/// Sets pages at the text's own scale. The first line starts `margin` pixels from the canvas's top and side.
[[nodiscard]] PageSetter own_page_setter(const sf::Text& text, Size canvas, int margin, const Options& options);

}  // namespace sandglyph::detail
