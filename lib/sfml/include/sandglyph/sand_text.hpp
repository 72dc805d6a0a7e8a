#pragma once

#include <sandglyph/drawable.hpp>
#include <sandglyph/error.hpp>
#include <sandglyph/show.hpp>
#include <sandglyph/utf8_string.hpp>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Text.hpp>
#include <SFML/Graphics/Transformable.hpp>
#include <SFML/System/Time.hpp>
#include <SFML/System/Vector2.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace sandglyph {

namespace detail {
class TiledTexture;
}

/// Text that turns to sand and back, on a canvas whose top left corner is the local origin and whose bottom edge is
/// the floor. Only drawing needs a display.
///
/// Positions and speeds are in the coordinates that it is drawn in, under its transform at the time of the call.
/// A call that throws Error changes nothing.
class SandText : public SandDrawable, public sf::Transformable {
public:
    /// An empty text shows nothing. Throws Error if the text, the size, the font or an option cannot be used.
    SandText(const Utf8String& text, sf::Vector2u size, const Options& options = {});
    /// Takes a text with its font, outline and style, and stands on the canvas just where that was drawn. The font must
    /// outlive it, and it needs a display.
    SandText(const sf::Text& text, sf::Vector2u size, const Options& options = {});
    /// Takes a logo, which loses its background and margins and is fitted to the canvas, as the options say.
    SandText(const sf::Image& logo, sf::Vector2u size, const Options& options = {});
    /// Plays settings as the player does. Unless the host has a `load_picture`, their pictures are read with sf::Image.
    SandText(const Settings& settings, sf::Vector2u size, ShowHost host = {});
    /// Plays texts and logos in turn, as in `SandText::sequence({{"ONE"}, {"TWO"}}, size)`.
    [[nodiscard]] static SandText sequence(std::vector<Slide> slides, sf::Vector2u size, const Options& options = {});
    /// Takes what a drawable shows within `area`, which becomes the canvas. The sand starts out looking the same, pixel
    /// for pixel, unless the options give a grain. Options that are passed bring their own `mode`, which is `loop`
    /// unless it is set. This needs a display. For a game's sprites, `Debris` does more and costs less.
    [[nodiscard]] static SandText from_drawable(const sf::Drawable& drawable, const sf::FloatRect& area,
                                                const Options& options = {.mode = Mode::dissolve});
    /// Plays on, by at most 0.1 s times the speed, or 0.3 s for a loading screen. A negative time does nothing.
    void update(sf::Time elapsed);
    void play() { show_.set_paused(false); }
    void pause() { show_.set_paused(true); }
    /// The speed starts at 1, and is kept from 0 to 16.
    void set_speed(float speed);
    /// In three dimensions, paints a moving picture smaller while drawing would take longer than this. The budget
    /// starts at 0, which is no limit.
    void set_draw_budget(sf::Time budget) { show_.set_draw_budget(Seconds{budget.asSeconds()}); }
    /// Goes to a time of the film, counted from its start. Obstacles stay, and the sand goes on from there among them.
    void seek(sf::Time time);
    /// `update` calls the callback for the first phase and each that follows. The callback may use this object, but not
    /// move or destroy it.
    void on_phase(std::function<void(Phase)> callback) { show_.on_phase(std::move(callback)); }

    // The calls from `crumble` to `set_options` leave the exact film until the next `seek`, and no grain jumps.

