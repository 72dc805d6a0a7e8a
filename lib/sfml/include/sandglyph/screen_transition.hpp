#pragma once

#include <sandglyph/debris_kind.hpp>
#include <sandglyph/drawable.hpp>
#include <sandglyph/error.hpp>
#include <sandglyph/live_sound.hpp>

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Time.hpp>

#include <memory>

namespace sandglyph {

struct TransitionOptions {
    sf::Time duration = sf::seconds(1.6F);  ///< until the last grain has gone
    sf::Vector2f direction{};               ///< in which the front runs; if none, as suits the kind
    DebrisKind kind = DebrisKind::sand;
};

/// The last screen, as it erodes and uncovers the next. Draw it over that. It fills its target, whatever the view.
class ScreenTransition : public SandDrawable {
public:
    ScreenTransition();
    ScreenTransition(ScreenTransition&& other) noexcept;
    ScreenTransition& operator=(ScreenTransition&& other) noexcept;
    ~ScreenTransition() override;

    /// Copies what has been drawn in a window, and starts to erode the copy. Call it before `display`, after which a
    /// window's pixels are undefined. Throws Error, and changes nothing, if the direction is not a number.
    void start(sf::RenderWindow& window, const TransitionOptions& options = {});
    /// The same, for a render texture after its `display`, or for any texture.
    void start(const sf::RenderTexture& screen, const TransitionOptions& options = {}) {
        start(screen.getTexture(), options);
    }
    void start(const sf::Texture& screen, const TransitionOptions& options = {});

    /// Plays on, by at most 0.1 s.
    void update(sf::Time elapsed);

    /// Is true before the first `start`, too. A transition that has finished draws nothing.
    [[nodiscard]] bool finished() const;
    [[nodiscard]] SandActivity activity() const;
    /// The pixels of the screen that was copied, or nothing once it has finished.
    [[nodiscard]] sf::FloatRect getLocalBounds() const;                               // NOLINT(*-identifier-naming)
    [[nodiscard]] sf::FloatRect getGlobalBounds() const { return getLocalBounds(); }  // NOLINT(*-identifier-naming)

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sandglyph
