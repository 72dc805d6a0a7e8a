#include "base/pixels.hpp"
#include "conversions.hpp"
#include "own_text.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

// Wraps a game's own sf::Text, which SFML does not.
namespace sandglyph::detail {
namespace {

struct Paragraph {
    sf::String text;
    std::vector<LetterPlace> letters;
};

/// Chinese and Japanese have no spaces, and break between any two letters but for some punctuation.
bool may_break_between(char32_t before, char32_t after) {
    constexpr std::u32string_view closing = U" 、。，．・：；！？）」』】〉》…ーぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    constexpr std::u32string_view opening = U"（「『【〈《";
    const auto is_ideographic = [](char32_t letter) {
        return (letter >= 0x2e80 && letter < 0xa000) || (letter >= 0xff00 && letter < 0xffa0);
    };
    if (closing.find(after) != std::u32string_view::npos || opening.find(before) != std::u32string_view::npos)
        return false;
    return before == U' ' || before == U'-' || is_ideographic(before) || is_ideographic(after);
}

/// A word that is longer than a line is broken where the line ends.
void add_lines(std::vector<sf::String>& lines, const Paragraph& paragraph, float width) {
    const auto& [text, letters] = paragraph;
    std::size_t start = 0;  // the line's first character
    std::size_t word = 0;   // that of the last word
    float line_width = 0;
    float word_width = 0;
    for (const LetterPlace& letter : letters) {
        if (letter.index > 0 && may_break_between(text[letter.index - 1], text[letter.index])) {
            word = letter.index;
            word_width = 0;
        }
        if (line_width + letter.advance > width && text[letter.index] != U' ' && letter.index > start) {
            const bool keeps_word = word > start;
            std::size_t end = keeps_word ? word : letter.index;
            const std::size_t next = end;
            while (end > start && text[end - 1] == U' ') --end;
            lines.push_back(text.substring(start, end - start));
            start = next;
            line_width = keeps_word ? word_width : 0;
        }
        line_width += letter.advance;
        word_width += letter.advance;
    }
    lines.push_back(start < text.getSize() ? text.substring(start) : sf::String{});
}

std::vector<Paragraph> paragraphs_of(sf::Text text) {
    std::vector<Paragraph> paragraphs(1);
    for (const auto character : text.getString()) {
        if (character == U'\n') paragraphs.emplace_back();
        if (character == U'\t') paragraphs.back().text += "    ";
        if (character >= U' ') paragraphs.back().text += character;
    }
    for (Paragraph& paragraph : paragraphs) {
        text.setString(paragraph.text);
        paragraph.letters = letters_of(text);
    }
    return paragraphs;
}

struct TextLines : sf::Drawable {
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override {
        for (const sf::Text& line : all) target.draw(line, states);
    }

    std::vector<sf::Text> all;
};

struct OwnPageSetter {
    /// Returns the lines, and the scale at which they fit.
    [[nodiscard]] std::pair<std::vector<sf::String>, sf::Vector2f> wrapped(const sf::Text& text) const {
        constexpr float shrinking = 0.95F;
        const std::vector<Paragraph> paragraphs = paragraphs_of(text);
        const float line_height = 1.25F * static_cast<float>(text.getCharacterSize());
        for (sf::Vector2f scale = own_scale;; scale *= shrinking) {
            std::vector<sf::String> lines;
            for (const Paragraph& paragraph : paragraphs) add_lines(lines, paragraph, space.x / scale.x);
            if (scale.y * (line_height + pitch * static_cast<float>(lines.size() - 1)) <= space.y)
                return {lines, scale};
        }
    }

    Page operator()(std::string_view string) const {
        sf::Text text = own->with_string(string);
        const auto [strings, scale] = wrapped(text);
        text.setScale(scale);
        Page page{.em = std::max(1.0F, scale.y * static_cast<float>(text.getCharacterSize()))};
        TextLines lines;
        Rect area;
        for (std::size_t row = 0; row < strings.size(); ++row) {
            text.setString(strings[row]);
            const std::vector<LetterPlace> letters = letters_of(text);
            if (letters.empty()) continue;
            const float top = margin + std::round(scale.y * pitch * static_cast<float>(row));
            const bool is_leftward = letters.back().left < letters.front().left;
            // SFML's lines have space above their capitals, into which the descenders of the line above reach.
            Page::Line line{top + 0.16F * page.em, is_leftward ? Direction::right_to_left : Direction::left_to_right};
            const auto [first, last] = std::ranges::minmax(letters, {}, &LetterPlace::left);
            const float left = keeps_right(line.direction, align) ? space.x - scale.x * (last.left + last.advance)
                                                                  : -scale.x * first.left;
            text.setPosition({margin + std::round(left), top});
            for (const LetterPlace& letter : letters)
                line.letters.push_back(text.getPosition().x + scale.x * letter.left);
            page.lines.push_back(std::move(line));
            area = joined(area, grown(nearest(text.getGlobalBounds()), nearest(own->overhang())));
            lines.all.push_back(text);
        }
        // Each copy stalls the graphics card, so all the letters come from one.
        area = overlap(area, rect_of(canvas));
        auto pixels = std::make_shared<Array2D<Colour>>(own->copier().copy_area(lines, {}, area));
        page.ink = visible_bounds(*pixels, 0);
        page.pixels = [pixels](Rect part) { return cropped(*pixels, part); };
        return page;
    }

    std::shared_ptr<OwnText> own;
    Size canvas;
    float margin;
    Vec2 space;  ///< within the margins
    sf::Vector2f own_scale;
    float pitch;
    Alignment align;
};

}  // namespace

PageSetter own_page_setter(const sf::Text& text, Size canvas, int margin, const Options& options) {
    const auto own = std::make_shared<OwnText>(text);
    const Vec2 space = to_vec2(std::max(1, canvas.width - 2 * margin), std::max(1, canvas.height - 2 * margin));
    const auto usable = [](float factor) { return std::fmin(std::abs(factor), 1000.0F); };
    const sf::Vector2f scale{usable(text.getScale().x), usable(text.getScale().y)};
    const float pitch = font_of(text)->getLineSpacing(text.getCharacterSize()) * text.getLineSpacing();
    return OwnPageSetter{own, canvas, static_cast<float>(margin), space, scale, pitch, options.align};
}

}  // namespace sandglyph::detail
