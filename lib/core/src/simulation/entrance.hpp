#pragma once

#include "base/maths.hpp"
#include "base/random.hpp"
#include "base/units.hpp"
#include "grains/shape_plan.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// The way by which sand comes from outside the frame. It crosses the edge in a few strands, whose sources wander.
/// They keep together as they stream across or wind in, and fan out only near the shape.
class EntrancePath {
public:
    /// The options must have such an entrance.
    EntrancePath(const Options& options, Size grid);

    /// Must come before the calls below.
    void aim_at(const ShapePlan& shape);

    /// The cell, just outside the frame, from which a grain starts some ticks into the entrance.
    [[nodiscard]] Point source(std::uint32_t bits, Tick start) const;
    /// The cell near its own at which a grain of a late caption fades in, so that it keeps clear of what stands.
    [[nodiscard]] Point source_near(std::uint32_t bits, Point cell) const;

    /// The fraction of all sizes of grain, from the coarsest, that the sand has. Spread over a frame, fine sand is
    /// lost.
    [[nodiscard]] float size_range() const { return std::max(0.12F, 0.6F * fullness_ * fullness_); }

    [[nodiscard]] bool is_outside(Vec2 position) const {
        return std::min({position.x, position.y, frame_.x - position.x, frame_.y - position.y}) < 0;
    }

    /// Where a grain from outside is, when it has had a fraction of its time and has come a fraction of its way.
    [[nodiscard]] Vec2 position(Vec2 from, Vec2 to, float progress, float eased) const {
        const float late = eased * eased;
        if (heading_.y != 0) return {mix(from.x, to.x, smoothstep(late)), mix(from.y, to.y, eased)};
        if (heading_.x != 0) {
            // A gust runs on across the frame and eddies back, each strand by its own distance.
            const float overrun = late * (1 - late) * (1.7F + 0.8F * sine(2.3F * from.y / frame_.y));
            const float far_side = heading_.x > 0 ? far_corner_.x : near_corner_.x;
            return {mix(from.x, to.x, eased) + overrun * (far_side - to.x), mix(from.y, to.y, smoothstep(late))};
        }
        const float aspect = frame_.x / frame_.y;
        const float turns = curl_ * mix(progress, eased, 0.4F);
        const Vec2 wound = rotated({(from.x - centre_.x) / aspect, from.y - centre_.y}, {cosine(turns), sine(turns)});
        return mix(centre_, to, late) + Vec2{wound.x * aspect, wound.y} * ((1 - eased) * (1 - 0.5F * eased));
    }

private:
    Entrance entrance_;
    Vec2 heading_;  ///< zero if the sand comes from all round
    Vec2 centre_;
    Vec2 frame_;
    // These bound the part of the frame that a stream uses. A small shape has too little sand to fill it all.
    Vec2 near_corner_;
    Vec2 far_corner_;
    float reach_;         ///< how far that is round the shape, in units of its size
    float fullness_ = 1;  ///< A thin shape has fewer and tighter strands, or they would not show.
    float curl_;          ///< in turns
    Random random_;
};

/// The way that a stream goes, or zero for any other entrance.
[[nodiscard]] Vec2 heading_of(Entrance entrance);

}  // namespace sandglyph::detail
