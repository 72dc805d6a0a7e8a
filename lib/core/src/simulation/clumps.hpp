#pragma once

#include "base/vec3.hpp"
#include "grains/airborne_grains.hpp"
#include "grains/fracture.hpp"
#include "grains/standing_grains.hpp"
#include "ground/ground.hpp"

#include <sandglyph/options.hpp>

#include <vector>

namespace sandglyph::detail {

/// The grains that fall together in clumps. A clump is a rigid body that tumbles, and sheds from its rim inward. Where
/// it lands it shatters into smaller ones, which bounce, lie for a moment as rubble, and crumble.
class Clumps {
public:
    struct Body {
        Vec3 position;  ///< of its centre
        Vec3 velocity;
        Vec3 spin;  ///< about as many radians a tick as its length
        Basis rotation;
        Vec2 home;  ///< where its centre was in the shape
        float radius = 0;
        float depth = 0;  ///< 0 on a flat stage
        std::uint32_t bits = 0;
        Tick age = 0;
        std::size_t grains = 0;    ///< With none, this is a free slot.
        std::size_t touching = 0;  ///< how many of those have met the ground
        bool is_rubble = false;
        bool is_tipping = false;  ///< whether it still rests on the solid that it is falling off

        /// Where the grain is that had a cell in the shape.
        [[nodiscard]] Vec3 place_of(Point cell, float z = 0) const {
            const Vec2 offset = to_vec2(cell) - home;
            return position + rotation.to_world({offset.x, offset.y, z});
        }
    };

    struct Member {
        PackedPoint cell;
        Colour colour;  ///< unlit
        std::uint32_t body = 0;
        Tick life = 0;  ///< the age of its body at which it is shed
    };

    Clumps(Size grid, const Options& options);

    /// On a flat stage, their colours are lit by where each lies on its clump.
    [[nodiscard]] const AirborneGrains& grains() const { return air_; }
    /// There is one for each grain.
    [[nodiscard]] std::span<const Member> members() const { return members_; }
    [[nodiscard]] std::span<const Body> bodies() const { return bodies_; }

    /// The clumps that are falling go on by the new options.
    void set_options(Size grid, const Options& options);
    /// Drops every grain, and makes room for this many.
    void reset(std::size_t grains);
    /// Takes a clump's grains out of a solid of this depth, and throws them. `loosen(cell, colour)` makes each.
    template <typename Loosen>
    void break_off(const Clump& clump, StandingGrains& standing, float depth, Vec2 thrown, Loosen&& loosen) {
        const std::uint32_t body = add_body(body_of(clump, depth, thrown));
        for (const PackedPoint packed : clump.cells) {
            const Point cell = packed.unpacked();
            if (standing.holds(cell)) add_member(body, cell, loosen(cell, standing.take(cell)));
        }
        const auto is_held = [&](PackedPoint cell) {
            return standing.holds({cell.unpacked().x, cell.unpacked().y + 1});
        };
        bodies_[body].is_tipping = depth > 0 && thrown == Vec2{} && std::ranges::any_of(clump.cells, is_held);
    }

    /// Hands the grains whose time is up, or which have met the ground, over to those that fall singly.
    template <Ground Type>
    void shed(AirborneGrains& falling, const Type& ground, Tick now) {
        shed_if(falling, now, [&](std::size_t i) {
            Body& body = bodies_[members_[i].body];
            const bool touches = lands_ && ground.contact(air_.at(i)) != Contact::none;
            body.touching += touches ? 1 : 0;
            return touches || body.age >= members_[i].life;
        });
        land();
    }
    /// Hands over the grains within some cells, and those above the grid.
    void break_up(AirborneGrains& falling, Tick now, Rect cells) {
        shed_if(falling, now, [&](std::size_t i) {
            return contains(cells, {round_to_int(air_.x[i]), std::max(0, round_to_int(air_.y[i]))});
        });
    }

    /// Moves every grain by one tick.
    template <Ground Type>
    void move(const Type& ground) {
        tumble();
        if (lands_) ground.collide(air_);
    }

private:
    template <typename Goes>
    void shed_if(AirborneGrains& falling, Tick now, Goes&& goes) {
        air_.keep_if([&](std::size_t i) {
            if (!goes(i)) return true;
            falling.add(freed(i), now);
            --bodies_[members_[i].body].grains;
            members_[i] = members_.back();
            members_.pop_back();
            return false;
        });
    }
    [[nodiscard]] Body body_of(const Clump& clump, float depth, Vec2 thrown) const;
    std::uint32_t add_body(const Body& body);
    void add_member(std::uint32_t body, Point cell, Grain grain);
    [[nodiscard]] Grain freed(std::size_t i) const;
    void land();
    void shatter(std::uint32_t index);
    void accelerate(Body& body) const;
    void tumble();
    [[nodiscard]] Colour lit_colour(std::size_t i) const;

    float point_ = 0;  ///< cells in a pt
    Vec3 force_;       ///< in cells a tick squared
    float kept_ = 0;   ///< fraction of its speed that a clump keeps in a tick
    float first_column_ = 0;
    float last_column_ = 0;
    bool lands_ = true;
    Tick longest_life_ = 0;
    Colour tint_;
    AirborneGrains air_;
    std::vector<Member> members_;
    std::vector<Body> bodies_;
};

}  // namespace sandglyph::detail
