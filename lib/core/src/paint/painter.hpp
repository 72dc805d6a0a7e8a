#pragma once

#include "base/grid.hpp"
#include "base/plane.hpp"
#include "effect/playhead.hpp"
#include "paint/bloom.hpp"
#include "paint/damage.hpp"
#include "paint/streaks.hpp"

#include <sandglyph/picture.hpp>

#include <optional>
#include <vector>

namespace sandglyph::detail {

/// Keeps a picture of the effect, and repaints only where something has moved.
class Painter {
public:
    Painter(const Stencil& stencil, const Options& options);

    /// Whether the picture is up to date.
    [[nodiscard]] bool shows(const Playhead& playhead) const { return shown_ == view_of(playhead); }
    Picture paint(const Playhead& playhead);

private:
    /// Enough to tell which parts of two pictures differ.
    struct View {
        std::uint64_t generation = 0;
        std::size_t shape = 0;
        Tick word_tick = 0;  ///< 0 while the word is whole and -1 while it is gone, since it then never differs
        Rect word_area;
        std::uint64_t pile_revision = 0;
        Rect pile_area;
        double air_time = -1;  ///< in ticks; -1 while the air is empty

        friend bool operator==(const View&, const View&) = default;
    };

    [[nodiscard]] static View view_of(const Playhead& playhead);
    void paint_still_row(const PhaseMachine& machine, int y, int left, int right);

    Grid grid_;
    Shutter shutter_;
    Bloom bloom_;
    Plane<Colour> backdrop_;
    Plane<Colour> pixels_;
    Plane<Colour> cell_row_;
    Damage damage_;
    Damage air_damage_;
    std::vector<Rect> changed_;
    std::optional<View> shown_;
};

}  // namespace sandglyph::detail
