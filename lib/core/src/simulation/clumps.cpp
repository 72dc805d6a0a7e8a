#include "simulation/clumps.hpp"

#include "base/random.hpp"
#include "base/shade.hpp"
#include "grains/solid.hpp"
#include "grains/weather.hpp"

namespace sandglyph::detail {
namespace {

constexpr std::uint32_t shards_of_a_clump = 4;
constexpr std::size_t min_grains_to_shatter = 24;

/// From 0 on a body's rim to 1 at its centre. A clump wears down to a slanted block, and not to a ball.
float inwardness(const Clumps::Body& body, Point cell, std::uint32_t tag) {
    const Vec2 offset = to_vec2(cell) - body.home;
    const float slant = signed_unit(body.bits << 24U);
    const float out =
        std::max(0.85F * std::abs(offset.x + slant * offset.y), 1.2F * std::abs(offset.y - 0.4F * slant * offset.x));
    return saturate(1 - 0.62F * out / body.radius) * mix(0.8F, 1, unit(hash32(tag)));
}

}  // namespace

Clumps::Clumps(Size grid, const Options& options) : air_{has_depth(options)} {
    set_options(grid, options);
}

void Clumps::set_options(Size grid, const Options& options) {
    point_ = point_size(grid);
    force_ = Vec3{options.wind, options.gravity, 0} * (point_ / (ticks_per_second * ticks_per_second));
    kept_ = 1 - 0.3F * options.drag;
    first_column_ = static_cast<float>(-wings_of(grid, options));
    last_column_ = static_cast<float>(grid.width - 1) - first_column_;
    lands_ = !fades(options);
    longest_life_ = lands_ ? 240 : 40;
    tint_ = options.shade_colour;
}

void Clumps::reset(std::size_t grains) {
    air_.count = 0;
    air_.reserve_more(grains);
    members_.clear();
    members_.reserve(grains);
    bodies_.clear();
    bodies_.reserve(grains / 4 + shards_of_a_clump);
}

Clumps::Body Clumps::body_of(const Clump& clump, float depth, Vec2 thrown) const {
    constexpr float pi = 3.1416F;
    const float radius = std::sqrt(static_cast<float>(clump.cells.size()) / pi);
    // Large clumps turn slowly.
    const float turn = signed_unit(clump.bits) * std::min(0.09F, 0.9F * point_ / radius);
    const float toward = depth > 0 ? length_of(thrown) * (0.3F - 1.5F * unit(clump.bits << 12U)) : 0;
    return {
        .position = {clump.centre.x, clump.centre.y, depth / 2},
        .velocity = {thrown.x + 0.35F * point_ * signed_unit(clump.bits << 16U), thrown.y, toward},
        .spin = depth > 0 ? Vec3{0.6F * turn, 0.5F * turn * signed_unit(clump.bits << 20U), turn} : Vec3{0, 0, turn},
        .rotation = {},
        .home = clump.centre,
        .radius = radius,
        .depth = depth,
        .bits = clump.bits};
}

std::uint32_t Clumps::add_body(const Body& body) {
    const auto slot = std::ranges::find(bodies_, std::size_t{0}, &Body::grains) - bodies_.begin();
    if (slot == std::ssize(bodies_)) bodies_.emplace_back();
    bodies_[static_cast<std::size_t>(slot)] = body;
    return static_cast<std::uint32_t>(slot);
}

void Clumps::add_member(std::uint32_t body, Point cell, Grain grain) {
    Body& own = bodies_[body];
    const float toughness = mix(own.depth > 0 ? 0.9F : 0.35F, 1, unit(own.bits << 8U));
    const float life = static_cast<float>(longest_life_) * toughness * inwardness(own, cell, grain.tag);
    members_.push_back({PackedPoint{cell}, grain.colour, body, 3 + static_cast<Tick>(life)});
    ++own.grains;
    grain.velocity = {};
    grain.depth = own.position.z;
    grain.depth_speed = 0;
    air_.add(grain, 0);
}

// A grain that is shed in the air is slowed at once, so that it trails behind its clump. One that is crushed out of a
// clump as it shatters sprays from it.
Grain Clumps::freed(std::size_t i) const {
    const Member& member = members_[i];
    const Body& body = bodies_[member.body];
    Grain grain = air_.at(i);
    const std::uint32_t bits = hash32(grain.tag + 1);
    grain.velocity = rotated(grain.velocity, {mix(0.7F, 1, unit(bits)), 0.05F * signed_unit(bits << 16U)});
    if (body.is_rubble && body.age < 2) {
        const float speed = length_of({body.velocity.x, body.velocity.y});
        grain.velocity = grain.velocity + Vec2{signed_unit(bits << 8U), -0.5F * unit(bits << 20U)} * speed;
        grain.depth_speed += speed * signed_unit(bits << 12U);
    }
    const Vec3 within = body.rotation.z * (body.depth / 2 * signed_unit(hash32(bits)));
    grain.position = grain.position + Vec2{within.x, within.y};
    grain.depth += within.z;
    grain.colour = member.colour;
    return grain;
}

void Clumps::land() {
    for (std::uint32_t index = 0; index < bodies_.size(); ++index) {
        Body& body = bodies_[index];
        const bool has_struck = body.touching > body.grains / 24 && !body.is_tipping;
        if (body.grains == 0 || !has_struck) continue;
        body.touching = 0;
        const bool is_fast = body.velocity.y > 1.6F * point_;
        if (is_fast && !body.is_rubble && body.grains >= min_grains_to_shatter) {
            shatter(index);
            continue;
        }
        // What is too slow to bounce sinks into the sand as it crumbles.
        body.velocity = {0.6F * body.velocity.x, is_fast ? -0.3F * body.velocity.y : 0.25F * point_,
                         0.6F * body.velocity.z};
        body.spin = body.spin * 0.6F;
    }
}

// Each grain joins the nearest of a few shards. Those on a shard's rim are crushed, and go on the next tick.
void Clumps::shatter(std::uint32_t index) {
    const Body whole = bodies_[index];
    const float speed = whole.velocity.y;
    std::array<std::uint32_t, shards_of_a_clump> shards{};
    for (std::uint32_t number = 0; number < shards_of_a_clump; ++number) {
        const std::uint32_t bits = hash32(whole.bits + number);
        const float turns = (static_cast<float>(number) + 0.7F * unit(bits)) / shards_of_a_clump;
        const Vec2 offset = Vec2{cosine(turns), sine(turns)} * (0.55F * whole.radius);
        const Vec3 apart =
            whole.rotation.to_world({offset.x, offset.y, (number % 2 == 0 ? 0.22F : -0.22F) * whole.depth});
        const Vec3 away = normalised(apart) * (0.3F * speed);
        const Vec3 spin = Vec3{signed_unit(bits << 8U), signed_unit(bits << 12U), signed_unit(bits << 16U)} * 0.13F;
        Body shard = whole;
        shard.position = whole.position + apart;
        shard.velocity = {0.5F * whole.velocity.x + away.x, -speed * mix(0.16F, 0.4F, unit(bits << 20U)),
                          0.4F * whole.velocity.z + away.z};
        shard.spin = whole.depth > 0 ? spin : Vec3{0, 0, spin.z};
        shard.home = whole.home + offset;
        shard.radius = 0.5F * whole.radius;
        shard.depth = std::min(0.5F * whole.depth, 1.1F * whole.radius);
        shard.bits = bits;
        shard.age = 0;
        shard.grains = 1;  // This holds its slot until all have one.
        shard.is_rubble = true;
        shards[number] = add_body(shard);
    }
    for (std::size_t i = 0; i < members_.size(); ++i) {
        Member& member = members_[i];
        if (member.body != index) continue;
        const Point cell = member.cell.unpacked();
        member.body = std::ranges::min(
            shards, {}, [&](std::uint32_t shard) { return length_of(to_vec2(cell) - bodies_[shard].home); });
        Body& shard = bodies_[member.body];
        ++shard.grains;
        member.life =
            static_cast<Tick>((whole.depth > 0 ? 130.0F : 60) * (inwardness(shard, cell, air_.tag[i]) - 0.3F));
        if (air_.has_depth) air_.z[i] = shard.place_of(cell).z;
    }
    for (const std::uint32_t shard : shards) --bodies_[shard].grains;
    bodies_[index].grains = 0;
}

// A piece on top of the solid leans out over one face, more often the front, and falls as it loses its footing.
void Clumps::accelerate(Body& body) const {
    if (!body.is_tipping) {
        // A piece must not roll off the end of the dune.
        const float braking = body.position.z < -70 * point_ && force_.y > 0 && lands_ ? 0.93F : 1;
        body.velocity = (body.velocity + force_) * Vec3{kept_, kept_, kept_ * braking};
        return;
    }
    const float outward = unit(body.bits << 4U) < 0.75F ? -1 : 1;
    const float overhang = std::abs(body.position.z / body.depth - 0.5F);
    const float weight = std::abs(force_.y) + 0.05F * point_;
    // What it rests on is crumbling too, and soon gives way.
    const float footing = smoothstep(0.8F, 0.25F, overhang) * smoothstep(20, 4, static_cast<float>(body.age));
    body.velocity.y += weight * (1 - footing);
    body.velocity.z += outward * weight * 0.42F;
    body.spin = {body.spin.x * 0.9F - outward * weight * (0.6F + overhang) / body.depth, 0.97F * body.spin.y,
                 0.95F * body.spin.z};
    body.is_tipping = footing > 0;
}

// A grain moves by as much as its place on the body does, so that one which the ground has held back stays behind.
void Clumps::tumble() {
    const auto place = [&](std::size_t i) { return bodies_[members_[i].body].place_of(members_[i].cell.unpacked()); };
    for (std::size_t i = 0; i < air_.count; ++i) {
        const Vec3 before = place(i);
        air_.dx[i] = air_.x[i] - before.x;
        air_.dy[i] = air_.y[i] - before.y;
    }
    for (Body& body : bodies_) {
        if (body.grains == 0) continue;
        accelerate(body);
        body.position = body.position + body.velocity;
        body.rotation = body.rotation.turned(body.spin);
        ++body.age;
    }
    for (std::size_t i = 0; i < air_.count; ++i) {
        const Vec3 after = place(i);
        const float x = after.x + air_.dx[i];
        air_.move_to(i, {std::clamp(x, first_column_, last_column_), after.y + air_.dy[i]});
        if (x != air_.x[i]) members_[i].life = 0;
        if (air_.has_depth) {
            air_.dz[i] = after.z - air_.z[i];
            air_.z[i] = after.z;
        } else {
            air_.colour[i] = lit_colour(i);
        }
    }
}

// A clump is lit as a rock with a flat top face, and sides that fall away to what is left of its rim.
Colour Clumps::lit_colour(std::size_t i) const {
    const Member& member = members_[i];
    const Body& body = bodies_[member.body];
    const auto age = static_cast<float>(body.age);
    const float worn = 1 - 0.6F * age / (static_cast<float>(std::max(member.life, 0) + 8) + age / 2);
    const float facing =
        -(0.6F * (air_.x[i] - body.position.x) + 0.8F * (air_.y[i] - body.position.y)) / (body.radius * worn);
    const float grit = signed_unit(air_.tag[i] << 8U);
    const float light = 0.48F + 0.42F * smoothstep(-0.6F, 0.15F, facing + 0.15F * grit) +
                        0.14F * smoothstep(0.3F, 0.8F, facing) + 0.055F * grit;
    return shaded(member.colour, mix(1, light, body.is_rubble ? 1 : saturate(age / 7)), tint_);
}

}  // namespace sandglyph::detail
