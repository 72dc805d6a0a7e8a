#include "simulation/clumps.hpp"

#include "base/random.hpp"
#include "base/shade.hpp"
#include "grains/weather.hpp"

namespace sandglyph::detail {

void Clumps::set_options(Size grid, const Options& options) {
    point_ = point_size(grid);
    force_ = Vec2{options.wind, options.gravity} * point_ / (ticks_per_second * ticks_per_second);
    kept_ = 1 - 0.3F * options.drag;
    last_column_ = static_cast<float>(grid.width - 1);
    longest_life_ = fades(options) ? 40 : 100;
    tint_ = options.shade_colour;
}

void Clumps::reset(std::size_t grains) {
    air_.count = 0;
    air_.reserve_more(grains);
    members_.clear();
    members_.reserve(grains);
}

void Clumps::add(const Clump& clump, const Grain& grain, Vec2 thrown) {
    constexpr float pi = 3.1416F;
    const float radius = std::sqrt(static_cast<float>(clump.cells.size()) / pi);
    const Vec2 offset = grain.position - clump.centre;
    // Large clumps turn slowly.
    const float turn = signed_unit(clump.bits) * std::min(0.09F, 1.1F * point_ / radius);
    const float toughness = unit(clump.bits << 8U);
    // A clump wears down to a slanted block, and not to a ball.
    const float slant = signed_unit(clump.bits << 24U);
    const float out =
        std::max(0.85F * std::abs(offset.x + slant * offset.y), 1.2F * std::abs(offset.y - 0.4F * slant * offset.x));
    const float depth = saturate(1 - 0.62F * out / radius) * mix(0.72F, 1, unit(hash32(grain.tag)));
    const float life = static_cast<float>(longest_life_) * mix(0.3F, 1, toughness * toughness) * depth;
    members_.push_back({.offset = offset,
                        .velocity = thrown + Vec2{0.35F * point_ * signed_unit(clump.bits << 16U), 0},
                        .spin = {std::sqrt(1 - turn * turn), turn},
                        .radius = radius,
                        .colour = grain.colour,
                        .age = 0,
                        .life = 3 + static_cast<Tick>(life)});
    air_.add({grain.position, {}, grain.colour, grain.tag}, 0);
}

// A grain that is shed is slowed at once by the air, so that it trails behind its clump.
Grain Clumps::freed(std::size_t i) const {
    Grain grain = air_.at(i);
    const std::uint32_t bits = hash32(grain.tag + 1);
    const float kept = mix(0.7F, 1, unit(bits));
    const float aside = 0.05F * signed_unit(bits << 16U);
    grain.velocity = rotated(grain.velocity, {kept, aside});
    grain.colour = members_[i].colour;
    return grain;
}

void Clumps::tumble() {
    for (std::size_t i = 0; i < air_.count; ++i) {
        Member& member = members_[i];
        const Vec2 from = member.offset;
        const Vec2 to = rotated(from, member.spin);
        member.offset = to;
        member.velocity = (member.velocity + force_) * kept_;
        const float x = air_.x[i] + member.velocity.x + to.x - from.x;
        air_.move_to(i, {std::clamp(x, 0.0F, last_column_), air_.y[i] + member.velocity.y + to.y - from.y});
        ++member.age;
        if (x != air_.x[i]) member.life = 0;

        // The clump is lit as a rock with a flat top face, and sides that fall away to what is left of its rim.
        const float worn = 1 - 0.6F * static_cast<float>(member.age) /
                                   (static_cast<float>(member.life + 8) + static_cast<float>(member.age) / 2);
        const float facing = -(0.6F * to.x + 0.8F * to.y) / (member.radius * worn);
        const float grit = signed_unit(air_.tag[i] << 8U);
        const float light = 0.48F + 0.42F * smoothstep(-0.6F, 0.15F, facing + 0.15F * grit) +
                            0.14F * smoothstep(0.3F, 0.8F, facing) + 0.055F * grit;
        air_.colour[i] = shaded(member.colour, mix(1, light, saturate(static_cast<float>(member.age) / 7)), tint_);
    }
}

}  // namespace sandglyph::detail
