#pragma once

#include "grains/airborne_grains.hpp"
#include "grains/fracture.hpp"
#include "ground/ground.hpp"

#include <sandglyph/options.hpp>

#include <vector>

namespace sandglyph::detail {

/// The grains that fall together in clumps. A clump tumbles, sheds from its rim inward, and bursts where it lands.
///
/// Each grain carries its own copy of its clump's motion, so a clump needs no bookkeeping as it loses grains.
class Clumps {
public:
    Clumps(Size grid, const Options& options) { set_options(grid, options); }

    /// Their colours are lit by where each lies on its clump.
    [[nodiscard]] const AirborneGrains& grains() const { return air_; }

    /// The clumps that are falling go on by the new options.
    void set_options(Size grid, const Options& options);
    /// Drops every grain, and makes room for this many.
    void reset(std::size_t grains);
    /// Adds a grain that has just come loose with its clump, which is `thrown` at this velocity.
    void add(const Clump& clump, const Grain& grain, Vec2 thrown);

    /// Hands the grains whose time is up, or which have met the ground, over to those that fall singly.
    template <Ground Type>
    void shed(AirborneGrains& falling, const Type& ground, Tick now) {
        shed_if(falling, now, [&](std::size_t i) {
            return members_[i].age >= members_[i].life || ground.contact(air_.at(i)) != Contact::none;
        });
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
        ground.collide(air_);
    }

private:
    struct Member {
        Vec2 offset;    ///< from the clump's centre
        Vec2 velocity;  ///< of that centre
        Vec2 spin;      ///< the cosine and sine of one tick's turn
        float radius;   ///< of the clump
        Colour colour;  ///< unlit
        Tick age;
        Tick life;
    };

    template <typename Goes>
    void shed_if(AirborneGrains& falling, Tick now, Goes&& goes) {
        air_.keep_if([&](std::size_t i) {
            if (!goes(i)) return true;
            falling.add(freed(i), now);
            members_[i] = members_.back();
            members_.pop_back();
            return false;
        });
    }
    [[nodiscard]] Grain freed(std::size_t i) const;
    void tumble();

    float point_ = 0;  ///< cells in a pt
    Vec2 force_;       ///< in cells a tick squared
    float kept_ = 0;   ///< fraction of its speed that a clump keeps in a tick
    float last_column_ = 0;
    Tick longest_life_ = 0;
    Colour tint_;
    AirborneGrains air_;
    std::vector<Member> members_;  ///< one for each grain
};

}  // namespace sandglyph::detail
