#include "simulation/entrance.hpp"

#include "base/noise.hpp"
#include "grains/weather.hpp"

namespace sandglyph::detail {

EntranceSources::EntranceSources(Entrance entrance, Rect shape, Size grid, Random random)
    : entrance_{entrance},
      centre_{to_vec2(shape.left + shape.right, shape.top + shape.bottom) / 2},
      frame_{to_vec2(grid.width, grid.height)},
      random_{random} {}

Point EntranceSources::source(std::uint32_t bits, Tick start) const {
    const bool surrounds = entrance_ == Entrance::around || entrance_ == Entrance::vortex;
    const float strands = entrance_ == Entrance::around ? 7 : (surrounds ? 3 : 4);
    const float seconds = static_cast<float>(start) / ticks_per_second;
    const auto strand = static_cast<float>(floor_to_int(strands * unit(bits)));
    // Most grains keep to the middle of their strand, and a few stray far from it.
    const float stray = signed_unit(hash32(bits)) * unit(hash32(bits + 1));
    const float width = (surrounds ? 0.12F : 0.26F) * (1 + 0.85F * noise(random_, 7 * strand, 50 + 1.5F * seconds));
    const float wander = (surrounds ? 0.3F : 0.75F) * noise(random_, 7 * strand, 0.9F * seconds);
    const float along = (strand + 0.5F + wander + stray * width * (1 + 6 * stray * stray)) / strands;
    // Grains of one tick start at different depths, or they would fly as a stripe.
    const float outside = 2 + frame_.y * 0.07F * unit(hash32(bits + 2));

    Vec2 at;
    if (surrounds) {
        const float turns = along - (entrance_ == Entrance::vortex ? 0.22F * seconds : 0);
        const Vec2 way{cosine(turns) * frame_.x, sine(turns) * frame_.y};
        const Vec2 space{way.x > 0 ? frame_.x - centre_.x : centre_.x, way.y > 0 ? frame_.y - centre_.y : centre_.y};
        at = centre_ + way / std::max(std::abs(way.x) / (space.x + outside), std::abs(way.y) / (space.y + outside));
    } else if (is_sideways(entrance_)) {
        at = {entrance_ == Entrance::left ? -outside : frame_.x + outside, frame_.y * along};
    } else {
        at = {frame_.x * along, entrance_ == Entrance::above ? -outside : frame_.y + outside};
    }
    return {round_to_int(at.x), round_to_int(at.y)};
}

}  // namespace sandglyph::detail
