#pragma once

#include <sandglyph/sand_label.hpp>

#include <cstddef>

namespace sandglyph {

/// A label that wraps its text to the canvas, and writes it in a letter at a time, in reading order. Each new text
/// starts as the old one blows away. It is `finished` once the last letter stands.
///
/// Lines start on the side where reading does, unless `align` is left or right. Text that does not fit is shrunk.
class SandDialogue : public SandLabel {
public:
    /// The canvas holds three lines, unless the options give a `text_size`. Throws as a label's constructor does.
    SandDialogue(const Utf8String& text, sf::Vector2u size, const Options& options = {});
    /// Takes a text's string, style and place, as a label does. The first line stands where the text's did.
    SandDialogue(const sf::Text& text, sf::Vector2u size, const Options& options = {});

    /// Spaces count as letters. The rate starts at 30, and at 0 or less the writing waits.
    void set_letters_per_second(float rate);
    /// Shows the rest of the text at once.
    void skip() { set_text_at_once(text()); }

    [[nodiscard]] float letters_per_second() const;
    /// How many letters have set out so far, as for a sound on each. The last of them stand within 0.4 s.
    [[nodiscard]] std::size_t letters_written() const;
};

}  // namespace sandglyph
