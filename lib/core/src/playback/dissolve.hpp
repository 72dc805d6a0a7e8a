#pragma once

#include "base/packed_point.hpp"
#include "ground/scene_ground.hpp"
#include "playback/tick_timer.hpp"
#include "simulation/fall.hpp"

#include <sandglyph/phase.hpp>
#include <sandglyph/picture.hpp>
#include <sandglyph/stencil.hpp>

#include <optional>
#include <vector>

namespace sandglyph::detail {

/// A small picture that crumbles once, as a game's sprite does. It has no canvas, pile or flights home, so it needs
/// only a Fall, and many can play at once.
///
/// Positions are in the picture's pixels. Its grains are squares of a few pixels if it is large.
class Dissolve {
public:
    struct Launch {
        Vec2 velocity{};    ///< in pixels a second
        float gravity = 0;  ///< in pixels a second squared
        Seconds duration{1};
        std::uint64_t seed = 0;
    };

    /// A scene for the grains to land in.
    struct Landing {
        World& world;
        Placement to_scene;  ///< from the corners of pixels to those of cells
        SceneGround::Dye dye{};
    };

    /// A part of the sand, as a picture whose corner and pixels lie as `placement` says.
    struct Layer {
        Picture picture;
        Placement placement;
    };

    /// `pixels` have straight alpha, and start at (0, 0).
    Dissolve(const Array2D<Colour>& pixels, const Launch& motion);

    /// Loose grains fade, unless there is a scene to land in and enough gravity to take them there.
    void update(Seconds elapsed, const std::optional<Landing>& landing = {});
    [[nodiscard]] bool finished() const { return released_ == order_.size() && air_.count == 0; }
    [[nodiscard]] GrainCounts counts() const { return {order_.size() - released_, air_.count}; }

    /// What is left of the picture. It has no pixels once all has come loose.
    [[nodiscard]] Layer standing() const;
    /// Paints the loose grains that are within `view` into `scratch`, which many may share, and fits it round them.
    [[nodiscard]] Layer paint_loose(Array2D<Colour>& scratch, Rect view) const;

private:
    struct Cell {
        PackedPoint position;
        Colour colour;
        Vec2 velocity;  ///< as it comes loose
    };

    void order_cells(const Stencil& stencil);
    void release_due();
    [[nodiscard]] Vec2 velocity_of(Point cell) const;

    Launch motion_;
    Random random_;
    int grain_;
    Size cells_;
    Array2D<Colour> standing_;  ///< premultiplied
    std::vector<Cell> order_;
    std::size_t released_ = 0;
    AirborneGrains air_;
    Fall fading_;
    Fall landing_;
    TickTimer timer_;
    Tick tick_ = 0;
};

}  // namespace sandglyph::detail