    /// Falls to a pile, and stays there.
    void crumble() { show_.effect().crumble(); }
    /// Flies into shape, and stays so.
    void reform() { show_.effect().reform(); }
    /// Crumbles, and re-forms as another text in the same style. Throws Error if that cannot be used. For text that
    /// changes often, use a `SandLabel`.
    void set_text(const Utf8String& text) { show_.set_text(text.bytes()); }
    /// Builds a fraction of the shape, from 0 to 1, within 0.3 s, while the rest lies in a pile. It may be called on
    /// every frame. Called before the first `update`, it starts from the pile. At 1 the shape ends `finished`.
    void set_progress(float fraction);
    /// Throws the grains within a circle outward, at up to about `speed` a second. A shape that stands heals, unless it
    /// is the last of a `dissolve`.
    void blast(sf::Vector2f centre, float radius, float speed = 700);
    /// Throws the grains within a circle all one way. The shape heals as from a blast.
    void push(sf::Vector2f centre, float radius, sf::Vector2f velocity);
    /// Replaces the obstacles with these areas. Sand piles on an obstacle, and falls when it goes. Throws Error if one
    /// has a negative size.
    void set_obstacles(const std::vector<sf::FloatRect>& areas);
    /// Replaces the obstacles with a mask's pixels that are at least half opaque. The mask lies on the canvas, pixel
    /// for pixel.
    void set_obstacle_mask(const sf::Image& mask);
    /// Plays on with other options. Forces and lighting change at once, and colours and timings within a few frames. If
    /// the shape differs, the sand flies into it. Another grain, stage, floor, `threads`, `duration` or fade acts as a
    /// `resize` does. Throws as the constructor does.
    void set_options(const Options& options) { show_.set_options(options); }
    /// Plays on with other settings, as `Show::set_settings` does.
    void set_settings(const Settings& settings);

    /// Fits the shape to a new canvas, at about the same moment. For a large canvas that work is done on a thread of
    /// its own, and for the few frames that it takes the old picture plays on, stretched. A `seek` or any call from
    /// `crumble` to `push` in that time waits for it, and so do `effect`, `duration`, and for a logo or a sequence
    /// `word_bounds`.
    void resize(sf::Vector2u size);

    [[nodiscard]] bool paused() const { return show_.paused(); }
    [[nodiscard]] float speed() const { return show_.speed(); }
    /// The time since the start, which keeps growing over loops.
    [[nodiscard]] sf::Time time() const;
    [[nodiscard]] Phase phase() const { return effect().phase(); }
    /// Whether a mode that plays once has ended, or a `crumble`, a `reform` or the progress has.
    [[nodiscard]] bool finished() const { return show_.finished(); }
    /// Returns the length of one cycle of the film, at a speed of 1. The first call simulates its falls.
    [[nodiscard]] sf::Time duration() const;
    /// Returns the text that was last given, or that of a sequence's present slide, as UTF-8.
    [[nodiscard]] std::string text() const;
    /// The progress and the obstacles are those that were last given.
    [[nodiscard]] float progress() const { return progress_; }
    [[nodiscard]] const std::vector<sf::FloatRect>& obstacles() const { return obstacles_; }
    [[nodiscard]] sf::Vector2u size() const { return size_; }
    [[nodiscard]] const Settings& settings() const { return show_.settings(); }
    [[nodiscard]] const Options& options() const { return show_.settings().options; }
    /// The bounds are those of the canvas, outside which nothing is drawn. The functions are named as SFML's own are.
    [[nodiscard]] sf::FloatRect getLocalBounds() const;   // NOLINT(readability-identifier-naming)
    [[nodiscard]] sf::FloatRect getGlobalBounds() const;  // NOLINT(readability-identifier-naming)
    /// Returns where the shape stands when it is whole, to test clicks against.
    [[nodiscard]] sf::FloatRect word_bounds() const;
    /// The effect tells the time, the phase, the counts, and whether there is anything new to draw.
    [[nodiscard]] const Effect& effect() const { return show_.effect(); }
    [[nodiscard]] SandActivity activity() const { return show_.activity(); }
    /// Makes the sound of one cycle of the film, for an sf::SoundBuffer. This simulates a copy of the whole film.
    [[nodiscard]] Soundtrack soundtrack() const { return show_.soundtrack(); }
    /// Lists what was drawn in another way than asked, such as a character that no font has.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return show_.warnings(); }

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    SandText(Show show, sf::Vector2u size);

    mutable Show show_;  ///< paints as it is drawn
    sf::Vector2u size_;
    std::shared_ptr<detail::TiledTexture> texture_;
    float progress_ = 0;
    std::vector<sf::FloatRect> obstacles_;
};

}  // namespace sandglyph
