#pragma once

#include <sandglyph/debris_kind.hpp>
#include <sandglyph/drawable.hpp>
#include <sandglyph/error.hpp>
#include <sandglyph/live_sound.hpp>
#include <sandglyph/sandbox.hpp>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Transformable.hpp>
#include <SFML/System/Time.hpp>
#include <SFML/System/Vector2.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

namespace sandglyph {

/// How a sprite dissolves or forms. Lengths are in the units that it is drawn in.
struct DissolveOptions {
    sf::Vector2f velocity{};             ///< units/s, with which its grains leave on average, or arrive
    float gravity = 600;                 ///< units/s², downward
    sf::Time duration = sf::seconds(1);  ///< until the last grain has faded, or arrived
    float pixel_size = 1;                ///< units, the side of the pixels that the sprite is copied with
    DebrisKind kind = DebrisKind::sand;
};

/// Any number of sprites that are turning to sand, or forming from it. Each starts at once, differs from the last, and
/// is forgotten when it has ended. It is drawn in the same coordinates as the sprites were.
class Debris : public SandDrawable {
public:
    /// Names one sprite of the Debris that returned it. An empty one, `{}`, has finished.
    enum class Handle : std::uint64_t {};

    /// With a seed, the same calls give the same sand in every run.
    explicit Debris(std::optional<std::uint64_t> seed = {});
    Debris(Debris&& other) noexcept;
    Debris& operator=(Debris&& other) noexcept;
    Debris(const Debris&) = delete;
    Debris& operator=(const Debris&) = delete;
    ~Debris() override;

    /// Copies what a drawable shows within `area`, and starts to dissolve the copy, so the drawable may then go. One
    /// that shows nothing has finished at once. This needs a display. Throws Error, and changes nothing, if an option
    /// is not a number, `pixel_size` is not positive, or the area's corners are the wrong way round.
    Handle dissolve(const sf::Drawable& drawable, const sf::FloatRect& area, const DissolveOptions& options = {});
    /// Dissolves all of a sprite, a shape, a text, or any other drawable that has `getGlobalBounds`.
    template <typename Sprite>
    Handle dissolve(const Sprite& sprite, const DissolveOptions& options = {}) {
        return dissolve(sprite, sprite.getGlobalBounds(), options);
    }
    /// Dissolves as much as has formed of a sprite. Returns a handle that has finished if it was not forming.
    Handle dissolve(Handle forming, const DissolveOptions& options = {});

    /// Copies a drawable as `dissolve` does, and builds the copy up. Draw the drawable itself once that has finished.
    Handle form(const sf::Drawable& drawable, const sf::FloatRect& area, const DissolveOptions& options = {});
    template <typename Sprite>
    Handle form(const Sprite& sprite, const DissolveOptions& options = {}) {
        return form(sprite, sprite.getGlobalBounds(), options);
    }
    /// Moves, turns and scales a forming copy, with its grains, as its sprite has been since `form`.
    void follow(Handle forming, const sf::Transformable& sprite);
    /// Removes a sprite and its grains at once.
    void cancel(Handle handle);
    /// Removes them all, as at the end of a level.
    void clear();

    /// Plays on, by at most 0.1 s. Loose grains fade away.
    void update(sf::Time elapsed);
    /// Plays on, and has sand and snow land in the terrain's scene, where they stay as its sand. Throws Error if the
    /// scene is a box.
    void update(sf::Time elapsed, Sandbox& terrain);

    /// Whether a sprite has ended, and so is no longer drawn. Ask after `update`.
    [[nodiscard]] bool finished(Handle handle) const;
    /// How many sprites are still dissolving or forming.
    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] SandActivity activity() const;
    /// Holds every sprite and grain. Debris has no transform of its own, so the two are the same.
    [[nodiscard]] sf::FloatRect getLocalBounds() const;                               // NOLINT(*-identifier-naming)
    [[nodiscard]] sf::FloatRect getGlobalBounds() const { return getLocalBounds(); }  // NOLINT(*-identifier-naming)

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sandglyph
