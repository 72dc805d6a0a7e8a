#pragma once

#include <sandglyph/drawable.hpp>
#include <sandglyph/effect.hpp>
#include <sandglyph/error.hpp>
#include <sandglyph/options.hpp>
#include <sandglyph/utf8_string.hpp>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Text.hpp>
#include <SFML/Graphics/Transformable.hpp>
#include <SFML/System/Time.hpp>
#include <SFML/System/Vector2.hpp>

#include <memory>
#include <string>
#include <vector>

namespace sandglyph {

namespace detail {
struct LabelKind;
}

/// Sand text that stands until it changes, and may change often, as a score does. Only the characters that change
/// move, straight from the old shape to the new. A change takes at most 0.3 s, and less if the last was recent, so
/// that the text stays readable.
///
/// The text is as high as the canvas unless the options give a `text_size`, and keeps to the side that `align` says.
/// It shrinks if it is too wide. Only drawing needs a display. A call that throws Error changes nothing.
class SandLabel : public SandDrawable, public sf::Transformable {
public:
    /// The text may be empty. Throws Error if it, the size, the font or an option cannot be used.
    SandLabel(const Utf8String& text, sf::Vector2u size, const Options& options = {});
    /// Takes a text with its font, outline, style and position, and stands just as that was drawn. The canvas lies
    /// round it, and new texts keep to the side that its origin is on. The font must outlive the label, and each new
    /// text needs a display.
    SandLabel(const sf::Text& text, sf::Vector2u size, const Options& options = {});
    SandLabel(SandLabel&& other) noexcept;
    SandLabel& operator=(SandLabel&& other) noexcept;
    SandLabel(const SandLabel&) = delete;
    SandLabel& operator=(const SandLabel&) = delete;
    ~SandLabel() override;

    /// Plays on. A negative time does nothing.
    void update(sf::Time elapsed);
    /// The same text again does nothing, so this may be called every frame. Throws Error if the text cannot be used.
    void set_text(const Utf8String& text);
    /// Shows another text with no motion. Throws Error if the text cannot be used.
    void set_text_at_once(const Utf8String& text);
    /// Shows the same text in another look, at once. A dialogue writes on from where it was. Throws as the constructor
    /// does.
    void set_options(const Options& options) { rebuild(size(), options); }
    /// Shows the same text on another canvas, in the same way. Throws as the constructor does.
    void resize(sf::Vector2u size) { rebuild(size, options()); }

    /// Whether the text stands whole, with no grain in flight.
    [[nodiscard]] bool finished() const;
    /// Returns the text that was last given, as UTF-8.
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] const Options& options() const;
    [[nodiscard]] sf::Vector2u size() const;
    /// The bounds are those of the canvas. The functions are named as SFML's own are.
    [[nodiscard]] sf::FloatRect getLocalBounds() const;   // NOLINT(readability-identifier-naming)
    [[nodiscard]] sf::FloatRect getGlobalBounds() const;  // NOLINT(readability-identifier-naming)
    /// Returns where the text stands when it is whole. The rectangle is empty if the text is.
    [[nodiscard]] sf::FloatRect word_bounds() const;
    /// The effect tells the counts, and whether there is anything new to draw.
    [[nodiscard]] const Effect& effect() const;
    [[nodiscard]] SandActivity activity() const { return effect().activity(); }
    /// Lists what was drawn in another way than asked, such as a character that no font has.
    [[nodiscard]] const std::vector<std::string>& warnings() const;

private:
    friend class SandDialogue;

    SandLabel(detail::LabelKind kind, sf::Vector2u size, const Options& options);

    void rebuild(sf::Vector2u size, const Options& options);
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sandglyph
