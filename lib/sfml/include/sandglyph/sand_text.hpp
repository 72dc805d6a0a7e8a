#pragma once

#include <sandglyph/effect.hpp>
#include <sandglyph/error.hpp>
#include <sandglyph/options.hpp>
#include <sandglyph/text.hpp>

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Transformable.hpp>
#include <SFML/System/Time.hpp>
#include <SFML/System/Vector2.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph {

/// Text that turns to sand and back, on a canvas whose top left corner is the local origin and whose bottom edge is
/// the floor. Only drawing needs a display, and throws Error if the canvas is larger than a texture can be.
class SandText : public sf::Drawable, public sf::Transformable {
public:
    /// Takes UTF-8. Throws Error if the text, the size, the font or an option cannot be used.
    SandText(std::string_view text, sf::Vector2u size, const Options& options = {});
    /// Texts and logos in turn, as in `SandText::sequence({{"ONE"}, {"TWO"}}, size)`. Throws as the constructor does.
    [[nodiscard]] static SandText sequence(std::vector<Slide> slides, sf::Vector2u size, const Options& options = {});
    SandText(SandText&& other) noexcept;
    SandText& operator=(SandText&& other) noexcept;
    SandText(const SandText&) = delete;
    SandText& operator=(const SandText&) = delete;
    ~SandText() override;

    /// Plays on, by at most `Effect::longest_update`.
    void update(sf::Time elapsed);
    /// Goes to a time, counted from the start.
    void seek(sf::Time time);
    /// Fits the text to a new canvas, at the same moment of a first cycle. If it throws Error, nothing has changed.
    void resize(sf::Vector2u size);

    [[nodiscard]] sf::Vector2u size() const;
    /// For the time, the phase, the counts, and whether there is anything new to draw.
    [[nodiscard]] const Effect& effect() const;
    /// What was drawn in another way than asked, such as a character that no font has.
    [[nodiscard]] const std::vector<std::string>& warnings() const;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    struct State;
    explicit SandText(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace sandglyph
