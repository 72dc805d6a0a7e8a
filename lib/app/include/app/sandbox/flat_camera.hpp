#pragma once

#include <sandglyph/types.hpp>

#include <SFML/System/Vector2.hpp>

namespace sandglyph::player {

/// Where the grid lies in the window: fitted to its area at first, and then zoomed and panned.
class FlatCamera {
public:
    static constexpr float zoom_step = 1.5F;

    /// A grid of another size is fitted anew.
    void frame(Rect area, Size grid);

    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] float zoom() const { return zoom_; }
    /// In pixels.
    [[nodiscard]] float cell_size() const;
    /// The pixel at a place given in cells.
    [[nodiscard]] sf::Vector2f to_window(sf::Vector2f position) const;
    [[nodiscard]] sf::Vector2f centre_of(Point cell) const;
    [[nodiscard]] sf::Vector2f middle() const;

    void fit();
    /// Keeps what is under `pixel` there.
    void zoom_by(float factor, sf::Vector2f pixel);
    void pan_by(sf::Vector2f pixels);
    /// Pans just enough to show a cell.
    void reveal(Point cell);

private:
    Rect area_{0, 0, 1, 1};
    Size grid_{1, 1};
    float zoom_ = 1;
    sf::Vector2f centre_{0.5F, 0.5F};  ///< the place, in cells, at the middle of the area
};

}  // namespace sandglyph::player
