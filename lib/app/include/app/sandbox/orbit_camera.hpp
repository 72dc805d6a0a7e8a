#pragma once

#include "paint/projection.hpp"

#include <SFML/System/Time.hpp>
#include <SFML/System/Vector2.hpp>

namespace sandglyph::player {

/// Where a box lies in the window and how it is turned, and the height at which its brush moves.
class OrbitCamera {
public:
    /// A box of another size gets its brush a third of the way down.
    void frame(Rect area, detail::Cuboid box);

    [[nodiscard]] BoxView& view() { return view_; }
    [[nodiscard]] bool& turntable() { return turntable_; }
    [[nodiscard]] int level() const { return level_; }
    [[nodiscard]] float cell_size() const { return projection().scale(); }

    /// The pixel of a cell's top left corner at the front, and of its middle.
    [[nodiscard]] sf::Vector2f corner_of(Voxel cell) const { return to_window(projection().corner_of(cell)); }
    [[nodiscard]] sf::Vector2f centre_of(Voxel cell) const { return to_window(projection().middle_of(cell)); }
    /// At the brush's height. It may be outside the box.
    [[nodiscard]] Voxel cell_at(sf::Vector2f pixel) const;
    /// The level move by one cell that looks most like a direction on the screen.
    [[nodiscard]] Voxel stride_toward(sf::Vector2i direction) const;

    /// Returns whether the view has changed.
    bool update(sf::Time elapsed);
    void fit();
    void zoom_by(float factor);
    /// As if the box were dragged.
    void turn_by(sf::Vector2f pixels);
    /// Rows count from the top.
    void set_level(int row);

private:
    [[nodiscard]] detail::Projection projection() const { return {view_, box_}; }
    [[nodiscard]] sf::Vector2f to_window(detail::Vector pixel) const {
        return corner_ + sf::Vector2f{pixel.x, pixel.y};
    }

    BoxView view_;
    detail::Cuboid box_{{0, 0, 1, 1}};
    sf::Vector2f corner_;
    int level_ = 0;
    bool turntable_ = false;
};

}  // namespace sandglyph::player
