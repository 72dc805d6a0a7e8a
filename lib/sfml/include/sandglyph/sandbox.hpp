#pragma once

#include <sandglyph/box_view.hpp>
#include <sandglyph/drawable.hpp>
#include <sandglyph/error.hpp>
#include <sandglyph/scene.hpp>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Transformable.hpp>
#include <SFML/System/Time.hpp>
#include <SFML/System/Vector2.hpp>

#include <functional>
#include <memory>
#include <optional>

namespace sandglyph {

/// A running Scene on the screen, one cell to a local unit: scale it to make the cells larger. A box is
/// drawn as its view says, one pixel to a unit.
/// Only drawing needs a display. It paints only what has changed and is in view, and the grid may be larger than a
/// texture.
class Sandbox : public SandDrawable, public sf::Transformable {
public:
    /// `background` is the flat colour of empty cells, which may be `transparent`; unset, they show a dusk sky.
    explicit Sandbox(Scene scene = Scene{}, std::optional<Colour> background = {});
    Sandbox(Sandbox&& other) noexcept;
    Sandbox& operator=(Sandbox&& other) noexcept;
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() override;

    /// The scene may be edited or replaced at any time.
    [[nodiscard]] Scene& scene();
    [[nodiscard]] const Scene& scene() const;

    /// Takes the steps that are due at the rules' rate, calling `after_step` after each. It takes at most one more than
    /// a frame of 1/60 s needs and forgets the rest, so a busy machine runs slower and stays responsive.
    void update(sf::Time elapsed, const std::function<void()>& after_step = {});

    /// Stamps an image into the scene in its own colours, a pixel to a cell, with its top left corner on `cell`. Throws
    /// as `Scene::stamp_image` does.
    void stamp(const sf::Image& image, Point cell, Brush brush);

    /// Sets how a box is seen. A field that is out of range counts as the nearest that is not, but a size that is
    /// past the limits throws Error.
    void set_view(BoxView view);

    [[nodiscard]] const BoxView& view() const;
    [[nodiscard]] std::optional<Colour> background() const;
    /// The bounds are those of the grid, or of a box's view. The functions are named as SFML's own are.
    [[nodiscard]] sf::FloatRect getLocalBounds() const;   // NOLINT(readability-identifier-naming)
    [[nodiscard]] sf::FloatRect getGlobalBounds() const;  // NOLINT(readability-identifier-naming)
    /// Returns the cell of a flat scene under a point, in the coordinates that the sandbox is drawn in. The cell may be
    /// outside the grid.
    [[nodiscard]] Point cell_at(sf::Vector2f point) const;
    /// Whether the cells that were in view differ from those last drawn.
    [[nodiscard]] bool needs_draw() const;

private:
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sandglyph
