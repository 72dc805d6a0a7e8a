#include "simulation/entrance.hpp"

#include "base/noise.hpp"
#include "base/rects.hpp"
#include "grains/weather.hpp"

namespace sandglyph::detail {

Vec2 heading_of(Entrance entrance) {
    switch (entrance) {
        case Entrance::left: return {1, 0};
        case Entrance::right: return {-1, 0};
        case Entrance::above: return {0, 1};
        case Entrance::below: return {0, -1};
        default: return {};
    }
}

EntrancePath::EntrancePath(const Options& options, Size grid)
    : entrance_{options.enter},
      heading_{heading_of(entrance_)},
      frame_{to_vec2(grid.width, grid.height)},
      reach_{stands_aside(options) ? 0.35F : 1.3F},
      curl_{entrance_ == Entrance::vortex ? 0.66F + 0.2F * options.swirl : 0.14F + 0.1F * options.swirl},
      random_{options.seed, Stream::gust} {}

void EntrancePath::aim_at(const ShapePlan& shape) {
    constexpr float typical_cover = 0.12F;
    const Rect bounds = shape.colours.bounds();
    const int margin = round_to_int(reach_ * std::sqrt(static_cast<float>(area_of(bounds))));
    const Rect used = overlap(grown(bounds, margin), {0, 0, round_to_int(frame_.x), round_to_int(frame_.y)});
    centre_ = to_vec2(bounds.left + bounds.right, bounds.top + bounds.bottom) / 2;
    near_corner_ = to_vec2(used.left, used.top);
    far_corner_ = to_vec2(used.right, used.bottom);
    fullness_ =
        std::min(1.0F, std::sqrt(static_cast<float>(shape.grains) / static_cast<float>(area_of(used)) / typical_cover));
}

Point EntrancePath::source(std::uint32_t bits, Tick start) const {
    const bool surrounds = heading_ == Vec2{};
    const float most_strands = entrance_ == Entrance::around ? 7.0F : (surrounds ? 3.0F : 4.0F);
    const float strands = std::round(most_strands * mix(0.4F, 1, fullness_));
    const float seconds = static_cast<float>(start) / ticks_per_second;
    const auto strand = static_cast<float>(floor_to_int(strands * unit(bits)));
    const float wander = (surrounds ? 0.3F : 0.75F) * noise(random_, 7 * strand, 0.9F * seconds);
    const float width = (surrounds ? 0.12F : 0.26F) * fullness_ * fullness_ *
                        (1 + 0.85F * noise(random_, 7 * strand, 50 + 1.5F * seconds));
    // Most grains keep to the middle of their strand, and a few stray far from it.
    const float stray = signed_unit(hash32(bits)) * unit(hash32(bits + 1));
    const float along = (strand + 0.5F + wander + stray * width * (1 + 6 * stray * stray)) / strands;
    // Grains of one tick start at different depths, or they would fly as a stripe.
    const float outside = 2 + frame_.y * 0.07F * unit(hash32(bits + 2));

    Vec2 at = mix(near_corner_, far_corner_, along);
    if (heading_.x != 0) at.x = heading_.x > 0 ? -outside : frame_.x + outside;
    if (heading_.y != 0) at.y = heading_.y > 0 ? -outside : frame_.y + outside;
    if (surrounds) {
        const float turns = along - (entrance_ == Entrance::vortex ? 0.22F * seconds : 0);
        const Vec2 way{cosine(turns) * frame_.x, sine(turns) * frame_.y};
        const Vec2 space{way.x > 0 ? frame_.x - centre_.x : centre_.x, way.y > 0 ? frame_.y - centre_.y : centre_.y};
        at = centre_ + way / std::max(std::abs(way.x) / (space.x + outside), std::abs(way.y) / (space.y + outside));
    }
    return {round_to_int(at.x), round_to_int(at.y)};
}

Point EntrancePath::source_near(std::uint32_t bits, Point cell) const {
    const Vec2 way = heading_.x != 0 ? Vec2{-1.6F * heading_.x, 0.15F} : Vec2{0, 0.8F};
    const Vec2 scatter{0.45F * signed_unit(bits << 16U), 0.2F * signed_unit(bits << 8U)};
    const Vec2 at = to_vec2(cell) + (way * mix(0.4F, 1, unit(bits)) + scatter) * (0.11F * frame_.y);
    return {round_to_int(std::clamp(at.x, 0.0F, frame_.x - 1)), round_to_int(std::clamp(at.y, 0.0F, frame_.y - 1))};
}

}  // namespace sandglyph::detail
